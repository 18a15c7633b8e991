"""Markup that would take an HTML5 parser quadratic time, found in linear time."""

import re

MAX_DEPTH = 1000
MAX_ATTRIBUTES = 2000  # of one element
MAX_REOPENED = 200_000  # copies of unclosed formatting elements, which a parser makes in each later block

_TOKEN = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s/>]*)([^>]*))",
    re.DOTALL | re.IGNORECASE,
)
_QUOTED = re.compile(r""""[^"]*"?|'[^']*'?""")
_NEVER_NESTED = frozenset(
    {"area", "base", "br", "col", "embed", "frame", "hr", "img", "input", "link", "meta", "param", "source", "track"}
    | {"wbr", "html", "head", "body", "form", "option", "a"}
)
_SELF_CLOSING = frozenset({"path", "circle", "rect", "line", "polygon", "polyline", "ellipse", "use", "stop"})  # SVG
_FORMATTING = frozenset({"b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"})
# An element that needs no end tag ends where the next one begins, unless that is in a container of its own.
_CONTAINERS = {
    "p": ("table",),
    "li": ("ul", "ol", "table"),
    **dict.fromkeys(["dd", "dt"], ("dl", "table")),
    **dict.fromkeys(["tr", "td", "th"], ("table",)),
}


def excess(html: str) -> str:
    """The limit that the markup is past; empty if none."""
    tags = html.count("<")
    is_sloppy = tags > 1000 and html.count("</") < tags / 3
    if tags < 4000 and not is_sloppy and len(html) < 100 * tags + 60_000:
        return ""  # too small to be slow
    elements = _OpenElements()
    for token in _TOKEN.finditer(html):
        _, is_end, name, attributes = token.groups()
        if not name:
            continue
        if len(attributes) > 2 * MAX_ATTRIBUTES and len(_QUOTED.sub(" ", attributes).split()) > MAX_ATTRIBUTES:
            return f"an element has more than {MAX_ATTRIBUTES} attributes"
        if (name := name.lower()) in _NEVER_NESTED:
            continue
        if is_end:
            elements.end(name)
        elif not (name in _SELF_CLOSING and attributes.endswith("/")):
            elements.start(name, attributes)
            if len(elements.names) > MAX_DEPTH or elements.reopened > MAX_REOPENED + 3 * tags:
                return f"its elements nest more than {MAX_DEPTH} deep, or too many are left open"
    return ""


class _OpenElements:
    """A rough copy of the parser's stack."""

    def __init__(self) -> None:
        self.names: list[str] = []  # innermost first
        self.reopened = 0
        self._formatting: dict[str, dict[str, None]] = {}  # the distinct attributes of unclosed ones, by name

    def start(self, name: str, attributes: str) -> None:
        names = self.names
        if name in _FORMATTING:
            self._formatting.setdefault(name, {})[attributes] = None
        elif name in ("td", "th") and "table" in names:
            self._formatting.clear()
        elif self._formatting:
            self.reopened += sum(map(len, self._formatting.values()))
        if name in _CONTAINERS and name in names:
            inside = names[: names.index(name)]
            if not any(container in inside for container in _CONTAINERS[name]):
                del names[: len(inside) + 1]
        names.insert(0, name)

    def end(self, name: str) -> None:
        names = self.names
        if unclosed := self._formatting.get(name):
            unclosed.popitem()
        if names and names[0] == name:
            del names[0]
        elif name in _FORMATTING and name in names:
            names.remove(name)
        elif name in names and not (name == "span" and "div" in names[: names.index(name)]):
            del names[: names.index(name) + 1]
