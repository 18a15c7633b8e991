"""Which pair suits a category that a user has named."""

from collections import Counter
from collections.abc import Callable, Mapping

from sitecls.names.document import Document
from sitecls.names.pairs import ANY_OTHER, PAIRS, Pair
from sitecls.names.ranking import Answer
from sitecls.names.surroundings import Surroundings

_SAMPLE = 6
_TRIED = ("product", "course", "bio", "press")  # the date is last, as a page of any kind may have one


def guess_pair(
    base_labels: Mapping[int, str],
    site: Surroundings,
    answer: Callable[[Pair, Mapping[int, Document]], dict[int, Answer]],
) -> Pair:
    """`base_labels` are the classifier's, by page number. Where it is silent, most pages must plainly show a field."""
    label, count = Counter(base_labels.values()).most_common(1)[0]
    # It takes events for announcements, and the day of an event is not a day of publication.
    if label in PAIRS and label != "press" and count > len(base_labels) / 2:
        return PAIRS[label]
    numbers = list(base_labels)
    pages = site.read(numbers[:: max(1, len(numbers) // _SAMPLE)][:_SAMPLE])
    for pair in (PAIRS[tried] for tried in _TRIED):
        found = answer(pair, pages).items()
        evident = sum(bool(pair.easy and easy and pair.easy.is_evident(pages[n], easy)) for n, (easy, _) in found)
        if evident > len(pages) / 2:
            return pair
    return ANY_OTHER
