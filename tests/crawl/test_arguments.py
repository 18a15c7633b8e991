import pytest
from loopback import flat_site

from sitecls.crawl.sites import split_urls

URL = "http://127.0.0.1:9/"  # never requested


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"url": None}, "no site to crawl"),
        ({"category": "jobs"}, "unknown category 'jobs'"),
        ({"learner": "forest"}, "unknown learner 'forest'"),
        ({"model": "absent.npz"}, "absent.npz"),
        ({"model": "pages.csv"}, "pages.csv"),
        ({"urls": "absent.txt"}, "absent.txt"),
        ({"url": "pages.csv"}, "-a urls=pages.csv"),
        ({"settings": {"JOBDIR": "pages.csv"}}, "cannot use JOBDIR"),
        ({"settings": {"FEED_EXPORT_ENCODING": "utf-9"}}, "unknown encoding"),
        ({"max_pages": "0"}, "max_pages must be"),
        ({"patience": "some"}, "patience must be"),
        ({"deny": "(["}, "not a regular expression"),
        ({"shard": "0/2"}, "shard must be"),
        ({"render": "maybe"}, "render must be"),
        ({"domains": "a b"}, "domains"),
        ({"examples": URL}, "examples need one category"),
        ({"examples": URL, "category": "x", "url": "a.test,b.test"}, "single site"),
        ({"max_page": 5}, "did you mean 'max_pages'"),
        ({"summary": "pages.csv/summary.csv"}, "cannot write"),
        ({"summary": "./pages.csv"}, "summary= and the feed both name"),
        ({"report": "summary.csv"}, "summary= and report= both name"),
    ],
    ids=str,
)
def test_bad_input_gives_one_line_and_touches_nothing(crawl, tmp_path, arguments, cause):
    (tmp_path / "pages.csv").write_text("yesterday")
    run = crawl(**{"url": URL} | arguments)
    assert run.code == 1
    assert run.log.splitlines() == [run.last_line]
    assert cause in run.last_line
    assert (tmp_path / "pages.csv").read_text() == "yesterday"


def test_an_output_never_replaces_the_site_list(crawl, tmp_path):
    (tmp_path / "summary.csv").write_text(URL)
    assert "urls= and summary= both name" in crawl(urls="summary.csv").last_line
    assert (tmp_path / "summary.csv").read_text() == URL


def test_settings_stand_in_for_arguments_which_outrank_them(serve, crawl, tmp_path):
    settings = {"SITECLS_URL": serve(flat_site(9)).url, "SITECLS_MAX_PAGES": 2}
    assert len(crawl(settings=settings).rows) == 2
    assert len(crawl(settings=settings, max_pages=4, summary="%(name)s/%(client)s-%(time)s.csv", client="x").rows) == 4
    assert len(list(tmp_path.glob("site/x-2*.csv"))) == 1


@pytest.mark.parametrize(
    "urls",
    [
        ["acme.com", "example.org"],
        ["https://acme.com/", "127.0.0.1:8000", "localhost:8000/a"],
        ["https://acme.com/a,b.html", "acme.com/at?x=1.5,2.5&tags=a,b", "http://example.org/c", "uni.edu/d/"],
    ],
)
def test_a_comma_inside_a_url_stays_there(urls):
    assert split_urls(",".join(urls)) == split_urls(" , ".join(urls) + ",") == split_urls("\n".join(urls)) == urls
