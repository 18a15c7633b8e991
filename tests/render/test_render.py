"""`render=1` in a real Chromium. Every address that a page aims at is a loopback server of the test's."""

import json
import signal
import socket
from select import select

import pytest
from crawling import run_crawl, start_crawl
from loopback import Reply, name_of, page, redirect, text

from demo import pages
from tests.chromium import needs_chromium
from tests.deploy.scrapyd_node import wait_until

pytestmark = needs_chromium

PUBLIC = "192.88.99.1"  # counts as public, though no host has it; `crawl` turns every connection to loopback
JOBS = {path: demo for path, demo in pages().items() if demo.label == "job"}
LIST_BUILDER = """fetch('/api/jobs').then(reply => reply.json()).then(jobs => setTimeout(() => {
    document.querySelector('ul').innerHTML = jobs.map(([url, name]) => `<li><a href="${url}">${name}</a>`).join('')
}, 1500))"""

LOAD_MORE = """const names = ['second', 'first'];
document.querySelector('button').onclick = async () => {
    document.querySelector('p').innerHTML += await (await fetch('/more/' + names.pop())).text()
}"""


def script(source):
    return text(source, "text/javascript")


def scripted(title, source, *links):
    return page(title, *links, body=f"<script>{source}</script>")


def test_a_list_that_scripts_build_is_crawled_and_explains_its_labels(serve, crawl):
    shell = '<title>Zoë – {}</title><h1>Careers</h1><ul></ul><img src="/a.png"><script src="/app.js"></script>'
    server = serve(
        {
            "/": Reply(shell.format("Home").encode("cp1252"), content_type="text/html; charset=windows-1252"),
            "/about/": shell.format("About").replace("<ul>", "<ul hidden>"),
            "/robots.txt": text("User-agent: *\nCrawl-delay: 0.01"),
            "/app.js": redirect("/app.2.js"),
            "/app.2.js": script(LIST_BUILDER),
            "/api/jobs": text(json.dumps([[path, job.name] for path, job in JOBS.items()]), "application/json"),
            **{path: job.html for path, job in JOBS.items()},
        }
    )
    assert crawl(server.url).paths == ["/"]

    run = crawl(server.url, render=1, settings={"CONCURRENT_REQUESTS": 1})
    assert run.code == 0, run.log
    assert run.paths == sorted(["/", "/about/", *JOBS])
    assert run.rows[0]["title"] == "Zoë – Home"
    assert {row["name"] for row in run.rows if row["label"] == "job" and row["hub"]} == {j.name for j in JOBS.values()}
    assert [server.paths.count(path) for path in ("/app.2.js", "/api/jobs", "/a.png")] == [1, 1, 0]
    assert all(seen.headers["User-Agent"].startswith("sitecls") for seen in server.seen)


def test_the_browser_reaches_nothing_that_the_crawler_may_not(serve, crawl):
    outside, private = serve(lambda seen: script("")), serve(lambda seen: script(""))
    partner = serve({"/jobs.js": script("document.title = 'Partner was here'")})
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        raw, datagrams = f"127.0.0.1:{tcp.getsockname()[1]}", f"127.0.0.1:{udp.getsockname()[1]}"
        source = f"""
            for (const url of ['{outside.url}', '/to-outside', '/to-private', '{private.url}', '/secret', '/huge'])
                fetch(url).then(() => document.write('<a href=/leak>leak</a>'));
            new WebSocket('ws://{raw}/');
            new Worker(URL.createObjectURL(new Blob(["new WebSocket('ws://{raw}/'); fetch('http://{raw}/')"])));
            navigator.sendBeacon('http://{raw}/');
            open('http://{raw}/');
            const call = new RTCPeerConnection({{iceServers: [{{urls: 'stun:{datagrams}'}}]}});
            call.createDataChannel('');
            call.setLocalDescription();
        """
        markup = f"""<link rel=preconnect href="http://{raw}"><iframe src="{outside.url}"></iframe>
            <script src="http://partner.test:{partner.port}/jobs.js"></script><script>{source}</script>"""
        site = serve(
            {
                "/": page("Home", body=markup),
                "/robots.txt": text("User-agent: *\nDisallow: /secret"),
                "/to-outside": redirect(outside.url),
                "/to-private": redirect(private.url),
                "/huge": text("x" * 200_000),
            }
        )
        run = crawl(
            f"http://acme.test:{site.port}/",
            render=1,
            domains=f"partner.test:{partner.port},{private.url}",
            dns=dict.fromkeys(["acme.test", "partner.test"], PUBLIC),
            settings={"LOG_LEVEL": "INFO", "DOWNLOAD_MAXSIZE": 100_000},
        )
        assert select([tcp, udp], [], [], 0)[0] == []
    assert [row["title"] for row in run.rows] == ["Partner was here"]
    assert outside.seen == private.seen == []
    assert {"/secret", "/leak"}.isdisjoint(site.paths)
    skipped = {"private_address": 2, "robots": 1, "too_large": 1}
    assert {reason: run.stat(f"sitecls/render/skipped/{reason}") for reason in skipped} == skipped
    assert run.stat("sitecls/render/skipped/offsite") >= 2
    assert "robots.txt forbids" in run.log
    assert f"add -a domains=127.0.0.1:{outside.port}" in run.log


