from dataclasses import dataclass, fields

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


COLUMNS = [column.name for column in fields(Row)]
