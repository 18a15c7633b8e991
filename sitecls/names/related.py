"""The parts of a page that are not about its subject: related products, more news, a list of former posts."""

import re

from sitecls.names.document import Document
from sitecls.names.text import any_of, pattern
from sitecls.page.walker import HEADINGS

_THINGS = any_of("""
    products? items? from news stories posts? articles? releases? content reading viewed team people members leaders
    executives colleagues
""")
_HEADING = pattern(
    any_of(rf"""
        (?:related|similar|recent(?:ly)?|latest|popular|trending)(?:\W*$|_(?:\w+_){{0,2}}{_THINGS}\b)
        (?:more|other|previous|next|featured|meet)_(?:\w+_){{0,3}}{_THINGS}\W*(?:$|from|in|like|by)
        more_from you(?:'ll|’ll|_may|_might)(?:_also)?_(?:like|need|love|enjoy|be_interested)
        (?:\w+_){{0,6}}also_(?:bought|viewed|liked?|purchased) (?:\w+_)?bought_together
        (?:we_)?(?:also_)?recommend(?!ed_(?:retail|price|age|use|for_(?!you)))
        (?:\w+_)?accessories:?$ (?:goes|pairs?)_(?:well_|it_)?with best_?sellers
        (?:\w+_){{0,2}}also_(?:love|like|chose) goes_\w+_with shop_the_look spare_parts$ in_other_news further_reading
        (?:our|the)_(?:leadership|(?:\w+_)?team|people|attorneys|partners)$ (?:older|newer|earlier)_{_THINGS}
        complete_(?:the|your) see_also read_next new_arrivals \d*_?comments$
        .*(?:ähnliche|kauften_auch|auch_gefallen|zubehör$|similaires|aimerez|lire_aussi|relacionad|también_te)
        .*correlati weitere_(?:pro|art|mel|nach|news|beit|press) potrebbe gerelateerde
    """)
)
_MAX_HEADING = 60
_LONGEST_SECTION = 25  # lines


def related_lines(page: Document) -> set[int]:
    """The lines under a heading such as "You may also like", until the page's own heading or a higher one."""
    related, rank = set(), ""
    for number, line in enumerate(page.lines):
        place = line.places[0]
        is_heading = place.tag in HEADINGS
        if number == page.top or (is_heading and place.tag < rank and not place.linked):
            rank = ""
        elif rank:
            related.add(number)
        elif len(line.text) < _MAX_HEADING and not place.linked and page.top >= 0:
            # Close under the name, a plain "Bestseller" or "Latest news" is a badge.
            may_head = is_heading or (number > page.top + 3 and place.tag not in ("li", "td", "th", "dt", "button"))
            if may_head and _HEADING.match(line.text.lower()):
                rank = place.tag if is_heading else "h2"
    return related


def is_under(page: Document, number: int, caption: re.Pattern[str]) -> bool:
    """Whether the nearest heading or label between the page's own heading and this line is such a caption."""
    for above in range(number - 1, max(page.top, number - _LONGEST_SECTION), -1):
        text, _, places, _ = page.lines[above]
        is_label = text[-1] == ":" or places[0].tag == "dt" or (len(places) == 1 and places[0].is_bold)
        if places[0].tag in HEADINGS or (is_label and len(text) < _MAX_HEADING):
            return caption.match(text) is not None
    return False
