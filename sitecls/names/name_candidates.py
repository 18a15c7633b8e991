"""The texts that could be a page's name, and where each was found."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sitecls.names.candidates import SETTLED, TITLE, Candidate, Candidates, Spot
from sitecls.names.document import Document, segment_keys
from sitecls.names.lines import GLUE, class_words
from sitecls.names.name_features import describe
from sitecls.names.pairs import Pair
from sitecls.names.stock import is_stock
from sitecls.names.text import bucket, key, pattern, segments
from sitecls.page.walker import HEADINGS

OFF_PAGE = ("title", "og", "anchor", "markup")  # how the slots begin that are not in the page's body

_MAX_LENGTH = 250
_MAX_HEADINGS = 5
_MAX_LINES = 40
_NAME_CLASS = pattern(r"name|title|headline|heading")
_NAME_LABEL = pattern(
    r"(?i)(?:(?:course|module|unit|job|project|product|full) (?:title|name)|name|position)\s?(?::\s?|$)"
)
_LABELLED_KINDS = {"module": "course", "unit": "course", "position": "job", "full": "person", "name": "person"}
_BOLD = pattern(r"<(?:b|strong|big|font) ")


def find_names(page: Document, pair: Pair, easy: list[Candidate]) -> Candidates:
    finder = _Finder(page, pair)
    if agreed := _is_agreed(page, pair):
        if finder.settle():
            return finder.found
        finder.add_line(page.top, ["heading 0", "top heading", "agreed"])
    else:
        finder.add_headings()
        finder.add_lines_beside(easy)
    finder.add_titles()
    if not agreed:
        finder.add_anchors()
        finder.add_echoes()
    describe(finder.found, page, easy)
    return finder.found


def _is_agreed(page: Document, pair: Pair) -> bool:
    """Whether the title, without the site's name, is just the top heading. No other line needs a look then."""
    if page.top < 0:
        return False
    text, parts = page.lines[page.top].text, segment_keys(page.title)
    own = [part for part in parts if part not in page.site_names]
    return (
        key(text) == "".join(own)
        and (len(own) < len(parts) or key(text) in map(key, page.anchors))
        and not is_stock(key(pair.tidy(text)))
    )


def _spot(line: int, text: str, value: str, start: int, end: int) -> Spot:
    start = max(start, text.find(value[:10], start))
    return Spot(line, start, min(end, start + len(value)))


