"""The current price of a page's own product."""

import re
from functools import lru_cache

from sitecls.names.candidates import NOTHING, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import GLUE, Line
from sitecls.names.text import bucket, key
from sitecls.page.walker import HEADINGS

_CODES = (
    "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|ISK|PLN|CZK|HUF|RON|BGN|TRY|RUB|UAH|BRL|MXN|ARS|CLP|COP|ZAR"
    "|SGD|HKD|TWD|KRW|THB|MYR|IDR|PHP|VND|AED|SAR|ILS|NGN|KES|EGP|PKR"
)
_SYMBOL_CODES = {
    "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "руб": "RUB", "₴": "UAH",
    "грн": "UAH", "zł": "PLN", "kč": "CZK", "ft": "HUF", "lei": "RON", "лв": "BGN", "₺": "TRY", "tl": "TRY",
    "₩": "KRW", "₪": "ILS", "฿": "THB", "₫": "VND", "₦": "NGN", "₱": "PHP", "円": "JPY", "rp": "IDR", "rm": "MYR",
    "us$": "USD", "ca$": "CAD", "c$": "CAD", "au$": "AUD", "a$": "AUD", "nz$": "NZD", "hk$": "HKD", "s$": "SGD",
    "r$": "BRL", "mx$": "MXN", "nt$": "TWD",
}
_SIGNS = "$€£¥￥₹₽₴₺₩₪฿₫₦₱円"
_AMOUNT = (
    rf"(?:\d{{1,3}}(?:(?:,\d\d)*[.,'’ ]\d{{3}}){{1,3}}(?!\d)|\d{{1,9}})(?:{GLUE}?[.,]{GLUE}?\d\d?(?!\d)|[.,:][-–]+)?"
)
_BEFORE = (
    rf"(?:\b(?:{_CODES})\s?[{_SIGNS}]?|(?:\b(?:US|CA|C|AU|A|NZ|HK|S|R|MX|NT) ?)?[{_SIGNS}]|\b(?:Rs|kr|Kr|Fr|Rp|RM)\.?)"
)
_AFTER = rf"(?:[{_SIGNS}](?!\s?\d+[.,]\d|\d)|(?:{_CODES}|[Ee]uros?|zł|Kč|Ft|lei|kr|TL|руб|грн|лв)\b(?!\s?[{_SIGNS}]\d))"
_PRICE = re.compile(
    rf"(?P<before>{_BEFORE})\s?(?P<amount>{_AMOUNT})(?P<cents>{GLUE}\d\d\b(?![.,%]\d*))?(?:\s?(?P<code>{_CODES})\b)?"
    rf"|(?<![\w.,])(?P<first>{_AMOUNT})\s?(?P<after>{_AFTER})"
)
_MAY_HOLD_PRICE = re.compile(
    rf"[{_SIGNS}]|[A-Z]{{3}}\s?\d|\d\s?(?:[A-Z]{{3}}|[Ee]uro|zł|Kč|Ft|lei|kr|TL|[ргл])|[RKkF][srpM]\.? ?\d"
)
_STRUCK = re.compile(
    r"<(?:del|s|strike) |line-through|strike|crossed|barr[eé]|(?<![a-z])(?:rrp|msrp|uvp|compare-?_?(?:at|price))"
    r"|(?<![a-z])(?:old|was|original|list|previous|before|former)[-_]*price|price[-_]*(?:old|was|original|before|compare)"
    r"| (?:old|was) "
)
_RELATED = re.compile(
    r"relat|up-?sell|cross-?sell|recommend|similar|recently|also-|accessor(?:y|ies)[ -]|suggest|bestsell|add-?on"
    r"|mini-?_?cart|cart[-_]*(?:total|drawer|sum|count|item|amount|content|link|price|subtotal)|(?:header|site)[-_]*cart"
    r"|subtotal|announcement|(?<![a-z])(?:shipping|delivery)[ -]"
)
_CART = re.compile(r"(?<!to-)(?<!to_)(?<!to)(?:cart|basket|warenkorb|panier)")
_RELATED_HEADING = re.compile(
    r"related|(?:may|might)(?: also)? (?:like|need|be interested)|also (?:bought|viewed|like)|similar|recommended|recently"
    r"|bought together|(?:more|other) (?:products|items|from)|accessories$|goes well|pairs? (?:well )?with|best ?sellers"
    r"|ähnliche|kauften auch|auch gefallen|zubehör$|similaires|aimerez|relacionad|correlati|gerelateerde",
    re.I,
)
_NOT_THE_PRICE = re.compile(
    r"\b(?:was|rrp|msrp|uvp|statt|avant|antes|originally|previously|compare(?:d? (?:at|to))?|instead of|au lieu de"
    r"|(?:list|old|original|previous|retail|alter|unit) (?:price|preis)(?: was)?|sav(?:e|ings?)(?: up to)?|spar(?:en|st)"
    r"|économisez|over|above|under|spend|orders? (?:of|from)|über|dès|(?:sub)?total|summe|cart|basket|bag|warenkorb|panier"
    r"|(?:payments|instal+ments) of|deposit|worth|valued at|discount(?: of)?|fee(?: of)?)\W{0,4}(?:\(?\d+(?: items?)?\W{1,4})?$"
    r"|\b(?:shipping|delivery|postage|versand\w*|lieferung|livraison|envío|spedizione|verzend\w+)\b[^.|\d]{0,30}$",
    re.I,
)
_NOT_A_PRICE_OF = re.compile(
    r"\s?(?:off\b|or more|and (?:over|up|above)|[km]\b|bn\b|[mb]illion|discount|rabatt|deposit|gift|voucher|away\b"
    r"|(?:for |flat |standard )?(?:shipping|delivery|postage|versand)\b(?! (?:incl|calc|not|free|is|in\b|with))(?!:)"
    r"|/\s?(?:kg|100\s?\w+|l|oz)\b)",
    re.I,
)
_CURRENT = re.compile(r"\b(?:sale|now|special|our|current|offer|jetzt|nur|angebot\w*)\b[^\d]{0,12}$", re.I)
_CURRENT_CLASS = re.compile(r"<ins |sale|special|current|final|now|reduced")
_PRICE_WORD = re.compile(r"pri[cxsj]|preis|pre[cçz]|cena|hinta|cost|amount|money", re.I)
_ON_REQUEST = re.compile(
    r"on request|(?:call|contact us|log ?in|ask) (?:for|to see) (?:a )?(?:pric|quot)|auf anfrage", re.I
)
_MAX_PRICES = 12


