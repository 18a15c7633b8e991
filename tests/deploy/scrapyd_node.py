"""A real Scrapyd on loopback, with the project's dependencies but without the project."""

import csv
import json
import socket
import subprocess
import sysconfig
import time
import venv
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from tests.deploy.project import NO_WAITING, environment


def wait_until(condition):
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        with suppress(URLError):
            if condition():
                return
        time.sleep(0.1)
    raise TimeoutError


class Node:
    def __init__(self, folder, port):
        self.folder, self.address = folder, f"127.0.0.1:{port}"

    def ask(self, endpoint, **form):
        data = urlencode({"project": "sitecls"} | form, doseq=True).encode() if form else None
        with build_opener(ProxyHandler({})).open(f"http://{self.address}/{endpoint}", data) as response:
            answer = json.load(response)
        assert answer["status"] == "ok", answer
        return answer

    def schedule(self, **arguments):
        return self.ask("schedule.json", spider="site", setting=NO_WAITING[1::2], **arguments)["jobid"]

    def rows(self, job):
        """The job's CSV, once it has ended."""
        wait_until(lambda: self.ask(f"status.json?job={job}")["currstate"] == "finished")
        log = (self.folder / "logs/sitecls/site" / f"{job}.log").read_text()
        assert "Traceback" not in log, log
        with (self.folder / "results" / f"{job}.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def is_idle(self):
        status = self.ask("daemonstatus.json")
        return status["pending"] + status["running"] == 0


def reserved_port():
    """It is left in TIME_WAIT, where Scrapyd can bind it but the system hands it to no other test."""
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()):
        server.accept()[0].close()
        return server.getsockname()[1]


@contextmanager
def scrapyd(folder, options=""):
    # Python does not read the .pth files of a folder that a .pth file names, so the editable install is out of sight.
    venv.create(folder / "env", symlinks=True)
    packages = sysconfig.get_path("purelib", "venv", {"base": folder / "env"})
    Path(packages, "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python = folder / "env/bin/python"
    without = subprocess.run([python, "-c", "import sitecls"], cwd=folder, env=environment(), capture_output=True)
    assert b"No module named 'sitecls'" in without.stderr

    port = reserved_port()
    (folder / "scrapyd.conf").write_text(f"[scrapyd]\nhttp_port = {port}\npoll_interval = 0.1\n{options}\n")
    with subprocess.Popen([python, "-m", "scrapyd", "--logfile=node.log"], cwd=folder, env=environment()) as process:
        try:
            node = Node(folder, port)
            wait_until(node.is_idle)
            yield node
        finally:
            process.terminate()
