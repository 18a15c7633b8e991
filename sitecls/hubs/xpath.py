"""A wrapper written as an XPath."""

import re

from sitecls.hubs.wrapper import Context, Step, Wrapper

_PLAIN_TAG = re.compile(r"[a-z][a-z0-9-]*")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_IMPLIED_TAGS = ("tbody",)  # in a browser's tree, but in parsel's only where the page spells it out
_HEADING = "*[self::h1 or self::h2 or self::h3 or self::h4 or self::h5 or self::h6]"


def to_xpath(wrapper: Wrapper, whole_classes: bool = True) -> str:
    """Without `whole_classes` it is shorter and faster, but `card` also matches the class `card-title`."""
    steps = ["" if step.tag in _IMPLIED_TAGS else _step(step, whole_classes) for step in wrapper.steps]
    path = "/".join(steps).lstrip("/")
    conditions = "".join(f"[{condition}]" for condition in _conditions(wrapper.context))
    return f"{'//body/' if wrapper.rooted else '//'}{path}{conditions}"


def literal(text: str) -> str:
    """Any text as an XPath string, which has no escapes."""
    text = _NOT_XML.sub("", text)
    if "'" not in text:
        return f"'{text}'"
    return f'"{text}"' if '"' not in text else "concat('" + text.replace("'", "', \"'\", '") + "')"


def _step(step: Step, whole_classes: bool) -> str:
    tag = step.tag if _PLAIN_TAG.fullmatch(step.tag) else f"*[name()={literal(step.tag)}]"
    return tag + "".join(f"[{_has_name(name, whole_classes)}]" for name in sorted(step.names))


def _has_name(name: str, whole: bool) -> str:
    if name.startswith("#"):
        return f"@id={literal(name[1:])}"
    if whole:
        return f"contains(concat(' ', normalize-space(@class), ' '), {literal(f' {name} ')})"
    return f"contains(@class, {literal(name)})"


def _conditions(context: Context) -> list[str]:
    column, bold, heading, before, after = context
    text_before = f"concat(' ', {_text('preceding::text()[1]')})"
    cells_before = "count(preceding-sibling::td | preceding-sibling::th)"
    conditions = {
        f"ancestor::*[self::td or self::th][1][{cells_before}={column - 1}]": column,
        "ancestor::b or ancestor::strong or node()[1][self::b or self::strong]": bold,
        f"starts-with({_text(f'preceding::{_HEADING}[not(.//a[@href][normalize-space()] | ancestor::a)][1]')}, "
        f"{literal(heading)})": heading,
        f"substring({text_before}, string-length({text_before}) - {len(before)})={literal(f' {before}')}": before,
        f"starts-with(concat({_text('following::text()[1]')}, ' '), {literal(f'{after} ')})": after,
    }
    return [condition for condition, asked in conditions.items() if asked]


def _text(nodes: str) -> str:
    return f"normalize-space(translate({nodes}, '\xa0', ' '))"
