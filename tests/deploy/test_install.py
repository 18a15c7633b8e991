"""The installed package, in an environment of its own, away from the checkout."""

import csv
import sys
import venv
from zipfile import ZipFile

import pytest

from demo import DemoSite
from tests.deploy.project import NO_WAITING, PACKAGED, copy_project, run


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    return folder / "bin"


def wheel(project):
    run(sys.executable, "-m", "build", cwd=project)  # by way of the sdist, which checks that too
    [built] = project.glob("dist/*.whl")
    sources = [path for folder in PACKAGED for path in (project / folder).rglob("*") if path.is_file()]
    with ZipFile(built) as archive:
        packed = {name.removeprefix("sitecls/") for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {path.relative_to(project).as_posix().removeprefix("sitecls/") for path in sources}
    return built


def git_url(project):
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Copy", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_command_crawls_and_trains(source, clean, tmp_path_factory, tmp_path):
    pip = [sys.executable, "-m", "pip", "--python", clean / "python"]
    run(*pip, "uninstall", "--yes", "sitecls", cwd=tmp_path)
    run(*pip, "install", "--no-compile", source(copy_project(tmp_path_factory.mktemp("project"))), cwd=tmp_path)

    def labels(*arguments):
        run(*crawl, *arguments, "-O", "pages.csv", cwd=tmp_path)
        with (tmp_path / "pages.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["url"]: row["label"] for row in csv.DictReader(file)}

    assert "sitecls crawl site -a url=" in run(clean / "sitecls", "--help", cwd=tmp_path)
    with DemoSite() as site:
        crawl = [clean / "sitecls", "crawl", "site", "-a", f"url={site.url}", *NO_WAITING]
        assert labels("-a", "report=report.html") == site.labels
        assert "Maren Okafor" in (tmp_path / "report.html").read_text()

        own = {url: "story" if "/customers/" in url[:-1] else "other" for url in site.labels}
        (tmp_path / "labels.csv").write_text("url,label\n" + "".join(f"{url},{label}\n" for url, label in own.items()))
        run(clean / "sitecls", "train", "labels.csv", "-o", "model.npz", *NO_WAITING, cwd=tmp_path)
        assert labels("-a", "model=model.npz") == own

        without_the_extra = run(*crawl, "-a", "render=1", cwd=tmp_path, fails=True)
        assert 'pip install ".[render]"' in without_the_extra.splitlines()[-1]
