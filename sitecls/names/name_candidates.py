"""The texts that could be a page's name, and the evidence for each."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from sitecls.names.candidates import TITLE, Candidate, Candidates, Spot
from sitecls.names.document import Document
from sitecls.names.lines import GLUE, class_words
from sitecls.names.pairs import Pair
from sitecls.names.roles import holds_position
from sitecls.names.text import SEPARATOR, bucket, key, segments
from sitecls.page.walker import HEADINGS

_MAX_LENGTH = 250
_MAX_HEADINGS = 5
_NAME_CLASS = re.compile(r"name|title|headline|heading")
_BOLD = re.compile(r"<(?:b|strong|big|font) ")
_GENERIC = re.compile(
    r"(?:home(?:page)?|index|untitled(?:document)?|welcome|search|menu|news(?:room)?|press(?:releases?|room)?|blog|about(?:us|me)?"
    r"|contact(?:us)?|(?:our|meetthe)?(?:team|people|staff|faculty|leadership|products?|projects?|courses?)|shop|profile"
    r"|bio(?:graphy)?|careers?|jobs?|opportunities|vacancies|(?:read|learn|view|see)(?:more|profile|details)|more|next|previous"
    r"|(?:course|class|general|job|product)?(?:overview|description|information|info|details|outline|schedule|materials?|staff)"
    r"|announcements?|instructors?|syllabus|contents|avatar|forimmediaterelease|research|publications|education|teaching)"
)


def find_names(page: Document, pair: Pair, easy: list[Candidate]) -> Candidates:
    finder = _Finder(page, pair)
    finder.add_headings()
    finder.add_lines_beside(easy)
    finder.add_off_page()
    finder.add_echoes()
    finder.describe()
    return finder.found


class _Finder:
    def __init__(self, page: Document, pair: Pair) -> None:
        self.page, self.pair = page, pair
        self.found = Candidates()
        self.read: set[int] = set()

    def add_headings(self) -> None:
        lines, headings = self.page.lines, self.page.headings
        by_level = sorted(headings, key=lambda number: lines[number].places[0].tag)
        for number in dict.fromkeys([*by_level[:2], *headings[:_MAX_HEADINGS]]):
            features = [f"heading {min(headings.index(number), 3)}"] + ["top heading"] * (number == by_level[0])
            self._add_line(number, features)
            place, run = lines[number].places[0], [lines[number].text]
            for following in lines[number + 1 : number + 3]:  # one name may be broken over lines
                if following.places[0].tag != place.tag:
                    break
                run.append(following.text)
                self._add(" ".join(run), "joined", f"{place.slot} joined", number, features, cut=False)

    def add_lines_beside(self, easy: list[Candidate]) -> None:
        """The first lines, and those around the easy field, may hold the name without being headings."""
        own = self.page.own
        numbers = [spot.line + offset for found in easy[:2] for spot in found.spots[:2] for offset in (0, -1, 1)]
        first = list(own)[:25]
        named = [number for number in first if _NAME_CLASS.search(self.page.lines[number].places[0].near)]
        for number in (*first[:3], *named[:2], *numbers):
            if number in own:
                self._add_line(number, [])

    def add_off_page(self) -> None:
        page = self.page
        self._add(page.title, "title", "title", TITLE)
        if (shared := page.markup.get("og:title", page.title)) != page.title:
            self._add(shared, "og", "og")
        for rank, text in enumerate(page.anchors):
            self._add(text, "anchor", "anchor", features=["commonest anchor"] * (not rank), cut=len(text) < 100)
        for name in ("headline", "name", "title"):
            if stated := self.found.get(key(self.pair.tidy(page.markup.get(name, "")))):
                self.found.add(stated.value, ["markup"], "markup")

    def add_echoes(self) -> None:
        """Lines that repeat a title or an anchor."""
        known = {
            candidate.value.lower()
            for candidate in self.found.values()
            if not candidate.spots or candidate.spots[0].line == TITLE
        }
        known.update(text.lower() for text in (self.page.title, *self.page.anchors))
        echoes = [number for number in self.page.own if self.page.lines[number].text.lower() in known]
        for number in echoes[:4]:
            self._add_line(number, [])

    def _add_line(self, number: int, features: list[str]) -> None:
        if number in self.read:
            return
        self.read.add(number)
        line = self.page.lines[number]
        place = line.places[0]
        source = min(place.tag, "h3") if place.tag in HEADINGS else "bold" if _BOLD.search(place.trail) else "line"
        features = [*features, f"rank {bucket(self.page.own[number], (0, 1, 3, 8, 20))}"]
        features += [f"class:{word}" for word in class_words(place.near)[-6:]]
        features += [name for name, holds in (("linked", place.linked), (f"in {place.region}", place.region)) if holds]
        if len(line.text) < 160 or place.tag in HEADINGS:
            self._add(line.text, source, str(place.slot), number, features)
        if len(line.starts) > 1 and (source != "line" or _NAME_CLASS.search(place.step)):
            self._add(line.text[: line.starts[1]], "element", f"{place.slot} element", number, features, cut=False)

    def _add(
        self,
        text: str,
        source: str,
        slot: str,
        line: int | None = None,
        features: list[str] | None = None,
        cut: bool = True,
    ) -> None:
        for part, start, end in self._parts(text, source, cut):
            value = self.pair.tidy(text[start:end])
            if 0 < len(value) <= _MAX_LENGTH and any(map(str.isalpha, value)):
                start = max(start, text.find(value[:10], start))
                spot = None if line is None else Spot(line, start, min(end, start + len(value)))
                evidence = [f"in {source}", f"{source} {part}"]
                if features:
                    evidence += features if part == "whole" else [f"part of {name}" for name in features[:2]]
                candidate = self.found.add(value, evidence, f"{slot} {part}", spot)
                if GLUE in candidate.value or (candidate.value.isupper() and source == "title"):
                    candidate.value = value

    def _parts(self, text: str, source: str, cut: bool) -> Iterator[tuple[str, int, int]]:
        """The text without the site's name, and its pieces between separators."""
        spans = segments(text, self.pair.separator)
        if len(spans) > 1:
            site_names, whole = self.page.site_names, segments(text)
            while len(whole) > 1 and key(text[slice(*whole[-1])]) in site_names:
                whole.pop()
            while len(whole) > 1 and source in ("title", "og") and key(text[slice(*whole[0])]) in site_names:
                whole.pop(0)
            spans = [span for span in spans if whole and whole[0][0] <= span[0] < whole[-1][1]]
            spans = [span for span in spans if self.pair.tidy(text[slice(*span)])]
        if spans:
            yield "whole", spans[0][0], spans[-1][1]
        if cut and len(spans) > 1:
            yield "first", *spans[0]
            yield "last", *spans[-1]
            if len(spans) > 2:
                yield "second", *spans[1]
                yield "but last", spans[0][0], spans[-2][1]

    def describe(self) -> None:
        page = self.page
        title, anchors = key(page.title), [key(text) for text in page.anchors]
        leaf = key(unquote(page.url.rstrip("/").rpartition("/")[2]).partition(".")[0])
        for value_key, candidate in self.found.items():
            value = candidate.value = candidate.value.replace(GLUE, " ")
            words, features = value.split(), candidate.features
            on_page = any(spot.line != TITLE for spot in candidate.spots)
            titled = "in title" in features or "in og" in features
            capitalised = sum(not word[0].islower() for word in words) / len(words)
            cues = {
                "page and title": on_page and titled,
                "page and anchor": on_page and "in anchor" in features,
                "title and anchor": titled and "in anchor" in features,
                "anchor alone": not on_page and not titled,
                "within title": value_key in title,
                "opens anchor": any(anchor.startswith(value_key) for anchor in anchors),
                "within anchor": any(value_key in anchor for anchor in anchors),
                "is url": value_key == leaf,
                "near url": len(leaf) > 3 and (leaf in value_key or value_key in leaf),
                "site name": value_key in page.site_names,
                "generic": _GENERIC.fullmatch(value_key),
                "separator": SEPARATOR.search(value),
                "bar": "|" in value,
                "comma": "," in value,
                "digit": any(map(str.isdigit, value)),
                "sentence": value[-1] in ".!?",
                "cut off": value.endswith(("...", "…")),
                "position": len(words) < 12 and holds_position(value),
            }
            features.update([name for name, holds in cues.items() if holds])
            features.add(f"words {bucket(len(words), (1, 2, 3, 5, 8, 14, 25))}")
            features.add(f"capitals {bucket(capitalised, (0, 0.5, 0.99))}")
            features.update([f"word:{word}" for word in value.lower().split()[:4]])