class _Finder:
    def __init__(self, page: Document, pair: Pair) -> None:
        self.page, self.pair = page, pair
        self.found = Candidates()
        self.read: set[int] = set()

    def settle(self) -> bool:
        """Take the top heading as the only candidate, if it is all of a piece."""
        number = self.page.top
        text, starts, places, _ = self.page.lines[number]
        parts = list(self._parts(text, "heading", cut=True))
        if len(parts) != 1 or (len(starts) > 1 and self.pair.kind == "person"):
            return False
        _, start, end = parts[0]
        value = self.pair.tidy(text[start:end])
        self.found.add(
            value.replace(GLUE, " "), [SETTLED], f"{places[0].slot} whole", _spot(number, text, value, start, end)
        )
        return True

    def add_headings(self) -> None:
        lines = self.page.lines
        # A heading that is only a course number or a term leaves its rank to the next.
        headings = [number for number in self.page.headings[:_MAX_LINES] if self.pair.tidy(lines[number].text)]
        if self._is_banner(headings):
            del headings[0]
        by_level = sorted(headings, key=lambda number: lines[number].places[0].tag)
        for number in dict.fromkeys([*by_level[:2], *headings[:_MAX_HEADINGS]]):
            features = [f"heading {min(headings.index(number), 3)}"] + ["top heading"] * (number == by_level[0])
            self.add_line(number, features)
            run = [lines[number].text]
            for following in lines[number + 1 : number + 3]:  # one name may be broken over lines
                if not following.continues or not self.pair.tidy(following.text):
                    break
                run.append(following.text)
                slot = f"{lines[number].places[0].slot} joined"
                self._add(" ".join(run), "joined", slot, number, features, cut=False)

    def _is_banner(self, headings: list[int]) -> bool:
        """Whether the title and the first heading only name a section, straight above a heading that does not."""
        if len(headings) < 2 or headings[1] != headings[0] + 1:
            return False
        first, second = (key(self.page.lines[number].text) for number in headings[:2])
        return is_stock(first) and first in segment_keys(self.page.title) and not is_stock(second)

    def add_lines_beside(self, easy: list[Candidate]) -> None:
        """The first lines, and those around the easy field, may hold the name without being headings."""
        own, lines = self.page.own, self.page.lines
        numbers = [spot.line + offset for found in easy[:2] for spot in found.spots[:2] for offset in (0, -1, 1)]
        first = list(islice(own, 25))
        named = [number for number in first if _NAME_CLASS.search(lines[number].places[0].near)]
        for number in (*first[:3], *named[:2], *numbers):
            if number in own:
                self.add_line(number, [])
        for number, line in enumerate(lines[:_MAX_LINES]):
            if (label := _NAME_LABEL.match(line.text)) and line.places[0].tag != "label" and self._is_meant(label[0]):
                text, below = line.text[label.end() :], lines[number + 1 : number + 2]
                if text or below:
                    self._add(text or below[0].text, "field", "field", number + (not text), ["name label"], cut=False)
                break

    def _is_meant(self, label: str) -> bool:
        """A person's "Job title" is no name."""
        subject = label.split()[0].rstrip(":").lower()
        return _LABELLED_KINDS.get(subject, subject) == self.pair.kind

    def add_titles(self) -> None:
        page = self.page
        self._add(page.title, "title", "title", TITLE)
        if (shared := page.markup.get("og:title", page.title)) != page.title:
            self._add(shared, "og", "og")
        for name in ("headline", "name", "title"):
            if name in page.markup and (stated := self.found.get(key(self.pair.tidy(page.markup[name])))):
                self.found.add(stated.value, ["markup"], "markup")

    def add_anchors(self) -> None:
        """A link's text counts only as far as the page bears it out."""
        page, before = self.page, set(self.found)
        for rank, text in enumerate(page.anchors):
            self._add(text, "anchor", "anchor", features=["commonest anchor"] * (not rank), cut=len(text) < 100)
        if new := self.found.keys() - before:
            shown = "".join([key(page.title), *(key(page.lines[n].text[:200]) for n in islice(page.own, _MAX_LINES))])
            for value_key in new:
                if value_key not in shown:
                    del self.found[value_key]

    def add_echoes(self) -> None:
        """Lines that repeat a title or an anchor."""
        page = self.page
        known = {
            value_key for value_key, found in self.found.items() if not found.spots or found.spots[0].line == TITLE
        }
        known.update(map(key, (page.title, *page.anchors)))
        echoes = (n for n in page.own if len(text := page.lines[n].text) < _MAX_LENGTH and key(text) in known)
        for number in islice(echoes, 4):
            self.add_line(number, [])

    def add_line(self, number: int, features: list[str]) -> None:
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
            self._add(line.text, source, f"{place.slot}{'+' * line.continues}", number, features)
        if len(line.starts) > 1 and (source != "line" or _NAME_CLASS.search(place.step)):
            self._add(line.text[: line.starts[1]], "element", f"{place.slot} element", number, features, cut=False)
            rest = line.text[line.starts[1] :].rjust(len(line.text))  # keeps its place in the line
            if place.tag in HEADINGS and key(rest) in segment_keys(self.page.title):
                self._add(rest, source, f"{place.slot} rest", number, features, cut=False)  # it follows a badge

    def _add(
        self, text: str, source: str, slot: str, line: int | None = None, features: Sequence[str] = (), cut: bool = True
    ) -> None:
        for part, start, end in self._parts(text, source, cut):
            value = self.pair.tidy(text[start:end])
            if 0 < len(value) <= _MAX_LENGTH and (any(map(str.isalpha, value)) or self._is_numeral(value)):
                evidence = [f"in {source}", f"{source} {part}"]
                evidence += features if part == "whole" else [f"part of {name}" for name in features[:2]]
                if source in ("line", "bold") and text[:start].rstrip().endswith(":"):
                    evidence.append("after label")
                spot = None if line is None else _spot(line, text, value, start, end)
                candidate = self.found.add(value, evidence, f"{slot} {part}", spot)
                if source == "title" and (GLUE in candidate.value or candidate.value.isupper()):
                    candidate.value = value

    def _is_numeral(self, value: str) -> bool:
        """A product may be called "501"."""
        return self.pair.kind == "product" and segment_keys(self.page.title)[:1] == (value,)

    def _parts(self, text: str, source: str, cut: bool) -> Iterator[tuple[str, int, int]]:
        """The text without the site's name, and its pieces between separators."""
        spans = list(segments(text, self.pair.separator))
        if len(spans) > 1:
            site_names, outer = self.page.site_names, list(segments(text))
            while len(outer) > 1 and key(text[slice(*outer[-1])]) in site_names:
                outer.pop()
            while len(outer) > 1 and source in ("title", "og") and key(text[slice(*outer[0])]) in site_names:
                outer.pop(0)
            spans = [span for span in spans if outer and outer[0][0] <= span[0] < outer[-1][1]]
            if len(spans) > 1 and key(text[slice(*spans[-1])]) in site_names:  # "Data Engineer at Acme"
                spans.pop()
            spans = [span for span in spans if self.pair.tidy(text[slice(*span)])]
        if spans:
            yield "whole", spans[0][0], spans[-1][1]
        if cut and len(spans) > 1:
            yield "first", *spans[0]
            yield "last", *spans[-1]
            if len(spans) > 2:
                yield "second", *spans[1]
                yield "but last", spans[0][0], spans[-2][1]
