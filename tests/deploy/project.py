"""Copies of the project, and commands run outside the checkout."""

import os
import shutil
import subprocess
from pathlib import Path
from subprocess import PIPE, STDOUT

ROOT = Path(__file__).parents[2]
FILES = ["README.md", "pyproject.toml", "requirements.txt", "scrapy.cfg", "setup.py", "Makefile"]
NO_WAITING = ["-s", "AUTOTHROTTLE_ENABLED=0", "-s", "DOWNLOAD_DELAY=0"]
PACKAGED = ["sitecls", "spiders", "pipelines"]
FOLDERS = [*PACKAGED, "demo"]


def copy_project(target):
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in FILES:
        shutil.copy(ROOT / file, target)
    return target


def environment(**more):
    return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SCRAPY"))} | more


def run(*command, cwd, fails=False, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=environment(**variables), stdout=PIPE, stderr=STDOUT, text=True, timeout=900
    )
    assert bool(done.returncode) == fails, done.stdout
    return done.stdout
