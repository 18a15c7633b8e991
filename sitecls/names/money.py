"""Sums of money as pages write them."""

import re
from functools import lru_cache

from sitecls.names.lines import GLUE
from sitecls.names.text import pattern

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
}  # fmt: skip
SIGNS = "$€£¥￥₹₽₴₺₩₪฿₫₦₱円"
_AMOUNT = (
    rf"(?:\d{{1,3}}(?:(?:,\d\d)*[.,'’ ]\d{{3}}){{1,3}}(?![\d%])|\d{{1,9}})(?:{GLUE}?[.,]{GLUE}?\d\d?(?!\d)|[.,:][-–]+)?"
)
_BEFORE = (
    rf"(?:\b(?:{_CODES})\s?[{SIGNS}]?|(?:\b(?:US|CA|C|AU|A|NZ|HK|S|R|MX|NT) ?)?[{SIGNS}]|\b(?:Rs|kr|Kr|Fr|Rp|RM)\.?)"
)
_AFTER = rf"(?:[{SIGNS}](?!\s?\d+[.,]\d|\d)|(?:{_CODES}|[Ee]uros?|zł|Kč|Ft|lei|kr|TL|руб|грн|лв)\b(?!\s?[{SIGNS}]\d))"
PRICE = pattern(
    rf"(?P<before>{_BEFORE})\s?(?P<amount>{_AMOUNT})(?P<cents>{GLUE}\d\d\b(?![.,%]\d*))?(?:\s?(?P<code>{_CODES})\b)?"
    r"|(?<![\w.,])(?P<euros>\d{1,5}€\d\d)(?![\d.,])"
    rf"|(?<![\w.,])(?P<first>{_AMOUNT})\s?(?P<after>{_AFTER})"
)
BARE_PRICE = pattern(rf"(?:(?P<label>[^\W\d]{{4,6}}): ?)?(?P<amount>{_AMOUNT})")
MAY_HOLD_PRICE = pattern(
    rf"[{SIGNS}]|\d(?:\s?(?:[A-Z]{{2}}|[Ee]uro|zł|Kč|Ft|lei|kr|[ргл])|[.,]\d\d$)|[A-Zrsp][.: ]{{0,2}}\d"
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
    number = Price.fromstring(re.sub(rf"['’{GLUE}]", "", text), decimal_separator="." if decimal_point else None).amount
    return f"{number:.2f}" if number else ""


@lru_cache(maxsize=1 << 8)
def currency(written: str) -> str:
    """
    >>> currency("€"), currency("US $"), currency("$")
    ('EUR', 'USD', '$')
    """
    symbol = "".join(written.split()).rstrip(".").replace("￥", "¥").replace("Kr", "kr")
    return symbol[:3] if symbol[:3] in _CODES.split("|") else _SYMBOL_CODES.get(symbol.lower(), symbol)


def could_be(symbol: str, code: str) -> bool:
    """Whether an ambiguous symbol may stand for a currency."""
    if symbol == "$":
        return code.endswith("D") or code in ("MXN", "ARS", "CLP", "COP")
    return code in {"¥": "JPY CNY", "kr": "SEK NOK DKK ISK", "Rs": "INR PKR LKR NPR", "Fr": "CHF"}.get(symbol, "")
