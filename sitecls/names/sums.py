"""Every sum of money that a page shows, with the words that lead up to it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sitecls.names import money, price_cues
from sitecls.names.candidates import Spot
from sitecls.names.document import Document
from sitecls.names.lines import Line, Place


class Mention(NamedTuple):
    amount: str
    unit: str
    spot: Spot
    place: Place
    before: str  # the words that lead up to it, in lower case


def find_sums(page: Document) -> Iterator[Mention]:
    for number, line in enumerate(page.lines):
        if not money.MAY_HOLD_PRICE.search(text := line.text):
            continue
        text, done = _with_numbers_apart(line), 0
        for match in money.PRICE.finditer(text):
            before = text[max(done, match.start() - 60) : match.start()] if match.start() else _label(page, number)
            digits = next(filter(match.group, ("amount", "first", "euros")))
            done, place = match.end(), line.place(match.start(digits))
            amount = money.amount(match[digits] + (match["cents"] or ""))
            if amount and digits == "first" and (low := money.RANGE_START.fullmatch(text, 0, match.start())):
                amount = min(amount, money.amount(low[1]) or amount, key=float)  # "29 - 49 €"
            if label := price_cues.TRAILING_LABEL.fullmatch(text[done : done + 20].lower()):
                before = label[0]
            if amount:
                unit = money.currency(match["code"] or match["before"] or match["after"] or "€")
                yield Mention(amount, unit, Spot(number, *match.span()), place, before.lower())
        if not done and (bare := money.BARE_PRICE.fullmatch(text)):
            place, before = line.places[-1], (bare["label"] or _label(page, number)).lower()
            unit = money.currency(before) if before in money.SIGNS else ""  # a sign in a block of its own
            is_expected = unit or "price" in place.step or before.startswith("price")
            if is_expected and (amount := money.amount(bare["amount"])):
                yield Mention(amount, "R" if bare["rand"] else unit, Spot(number, *bare.span("amount")), place, before)


def _with_numbers_apart(line: Line) -> str:
    """The space in "<b>$39</b> <i>120 reviews</i>" marks no thousands."""
    text = line.text
    for start, edge in pairwise(line.starts):
        if text[edge - 1] == " " and text[edge - 2 : edge + 1 : 2].isdigit() and not text[start : edge - 1].isdigit():
            text = f"{text[: edge - 1]}|{text[edge:]}"
    return text


def _label(page: Document, number: int) -> str:
    """The line above, if it reads like the label of this one."""
    text, _, places, _ = page.lines[number - 1]
    if not number or number - 1 == page.top or len(text) > 22 or places[0].linked or any(map(str.isdigit, text)):
        return ""
    is_term = text.endswith(":") or places[0].tag in ("dt", "th", "td", "label") or " " not in text
    return text if is_term or price_cues.PRICE_WORD.search(text) or text.lower().startswith("you") else ""
