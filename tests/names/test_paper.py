from random import Random

import numpy as np
import pytest
from loopback import name_of

from sitecls.names.paper import CoursePage, paper_table
from sitecls.names.paper.decision_list import Feature, confidences, two_means
from sitecls.names.paper.stages import Learner


def course(number):
    """The name and the teacher look alike, and only the course number before it tells the name."""
    random = Random(number)
    code = f"{random.choice(['CS', 'EE', 'MATH'])} {random.randrange(100, 700)}"
    name, teacher = (f"{name_of(base + number)} {name_of(base + 500 + number)}".title() for base in (1000, 2000))
    source = f"<h1>{code}: {name}</h1><h1>{teacher}</h1><p>We meet twice a week in Room {random.randrange(10, 99)}.</p>"
    return CoursePage(source, name, code)


PAGES = [course(number) for number in range(230)]


def test_a_strings_confidence_is_the_weighted_mean_of_its_rules():
    features = [Feature.of(3, "aba"), Feature.of(1, "xyy")]
    assert confidences(features, np.array([True, False]), trained=2, count=3).tolist() == [1, 0, 0.75]


def test_unlabelled_strings_teach_rules_that_no_seed_has():
    seeds = np.array([True, False])
    taught = confidences([Feature.of(1, "abac"), Feature.of(1, "xyzz")], seeds, trained=3, count=4)
    untaught = confidences([Feature.of(1, "abac"), Feature.of(1, "xyzz")], seeds, trained=2, count=4)
    assert taught[3] > untaught[3] == 0


@pytest.mark.parametrize(("scores", "high"), [([0.1, 0.02, 0.03, 0.12], [0, 3]), ([0.5, 0.5], []), ([], [])])
def test_the_cut_needs_no_threshold(scores, high):
    assert np.flatnonzero(two_means(np.array(scores))).tolist() == high


def test_words_after_a_number_are_joined_into_a_name():
    learner = Learner(PAGES[:10], PAGES[10:30], PAGES[30:31])
    numbers = learner.numbers()
    assert [values for (page, _), values in numbers.items() if page == 30] == [[PAGES[30].number]]
    assert [PAGES[30].name] in [values for (page, _), values in learner.names(numbers).items() if page == 30]


def test_the_experiment_is_repeatable_and_needs_enough_pages():
    table = paper_table(PAGES, draws=2)
    assert [row[0] for row in table[1:]] == ["course numbers", "baseline", "intimate learning", "with co-training"]
    assert table[1][1:3] == ["100.0%", "100.0%"]
    assert table[3][2] == "100.0%"
    assert table == paper_table(PAGES, draws=2)
    assert paper_table(PAGES[:200]) == []
