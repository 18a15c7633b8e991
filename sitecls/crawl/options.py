"""The arguments of the `site` spider, checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from scrapy.settings import BaseSettings

from sitecls.crawl.sites import listed_sites, split_urls
from sitecls.errors import InputError
from sitecls.files.site_list import ListedSite
from sitecls.model import Model, load_model
from sitecls.site.finish import LEARNERS, known_learner
from sitecls.site.row import OTHER

ARGUMENTS = (
    *("url", "urls", "category", "examples", "max_pages", "patience", "allow", "deny", "domains"),
    *("model", "learner", "summary", "report", "render", "shard"),
)


@dataclass(frozen=True)
class Options:
    sites: list[ListedSite]
    model: Model
    learner: str = LEARNERS[0]
    categories: frozenset[str] = frozenset()  # to export; empty for all
    examples: tuple[str, ...] = ()
    max_pages: int = 1000
    patience: int = 0
    allow: re.Pattern[str] | None = None
    deny: re.Pattern[str] | None = None
    render: bool = False


def copy_arguments(arguments: Mapping[str, Any], settings: BaseSettings) -> None:
    """`-a name=value` becomes the setting `SITECLS_NAME`. Other arguments may be placeholders in a feed's name."""
    for name, value in arguments.items():
        if name in ARGUMENTS:
            settings.set(f"SITECLS_{name.upper()}", value, priority="cmdline")
        elif (meant := get_close_matches(name.lower(), ARGUMENTS, 1, 0.7)) and f"%({name})" not in str(
            list(settings.getdict("FEEDS"))
        ):
            raise InputError(f"there is no argument {name!r}; did you mean {meant[0]!r}?")


def read_options(settings: BaseSettings) -> Options:
    given = {name: _text(settings[f"SITECLS_{name.upper()}"]) for name in ARGUMENTS}
    sites = listed_sites(given["url"], given["urls"], split_urls(given["domains"]), given["shard"])
    model = load_model(given["model"] or None)
    learner = known_learner(given["learner"].lower())
    examples = tuple(dict.fromkeys(split_urls(given["examples"])))
    categories = _categories(given["category"], model, may_be_new=bool(examples))
    max_pages = _number("max_pages", given["max_pages"], least=1) if given["max_pages"] else Options.max_pages
    if examples and (len(categories) != 1 or OTHER in categories):
        raise InputError("examples need one category, which may be a new name: add -a category=NAME")
    if examples and len(sites) > 1:
        raise InputError(f"examples are for a single site, but {len(sites)} are listed")
    if max_pages <= len(examples):
        raise InputError(f"max_pages={max_pages} leaves no room for the start page and {len(examples)} examples")
    return Options(
        sites=sites,
        model=model,
        learner=learner,
        categories=categories,
        examples=examples,
        max_pages=max_pages,
        patience=_number("patience", given["patience"] or "0", least=0),
        allow=_pattern("allow", given["allow"]),
        deny=_pattern("deny", given["deny"]),
        render=_switch("render", given["render"]),
    )


def _text(value: object) -> str:
    """Settings modules and scripts give numbers, paths and lists too."""
    if isinstance(value, list | tuple | set):
        return ", ".join(map(str, value))
    return "" if value is None else str(value).strip()


def _categories(text: str, model: Model, may_be_new: bool) -> frozenset[str]:
    known = {name.lower(): name for name in (*model.categories, OTHER)}
    names = [name.strip() for name in text.split(",") if name.strip()]
    for name in names:
        if name.lower() not in known and not may_be_new:
            raise InputError(
                f"unknown category {name!r}; choose from {', '.join(model.categories)}, or add -a examples=URL,URL"
            )
    return frozenset(known.get(name.lower(), name) for name in names)


def _number(name: str, text: str, least: int) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text) or int(text) < least:
        raise InputError(f"{name} must be a whole number, {least} or more, not {text!r}")
    return int(text)


def _pattern(name: str, text: str) -> re.Pattern[str] | None:
    try:
        return re.compile(text) if text else None
    except re.error as error:
        raise InputError(f"{name}={text!r} is not a regular expression: {error}") from error


def _switch(name: str, text: str) -> bool:
    if text.lower() not in ("", "0", "false", "no", "1", "true", "yes"):
        raise InputError(f"{name} must be 1 or 0, not {text!r}")
    return text.lower() in ("1", "true", "yes")
