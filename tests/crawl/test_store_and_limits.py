from dataclasses import astuple

import pytest
from loopback import name_of, page

from sitecls.crawl.state import JobState
from sitecls.crawl.store import Room, StoredSite
from sitecls.errors import InputError
from sitecls.page import PageParser
from sitecls.page.limits import excess


@pytest.mark.parametrize("size", [0, 20_000, 1 << 30])
def test_pages_come_back_whole_however_much_room_there_is(size):
    room, parser = Room(size), PageParser()
    store = StoredSite("acme", JobState(), room)
    sources = {f"http://acme.test/{n}": "<nav><a href=/>Café</a></nav>" + page(name_of(n), "/x") for n in range(20)}
    pages = [parser.parse(url, html) for url, html in sources.items()]
    for parsed in pages:
        store.add(parsed.url, parsed, sources[parsed.url])
    for _ in range(2):
        assert list(map(astuple, store.pages())) == list(map(astuple, pages))
    assert {url: store.html(url) for url in sources} == sources
    store.close()
    assert room.free == size


def test_a_job_folder_serves_one_crawl_at_a_time(tmp_path):
    first = JobState(str(tmp_path))
    with pytest.raises(InputError, match="another crawl"):
        JobState(str(tmp_path))
    first.close()


@pytest.mark.parametrize(
    "unit",
    ["<div>", "<div/>", "<ul><li>", "<div></span>", "<span><div></span>", "<div><!--</div>-->", "<p><font size={}>x"],
)
def test_absurd_nesting_is_past_the_limit(unit):
    assert "nest" in excess("".join(map(unit.format, range(5000))))


def test_absurdly_many_attributes_are_past_the_limit():
    assert "attributes" in excess("<p " + " ".join(f"a{number}=1" for number in range(50_000)) + ">")


@pytest.mark.parametrize(
    ("start", "unit"),
    [
        ("<ul>", "<li><span><a href={0}>{0}</li>"),
        ("<table>", "<tr><td><font size={0}><b>{0}<td><p>{0}"),
        ("<font>" * 500, "<p>{0}<br><img src={0}>"),
        ("<svg>", "<path d='M {0} 0'/>"),
        ("<script>", "'<div>{0}<\\/div>'"),
    ],
)
def test_long_and_sloppy_pages_are_within_the_limit(start, unit):
    assert excess(start + "".join(map(unit.format, range(5000)))) == ""
