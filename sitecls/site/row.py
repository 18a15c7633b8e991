from dataclasses import dataclass, field, fields

OTHER = "other"


@dataclass(slots=True)
class Row:
    """What is exported for one page. A fact that the page does not state is empty."""

    site: str
    url: str
    label: str
    score: float
    base_label: str
    base_score: float
    title: str
    name: str = ""
    course_number: str = ""
    role: str = ""
    price: str = ""
    currency: str = ""
    date: str = ""
    hub: str = ""
    wrapper: str = ""
    # No column: the URLs of all the pages that the wrapper selects on the hub, for the report.
    selected: tuple[str, ...] = field(default=(), repr=False, compare=False)


COLUMNS = [column.name for column in fields(Row) if column.repr]