@pytest.fixture(scope="module")
def awkward(serve, tmp_path_factory):
    routes = {
        "/swelling": scripted("Swelling", "document.title = 'x'.repeat(2e6)"),
        "/leaving": scripted("Leaving", "location.href = '/' + 'arrived'", "/linked"),
        "/greedy": scripted("Greedy", "for (let n = 0; n < 150; n++) fetch('/api/' + n)"),
        "/scrolling": scripted(
            "Scrolling",
            "document.body.style.height = '9000px'; onscroll = () => document.links[0].href = '/' + 'below'",
            "/",
        ),
        "/counted": scripted(
            "Counted", "fetch('/count').then(r => document.links[0].href = r.headers.get('X-To'))", "/"
        ),
        "/paged": page("Paged", body=f"<p></p><button>Load more jobs</button><script>{LOAD_MORE}</script>"),
        "/restless": scripted("Restless", "alert(1); setInterval(() => fetch('/poll', {}, document.title += '.'), 99)"),
    }
    targets = {f"/{name}": page(name) for name in ("arrived", "linked", "below", "first", "second")}
    targets |= {"/count": Reply(headers={"X-To": "/last"}), "/last": page("Last")}
    targets |= {f"/more/{name}": text(f'<a href="/{name}">job</a>') for name in ("first", "second")}
    server = serve({"/": page("Home", *routes), **routes, **targets})
    settings = {"SITECLS_RENDER_TIMEOUT": 60, "DOWNLOAD_MAXSIZE": 1_000_000, "CONCURRENT_REQUESTS_PER_DOMAIN": 4}
    return server, run_crawl(tmp_path_factory.mktemp("awkward"), server.url, render=1, settings=settings)


def test_a_page_that_hangs_the_browser_is_taken_as_served(serve, crawl):
    server = serve({"/": scripted("Endless", "while (true);", "/next"), "/next": page("Next")})
    run = crawl(server.url, render=1, settings={"SITECLS_RENDER_TIMEOUT": 2})
    assert (run.code, [row["title"] for row in run.rows]) == (0, ["Endless", "Next"])
    assert f"{server.url} is taken as it was served: its scripts kept the browser busy" in run.log
    assert "Traceback" not in run.log


def test_a_page_that_outgrows_the_limit_is_taken_as_served(awkward):
    server, run = awkward
    assert run.code == 0
    assert "Swelling" in {row["title"] for row in run.rows}
    assert f"{server.url}swelling is taken as it was served: its scripts made it larger" in run.log
    assert "Traceback" not in run.log


def test_a_scripts_redirect_is_followed_and_loses_no_link(awkward):
    assert {"/leaving", "/arrived", "/linked"} <= set(awkward[1].paths)


def test_what_loads_on_scrolling_or_at_a_press_is_found(awkward):
    assert {"/below", "/first", "/second"} <= set(awkward[1].paths)


def test_scripts_can_read_an_apis_own_headers(awkward):
    assert "/last" in awkward[1].paths


def test_a_page_ends_however_much_it_asks_for(awkward):
    server, run = awkward
    assert sum(path.startswith("/api/") for path in server.paths) == 100
    assert server.paths.count("/poll") == 1
    assert any(row["title"].startswith("Restless..") for row in run.rows)


def test_a_page_sees_nothing_that_another_has_stored(serve, crawl):
    source = "document.title = `Saw ${localStorage.length}${document.cookie}`; localStorage.a = document.cookie = 'a=1'"
    routes = {path: scripted(f"Page {path}", source, "/one", "/two") for path in ("/", "/one", "/two")}
    run = crawl(serve(routes).url, render=1, settings={"SITECLS_RENDER_TABS": 1, "LOG_LEVEL": "INFO"})
    assert [row["title"] for row in run.rows] == ["Saw 0"] * 3
    assert run.stat("playwright/page_count") == 1


def test_the_browsers_requests_count_towards_the_limit(serve, crawl):
    server = serve({"/": scripted("Home", "for (let n = 0; n < 50; n++) fetch('/api/' + n)")})
    assert crawl(server.url, render=1, max_pages=2).paths == ["/"]
    assert len(server.paths) == 10


def test_a_stopped_crawl_exports_what_it_has_rendered(serve, tmp_path):
    paths = [f"/{name_of(number)}" for number in range(200)]
    server = serve({path: scripted(path, "document.title = 'Rendered'", *paths) for path in ["/", *paths]})
    run = start_crawl(tmp_path, server.url, render=1)
    wait_until(lambda: len(server.page_paths) > 3)
    run.process.send_signal(signal.SIGINT)
    assert (run.wait().code, {row["title"] for row in run.rows}) == (0, {"Rendered"})
    assert "Traceback" not in run.log


def test_without_any_browser_the_error_says_how_to_get_one(serve, crawl, tmp_path):
    nowhere = dict.fromkeys(["PATH", "PLAYWRIGHT_BROWSERS_PATH"], str(tmp_path))
    run = crawl(serve({"/": scripted("Home", "")}).url, render=1, env=nowhere)
    assert run.code == 1
    assert run.last_line.endswith("playwright install chromium")


@pytest.mark.parametrize(("browser", "cause"), [("absent", "absent is not a program"), ("false", "does not start")])
def test_a_missing_or_broken_browser_is_the_cause_of_failure(serve, crawl, browser, cause):
    run = crawl(serve({"/": scripted("Home", "")}).url, render=1, settings={"SITECLS_BROWSER": browser})
    assert run.code == 1
    assert cause in run.last_line
    assert "Traceback" not in run.log
