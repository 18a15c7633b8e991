"""Runs each page of the manual from top to bottom, in a scratch folder, with demo sites in place of the example hosts.

`sh` and `python` blocks are run. A block with `title=FILE` in its fence is saved as that file. Others are left alone.
"""

import re
import sys
from contextlib import ExitStack
from os import environ, pathsep
from pathlib import Path

import pytest

from demo import DemoSite
from tests.chromium import needs_chromium
from tests.deploy.project import ROOT, copy_project, run
from tests.deploy.scrapyd_node import scrapyd, wait_until

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)(?: title=(\S+))?\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
OUTSIDE = re.compile(r"https?://(?!127\.0\.0\.1)\S+|\w\.(?:com|org|edu|net|co|io)\b|pip install|make (?:test|bench)")
WITHOUT_WAITING = """#!/bin/sh
case "$1" in crawl | train | evaluate) set -- "$@" -s AUTOTHROTTLE_ENABLED=0 -s DOWNLOAD_DELAY=0 ;; esac
exec "{python}" -m {module} "$@"
"""


def blocks(page):
    for indent, language, file, text in BLOCK.findall(page.read_text()):
        if file or language in ("sh", "python"):
            yield language, file, re.sub(f"(?m)^{indent}", "", text)


def on_loopback(text, addresses):
    for host, address in addresses.items():
        text = re.sub(rf"(?<![\w.]){re.escape(host)}", address, text).replace(f"https://{address}", f"http://{address}")
    return re.sub(r'(allowed_domains = \["127\.0\.0\.1):\d+', r"\1", text)  # Scrapy takes no port there


def set_up(project):
    """Gives the copy a .venv that `make` takes as installed, and whose crawls do not wait."""
    programs = project / ".venv/bin"
    programs.mkdir(parents=True)
    scripts = {name: WITHOUT_WAITING.format(python=sys.executable, module=name) for name in ("scrapy", "sitecls")}
    scripts |= {"python": f'#!/bin/sh\nexec "{sys.executable}" "$@"\n', "activate": ""}
    for name, script in scripts.items():
        (programs / name).write_text(script)
        (programs / name).chmod(0o755)
    (project / ".venv/installed").touch()
    return pathsep.join([str(programs), str(Path(sys.executable).parent), environ["PATH"]])


def case(page):
    renders = any("render=1" in text for _, _, text in blocks(page))
    return pytest.param(page, id=page.name, marks=[needs_chromium] if renders else [])


@pytest.mark.parametrize("page", [case(page) for page in PAGES if any(blocks(page))])
def test_the_commands_of_a_page_work(page, tmp_path, tmp_path_factory):
    project = copy_project(tmp_path)
    # The installed package is the one under test; the copy must not hide it.
    variables = {"PATH": set_up(project), "PYTHONSAFEPATH": "1", "PYTHONPATH": str(ROOT)}
    variables |= dict.fromkeys(["MAKEFLAGS", "URL", "ARGS"], "")  # those of `make test`
    with ExitStack() as stack:
        acme, other = stack.enter_context(DemoSite()), stack.enter_context(DemoSite())
        addresses = {"acme.com": f"127.0.0.1:{acme.server_port}", "example.org": f"127.0.0.1:{other.server_port}"}
        node = "localhost:6800" in page.read_text() and stack.enter_context(scrapyd(tmp_path_factory.mktemp("node")))
        if node:
            addresses["localhost:6800"] = node.address
            (project / "scrapy.cfg").write_text(on_loopback((project / "scrapy.cfg").read_text(), addresses))
        labels = "".join(f"{url},{label}\n" for url, label in acme.labels.items())
        (project / "labels.csv").write_text("url,label\n" + labels)

        for language, file, text in blocks(page):
            text = on_loopback(text, addresses)
            assert not OUTSIDE.search(text), f"a block that is run must stay on loopback:\n{text}"
            if file:
                (project / file).parent.mkdir(parents=True, exist_ok=True)
                (project / file).write_text(text)
            else:
                command = ["bash", "-euo", "pipefail"] if language == "sh" else [sys.executable]
                output = run(*command, "-c", text, cwd=project, **variables)
                assert not re.search(r'Traceback|\] ERROR: |"status": "error"', output), output
        if node:
            wait_until(node.is_idle)
            assert all(node.rows(job["id"]) for job in node.ask("listjobs.json")["finished"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", BLOCK.sub("", page.read_text()))
    assert [target for target in targets if not (page.parent / target).exists()] == []
