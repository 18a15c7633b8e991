import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.utils import canonicalize_name

from tests.deploy.project import FOLDERS, ROOT

DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text())


def imported_distributions(folders):
    modules = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    providers = packages_distributions()
    foreign = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"sitecls"}
    return {canonicalize_name(providers[module][0]) for module in foreign if module in providers}


def declared(*extras):
    project = DECLARED["project"]
    lines = project["dependencies"] + [line for extra in extras for line in project["optional-dependencies"][extra]]
    return {canonicalize_name(re.match(r"[\w.-]+", line)[0]) for line in lines}


def test_the_dependencies_are_what_the_source_imports():
    assert imported_distributions(FOLDERS) == declared("render")


def test_what_tests_and_benchmarks_import_is_declared():
    assert imported_distributions(["tests", "benchmarks"]) <= declared("render", "scrapyd", "dev")
