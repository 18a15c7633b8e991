"""Which easy field leads to the name of each category."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sitecls.names import tidy
from sitecls.names.candidates import Field
from sitecls.names.course_names import course_name
from sitecls.names.course_numbers import NUMBER
from sitecls.names.dates import DATE
from sitecls.names.person_names import person_name
from sitecls.names.prices import PRICE
from sitecls.names.roles import ROLE
from sitecls.names.text import SEPARATOR, pattern


@dataclass(frozen=True)
class Pair:
    kind: str
    easy: Field | None = None
    tidy: Callable[[str], str] = tidy.plain
    separator: re.Pattern[str] = SEPARATOR  # where a name may end inside a line


def _or_at(marks: str) -> re.Pattern[str]:
    return pattern(f"{SEPARATOR.pattern}|{marks}")


_PERSON = Pair("person", ROLE, person_name, _or_at(r",\s(?![JS]r\b)|\s\(|\s(?:is|ist|at|@)\s"))
PAIRS = {
    "course": Pair("course", NUMBER, course_name, _or_at(r",\s")),
    "product": Pair("product", PRICE),
    "press": Pair("press", DATE, tidy.headline),
    "bio": _PERSON,
    "faculty": _PERSON,
    "student": _PERSON,
    "job": Pair("job", tidy=tidy.job_title, separator=_or_at(r"\s(?:at|@|bei|chez)\s")),
    "project": Pair("project", tidy=tidy.project_name),
}
ANY_OTHER = Pair("generic")
FIELDS = {pair.easy.column: pair.easy for pair in PAIRS.values() if pair.easy}


def pair_for(label: str) -> Pair:
    return PAIRS.get(label, ANY_OTHER)
