"""What training keeps of a labelled site: small enough to hold a whole corpus, and to send between processes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sitecls import names
from sitecls.classifier.bags import Bag, BagBuilder
from sitecls.classifier.fields import glance_fields, plain_fields
from sitecls.focus import training as focus
from sitecls.hubs.lists import hub_lists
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
    name: str
    is_loose: bool  # pages from many sites: they teach the classifiers, and are never scored
    labels: list[str]  # by page; empty where unknown
    samples: list[Sample]  # the whole site first
    glance_bags: dict[str, Bag]
    plain_bags: dict[str, Bag]
    link_lessons: focus.Lessons
    name_lessons: names.Lessons

    @property
    def evidence(self) -> Evidence:
        return self.samples[0].evidence


def study_site(read: SiteReader) -> Study:
    labelled = read()
    site = Site(labelled.saved)
    labels = labelled.labels_of(site)
    samples = [Sample(WHOLE, list(range(len(site))), gather(site, hub_lists(site)))]
    for kind, part in partial_sites(site, labelled.start, labels, labelled.name) if labelled.start else ():
        if len(part):
            samples.append(Sample(kind, [site.find(url) for url in part.urls], gather(part, hub_lists(part))))
    glance, plain = BagBuilder(), BagBuilder()
    for number, page in site.pages():
        glance.add(number, glance_fields(page))
        plain.add(number, plain_fields(page))
    return Study(
        name=labelled.name,
        is_loose=not labelled.start,
        labels=labels,
        samples=samples,
        glance_bags=glance.bags(len(site)),
        plain_bags=plain.bags(len(site)),
        link_lessons=focus.lessons(labelled, site),
        name_lessons=names.lessons(labelled, site),
    )
