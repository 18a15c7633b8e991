"""The fields of a page that the classifiers read, and how freely each may be leaned on."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from sitecls.classifier import homemade
from sitecls.classifier.bags import Bag, Fields
from sitecls.classifier.cues import count_cues, cues, phrase_cues
from sitecls.classifier.reading import Reading
from sitecls.page import Page
from sitecls.page.words import words
from sitecls.site.graph import Site
from sitecls.site.outline import url_segments

PLAIN = {"all": 1.0}
GLANCE = {"folders": 1.0, "leaf": 0.7, "title": 1.0, "opening": 1.5, "schema": 0.7, "cues": 1.5}

_CONTENT = {"text": 2.0, "lead": 1, "pairs": 1, "title": 1, "mentions": 1, "lead_cues": 1, "label_cues": 0.7}
_SETTING = {"folders": 1.0, "parent": 1, "leaf": 1, "anchors": 1, "hubs": 1, "url_cues": 1, "link_cues": 0.7}
_SETTING |= {"site": 0.7}
_LOOK = {"markup": 1.0, "schema": 1, "body": 0.7, "markup_cues": 0.7}
_HOMEMADE = {homemade.MAKE: 1.7, homemade.PLACE: 2.5}
# The first view is the base classifier. The others see a side of the page each, for the relabeller to weigh.
VIEWS = (
    _CONTENT | _SETTING | _LOOK | _HOMEMADE | {"cues": 1, "name_cues": 0.7, "shape": 1},
    _CONTENT | _HOMEMADE | {"name_cues": 0.7, "shape": 0.7},
    _SETTING | {"name_cues": 1, "name": 1},
    _LOOK | _HOMEMADE | {"markup": 1.5, "shape": 1, "repeated": 1},
)
# What only a page's own site can say. Loose pages, saved without theirs, must not teach these.
FROM_THE_SITE = ("anchors", "hubs", "link_cues", homemade.PLACE)

_MAX_INBOUND = 20
_ROLES = ("student", "faculty", "staff", "officer")
_ACADEMIC = {f"{cue} 0" for cue in ("faculty", "student", "studies", "papers", "research", "is student", "is faculty")}
_SITE_KINDS = {"company": 0, "either": 0.06, "university": 0.12}  # from what share of those cues a page mentions
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def plain_fields(page: Page) -> Fields:
    """Every word of the page in one bag: the starting point of the hub-wrappers paper."""
    return {"all": words(" ".join([page.title, *(block.text for block in page.blocks)]))}


def glance_fields(page: Page) -> Fields:
    """What can be told from the page alone, quickly."""
    *folders, leaf = url_segments(page.url) or [""]
    blocks = [b for part in page.parts if part.region in ("", "header") for b in part.blocks if not b.linked]
    start = next((place for place, block in enumerate(blocks) if block.tag == "h1"), None)
    fields = {
        "folders": words(" ".join(folders)),
        "leaf": words(leaf),
        "title": words(page.title if start is None else f"{page.title} {blocks[start].text}"),
        "opening": words(" ".join([block.text for block in blocks[start:][:30]])[:1000]),
    }
    cued = [*_named_cues(fields, fields), *phrase_cues(fields["opening"]), "inner" if leaf else "home"]
    return fields | {"schema": _schema(page), "cues": cued}


def site_fields(reading: Reading) -> Fields:
    """What is known of the page once its site is finished."""
    page, site, own = reading.page, reading.site, reading.own
    inbound = site.inbound[reading.number][:_MAX_INBOUND]
    above = [f"{anchor.heading} {site.titles[part.hubs[0]]}" for anchor, part in inbound if len(part.hubs) < 4]
    *folders, leaf = site.outline.segments[reading.number] or [""]
    lead = words(" ".join([block.text for block in own[reading.start : reading.start + 30]])[:600])[:60]
    fields = {
        "folders": words(" ".join(folders)),
        "parent": words(folders[-1]) if folders else [],
        "leaf": words(leaf),
        "name": reading.name_words,
        "lead": lead,
        "anchors": words(" ".join([anchor.text for anchor, _ in inbound])),
        "hubs": _telling_words(" ".join(dict.fromkeys(above)), site),
        "body": _step_words(page.body_step),
    }
    markup = dict.fromkeys(chain.from_iterable(map(_step_words, reading.steps)))
    labels = words(" ".join([block.text for block in own if len(block.text) < 40 and not block.linked])[:1500])
    headings = words(" ".join({anchor.heading: None for anchor, _ in inbound}))
    first_role = next((cue for cue in cues(lead) if cue in _ROLES), "")
    return fields | {
        "text": reading.counts,
        "title": _telling_words(page.title, site) + reading.name_words,
        "pairs": map(" ".join, pairwise(lead)),
        "schema": _schema(page),
        "markup": markup,
        "repeated": reading.repeated,
        "cues": _named_cues(fields, fields),
        "url_cues": _named_cues(fields, ("folders", "parent", "leaf")),
        "link_cues": [*_named_cues(fields, ("anchors", "hubs")), *cues(headings)],
        "name_cues": _name_cues(reading.name_words),
        "lead_cues": [*cues(lead[:25]), *phrase_cues(lead), f"first {first_role}"],
        "label_cues": cues(labels),
        "markup_cues": cues(markup),
        "mentions": _levels(count_cues(reading.counts) + Counter(phrase_cues(reading.words))),
    }


def site_kind(mentions: Bag) -> Bag:
    """One word that all of a site's pages share. A `project` is research at a university, and an order at an agency."""
    is_academic = np.array([word in _ACADEMIC for word in mentions.words], bool)
    share = is_academic[mentions.ids].sum() / len(_ACADEMIC) / mentions.size
    kind = [kind for kind, least in _SITE_KINDS.items() if share >= least][-1]
    return Bag(mentions.size, [kind], np.arange(mentions.size, dtype=np.int32), np.zeros(mentions.size, np.int32))


def _telling_words(title: str, site: Site) -> list[str]:
    """`Vision Lab` in every title would make each page look like a lab's."""
    return [word for word in words(title) if word not in site.title_words]


def _schema(page: Page) -> list[str]:
    return [*page.types, *words(page.meta.get("og:type", ""))]


def _named_cues(fields: Fields, names: Iterable[str]) -> list[str]:
    return [f"{name} {cue}" for name in names for cue in cues(fields[name])]


def _name_cues(name: list[str]) -> list[str]:
    """A name's ends say most: `Robotics Lab` is a lab, and `Lab safety` is not."""
    ends = [f"{end} {cue}" for end, word in (("first", name[:1]), ("last", name[-1:])) for cue in cues(word)]
    return [*cues(name), *phrase_cues(name), *ends]


def _levels(counts: Counter[str]) -> list[str]:
    """Counts as words: one for at least 1, another for at least 2, for at least 4, and so on."""
    return [f"{name} {level}" for name in sorted(counts) for level in range(counts[name].bit_length())]


@lru_cache(maxsize=1 << 14)
def _step_words(step: str) -> list[str]:
    return words(_CAMEL_HUMP.sub(" ", step))
