"""Where a position begins and ends in its line."""

from itertools import pairwise

from sitecls.names.document import Document, segment_keys
from sitecls.names.lines import GLUE, Line
from sitecls.names.positions import holds_position, is_only_a_position
from sitecls.names.text import EDGES, key, pattern, segments
from sitecls.page.walker import HEADINGS

PARTS = pattern(rf"\s*[|•·—(]\s*|\s[-–]\s|,\s|:\s|{GLUE}")
ROLE_CLASS = pattern(r"position(?!-(?:rel|abs|st|fix))|role|job|designation|function|occupation|profession|rank")
_BULLETS = pattern(r"\s*[|•·]\s*")
_EMPLOYER = pattern(r"(?:,| of| at| de| @| [-–—|]) (?=[^,]+$)")
_AT_EMPLOYER = pattern(
    r" (?:at|@|bei|chez) (?![Ll]arge|[Ll]aw)|@(?=\w+$)"
    r"|(?:(?<=[oO]fficer)|(?<=\bC[A-Z]O)|(?<=ounder)) of (?=[A-Z])"
)
_TAIL = pattern(
    r",? (?:Dipl|Mag|Dr)\.[-a-z].*|, (?:[Tt]he )?(?:[A-Z]\w+ ){0,3}University\b[^;]*$"
    r"|(?<!Chair)(?<!Head)(?<!Dean)(?<!Director)(?:,| in| [-–—]) (?:[Tt]he )?"
    r"(?:Department|Dept\.?|School|Faculty|College) of[^;]*$|(?<=[a-z]{5})\.$"
    r"|, [^,]+,? (?:Inc|LLC|LLP|Ltd|GmbH|plc)\.?$"
)
_PARTICULARS = pattern(
    r"(?i)[\s,(|•·–—-]{1,4}(?:(?:since|joined|class of|seit|depuis|desde) (?:\w+ )?\d{4}(?! prof)|room \w*\d"
    r"|\d{4} ?[-–—] ?(?:present|now|today|\)|$)"
    r"|(?:s?he|they) ?/ ?\w+|(?:co-?)?(?:advised|supervised) by|(?:e-?mail:? )?[\w.+-]+@\w[\w-]*\.\w"
    r"|(?:(?:tel|phone|[tp])[.:]* )?\+?\(?\d[\d ().-]{7,}\d(?<!\d{4}-\d{4})).*"
)
_UNFINISHED = pattern(r"(?:[,&]|\b(?:and|of|for))$")
_OTHER_CLASS = pattern(r"name|office|location|city|phone|mail")


def role_span(line: Line) -> tuple[int, int]:
    """In a line that holds a position, the stretch without a name before it or another element's text after it."""
    text, starts, places, _ = line
    start = role_start(text, starts[:2] if places[0].tag in HEADINGS or places[0].is_bold else [])
    for edge, place in zip(starts[1:], places[1:], strict=True):
        is_apart = text[edge - 1] == GLUE or _OTHER_CLASS.search(place.step)
        if edge > start and is_apart and holds_position(text[start:edge]) and not holds_position(text[edge:]):
            return start, edge
    label, colon, _ = text.partition(": ")
    return start, len(label) if colon and is_only_a_position(label) else len(text)


def role_start(text: str, edges: list[int]) -> int:
    """Where the first part begins that names a position. Parts begin after punctuation, and at the `edges`.

    >>> role_start("Ada Quill, PhD, Director, Research", [])
    16
    """
    bounds = [*sorted({*edges, *(start for start, _ in segments(text, PARTS))}), len(text)]
    return next((start for start, end in pairwise(bounds) if holds_position(text[start:end])), 0)


def is_unfinished(role: str) -> bool:
    return _UNFINISHED.search(role) is not None


def trimmed(role: str, page: Document) -> str:
    """Without the employer, dates and contact details, and further items of a bulleted line that are no positions."""
    role = _PARTICULARS.sub("", role)
    items = segments(role, _BULLETS)
    role = role[: max((end for start, end in items if holds_position(role[start:end])), default=len(role))]
    role = _AT_EMPLOYER.split(role, 1)[0]
    if (tail := _TAIL.search(role)) and not holds_position(tail[0]):
        role = role[: tail.start()]
    for mark in _EMPLOYER.finditer(role):
        if _is_employer(key(role[mark.end() :]), page) and holds_position(role[: mark.start()]):
            role = role[: mark.start()]
            break
    return role.strip(EDGES) if "(" in role else role.strip(EDGES + ")")


def _is_employer(text_key: str, page: Document) -> bool:
    """The title's last part is taken for the site's name even where no other page confirms it."""
    return text_key in page.site_names or text_key in segment_keys(page.title)[1:][-1:]
