"""The current price of a page's own product."""

from functools import lru_cache
from itertools import islice, pairwise

from sitecls.names import money, price_cues
from sitecls.names.candidates import NOTHING, Candidate, Candidates, Field
from sitecls.names.document import Document
from sitecls.names.lines import Place
from sitecls.names.markup import CURRENCY_TAGS, PRICE_TAGS
from sitecls.names.related import is_under, related_lines
from sitecls.names.sums import Mention, find_sums
from sitecls.names.text import bucket, key
from sitecls.page.walker import HEADINGS

_MAX_MENTIONS = 24
_DEEPEST_CUT = 0.25  # a sum that is less than this share of its neighbour is no reduced price
_DEEPEST_PLAIN_CUT = 0.05  # the same, where it shares its neighbour's line or is marked as current


def find_prices(page: Document) -> Candidates:
    found, mentions = Candidates(), list(islice(find_sums(page), _MAX_MENTIONS))
    related = related_lines(page) if mentions else set()
    possible = [mention for mention in mentions if mention.spot.line not in related and _may_be_price(page, mention)]
    former = {one for one, other in pairwise(possible) if _is_reduced(page, one, other)}
    struck = {(one.spot.line, one.amount) for one in mentions if price_cues.STRUCK.search(one.place.trail)}
    unstruck = {one.spot.line for one in possible if (one.spot.line, one.amount) not in struck}
    for mention in possible:
        # Text for screen readers repeats a struck-out price beside the current one.
        is_echo = (mention.spot.line, mention.amount) in struck and mention.spot.line in unstruck
        if mention not in former and not is_echo:
            _add(page, mention, found)
    _add_markup(page, found, {mention.amount for mention in mentions})
    return found


def _may_be_price(page: Document, mention: Mention) -> bool:
    number, start, end = mention.spot
    text = page.lines[number].text
    after = text[end : end + 50].lower()
    if not _is_marked(mention) and (
        price_cues.SHOE_SIZE.match(text, start)
        or (money.WORDLIKE.fullmatch(text, start, end) and (end - start < len(text) or "." in text))
        or (number in page.template and _is_in_words(text, mention))
        or is_under(page, number, price_cues.OTHER_MATTERS)
    ):
        return False
    return not (
        _is_ruled_out(mention.place.trail)
        or price_cues.NOT_THE_PRICE.search(mention.before)
        or price_cues.INSTALMENT.search(f"{mention.before} {after}")
        or (price_cues.NOT_A_PRICE_OF.match(after) and not money.PRICE.search(after[:24]))
    )


def _is_marked(mention: Mention) -> bool:
    return bool(
        price_cues.PRICE_WORD.search(_innermost(mention.place.trail)) or price_cues.PRICE_WORD.search(mention.before)
    )


def _is_in_words(text: str, mention: Mention) -> bool:
    is_led_up_to = mention.spot.start > 10 and len(text.split()) > 3 and not price_cues.BUY.match(mention.before)
    return len(text) > 40 or is_led_up_to


@lru_cache(maxsize=1 << 10)
def _is_ruled_out(trail: str) -> bool:
    return bool(
        price_cues.STRUCK.search(trail)
        or price_cues.STRUCK_CLASS.search(_innermost(trail))
        or price_cues.NOT_OWN_CLASS.search(trail)
    )


def _innermost(trail: str) -> str:
    return "<".join(["", *trail.split("<")[-3:]])


