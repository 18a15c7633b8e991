"""Builds the demo's pages from content.toml and the templates."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader

HERE = Path(__file__).parent
MENU = {
    "products": "Products",
    "customers": "Customers",
    "academy": "Academy",
    "team": "Leadership team",
    "careers": "Careers",
    "news": "Press releases",
    "blog": "Blog",
}


class DemoPage(NamedTuple):
    html: str
    label: str
    name: str  # empty where the label is `other`


@cache
def pages() -> dict[str, DemoPage]:
    """Every page, by its path."""
    content = tomllib.loads((HERE / "content.toml").read_text(encoding="utf-8"))
    sections = {folder: _items(folder, content[folder]) for folder in MENU}
    templates = Environment(loader=FileSystemLoader(HERE / "templates"), autoescape=True)
    templates.globals.update(menu=MENU, plain=content["plain"], sections=sections)
    templates.filters.update(day=lambda date: f"{date:%B} {date.day}, {date.year}", dollars="${:,.2f}".format)

    def page(template: str, label: str = "other", **facts: Any) -> DemoPage:
        html = templates.get_template(f"{template}.html").render(facts)
        return DemoPage(html, label, "" if label == "other" else facts["name"])

    site = {"/": page("home", name="Water monitoring")}
    site |= {f"/{folder}/": page("layout", name=name, text=text) for folder, (name, text) in content["plain"].items()}
    for folder, items in sections.items():
        site |= {item["path"]: page(folder, content[folder]["label"], **item) for item in items}
        size = content[folder].get("per_page", len(items))
        path = f"/{folder}/"
        for start in range(0, len(items), size):
            following = f"/{folder}/page/{start // size + 2}/" if start + size < len(items) else ""
            site[path] = page("list", name=MENU[folder], folder=folder, items=items[start:][:size], next=following)
            path = following
    return site


def _items(folder: str, section: dict[str, Any]) -> list[dict[str, Any]]:
    items = [dict(zip(section["columns"], row, strict=True)) for row in section["rows"]]
    return [item | {"path": f"/{folder}/{'-'.join(re.findall('[a-z0-9]+', item['name'].lower()))}/"} for item in items]
