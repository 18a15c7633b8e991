"""Reading a large category quickly: a few pages are read whole, and show where the others hold their fields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sitecls.names.document import Document
from sitecls.names.excerpt import Reach
from sitecls.names.name_candidates import OFF_PAGE
from sitecls.names.ranking import Answer
from sitecls.names.surroundings import Surroundings, batches

Answerer = Callable[[Mapping[int, Document]], dict[int, Answer]]

_SCOUTS = 10
_MIN_PAGES = 30  # fewer are read whole in less time than scouting takes
_REACHES = (Reach(800, 2500), Reach(2000, 7000), Reach(6000, 20000))
_MARGIN = 2  # lines; the end of an excerpt may part a value from what qualifies it


class _Habit(NamedTuple):
    """Where a site puts its fields: how far from the heading, and in which slots of its template."""

    reach: Reach
    name_slots: set[str]
    easy_slots: set[str]  # empty if no scout has the easy field

    def explains(self, found: Answer, excerpt: Document) -> bool:
        easy, name = found
        return (
            bool(name and name.slots & self.name_slots)
            and bool(easy.slots & self.easy_slots if easy else not self.easy_slots)
            and not (easy and easy.spots and easy.spots[0].line >= len(excerpt.lines) - _MARGIN)
        )


def answer_all(numbers: Sequence[int], site: Surroundings, answer: Answerer) -> Iterator[tuple[int, Answer]]:
    """A page is read whole unless an excerpt of it shows both fields just where a scout has them."""
    scouts = numbers[:: len(numbers) // _SCOUTS][:_SCOUTS] if len(numbers) >= _MIN_PAGES else []
    known = answer(site.read(scouts))
    yield from known.items()
    unclear = [number for number in numbers if number not in known]
    if habit := _find_habit(known, site, answer):
        pages, unclear = unclear, []
        for batch in batches(pages):
            excerpts = site.read(batch, habit.reach.cut)
            clear = {n: found for n, found in answer(excerpts).items() if habit.explains(found, excerpts[n])}
            unclear += [number for number in batch if number not in clear]
            yield from clear.items()
    for batch in batches(unclear):
        # The scouts come along, as a few odd pages would not show the site's template.
        answers = answer(site.read([*batch, *scouts]))
        yield from ((number, found) for number, found in answers.items() if number not in known)


def _find_habit(known: dict[int, Answer], site: Surroundings, answer: Answerer) -> _Habit | None:
    """With the shortest reach that explains most scouts, and gives each of those the answer that it has whole."""
    has_easy = any(found.easy for found in known.values())
    for reach in _REACHES if has_easy else _REACHES[1:]:  # a field that no scout has may stand further off
        excerpts = site.read(known, reach.cut)
        answers = answer(excerpts)
        right = {number: found for number, found in answers.items() if found.values == known[number].values}
        habit = _Habit(
            reach,
            {slot for _, name in right.values() if name for slot in name.slots if not slot.startswith(OFF_PAGE)},
            {slot for easy, _ in right.values() if easy for slot in easy.slots},
        )
        explained = {number for number, found in answers.items() if habit.explains(found, excerpts[number])}
        if len(explained) > 0.7 * len(known) and explained <= right.keys():
            return habit
    return None
