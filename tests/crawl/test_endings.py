import signal
import socket
import sqlite3
from collections import Counter

import pytest
from crawling import soon, start_crawl
from loopback import Reply, Stalling, flat_site, page, text

from sitecls.site.row import COLUMNS

PAGES = flat_site(30)
HEADER = ",".join(COLUMNS)
JOB = {"JOBDIR": "job"}


def interrupt(run, routes, how):
    assert routes.has_stalled()
    run.process.send_signal(how)
    run.wait()
    routes.go_on.set()
    return run


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_still_exports_what_was_fetched(serve, tmp_path, how):
    site = serve(routes := Stalling(PAGES))
    run = interrupt(start_crawl(tmp_path, site.url), routes, how)
    assert (run.code, run.paths) == (0, sorted(routes.answered))
    assert run.summary[site.url]["ended"] == "stopped"
    assert "Traceback" not in run.log


def test_a_time_limit_still_exports_what_was_fetched(serve, crawl):
    for seconds in (3, 9, 27):  # a busy machine needs longer to get as far as the stall
        run = crawl(serve(routes := Stalling(PAGES)).url, settings={"CLOSESPIDER_TIMEOUT": seconds})
        routes.go_on.set()
        if routes.has_stalled(within=0):
            break
    assert (run.code, run.paths) == (0, sorted(routes.answered))


@pytest.mark.parametrize("at_once", [1, 2, 8])
def test_an_item_limit_is_passed_only_by_the_requests_in_flight(serve, crawl, at_once):
    site = serve(PAGES)
    run = crawl(site.url, settings={"CLOSESPIDER_ITEMCOUNT": 5, "CONCURRENT_REQUESTS_PER_DOMAIN": at_once})
    assert (run.code, run.paths) == (0, sorted(site.page_paths))
    assert 5 <= len(run.rows) < 5 + at_once


def test_a_page_limit_counts_robots_txt_and_the_sitemap(serve, crawl):
    site = serve(PAGES)
    run = crawl(site.url, settings={"CLOSESPIDER_PAGECOUNT": 7, "CONCURRENT_REQUESTS_PER_DOMAIN": 1})
    assert (run.code, run.paths) == (0, sorted(site.page_paths))
    assert 7 <= len(site.seen) <= 8  # the sitemap is read beside the pages


def test_held_pages_do_not_look_like_a_crawl_without_items(serve, crawl):
    assert len(crawl(serve(PAGES).url, settings={"CLOSESPIDER_PAGECOUNT_NO_ITEM": 6}).rows) == len(PAGES)


def test_a_pause_does_not_hold_up_the_end(serve, tmp_path):
    run = start_crawl(tmp_path, serve(PAGES | {"/fix": Reply(status=429, headers={"Retry-After": "500"})}).url)
    assert soon(lambda: "Pausing" in run.log)
    run.process.terminate()
    assert "/" in run.wait().paths


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_job_carries_on_and_then_starts_afresh(serve, tmp_path, crawl, how):
    done, site = serve(flat_site(3)), serve(routes := Stalling(PAGES))
    urls, settings = f"{done.url},{site.url}", JOB | {"SITECLS_CONCURRENT_SITES": 1}
    interrupt(start_crawl(tmp_path, urls, settings=settings), routes, how)
    requests_when_done = len(done.seen)

    run = crawl(urls, settings=settings)
    assert run.paths == sorted([*PAGES, *flat_site(3)])
    assert Counter(routes.answered) == Counter(list(PAGES))
    assert (len(done.seen), site.paths.count("/sitemap.xml")) == (requests_when_done, 1)
    assert [row["ended"] for row in run.summary.values()] == ["complete", "complete"]

    assert crawl(urls, settings=settings).paths == run.paths
    assert set(Counter(routes.answered).values()) == {2}


def test_a_resumed_job_keeps_its_budget_and_appends_no_second_header(serve, crawl, tmp_path):
    site, options = serve(PAGES), {"output": ("-o", "pages.csv"), "max_pages": 12}
    crawl(site.url, settings=JOB | {"CLOSESPIDER_PAGECOUNT": 6}, **options)
    run = crawl(site.url, settings=JOB, **options)
    written = (tmp_path / "pages.csv").read_text()
    assert (written.count(HEADER), written.count("\ufeff")) == (1, 1)
    assert len(site.page_paths) == len(set(run.paths)) == 12


def test_a_job_folder_that_does_not_fit_is_refused(serve, crawl, tmp_path):
    site, state = serve(PAGES), tmp_path / "job" / "sitecls.sqlite"
    crawl(site.url, settings=JOB | {"CLOSESPIDER_PAGECOUNT": 6})
    assert "other arguments" in crawl(site.url, settings=JOB, category="job").last_line
    database = sqlite3.connect(state)
    database.execute("PRAGMA user_version = 99")
    database.close()
    assert "newer version" in crawl(site.url, settings=JOB).last_line
    state.write_bytes(b"damaged" * 1000)
    assert "cannot use JOBDIR" in crawl(site.url, settings=JOB).last_line


