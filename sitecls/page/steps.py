"""How an element is described in a DOM path."""

import re
import sys
from functools import lru_cache

_NUMBERED = re.compile(r"\d\d|\d[a-zA-Z]+\d|^#")  # post-123 and generated names tell items apart, not lists
_REGION_TAGS = {"nav", "header", "footer", "aside"}
_CONTAINERS = {"div", "ul", "section", "table", "td"}
_REGION_NAME = re.compile(
    r" #?(?:[a-z]+[-_]{0,2})?(?<!has-)(?<!with-)(?<!no-)"
    r"(?:(nav|navbar|navigation|menu)|(header)|(footer)|(sidebar))(?= |$)"
)


@lru_cache(maxsize=1 << 14)
def describe(tag: str, element_id: str | None, classes: str | None) -> tuple[str, str]:
    """An element's step, and the region that it opens, if any."""
    names = sorted({name for name in (classes or "").split() if not _NUMBERED.search(name)})
    if element_id and element_id.split() == [element_id] and not _NUMBERED.search(element_id):
        names.insert(0, "#" + element_id)
    step = sys.intern(" ".join([tag, *names]))
    if tag in _REGION_TAGS:
        return step, tag
    named = _REGION_NAME.search(step.lower()) if tag in _CONTAINERS else None
    return step, ("nav", "header", "footer", "aside")[named.lastindex - 1] if named and named.lastindex else ""