def find_prices(page: Document) -> Candidates:
    found, related = Candidates(), ""
    for number, line in enumerate(page.lines):
        tag = line.places[0].tag
        if tag == "h1" or (tag in HEADINGS and tag < related):
            related = ""
        elif (
            (tag in HEADINGS or len(line.text) < 40)
            and _RELATED_HEADING.search(line.text)
            and _after_name(page, number)
        ):
            related = related or (tag if tag in HEADINGS else "h2" if found else "")
        if not related and _MAY_HOLD_PRICE.search(line.text) and len(found) < _MAX_PRICES:
            _add_line(page, number, found)
    _add_markup(page, found)
    return found


def _after_name(page: Document, number: int) -> bool:
    return bool(page.headings) and page.headings[0] < number and not page.lines[number].places[0].linked


def _add_line(page: Document, number: int, found: Candidates) -> None:
    line, done = page.lines[number], 0
    above = page.lines[number - 1] if number else Line("", [], [])
    for match in _PRICE.finditer(line.text):
        before, done = line.text[max(done, match.start() - 60) : match.start()], match.end()
        if not match.start() and len(above.text) < 22 and above.text[-1:].isalpha() | above.text.endswith(":"):
            before = "" if above.places[0].linked or above.places[0].tag in HEADINGS else above.text
        place = line.place(match.start("amount") if match["amount"] else match.start())
        if (
            _STRUCK.search(place.trail)
            or _RELATED.search(place.trail)
            or _NOT_THE_PRICE.search(before)
            or (_NOT_A_PRICE_OF.match(line.text, done) and not _PRICE.search(line.text, done))
            or not (amount := _amount((match["amount"] or match["first"]) + (match["cents"] or "")))
        ):
            continue
        cues = {
            "price class": _PRICE_WORD.search(place.near),
            "price label": _PRICE_WORD.search(before),
            "current": _CURRENT.search(before) or _CURRENT_CLASS.search(place.trail[-80:]),
            "first": not found,
        }
        features = [name for name, holds in cues.items() if holds]
        apart = place.linked or place.region or _CART.search(place.near) or _under_link(page, number)
        if apart and key(amount) in found:
            continue
        features += ["shown", "elsewhere" if apart else "own", f"length {bucket(len(line.text), (40, 100))}"]
        candidate = found.add(amount, features, str(place.slot), Spot(number, *match.span()))
        candidate.unit = candidate.unit or _currency(match["code"] or match["before"] or match["after"])