def _is_reduced(page: Document, one: Mention, other: Mention) -> bool:
    """Whether a lower price follows as the current one, or with no word of why: a style sheet strikes the first out."""
    gap, share = other.spot.line - one.spot.line, float(other.amount) / float(one.amount)
    least = _DEEPEST_CUT if gap and not _is_current(other) else _DEEPEST_PLAIN_CUT
    if gap > 2 or one.unit != other.unit or not least < share < 1:
        return False
    text = " ".join(line.text for line in page.lines[one.spot.line : other.spot.line + 1])
    is_bare = gap <= 1 and sum(map(str.isalpha, text)) < 16 and price_cues.REDUCED_TO.fullmatch(other.before)
    return bool(
        (is_bare or _is_current(other) or price_cues.DISCOUNT.search(text))
        and not (price_cues.CURRENT.search(one.before) or (_is_current(one) and not _is_current(other)))
        and not price_cues.QUALIFIED.search(text)
        and not price_cues.MEASURE.search(text)
        and not _is_apart(page, other)
    )


def _is_current(mention: Mention) -> bool:
    marked = price_cues.CURRENT_CLASS.search(_innermost(mention.place.trail))
    return bool(marked or price_cues.CURRENT.search(mention.before))


def _add(page: Document, mention: Mention, found: Candidates) -> None:
    place, before, number = mention.place, mention.before, mention.spot.line
    if (apart := _is_apart(page, mention)) and key(mention.amount) in found:
        return
    is_listed = price_cues.LIST_PRICE.search(before) or price_cues.LIST_CLASS.search(place.step)
    earlier = any("own" in other.features and "list price" not in other.features for other in found.values())
    cues = {
        "price class": price_cues.PRICE_WORD.search(_innermost(place.trail) or place.near),
        "price label": not is_listed and price_cues.PRICE_WORD.search(before),
        "current": _is_current(mention),
        "list price": is_listed and key(mention.amount) not in found,
        "hidden": "display:none" in place.trail and key(mention.amount) not in found,
        "first": not apart and not earlier,
    }
    features = [name for name, holds in cues.items() if holds]
    features += ["elsewhere" if apart else "own"]
    if key(mention.amount) not in found:
        features.append(f"length {bucket(len(page.lines[number].text), (40, 100))}")
    candidate = found.add(mention.amount, features, str(place.slot), mention.spot)
    if not apart:
        candidate.features.discard("elsewhere")
    candidate.unit = candidate.unit or mention.unit


def _is_apart(page: Document, mention: Mention) -> bool:
    """Whether the price stands in the page's frame, or on a card that names another product in a link."""
    place, number = mention.place, mention.spot.line
    if place.linked:
        return not price_cues.BUY.match(mention.before)
    if place.region and not (place.region in ("aside", "header") and number > page.top):
        return True
    if page.lines[number].places[0].linked and number - 1 != page.top:
        return True
    if number < page.top and price_cues.CART_CLASS.search(place.trail):  # further down, it is the form that adds to it
        return True
    for above in range(number - 1, max(-1, number - 4), -1):
        if above == page.top or above - 1 == page.top:  # a link straight under the name is the brand's
            break
        text, _, places, _ = page.lines[above]
        if places[0].tag in HEADINGS:
            return places[0].linked or any(map(price_cues.PRODUCT_CARD.search, _shared_steps(places[0], place)))
        is_link = places[0].linked and places[-1].linked and not price_cues.OWN_LINK.search(text)
        follows_links = above - page.top == 2 and page.lines[above - 1].places[0].linked  # reviews, then the brand
        may_head_card = is_link and above >= number - 2 and not follows_links
        if may_head_card and any(map(price_cues.CARD_CLASS.search, _shared_steps(places[0], place))):
            return True
    return False


def _shared_steps(one: Place, other: Place) -> set[str]:
    return set(one.trail.split("<")) & set(other.trail.split("<"))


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


def _is_evident(page: Document, found: Candidate) -> bool:
    """A salary or a grant is a sum too, but is not called a price."""
    return not found.features.isdisjoint(("markup", "markup alone")) or any(
        price_cues.CALLED_PRICE.search(
            f"{_innermost(page.lines[line].place(start).trail)} {page.lines[line].text[:start]}"
        )
        for line, start, _ in found.spots
    )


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
    is_evident=_is_evident,
    has_one_place=True,
)  # fmt: skip
