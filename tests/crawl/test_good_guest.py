import gzip
import ssl
import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise, repeat

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from loopback import Reply, flat_site, page, redirect, text

PUBLIC = "93.184.216.34"  # never contacted: see offline_scrapy.py
SITE = {"/": page("Home", "/open", "/private/a"), "/open": page("Open"), "/private/a": page("Private")}
RULES = "User-agent: *\nDisallow: /private\n"
STATS = {"LOG_LEVEL": "DEBUG"}


@pytest.mark.parametrize(
    ("robots", "paths"),
    [
        (text("\ufeff" + RULES), ["/", "/open"]),
        (text("User-agent: sitecls\nDisallow: /open\n\nUser-agent: *\nDisallow: /"), ["/", "/private/a"]),
        (redirect("/elsewhere.txt"), ["/", "/open"]),
        (text(RULES + "# padding\n" * 100_000), ["/", "/open"]),
        (None, sorted(SITE)),
        (Reply(status=403), sorted(SITE)),
        (redirect("/robots.txt"), sorted(SITE)),
        (page("Welcome"), sorted(SITE)),
    ],
    ids=["bom", "own group", "redirect", "long", "missing", "forbidden", "loop", "html"],
)
def test_robots_txt_is_obeyed(serve, crawl, robots, paths):
    site = serve(SITE | {"/robots.txt": robots, "/elsewhere.txt": text(RULES)})
    assert crawl(site.url).paths == paths
    assert sorted(path for path in site.page_paths if path in SITE) == paths
    assert {seen.headers["User-Agent"].split()[0] for seen in site.seen} == {"sitecls"}


@pytest.mark.parametrize("hangs", [False, True])
def test_a_failing_or_hanging_robots_txt_forbids_everything(serve, crawl, hangs):
    site = serve(SITE | {"/robots.txt": lambda _: (hangs and site.closing.wait(), Reply(status=500))[1]})
    run = crawl(site.url, settings={"DOWNLOAD_TIMEOUT": 0.3})
    assert (run.code, site.page_paths) == (1, [])
    assert "robots.txt" in run.last_line


def test_a_redirect_cannot_get_round_robots_txt(serve, crawl):
    site = serve(SITE | {"/robots.txt": text(RULES), "/open": redirect("/private/a")})
    assert crawl(site.url).paths == ["/"]
    assert "/private/a" not in site.paths


def test_crawl_delay_holds_with_all_other_waiting_off(serve, crawl):
    site = serve(flat_site(4) | {"/robots.txt": text("User-agent: *\nCrawl-delay: 0.2")})
    assert len(crawl(site.url, settings={"CONCURRENT_REQUESTS_PER_DOMAIN": 8}).rows) == 4
    assert min(later.time - seen.time for seen, later in pairwise(site.seen)) >= 0.2


@pytest.mark.parametrize(("status", "as_date", "waiting"), [(429, False, 0), (503, True, 0), (429, False, 0.1)])
def test_retry_after_pauses_the_site_and_loses_no_page(serve, crawl, status, as_date, waiting):
    pages, refusals = flat_site(6), []

    def routes(seen):
        if len(site.seen) > 3 and (not refusals or seen.time < refusals[0] + 1):
            refusals.append(seen.time)
            until = format_datetime(datetime.now(UTC) + timedelta(seconds=2), usegmt=True)
            return Reply(status=status, headers={"Retry-After": until if as_date else "1"})
        return pages.get(seen.path)

    site = serve(routes)
    assert crawl(site.url, settings={"DOWNLOAD_DELAY": waiting}).paths == sorted(pages)
    assert len(refusals) <= 2  # those in flight


def test_a_pause_beyond_the_limit_ends_the_site(serve, crawl):
    site = serve(SITE | {"/open": Reply(status=429, headers={"Retry-After": "86400"})})
    run = crawl(site.url)
    assert (run.code, run.summary[site.url]["ended"]) == (0, "refused")
    assert "/" in run.paths


