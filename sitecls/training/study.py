"""What training keeps of a labelled site: small enough to hold a whole corpus, and to send between processes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from sitecls import names
from sitecls.classifier.bags import Bag, BagBuilder, Fields
from sitecls.classifier.fields import FROM_THE_SITE, glance_fields, plain_fields
from sitecls.focus import training as focus
from sitecls.hubs.lists import hub_lists
from sitecls.page import Page
from sitecls.site.evidence import Evidence, gather
from sitecls.site.graph import Site
from sitecls.training.labelled import LabelledSite
from sitecls.training.partial import partial_sites

SiteReader = Callable[[], LabelledSite]
WHOLE = "whole"


class Sample(NamedTuple):
    """A site, or a part of one."""

    kind: str
    pages: list[int]  # their numbers in the whole site
    evidence: Evidence


@dataclass
class Study:
    """Each command fills in only the lessons that it needs."""

    name: str
    is_loose: bool  # pages from many sites: they teach the classifiers, and are never scored
    labels: list[str]  # by page; empty where unknown
    samples: list[Sample] = field(default_factory=list)  # the whole site first
    name_lessons: names.Lessons = field(default_factory=list)
    glance_bags: dict[str, Bag] = field(default_factory=dict)
    link_lessons: focus.Lessons = field(default_factory=list)
    plain_bags: dict[str, Bag] = field(default_factory=dict)

    @classmethod
    def of(cls, labelled: LabelledSite, site: Site) -> "Study":
        return cls(labelled.name, not labelled.start, labelled.labels_of(site))

    @property
    def evidence(self) -> Evidence:
        return self.samples[0].evidence

    def add_labelling(self, labelled: LabelledSite, site: Site) -> None:
        whole = gather(site, hub_lists(site))
        self.samples.append(Sample(WHOLE, list(range(len(site))), whole))
        self.name_lessons = names.lessons(labelled, site)
        if self.is_loose:
            whole.bags.update({name: whole.bags[name].only(slice(0)) for name in FROM_THE_SITE})
            return
        for kind, part in partial_sites(site, labelled.start, self.labels, self.name):
            if len(part):
                self.samples.append(Sample(kind, [site.find(url) for url in part.urls], gather(part, hub_lists(part))))

    def add_steering(self, labelled: LabelledSite, site: Site) -> None:
        self.glance_bags, self.link_lessons = _bags(site, glance_fields), focus.lessons(labelled, site)


def study_site(read: SiteReader, for_model: bool) -> Study:
    """A model must also steer a crawl. An evaluation needs the paper's plain bag of words instead."""
    labelled = read()
    site = Site(labelled.saved)
    study = Study.of(labelled, site)
    study.add_labelling(labelled, site)
    if for_model:
        study.add_steering(labelled, site)
    else:
        study.plain_bags = _bags(site, plain_fields)
    return study


def _bags(site: Site, fields: Callable[[Page], Fields]) -> dict[str, Bag]:
    builder = BagBuilder()
    for number, page in site.pages():
        builder.add(number, fields(page))
    return builder.bags(len(site))
