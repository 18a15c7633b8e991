from ipaddress import ip_address
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scrapy import Request

from sitecls.crawl.fetching.guard import is_public
from sitecls.crawl.scope import Scope
from sitecls.crawl.traps.shapes import Shape
from sitecls.page.urls import _join_any, _join_plain, resolve, url_key, without_noise

seeded = settings(derandomize=True, deadline=None, max_examples=400, database=None)
PIECES = [*"/\\?#&=%.:@;[] \t\n\0+é\ud800aZ7", "..", "//", "http:", "https://", "www.", "%2F", "%2e", "acme.com", ":80"]
hrefs = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)
bases = st.sampled_from(["http://acme.com/", "https://www.acme.com:8443/a/b/", "http://acme.com/a/b.php?c=/d/"])
names = st.text("abcxyz019", min_size=1, max_size=5)
pairs = st.dictionaries(names, names, max_size=4).map(lambda query: [f"{k}={v}" for k, v in query.items()])


@seeded
@given(bases, hrefs)
def test_any_href_gives_nothing_or_a_url_that_is_fetched_as_it_stands(base, href):
    if url := resolve(base, href):
        assert url.startswith(("http://", "https://")) and url.isascii() and url.isprintable()
        assert not set(url) & set("# ")
        assert resolve(base, url) == url == Request(url).url
        assert url_key(url_key(url)) == url_key(url) or "www.www." in url
        assert Shape.of(url).is_like(Shape.of(url))


@seeded
@given(bases, st.lists(names | st.sampled_from([".", "..", "a.b"]), min_size=1, max_size=5), st.booleans())
def test_plain_links_resolve_by_the_standard(base, segments, is_rooted):
    href = "/" * is_rooted + "/".join(segments)
    assert resolve(base, href) == urljoin(base, href)


@seeded
@given(bases, st.lists(st.sampled_from([*"/./a?=#~", "../", "a/", "http://", "Acme.com", "b.test", ":80", ":81"])))
def test_the_quick_join_agrees_with_the_thorough_one(base, pieces):
    assert _join_plain(base, href := "".join(pieces)) in ("", _join_any(base, href))


@seeded
@given(names, pairs, st.randoms(use_true_random=False))
def test_spellings_of_an_address_share_a_key(path, query, random):
    noisy = [
        *query,
        "utm_source=x",
        "fbclid=1",
        "PHPSESSID=2",
        "replytocom=3",
        "add-to-cart=4",
        "sid=0123456789abcdef01",
    ]
    random.shuffle(noisy)
    escaped = "".join(random.choice([char, f"%{ord(char):02x}", f"%{ord(char):02X}"]) for char in path)
    spelling = resolve(
        "http://other.test/", f"HTTPS://WWW.Acme.com:443/x/../{escaped};jsessionid=A?{'&'.join(noisy)}#a"
    )
    assert url_key(spelling) == url_key(f"http://acme.com/{path}?{'&'.join(query)}")
    assert sorted(without_noise(spelling).partition("?")[2].split("&")) == sorted(query or [""])


@pytest.mark.parametrize(
    "different",
    ["view.php?id=7 view.php?id=8", "?sid=7 ?sid=8", "a A", "a a/", "a%2Fb a/b", "?a=1%262 ?a=1&2", "%E9 %E8", "?a ?b"],
)
def test_different_pages_keep_different_keys(different):
    assert len({url_key(f"http://acme.com/{path}") for path in different.split()}) == 2


@seeded
@given(hrefs, hrefs)
def test_no_href_passes_for_the_site_unless_its_host_is_the_sites(before, after):
    if (url := resolve("http://other.test/", f"{before}acme.com{after}")) and url in Scope("https://acme.com/"):
        host = Request(url).url.split("/")[2]
        assert host == "acme.com" or host.endswith(".acme.com")


@pytest.mark.parametrize(
    "address",
    [
        "0.0.0.0",
        "10.1.2.3",
        "100.64.0.1",
        "169.254.0.9",
        "192.168.1.1",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "64:ff9b::a00:1",
    ],
)
def test_addresses_that_are_not_public(address):
    assert not is_public(ip_address(address))
