"""Pages that people wrote one by one, as on a department's old server.

No template tells a course there from its syllabus, but their shapes do, so those are weighed anew.
"""

import numpy as np

from sitecls.classifier.bags import Bag
from sitecls.classifier.reading import Reading

MAKE, PLACE = "homemade_make", "homemade_place"  # the counts of a page itself, and of its place in the site

_PLACE_COUNTS = frozenset(
    {"repeated_share", "longest_list", "links_elsewhere", "links_downward", "links_upward", "mutual_links", "in_menu"}
    | {"inbound", "inbound_from_outside", "inbound_from_inside", "inbound_reach", "linked_by_name"}
    | {"depth", "children", "siblings"}
)
_MIN_STYLED_STEPS = 3  # of a page from a template
_MIN_LAYOUTS = 20  # with fewer, plain pages come from a plain template


class HomemadePages:
    def __init__(self) -> None:
        self._layouts: dict[int, int] = {}  # by page

    def consider(self, reading: Reading) -> None:
        if not reading.shows_template and sum([" " in step for step in reading.steps]) < _MIN_STYLED_STEPS:
            self._layouts[reading.number] = hash(tuple(reading.steps))

    def bags(self, shapes: Bag) -> dict[str, Bag]:
        pages = list(self._layouts) if len(set(self._layouts.values())) >= _MIN_LAYOUTS else []
        is_homemade = np.isin(shapes.pages, pages)
        is_place = np.array([word.split()[0] in _PLACE_COUNTS for word in shapes.words])[shapes.ids]
        return {MAKE: shapes.only(is_homemade & ~is_place), PLACE: shapes.only(is_homemade & is_place)}