def test_a_passing_server_error_is_retried(serve, crawl):
    replies = iter([Reply(status=500), Reply("cut", headers={"Content-Length": 99, "Connection": "close"}), page("Up")])
    assert crawl(serve(SITE | {"/open": lambda _: next(replies)}).url).paths == sorted(SITE)


@pytest.mark.parametrize("limit", [None, 5])
def test_requests_at_once_keep_to_the_limit(serve, crawl, limit):
    pages, active, peaks, is_full = flat_site(16), [], [], threading.Event()

    def routes(seen):
        active.append(seen)
        peaks.append(len(active))
        if max(peaks) >= (limit or 2):
            is_full.set()
        if seen.path in pages.keys() - {"/"}:
            is_full.wait(20)
            time.sleep(0.05)  # room for a request too many
        active.remove(seen)
        return pages.get(seen.path)

    crawl(serve(routes).url, settings={"CONCURRENT_REQUESTS_PER_DOMAIN": limit})
    assert max(peaks) == (limit or 2)


def test_default_settings_wait_and_open_no_console(serve, crawl):
    site = serve(flat_site(3))
    run = crawl(site.url, settings={"AUTOTHROTTLE_ENABLED": None, "DOWNLOAD_DELAY": None, **STATS})
    assert site.seen[-1].time - site.seen[0].time >= 0.1 * (len(site.seen) - 2)  # the first may have arrived late
    assert "listening on" not in run.log.lower()
    assert "TelnetConsole'" not in run.log.partition("Enabled extensions")[2].partition("]\n")[0]


def test_nothing_leads_off_the_site_or_to_a_file(serve, crawl, tmp_path):
    other, secret = serve(flat_site(2)), tmp_path / "secret.html"
    secret.write_text(page("Secret"))
    routes = {
        "/": page("Home", other.url, secret.as_uri(), "/away", "/file", "/refresh", "/loop", "ftp://127.0.0.1/"),
        "/away": redirect(other.url),
        "/file": redirect(secret.as_uri()),
        "/refresh": f"<meta http-equiv=refresh content='0;url={other.url}'><iframe src={secret.as_uri()}></iframe>",
        "/loop": redirect("/loop"),
    }
    run = crawl(serve(routes).url, settings=STATS)
    assert run.paths == ["/", "/refresh"]
    assert not other.seen
    assert (run.stat("sitecls/skipped/offsite"), run.stat("sitecls/skipped/redirect_loop")) == (2, 1)
    assert f"Skipped {other.url} (offsite)" in run.log


def public_crawl(crawl, site, dns):
    return crawl(f"http://acme.test:{site.port}/", dns={"acme.test": PUBLIC, **dns}, settings=STATS)


def test_a_public_site_cannot_lead_to_a_private_address(serve, crawl):
    def routes(seen):
        inside = f"http://intranet.acme.test:{site.port}/"
        return {
            "/": page("Home", inside + "link", "/hop", f"http://public.acme.test:{site.port}/fine"),
            "/fine": page("Fine"),
            "/hop": redirect(inside + "redirect"),
            "/robots.txt": text(f"Sitemap: {inside}sitemap.xml"),
        }.get(seen.path)

    site = serve(routes)
    run = public_crawl(crawl, site, {"intranet.acme.test": "127.0.0.1", "public.acme.test": PUBLIC})
    assert run.paths == ["/", "/fine"]
    assert {seen.host for seen in site.seen} == {"acme.test", "public.acme.test"}
    assert run.stat("sitecls/skipped/private_address") == 3


@pytest.mark.parametrize("path", ["/", "/robots.txt"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"])
def test_a_public_start_url_cannot_redirect_to_a_private_address(serve, crawl, path, host):
    inside = serve(flat_site(2))
    run = public_crawl(crawl, serve({path: redirect(f"http://{host}:{inside.port}/")}), {})
    assert (run.code, inside.seen) == (1, [])
    assert "private address" in run.last_line


def test_a_name_cannot_be_rebound_after_its_check(serve, crawl):
    site = serve({path: Reply(html, headers={"Connection": "close"}) for path, html in flat_site(3).items()})
    run = public_crawl(crawl, site, {"acme.test": [PUBLIC, "127.0.0.1"]})
    assert len(run.rows) == 3
    assert run.log.count("Resolved acme.test") == 1


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "acme.test")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("acme.test")]), critical=False)
    pem, path = serialization.Encoding.PEM, tmp_path_factory.mktemp("tls") / "acme.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + private)
    return path


