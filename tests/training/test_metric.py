import numpy as np
import pytest

from sitecls.evaluation.bios import sign_test, t_test
from sitecls.training.folds import folds
from sitecls.training.metric import Score, confusion


@pytest.mark.parametrize(
    ("truth", "label", "errors"),
    [
        ("press", "press", 0),
        ("press", "job", 2),
        ("?press", "press", 0),
        ("?press", "job", 1),
        ("?people", "faculty", 0),
        ("staff", "bio", 0),
        ("staff", "faculty", 1),
        ("bio", "faculty", 1),
        ("faculty", "bio", 1),
        ("", "job", 0),
    ],
)
def test_what_counts_as_an_error(truth, label, errors):
    assert Score.of([confusion([truth], [label], ["bio", "faculty", "job", "press"])]).errors == errors


def test_a_large_site_counts_as_thirty_pages():
    large = confusion(["job"] * 300, ["job"] * 200 + ["other"] * 100, ["job", "press"])
    score = Score.of([large, confusion(["other"] * 5, ["job"] * 5, ["job", "press"])])
    assert (score.errors, score.macro_f1) == pytest.approx((15, 40 / 55))


def test_the_paired_tests_agree_with_the_papers_table():
    plain = np.array([1.000, 0.932, 0.813, 0.904, 0.939, 1.000, 0.918, 0.788, 0.948])
    winnow = np.array([0.960, 0.955, 0.939, 0.962, 0.960, 1.000, 0.990, 0.929, 0.983])
    assert sign_test(winnow - plain) == pytest.approx(18 / 256)
    assert t_test(winnow - plain) == pytest.approx(0.036, abs=0.001)
    assert sign_test(np.zeros(3)) == t_test(np.zeros(3)) == 1


def test_each_site_is_in_one_fold_and_sites_of_one_maker_share_theirs():
    names = ["yogibare", "bohemiadesign", "webkb-a", "webkb-b", "webkb-c", *"abcdefgh"]
    dealt = folds(names)
    assert sorted(name for fold in dealt for name in fold) == sorted(names)
    assert any({"yogibare", "bohemiadesign"} <= set(fold) for fold in dealt)
    assert all(sum(name.startswith("webkb") for name in fold) <= 1 for fold in dealt)
