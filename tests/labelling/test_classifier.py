import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sitecls.classifier.bags import BagBuilder
from sitecls.classifier.fit import Lesson, fit


def bags_of(pages, order):
    builder = BagBuilder()
    for number in order:
        builder.add(number, {"text": pages[number]})
    return builder.bags(len(pages))


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(st.sampled_from("abcdef")), min_size=1), st.randoms(use_true_random=False))
def test_a_bag_holds_each_pages_words_whatever_their_order(pages, random):
    bag = bags_of(pages, random.sample(range(len(pages)), len(pages)))["text"]
    expected = [(number, word) for number, page in enumerate(pages) for word in dict.fromkeys(page)]
    assert [(number, bag.words[word]) for number, word in zip(bag.pages, bag.ids, strict=True)] == expected


def test_a_page_scores_the_same_alone_and_anywhere_in_a_large_site():
    kinds = [["apply", "now"], ["buy", "now"], []]
    bags = bags_of(kinds * 1500, range(4500))
    truth = np.array([[True], [False], [False]] * 1500)
    classifier = fit([Lesson(bags, truth, np.ones(truth.shape))], [{"text": 1}], min_sites=1)
    alone = [classifier.page_logits({"text": words})[0] for words in kinds]
    assert alone[0] > 0 > max(alone[1:])
    assert classifier.views(bags, 1).ravel() == pytest.approx(alone * 1500, abs=1e-4)