@pytest.fixture(scope="module")
def secure(serve, certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    return serve(flat_site(3), tls=context)


@pytest.mark.parametrize(("scheme", "trusted"), [("https://", False), ("", False), ("https://", True)])
def test_an_unknown_or_mismatched_certificate_is_refused_with_advice(secure, certificate, crawl, scheme, trusted):
    run = crawl(f"{scheme}localhost:{secure.port}", env={"SSL_CERT_FILE": str(certificate)} if trusted else {})
    assert run.code == 1
    assert "DOWNLOAD_VERIFY_CERTIFICATES=0" in run.last_line
    assert "Traceback" not in run.log


def test_a_setting_accepts_a_broken_certificate(secure, crawl):
    assert len(crawl(secure.url, settings={"DOWNLOAD_VERIFY_CERTIFICATES": 0}).rows) == 3


def test_a_start_url_may_redirect_to_https(serve, secure, certificate, crawl):
    home = f"https://acme.test:{secure.port}/"
    plain = serve(lambda seen: redirect(home + seen.path[1:], 301))
    run = crawl(plain.url, dns={"acme.test": "127.0.0.1"}, env={"SSL_CERT_FILE": str(certificate)})
    assert [row["url"][: len(home)] for row in run.rows] == [home] * 3


def test_a_body_that_drips_for_ever_is_given_up_at_once_and_for_all(serve, crawl):
    def drip():
        while not site.closing.wait(0.1):
            yield b" "

    site = serve(SITE | {"/open": lambda _: Reply(drip())})
    assert crawl(site.url, settings={"DOWNLOAD_TIMEOUT": 2}).paths == ["/", "/private/a"]
    assert site.paths.count("/open") == 1


def test_what_is_no_page_or_past_a_limit_is_skipped(serve, crawl):
    sent = []

    def video():
        for chunk in repeat(b"\0" * 65536):
            sent.append(len(chunk))
            yield chunk

    bomb = gzip.compress(b" " * (1 << 20)) * 1000
    awkward = {
        "/video": lambda _: Reply(video(), content_type="video/mp4"),
        "/zipped": Reply(gzip.compress(b"%PDF"), content_type="application/pdf", headers={"Content-Encoding": "gzip"}),
        "/report.pdf": page("Never asked for"),
        "/endless": Reply(repeat(b"<p>more" * 9000)),
        "/announced": Reply(b"", headers={"Content-Length": 1 << 40}),
        "/bomb": Reply(bomb, headers={"Content-Encoding": "gzip"}),
        "/nested": "<ul><li>" * 500_000,
        "/deep": "<div>" * 990,
        "/options": page("Form", body="<select>" + "<option>x" * 200_000),
        "/fonts": page("Old", body="<font size=2>text " * 600),
    }
    site = serve({"/": page("Home", *awkward), "/sitemap.xml": text(bomb), **awkward})
    run = crawl(site.url, settings={"MEMUSAGE_CHECK_INTERVAL_SECONDS": 0.1, **STATS})
    assert run.paths == ["/", "/fonts", "/options"]
    counts = [run.stat(f"sitecls/skipped/{reason}") for reason in ("not_html", "too_large", "unparsable")]
    assert counts == [3, 3, 2]
    assert sum(sent) < 16 << 20
    assert run.stat("memusage/max") - run.stat("memusage/startup") < 400 << 20  # Linux starts at pytest's own peak
    assert sorted(site.page_paths) == sorted({"/", *awkward} - {"/report.pdf"})
    assert "Traceback" not in run.log
