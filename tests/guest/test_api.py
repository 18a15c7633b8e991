import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parsel import Selector
from scrapy import Request
from scrapy.http import HtmlResponse, Response

from demo import pages
from sitecls import InputError, label_pages

SITE = {f"https://acme.test{path}": page.html for path, page in pages().items()}
BIO = "https://acme.test/team/maren-okafor/"


@pytest.fixture(scope="module")
def rows():
    return label_pages(SITE)


def test_each_page_gets_its_label_name_and_hub_in_the_order_given(rows):
    assert [(row.site, row.url) for row in rows] == [("acme.test", url) for url in SITE]
    assert [(row.label, row.name) for row in rows] == [(page.label, page.name) for page in pages().values()]
    bio = next(row for row in rows if row.url == BIO)
    assert "/team/maren-okafor/" in Selector(SITE[bio.hub]).xpath(bio.wrapper).xpath("@href").getall()


@pytest.mark.parametrize(
    "form",
    [
        lambda url, html: (url, html.replace("utf-8", "cp1252").encode("cp1252")),
        lambda url, html: (url, Selector(html)),
        lambda url, html: HtmlResponse(url, body=html.encode()),
    ],
    ids=["bytes", "selectors", "responses"],
)
def test_every_form_of_page_gives_the_same_rows(form, rows):
    assert label_pages(form(url, html) for url, html in SITE.items()) == rows


def test_a_page_is_read_from_its_file(tmp_path):
    (tmp_path / "page.html").write_bytes("<meta charset=latin1><title>Zoë</title>".encode("latin1"))
    assert label_pages({BIO: tmp_path / "page.html"})[0].title == "Zoë"


def test_sites_are_labelled_apart_and_subdomains_with_their_site(rows):
    others = {"https://jobs.b.test/": "<h1>Jobs</h1>", "https://www.b.test/": "<h1>Home</h1>"}
    labelled = label_pages(others | SITE)
    assert [row.site for row in labelled[:2]] == ["b.test", "b.test"]
    assert labelled[2:] == rows


def test_copies_of_a_page_share_its_label():
    copies = {BIO + "#top": SITE[BIO], "https://acme.test/people/the-founder/print": SITE[BIO]}
    labelled = label_pages(copies | SITE)[:2]
    assert [(row.url, row.label, row.name) for row in labelled] == [(url, "bio", "Maren Okafor") for url in copies]


def test_a_hub_is_known_through_a_responses_redirects():
    moved = "https://acme.test/team/founder/"
    response = HtmlResponse(moved, body=SITE[BIO].encode(), request=Request(moved, meta={"redirect_urls": [BIO]}))
    assert label_pages([response, *(page for page in SITE.items() if page[0] != BIO)])[0].hub.endswith("/team/")


def test_what_is_no_page_keeps_its_place():
    unreadable = [Response("https://acme.test/a.png", body=b"\x89PNG"), ("https://acme.test/b", "<div>" * 100_000)]
    assert [(row.label, row.score) for row in label_pages(unreadable)] == [("other", 0)] * 2
    assert label_pages([]) == []


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        ({"saved/a.html": ""}, {}, "not an http or https URL"),
        (["<p>Hello</p>"], {}, "a pair of URL and HTML"),
        ({BIO: None}, {}, "not a NoneType"),
        ({}, {"learner": "oracle"}, "unknown learner"),
        ({}, {"model": "absent.npz"}, "absent.npz"),
    ],
)
def test_mistakes_are_named(given, options, cause):
    with pytest.raises(InputError, match=cause):
        label_pages(given, **options)


PIECES = st.sampled_from(["<a href=/0>x</a>", "<a href=/1?a=1>", "<li>", "<h1>Jo</h1>", "<link rel=canonical href=/2>"])
URLS = st.from_regex(r"https?://(www\.|jobs\.)?[ab]\.test/[0-2](\?a=1|#x)?", fullmatch=True)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(URLS, st.lists(PIECES | st.text(max_size=5)).map("".join)), max_size=8))
def test_any_pages_give_one_row_each(saved):
    assert [row.url for row in label_pages(saved)] == [url for url, _ in saved]
