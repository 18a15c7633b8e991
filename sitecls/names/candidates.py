"""The values that a field might have on a page, and where they stand."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sitecls.names.document import Document
from sitecls.names.text import bucket, key

TITLE = -1000  # the line number of the page's title
NOTHING = "nothing"  # the feature of leaving a field empty
SETTLED = "settled"  # the feature of a sole candidate that leaves nothing to weigh
_MAX_SPOTS = 4
_DISTANCES = (1, 2, 4, 8, 20, 60)


class Spot(NamedTuple):
    line: int
    start: int
    end: int


@dataclass(slots=True)
class Candidate:
    value: str
    features: set[str] = field(default_factory=set)
    spots: list[Spot] = field(default_factory=list)  # the most prominent first
    slots: set[str] = field(default_factory=set)  # its positions in the site's template
    unit: str = ""


class Candidates(dict[str, Candidate]):
    """Every mention of one value adds to one candidate, so a value that the page repeats gathers evidence."""

    def add(self, value: str, features: Iterable[str], slot: str = "", spot: Spot | None = None) -> Candidate:
        value_key = key(value)
        candidate = self.get(value_key) or self.setdefault(value_key, Candidate(value))
        candidate.features.update(features)
        if slot:
            candidate.slots.add(slot)
        if spot and len(candidate.spots) < _MAX_SPOTS and spot not in candidate.spots:
            candidate.spots.append(spot)
        return candidate


@dataclass(frozen=True)
class Field:
    """An easy field: one with a form of its own."""

    column: str
    find: Callable[[Document], Candidates]
    seeds: Mapping[str, float]  # the weights that training starts from, and keeps where the examples are silent
    unit_column: str = ""
    has_one_place: bool = False  # in a site's template: see `bootstrap.rule_out_runners_up`
    # Whether a value is plainly this field's, even on a page whose kind is unknown.
    is_evident: Callable[[Document, Candidate], bool] = lambda _page, _found: False


def intimacy(candidates: list[Candidate], spots: list[Spot]) -> list[list[str]]:
    """For each candidate, how it stands to the page's other field, which is at `spots`."""
    if not spots:
        return [[] for _ in candidates]
    related: list[list[str]] = []
    nearest: list[tuple[float, int, int]] = []
    for number, candidate in enumerate(candidates):
        features, closest = set(), 0
        for spot in candidate.spots:
            for other in spots:
                offset = spot.line - other.line
                if not offset:
                    gap = max(spot.start - other.end, other.start - spot.end)
                    side = "overlaps" if gap < 0 else "follows" if spot.start > other.start else "precedes"
                    features.add(side if gap <= 4 else f"{side} in line")
                elif TITLE not in (spot.line, other.line) and (not closest or _reach(offset) < _reach(closest)):
                    closest = offset
                if TITLE not in (spot.line, other.line):
                    nearest.append((_reach(offset), spot.start, number))
        if closest and not features:
            features.add(f"{'below' if closest > 0 else 'above'} {bucket(abs(closest), _DISTANCES)}")
        related.append(sorted(features))
    if nearest:
        related[min(nearest)[2]].append("nearest")
    return related


def _reach(offset: int) -> float:
    return offset if offset >= 0 else -1.5 * offset
