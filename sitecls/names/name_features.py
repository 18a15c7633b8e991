"""What a text's own words, and the page's other texts, say about its being the name."""

from urllib.parse import unquote

from sitecls.names.candidates import TITLE, Candidate, Candidates
from sitecls.names.document import Document
from sitecls.names.lines import GLUE
from sitecls.names.positions import holds_position
from sitecls.names.stock import is_stock
from sitecls.names.text import bucket, key, pattern, segments

_JOINING_WORDS = frozenset({"of", "and", "to", "in", "for", "the", "on", "with", "&", "und", "der", "de", "et"})
_DIGIT = pattern(r"\d")


def describe(found: Candidates, page: Document, easy: list[Candidate]) -> None:
    title, anchors = key(page.title), [key(text) for text in page.anchors]
    leaf = key(unquote(page.url.rstrip("/").rpartition("/")[2]).partition(".")[0])
    top = key(page.lines[page.top].text) if page.top >= 0 else ""
    echoed = [text for text, candidate in found.items() if {"in anchor", "in title"} & candidate.features]
    joined = [text for text, candidate in found.items() if "in joined" in candidate.features]
    easy_texts = {key(page.lines[line].text[start:end]) for f in easy for line, start, end in f.spots if line != TITLE}
    for value_key, candidate in found.items():
        value = candidate.value = candidate.value.replace(GLUE, " ")
        words, features = value.split(), candidate.features
        on_page = any(spot.line != TITLE for spot in candidate.spots)
        titled = "in title" in features or "in og" in features
        capitalised = sum([not word[0].islower() for word in words]) / len(words)
        cues = {
            "page and title": on_page and titled,
            "page and anchor": on_page and "in anchor" in features,
            "title and anchor": titled and "in anchor" in features,
            "anchor alone": not on_page and not titled,
            "title of headless": page.top < 0 and not {"title first", "title whole"}.isdisjoint(features),
            "shortens heading": not on_page and value_key in top,
            "within title": value_key in title,
            "opens anchor": any(anchor.startswith(value_key) for anchor in anchors),
            "within anchor": any(value_key in anchor for anchor in anchors),
            "is url": value_key == leaf,
            "near url": len(leaf) > 3 and (leaf in value_key or value_key in leaf),
            "words in url": len(words) > 1 and key(words[0]) in leaf and key(words[-1]) in leaf,
            "site name": value_key in page.site_names,
            "generic": is_stock(value_key),
            "easy field": value_key in easy_texts and not holds_position(value),
            "fragment": value_key not in echoed and any(value_key in text and value_key != text for text in joined),
            "fragment of echo": any(value_key in text and value_key != text and text in echoed for text in joined),
            "dangling": words[0] in _JOINING_WORDS or words[-1] in _JOINING_WORDS,
            "separator": len(segments(value)) > 1,
            "bar": "|" in value,
            "comma": "," in value,
            "bracket": "(" in value,
            "digit": _DIGIT.search(value),
            "sentence": value[-1] in ".!?",
            "prose": value[-1] == "." and len(words) > 6 and not titled and "top heading" not in features,
            "cut off": value.endswith(("...", "…")),
            "position": len(words) < 12 and holds_position(value),
        }
        features.update([name for name, holds in cues.items() if holds])
        features.add(f"words {bucket(len(words), (1, 2, 3, 5, 8, 14, 25))}")
        features.add(f"capitals {bucket(capitalised, (0, 0.5, 0.99))}")
        features.update([f"word:{word.lower()}" for word in words[:4]])