def _under_link(page: Document, number: int) -> bool:
    """Whether the price is that of a card, which names another product in a link."""
    line = page.lines[number]
    if line.places[0].linked:
        return True
    for above in reversed(page.lines[max(0, number - 3) : number]):
        if above.places[0].tag in HEADINGS:
            return above.places[0].linked and above.places[0].tag != "h1"
    return False


def _add_markup(page: Document, found: Candidates) -> None:
    markup = page.markup
    stated = next(filter(None, map(markup.get, ("price", "lowprice", "product:price:amount", "og:price:amount"))), "")
    code = next(filter(None, map(markup.get, ("pricecurrency", "product:price:currency", "og:price:currency"))), "")
    amount = _amount(stated, decimal_point=re.fullmatch(r"\d+\.\d+", stated) is not None)
    if amount and key(amount) in found:
        found.add(amount, ["markup"], "markup")
    elif amount and not any(_ON_REQUEST.search(line.text) or stated in line.text for line in page.lines):
        found.add(amount, ["markup alone"], "markup")
    if re.fullmatch("[A-Z]{3}", code):
        for candidate in found.values():
            if not candidate.unit or _could_be(candidate.unit, code):
                candidate.unit = code


def _could_be(symbol: str, code: str) -> bool:
    if symbol == "$":
        return code.endswith("D") or code in ("MXN", "ARS", "CLP", "COP")
    return code in {"¥": "JPY CNY", "kr": "SEK NOK DKK ISK", "Rs": "INR PKR LKR NPR", "Fr": "CHF"}.get(symbol, "")


def _currency(written: str) -> str:
    symbol = "".join(written.split()).rstrip(".").replace("￥", "¥").replace("Kr", "kr")
    return symbol[:3] if re.match(_CODES, symbol) else _SYMBOL_CODES.get(symbol.lower(), symbol)


@lru_cache(maxsize=1 << 12)
def _amount(text: str, decimal_point: bool = False) -> str:
    """
    >>> _amount("1.299,00"), _amount("1,299"), _amount("0")
    ('1299.00', '1299.00', '')
    """
    if not text or len(text) > 24:
        return ""
    from price_parser import Price

    text = re.sub(rf"(?<=\d){GLUE}(?=\d\d$)", "," if "." in text else ".", text)  # raised cents
    amount = Price.fromstring(re.sub(rf"['’{GLUE}]", "", text), decimal_separator="." if decimal_point else None).amount
    return f"{amount:.2f}" if amount else ""


PRICE = Field(
    "price",
    find_prices,
    seeds={
        NOTHING: 1.5,
        "markup": 2.5, "markup alone": 1.9, "price class": 1, "price label": 1, "current": 2.2, "first": 1,
        "own": 1, "elsewhere": -3.5, "length 1": -0.3, "length 2": -1.2,
        "nearest": 0.7, "below 0": 1, "below 1": 1, "below 2": 0.7, "below 3": 0.3, "below 5": -1, "below 6": -2,
        "above 2": -1, "above 3": -1.5, "above 4": -2, "above 5": -2, "above 6": -2, "overlaps": -2,
    },
    unit_column="currency",
)
