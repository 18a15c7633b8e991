"""scrapyd-deploy builds its egg through this file. All but the list of packages is declared in pyproject.toml."""

from setuptools import find_namespace_packages, setup

# spiders/ and pipelines/ lie at the top, as in any Scrapy project, but are installed inside sitecls.
HOMES = {"sitecls": "sitecls", "sitecls.spiders": "spiders", "sitecls.pipelines": "pipelines"}

packages = list(HOMES)
for package, folder in HOMES.items():
    packages += [f"{package}.{name}" for name in find_namespace_packages(folder)]

setup(package_dir=HOMES, packages=packages, package_data={"": ["*"]})
