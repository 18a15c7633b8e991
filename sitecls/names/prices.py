"""The current price of a page's own product."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from sitecls.names import money, price_cues
from sitecls.names.candidates import NOTHING, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import Place
from sitecls.names.markup import CURRENCY_TAGS, PRICE_TAGS
from sitecls.names.related import related_lines
from sitecls.names.text import bucket, key
from sitecls.page.walker import HEADINGS

_MAX_MENTIONS = 24
_DEEPEST_CUT = 0.25  # a sum that is less than this share of its neighbour is no reduced price


class _Mention(NamedTuple):
    amount: str
    unit: str
    spot: Spot
    place: Place
    before: str  # the words that lead up to it, in lower case


def find_prices(page: Document) -> Candidates:
    found, mentions = Candidates(), list(islice(_mentions(page), _MAX_MENTIONS))
    related = related_lines(page) if mentions else set()
    possible = [mention for mention in mentions if mention.spot.line not in related and _may_be_price(page, mention)]
    former = {one for one, other in pairwise(possible) if _is_reduced(page, one, other)}
    for mention in possible:
        if mention not in former:
            _add(page, mention, found)
    _add_markup(page, found, {mention.amount for mention in mentions})
    return found


def _mentions(page: Document) -> Iterator[_Mention]:
    for number, line in enumerate(page.lines):
        if not money.MAY_HOLD_PRICE.search(text := line.text):
            continue
        done = 0
        for match in money.PRICE.finditer(text):
            before = text[max(done, match.start() - 60) : match.start()] if match.start() else _label(page, number)
            digits = next(filter(match.group, ("amount", "first", "euros")))
            done, place = match.end(), line.place(match.start(digits))
            if amount := money.amount(match[digits] + (match["cents"] or "")):
                unit = money.currency(match["code"] or match["before"] or match["after"] or "€")
                yield _Mention(amount, unit, Spot(number, *match.span()), place, before.lower())
        if not done and (bare := money.BARE_PRICE.fullmatch(text)):
            place, before = line.places[-1], (bare["label"] or _label(page, number)).lower()
            unit = money.currency(before) if before in money.SIGNS else ""  # a sign in a block of its own
            if (unit or "price" in place.step or before.startswith("price")) and (
                amount := money.amount(bare["amount"])
            ):
                yield _Mention(amount, unit, Spot(number, *bare.span("amount")), place, before)


def _label(page: Document, number: int) -> str:
    """The line above, if it reads like the label of this one."""
    text, _, places, _ = page.lines[number - 1]
    if not number or number - 1 == page.top or len(text) > 22 or places[0].linked or any(map(str.isdigit, text)):
        return ""
    is_term = text.endswith(":") or places[0].tag in ("dt", "th", "td", "label") or " " not in text
    return text if is_term or price_cues.PRICE_WORD.search(text) or text.lower().startswith("you") else ""


def _may_be_price(page: Document, mention: _Mention) -> bool:
    after = page.lines[mention.spot.line].text[mention.spot.end :][:50].lower()
    return not (
        _is_ruled_out(mention.place.trail)
        or (mention.spot.line in page.template and _is_in_words(page, mention))
        or (
            price_cues.SHOE_SIZE.match(page.lines[mention.spot.line].text, mention.spot.start)
            and not _is_marked(mention)
        )
        or price_cues.NOT_THE_PRICE.search(mention.before)
        or (price_cues.NOT_A_PRICE_OF.match(after) and not money.PRICE.search(after[:24]))
    )


def _is_marked(mention: _Mention) -> bool:
    return bool(
        price_cues.PRICE_WORD.search(_innermost(mention.place.trail)) or price_cues.PRICE_WORD.search(mention.before)
    )


def _is_in_words(page: Document, mention: _Mention) -> bool:
    return len(page.lines[mention.spot.line].text) > 40 and not _is_marked(mention)


@lru_cache(maxsize=1 << 10)
def _is_ruled_out(trail: str) -> bool:
    return bool(
        price_cues.STRUCK.search(trail)
        or price_cues.STRUCK_CLASS.search(_innermost(trail))
        or price_cues.NOT_OWN_CLASS.search(trail)
    )


def _innermost(trail: str) -> str:
    return "<".join(["", *trail.split("<")[-3:]])


def _is_reduced(page: Document, one: _Mention, other: _Mention) -> bool:
    """Whether a lower price follows with no word of why. A style sheet then strikes the first one out."""
    lines = page.lines[one.spot.line : other.spot.line + 1]
    return (
        len(lines) <= 2
        and one.unit == other.unit
        and _DEEPEST_CUT < float(other.amount) / float(one.amount) < 1
        and not price_cues.CURRENT.search(one.before)
        and sum(map(str.isalpha, text := " ".join(line.text for line in lines))) < 16
        and not price_cues.QUALIFIED.search(text)
        and not _is_apart(page, other)
    )


def _add(page: Document, mention: _Mention, found: Candidates) -> None:
    place, before, number = mention.place, mention.before, mention.spot.line
    if (apart := _is_apart(page, mention)) and key(mention.amount) in found:
        return
    cues = {
        "price class": price_cues.PRICE_WORD.search(_innermost(place.trail) or place.near),
        "price label": price_cues.PRICE_WORD.search(before),
        "current": price_cues.CURRENT.search(before) or price_cues.CURRENT_CLASS.search(_innermost(place.trail)),
        "list price": price_cues.LIST_PRICE.search(before) and key(mention.amount) not in found,
        "hidden": "display:none" in place.trail and key(mention.amount) not in found,
        "first": not apart and not any("own" in other.features for other in found.values()),
    }
    features = [name for name, holds in cues.items() if holds]
    features += ["elsewhere" if apart else "own"]
    if key(mention.amount) not in found:
        features.append(f"length {bucket(len(page.lines[number].text), (40, 100))}")
    candidate = found.add(mention.amount, features, str(place.slot), mention.spot)
    if not apart:
        candidate.features.discard("elsewhere")
    candidate.unit = candidate.unit or mention.unit


def _is_apart(page: Document, mention: _Mention) -> bool:
    """Whether the price stands in the page's frame, or on a card that names another product in a link."""
    place, number = mention.place, mention.spot.line
    if place.linked:
        return not price_cues.BUY.match(mention.before)
    if place.region and not (place.region == "aside" and number > page.top):
        return True
    if page.lines[number].places[0].linked and number - 1 != page.top:
        return True
    if number < page.top and price_cues.CART_CLASS.search(
        place.trail
    ):  # further down, it is the form that adds to the cart
        return True
    for above in range(number - 1, max(-1, number - 4), -1):
        if above == page.top or above - 1 == page.top:  # a link straight under the name is the brand's
            break
        first, last = page.lines[above].places[0], page.lines[above].places[-1]
        if first.tag in HEADINGS:
            return first.linked
        if above == number - 1 and first.linked and last.linked and _share_card(first, place):
            return True
    return False


