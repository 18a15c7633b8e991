"""The labelled sites of a corpus folder or of a `labels.csv`."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scrapy.settings import BaseSettings

from sitecls.crawl.collect import collect_sites
from sitecls.errors import InputError
from sitecls.files.labels import read_labels
from sitecls.model import load_model
from sitecls.site.row import OTHER
from sitecls.training import corpus
from sitecls.training.heldout import Split
from sitecls.training.labelled import LabelledSite
from sitecls.training.negatives import draw_negatives
from sitecls.training.study import SiteReader, study_site
from sitecls.training.trainer import MIN_SITES_FOR_ALL_PARTS
from sitecls.training.truth import undecided
from sitecls.training.workers import Workers

MIN_EXAMPLES = 3  # of each label
_SHARED_WORD_SITES = 3

Say = Callable[[str], None]


@dataclass
class Source:
    readers: dict[str, SiteReader]  # by site
    split: Split
    workers: Workers


def open_source(path: Path, settings: BaseSettings, extra_pages: int, say: Say, for_model: bool) -> Source:
    if path.is_dir():
        readers: dict[str, SiteReader] = {
            name: partial(corpus.read_site, path, name) for name in corpus.site_names(path)
        }
    else:
        readers = {site.name: partial(_itself, site) for site in _crawled(path, settings, extra_pages, say)}
    workers = Workers.for_sites(len(readers))
    studies = workers.map(partial(study_site, for_model=for_model), list(readers.values()))
    labels = [label for study in studies for label in study.labels if label]
    if path.is_dir():
        labels = [OTHER if label in corpus.NO_CATEGORY else label for label in labels]
    # With many sites, a word of only one or two is noise at best, and at worst somebody's name.
    min_sites = _SHARED_WORD_SITES if path.is_dir() and len(studies) >= MIN_SITES_FOR_ALL_PARTS else 1
    categories, note = _categories(labels, "distinct pages")
    if note:
        say(note)
    split = Split(studies, categories, min_sites)
    if not split.scored:
        raise InputError(f"no site in {path} has a start page")
    say(f"Learning {', '.join(split.categories)} from {len(labels)} pages of {len(studies)} site(s)")
    return Source(readers, split, workers)


def _itself(site: LabelledSite) -> LabelledSite:
    return site


def _categories(labels: Iterable[str], unit: str) -> tuple[list[str], str]:
    """The labels with enough examples, and a note on the others."""
    counts = Counter(label for label in labels if label != OTHER and not undecided(label))
    enough = sorted(label for label, count in counts.items() if count >= MIN_EXAMPLES)
    few = ", ".join(f"`{label}` has {count}" for label, count in sorted(counts.items()) if label not in enough)
    note = f"a label needs {MIN_EXAMPLES} {unit}, and {few or f'there is none but `{OTHER}`'}"
    if not enough:
        raise InputError(f"too few examples: {note}")
    return enough, few and f"Not learned, and counted as `{OTHER}`: {note}"


def _crawled(path: Path, settings: BaseSettings, extra_pages: int, say: Say) -> list[LabelledSite]:
    labels = read_labels(path)
    _categories(labels.values(), "rows")
    say(f"Fetching {len(labels)} labelled pages, and up to {extra_pages} more of each site for its hubs")
    collection = collect_sites(labels, settings, extra_pages)
    if collection.failed:
        say(f"{len(collection.failed)} row(s) could not be downloaded:")
    for url, reason in collection.failed.items():
        say(f"  {url}: {reason}")
    if not collection.sites:
        raise InputError(f"too few examples: no row of {path} could be downloaded")
    fetched = [labels[typed] for site in collection.sites for typed in site.pages]
    categories = _categories(fetched, "downloaded pages")[0]

    sites = []
    for site in collection.sites:
        known = {url: labels[typed] for typed, url in site.pages.items()}
        sites.append(LabelledSite(site.name, site.saved, site.start or min(known), known))
    _add_negatives(sites, categories, say)
    return sites


def _add_negatives(sites: list[LabelledSite], categories: list[str], say: Say) -> None:
    """Also beside a few rows of `other`, which alone would leave most kinds of page unheard of."""
    model, has_other = load_model(), any(OTHER in site.labels.values() for site in sites)
    drawn = [draw_negatives(site, categories, model) for site in sites]
    if count := sum(map(len, drawn)):
        why = "Besides the rows that say `other`," if has_other else "No row says `other`, so"
        say(f"{why} {count} unlisted pages unlike the examples serve as negatives")
    elif not has_other and len(categories) == 1:
        raise InputError(f"too few examples: every page found is like those listed; add rows labelled `{OTHER}`")
    for site, negatives in zip(sites, drawn, strict=True):
        site.labels |= negatives
