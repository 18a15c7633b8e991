"""Sums of money as pages write them."""

import re
from functools import lru_cache

from sitecls.names.lines import GLUE
from sitecls.names.text import pattern

_CODES = (
    "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|ISK|PLN|CZK|HUF|RON|BGN|TRY|RUB|UAH|BRL|MXN|ARS|CLP|COP|ZAR"
    "|SGD|HKD|TWD|KRW|THB|MYR|IDR|PHP|VND|AED|SAR|ILS|NGN|KES|EGP|PKR|QAR|LKR|BDT|NPR|RSD|MAD|GHS|KZT|UYU|RMB"
)
_SYMBOL_CODES = {
    "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "руб": "RUB", "₴": "UAH",
    "грн": "UAH", "zł": "PLN", "kč": "CZK", "ft": "HUF", "lei": "RON", "лв": "BGN", "₺": "TRY", "tl": "TRY",
    "₩": "KRW", "₪": "ILS", "฿": "THB", "₫": "VND", "₦": "NGN", "₱": "PHP", "円": "JPY", "rp": "IDR", "rm": "MYR",
    "us$": "USD", "ca$": "CAD", "c$": "CAD", "au$": "AUD", "a$": "AUD", "nz$": "NZD", "hk$": "HKD", "s$": "SGD",
    "r$": "BRL", "mx$": "MXN", "nt$": "TWD", "cdn$": "CAD", "$ca": "CAD", "$us": "USD", "cn¥": "CNY", "rmb": "CNY",
    "jp¥": "JPY", "원": "KRW", "đ": "VND", "৳": "BDT", "tk": "BDT", "ksh": "KES", "s/": "PEN", "sfr": "CHF",
    "zl": "PLN",
}  # fmt: skip
_AMBIGUOUS = {
    "¥": "JPY CNY", "元": "CNY TWD", "kr": "SEK NOK DKK ISK", "Rs": "INR PKR LKR NPR", "Fr": "CHF", "R": "ZAR",
    "Dhs": "AED MAD",
}  # fmt: skip
SIGNS = "$€£¥￥₹₽₴₺₩₪฿₫₦₱円元원৳"
_AMOUNT = (
    rf"(?:\d{{1,3}}(?:(?:,\d\d)*[.,'’ ]\d{{3}}){{1,3}}(?![\d%])|\d{{1,9}})(?:{GLUE}?[.,]{GLUE}?\d\d?(?!\d)|[.,:][-–]+)?"
)
_BEFORE = (
    rf"(?:\b(?:{_CODES})\s?[{SIGNS}]?|(?:\b(?:US|CA|CDN|CN|C|AU|A|NZ|HK|S|R|MX|NT|JP) ?)?[{SIGNS}]"
    r"|\b(?:Rs|kr|Kr|S?Fr|Rp|RM|Tk|K[Ss]h|Dhs|S/|EURO)\.?)"
)
_AFTER = (
    rf"(?:\$ ?(?:CA|US)\b|[{SIGNS}](?!\s?\d+[.,]\d|\d)"
    rf"|(?:{_CODES}|[Ee]uros?|EURO|z[łl]|Kč|Ft|[Ll]ei|kr|Fr(?=\.)|TL|руб|грн|лв|đ)\b(?!\s?[{SIGNS}]\d))"
)
PRICE = pattern(
    rf"(?P<before>{_BEFORE})\s?(?P<amount>{_AMOUNT})(?P<cents>{GLUE}\d\d\b(?![.,%]\d*))?(?:\s?(?P<code>{_CODES})\b)?"
    r"|(?<![\w.,])(?P<euros>\d{1,5}€\d\d)(?![\d.,])"
    rf"|(?<![\w.,])(?P<first>{_AMOUNT}(?:{GLUE}\d\d)?)\s?(?P<after>{_AFTER})"
)
# The rand's "R" also begins the names of models, so it counts only where a price is expected.
BARE_PRICE = pattern(rf"(?:(?P<label>[^\W\d]{{4,6}}): ?)?(?P<rand>R ?)?(?P<amount>{_AMOUNT})")
# These are also words, units or abbreviations: "PHP 8", "30 Ft".
WORDLIKE = pattern(r"(?:PHP|CAD|COP|TRY|MAD|RON|SAR|RM|S/) ?\d+(?:\.\d)?|\d+ ?(?:Ft|TL|CAD)")
RANGE_START = pattern(rf"({_AMOUNT}) ?[-–] ?")
MAY_HOLD_PRICE = pattern(
    rf"[{SIGNS}]|\d(?:\s?(?:[A-Z]{{2}}|[Ee]uro|z[łl]|Kč|F[tr]|[Ll]ei|kr|[рглđ])|[.,]\d\d$|[,:]-)"
    rf"|[A-Zrspkh/][.: ]{{0,2}}\d"
)


@lru_cache(maxsize=1 << 12)
def amount(text: str, decimal_point: bool = False) -> str:
    """A plain number; empty for none, or for zero, which shops show where there is no price.

    >>> amount("1.299,00"), amount("1,299"), amount("0")
    ('1299.00', '1299.00', '')
    """
    if not text or len(text) > 24:
        return ""
    from price_parser import Price

    text = re.sub(rf"(?<=\d){GLUE}(?=\d\d$)", "," if "." in text else ".", text)  # raised cents
    decimal_point = decimal_point or text.startswith("0.")
    number = Price.fromstring(re.sub(rf"['’{GLUE}]", "", text), decimal_separator="." if decimal_point else None).amount
    return f"{number:.2f}" if number else ""


@lru_cache(maxsize=1 << 8)
def currency(written: str) -> str:
    """
    >>> currency("€"), currency("US $"), currency("$")
    ('EUR', 'USD', '$')
    """
    symbol = "".join(written.split()).rstrip(".").replace("￥", "¥").replace("Kr", "kr")
    return _SYMBOL_CODES.get(symbol.lower()) or (symbol[:3] if symbol[:3] in _CODES.split("|") else symbol)


def could_be(symbol: str, code: str) -> bool:
    """Whether an ambiguous symbol may stand for a currency."""
    if symbol == "$":
        return code.endswith("D") or code in ("MXN", "ARS", "CLP", "COP")
    return code in _AMBIGUOUS.get(symbol, "")