def _share_card(one: Place, other: Place) -> bool:
    steps = set(one.trail.split("<")) & set(other.trail.split("<"))
    return any(step.startswith(("li ", "article ")) or "card" in step or "tile" in step for step in steps)


def _add_markup(page: Document, found: Candidates, shown: set[str]) -> None:
    """A price in the markup supports the same one on the page, and stands alone only if nothing there denies it."""
    stated = next(filter(None, map(page.markup.get, PRICE_TAGS)), "")
    code = next(filter(None, map(page.markup.get, CURRENCY_TAGS)), "").upper()
    amount = money.amount(stated, decimal_point=stated.replace(".", "", 1).isdigit())
    if amount and key(amount) in found:
        found.add(amount, ["markup"])
    elif amount and amount not in shown and not any(price_cues.ON_REQUEST.search(line.text) for line in page.lines):
        found.add(amount, ["markup alone"])
    if len(code) == 3 and code.isascii() and code.isalpha():
        for candidate in found.values():
            if not candidate.unit or money.could_be(candidate.unit, code):
                candidate.unit = code


PRICE = Field(
    "price",
    find_prices,
    seeds={
        NOTHING: 1.5,
        "markup": 1.5, "markup alone": 1.8, "price class": 1.2, "price label": 1.2, "current": 2.2, "first": 1,
        "list price": -2, "hidden": -3, "own": 1, "elsewhere": -3.5, "length 1": -0.5, "length 2": -1.5,
        "nearest": 0.5, "follows": 1, "below 0": 1, "below 1": 1, "below 2": 0.7, "below 3": 0.3,
        "below 5": -1, "below 6": -2, "above 1": -0.5, "above 2": -1, "above 3": -1.5, "above 4": -2, "above 5": -2,
        "above 6": -2, "overlaps": -2,
    },
    unit_column="currency",
)  # fmt: skip
