import io
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

from demo import DemoSite
from sitecls.crawl.output.summary import Ending, SiteSummary
from sitecls.terminal.live import LiveDisplay
from sitecls.terminal.tally import Progress, Tally, site_outcome

FOUND = "  found     10 press, 8 bio, 8 product, 6 job, 5 course"
CONTROL = re.compile(r"\x1b\[[?\d;]*[a-zA-Z]")


def at_a_terminal(folder, *arguments):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "sitecls", "crawl", "site", "-s", "AUTOTHROTTLE_ENABLED=0", *arguments]
    variables = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=terminal, stderr=terminal), io.BytesIO() as seen:
        os.close(terminal)
        with os.fdopen(screen, "rb", 0) as output, suppress(OSError):  # Linux reports the end as an error
            while chunk := output.read(4096):
                seen.write(chunk)
        return seen.getvalue().decode()


def test_without_a_terminal_the_whole_log_is_a_plain_summary(crawl):
    with DemoSite() as site:
        run = crawl(site.url, report="report.html", settings={"SITECLS_PROGRESS_INTERVAL": 1000})
    changed = sum(row["label"] != row["base_label"] for row in run.rows)
    assert run.log.replace("labels", "label").splitlines() == [
        f"{site.url}: 60 pages",
        FOUND,
        f"  hubs      changed {changed} label",
        "  ended     complete",
        "Wrote 60 rows to pages.csv",
        "Wrote the summary to summary.csv",
        "Wrote the report to report.html",
    ]


def test_plain_progress_and_the_total_of_several_sites(crawl):
    with DemoSite(latency=0.02) as one, DemoSite() as two:
        run = crawl(
            f"{one.url},{two.url},{two.url}absent", category="job", settings={"SITECLS_PROGRESS_INTERVAL": 0.05}
        )
    assert re.search(r"(?m)^[0-2] of 3 sites done; \d+ pages; likely \d+ job$", run.log)
    assert "All 3 sites: 120 pages\n  found     12 job\n" in run.log
    assert "  ended     2 complete, 1 missing\n" in run.log
    assert "\x1b" not in run.log


def test_a_terminal_shows_live_progress_and_then_the_summary(tmp_path):
    with DemoSite(latency=0.05) as site:
        screen = at_a_terminal(tmp_path, "-a", f"url={site.url}", "-a", "max_pages=99", "-s", "DOWNLOAD_DELAY=0")
    words = CONTROL.sub("", screen)
    assert len(set(re.findall(r"(\d+)/99 pages", words))) > 1
    assert re.search(r"/99 pages +\d+ (press|bio|product|job|course)", words)
    assert FOUND in words
    assert words.splitlines()[-1] == "To save the rows, add -O pages.csv"
    assert screen.rindex("\x1b[?25h") > screen.rindex("\x1b[?25l")  # the cursor is back


def test_the_cause_of_a_failure_is_the_last_thing_on_a_terminal(tmp_path):
    with DemoSite() as site:
        screen = at_a_terminal(tmp_path, "-a", f"url={site.url}absent", "-O", "pages.csv")
    assert screen.rstrip().endswith("it is missing (HTTP 404)")
    assert "Wrote" not in screen


def test_a_sites_text_is_neither_markup_nor_control_codes(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    text = "[red]a[/b]\x1b]0;t\x07\x9b2J\u202e"
    display = LiveDisplay(Tally(2, {text: Progress(10, 1)}))
    display.print(site_outcome(SiteSummary(text, Ending.REFUSED, text, finds={text: 1}, other_hosts=[text])))
    display.close()
    words = CONTROL.sub("", capsys.readouterr().err)
    assert words.count("[red]a[/b] ]0;t") >= 5
    assert "".join(words.split("\n")).replace("\r", "").isprintable()