@pytest.mark.parametrize(
    ("routes", "ended", "cause"),
    [
        ({"/": Reply(status=403)}, "refused", "HTTP 403"),
        ({}, "missing", "HTTP 404"),
        ({"/": text("%PDF", "application/pdf")}, "missing", "not an HTML page"),
        ({"/robots.txt": text("User-agent: *\nDisallow: /")}, "forbidden by robots.txt", "robots.txt forbids"),
        ("closed", "unreachable", "connection was refused"),
        ("unknown", "unreachable", "does not resolve"),
    ],
)
def test_a_failed_start_page_fails_the_job_and_spares_the_output(serve, crawl, tmp_path, routes, ended, cause):
    (tmp_path / "pages.csv").write_text("yesterday")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        addresses = {"closed": f"127.0.0.1:{closed.getsockname()[1]}", "unknown": "acme.test"}
        url = addresses[routes] if isinstance(routes, str) else serve(routes).url
        run = crawl(url)
    assert (run.code, run.summary[url]["ended"]) == (1, ended)
    assert cause in run.last_line
    assert "Traceback" not in run.log
    assert (tmp_path / "pages.csv").read_text() == "yesterday"


def test_https_to_a_site_that_lacks_it_is_said_plainly(serve, crawl):
    run = crawl(serve(PAGES).url.replace("http", "https"))
    assert run.code == 1
    assert "may speak only http" in run.last_line


@pytest.mark.parametrize(
    "feed", ["file/pages.csv", "folder.csv", "/proc/a.csv", "nowhere://x/pages.csv", "%(unknown)s.csv"]
)
def test_an_unwritable_feed_fails_before_the_crawl(serve, crawl, tmp_path, feed):
    (tmp_path / "file").touch()
    (tmp_path / "folder.csv").mkdir()
    site = serve(PAGES)
    run = crawl(site.url, output=("-O", feed))
    assert (run.code, site.seen) == (1, [])
    assert "cannot write" in run.last_line
    assert "Traceback" not in run.log


@pytest.mark.parametrize("size", [2, 300])
def test_a_full_disk_fails_the_job_and_keeps_its_state(serve, crawl, size):
    site = serve(flat_site(size))
    run = crawl(site.url, output=("-O", "/dev/full:csv"), settings=JOB)
    assert run.code == 1
    assert "No space left" in run.last_line
    assert "Traceback" not in run.log
    assert len(crawl(site.url, settings=JOB).rows) == len(site.page_paths) == size


@pytest.mark.parametrize("sound_learner", ["none", "not even that"])
def test_when_relabelling_fails_the_base_labels_are_exported(serve, crawl, tmp_path, sound_learner):
    (tmp_path / "faulty.py").write_text(f"""
from sitecls.crawl import finishing

def finish_site(name, saved, model, learner, examples=None, real=finishing.finish_site):
    return real(name, saved, model, learner) if learner == {sound_learner!r} else 1 / 0

class Extension:
    finishing.finish_site = finish_site
""")
    run = crawl(serve(PAGES).url, settings={"EXTENSIONS": '{"faulty.Extension": 0}'})
    assert (run.code, run.paths) == (1, sorted(PAGES))
    assert all(row["label"] == row["base_label"] for row in run.rows)
    assert "relabelling failed" in run.last_line


@pytest.mark.parametrize(
    ("html", "ended"),
    [
        ("<div id=root></div><noscript>" + "Please turn on JavaScript. " * 9 + "</noscript><script></script>", "JavaS"),
        (
            "<body><noscript><h1>JavaScript is required</h1><p>This site does not work without it, so please enable "
            "it to go on.</noscript><app-root>Loading…</app-root><footer>© Acme. All rights reserved.</footer><script>",
            "JavaS",
        ),
        (page("Coming soon", body="<p>Acme Ltd, call 555 0100.<script></script>"), "complete"),
        (page("Plumber", body="<script></script><p>" + "We mend taps and pipes. " * 5), "complete"),
    ],
)
def test_a_javascript_shell_is_called_one(serve, crawl, html, ended):
    site = serve({"/": html})
    run = crawl(site.url)
    assert run.summary[site.url]["ended"].startswith(ended)
    assert ("render=1" in run.log) == (ended != "complete")


def test_max_pages_is_firm_and_reaching_it_is_said(serve, crawl):
    large, exact = serve(PAGES), serve(flat_site(7))
    run = crawl(f"{large.url},{exact.url}", max_pages=7, settings={"CONCURRENT_REQUESTS_PER_DOMAIN": 16})
    assert (len(large.page_paths), len(run.rows)) == (7, 14)
    assert [run.summary[site.url]["ended"] for site in (large, exact)] == ["budget reached", "complete"]
    assert "max_pages=7" in run.log


def test_all_requests_together_stop_at_five_times_max_pages(serve, crawl):
    site = serve({"/": page("Home", *(f"/gone/{number}" for number in range(200)))})
    run = crawl(site.url, max_pages=4)
    assert (len(site.seen), run.summary[site.url]["ended"]) == (20, "request limit reached")


def test_patience_leaves_a_site_that_brings_nothing(serve, crawl):
    site = serve(PAGES)
    run = crawl(site.url, category="job", patience=5)
    assert 5 <= len(site.page_paths) <= 6
    assert run.summary[site.url]["ended"] == "patience ran out"
