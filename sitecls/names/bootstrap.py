"""Learning a site's template from its own pages: the clear ones teach the unclear ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sitecls.names.ranking import Ranking

_ROUNDS = 2
_STRENGTH = 4.0
_CHANCE = 0.2  # a slot that is right less often than this counts against its candidates
_MIN_DEFEATS = 3
_DOUBT = 1.5  # pages' worth of belief that a slot tells nothing


def bootstrap(rankings: Sequence[Ranking]) -> None:
    """Adjust the scores of one field on the pages of one category, by EM over a decision list of template slots.

    The M-step gives each slot the mean probability of the candidates that stand in it. The E-step scores a candidate
    by its best slot, leaving out its own page, which must not vouch for itself.
    """
    if len(rankings) < 2:
        return
    slots = [
        [
            [f"{slot} {near[:1]}" for slot in found.slots]
            for found, near in zip(page.candidates, page.related, strict=True)
        ]
        for page in rankings
    ]
    own_scores = [page.scores for page in rankings]
    for _ in range(_ROUNDS):
        beliefs = [page.probabilities for page in rankings]
        support: defaultdict[str, float] = defaultdict(float)
        seen: Counter[str] = Counter()
        for page_slots, page_beliefs in zip(slots, beliefs, strict=True):
            for names, belief in zip(page_slots, page_beliefs, strict=True):
                for slot in names:
                    support[slot] += belief - _CHANCE
                    seen[slot] += 1
        for page, page_slots, page_beliefs, scores in zip(rankings, slots, beliefs, own_scores, strict=True):
            page.scores = [
                score
                + _STRENGTH
                * max([(support[slot] - belief + _CHANCE) / (seen[slot] - 1 + _DOUBT) for slot in names], default=0)
                for names, belief, score in zip(page_slots, page_beliefs, scores, strict=True)
            ]


def rule_out_runners_up(rankings: Sequence[Ranking]) -> None:
    """A slot that always loses to one above it holds something else, also on a page where nothing stands above it.

    So a sold-out product does not get the price of the accessory that every page offers further down.
    """
    defeats: Counter[str] = Counter()
    victors: set[str] = set()
    for page in rankings:
        if len(page.candidates) > 1 and (best := page.best) and best.spots:
            victors |= best.slots
            below = (other for other in page.candidates if other.spots and other.spots[0].line > best.spots[0].line)
            defeats.update({slot for other in below for slot in other.slots})
    lost = {slot for slot, count in defeats.items() if count >= _MIN_DEFEATS} - victors
    for page in rankings:
        for number, (found, near) in enumerate(zip(page.candidates, page.related, strict=True)):
            if found.slots and found.slots <= lost and "markup" not in found.features and "below 0" not in near:
                page.scores[number] = min(page.scores[number], 0)
