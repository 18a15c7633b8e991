import pickle
from importlib import resources
from pathlib import Path
from random import Random

import numpy as np
import pytest
from invented import company, routes, saved_site

from sitecls.errors import InputError
from sitecls.model import load_model, save_model
from sitecls.site.finish import finish_site
from sitecls.training.truth import CATEGORIES

SHIPPED = (resources.files("sitecls.model") / "shipped.npz").read_bytes()


def altered(folder, **changes):
    (path := folder / "model.npz").write_bytes(SHIPPED)
    with np.load(path) as file:
        arrays = dict(file)
    np.savez(path, **arrays | {name: change(arrays[name]) for name, change in changes.items()})
    return path


def test_the_shipped_model_is_small_and_knows_the_eight_categories():
    assert len(SHIPPED) < 10**7
    assert load_model().categories == CATEGORIES


def test_a_saved_model_gives_the_same_rows(tmp_path):
    save_model(load_model(), tmp_path / "copy")
    saved = saved_site(routes(company(0)))
    assert list(finish_site("", saved, load_model(tmp_path / "copy"))) == list(finish_site("", saved, load_model()))


def test_a_model_of_the_first_format_still_labels_a_site():
    """Users keep their models, so this file is never regenerated. It was trained on `company(0)` to `company(2)`."""
    pages = company(3)
    rows = finish_site("", saved_site(routes(pages)), load_model(Path(__file__).with_name("format-1.npz")))
    assert [(row.label, bool(row.name)) for row in rows] == [
        (page.label, page.label != "other") for _, page in sorted(pages.items())
    ]


@pytest.mark.parametrize("content", [b"", b"url,label\n", SHIPPED[: len(SHIPPED) // 2]], ids=["empty", "csv", "half"])
def test_what_is_no_model_is_refused(tmp_path, content):
    (tmp_path / "model.npz").write_bytes(content)
    with pytest.raises(InputError, match=r"cannot read the model .*model\.npz: the file is damaged"):
        load_model(tmp_path / "model.npz")


@pytest.mark.parametrize("seed", range(5))
def test_flipped_bytes_are_noticed(tmp_path, seed):
    content, start = bytearray(SHIPPED), Random(seed).randrange(len(SHIPPED) // 2)
    content[start : start + 300] = Random(seed).randbytes(300)
    (tmp_path / "model.npz").write_bytes(content)
    with pytest.raises(InputError, match="cannot read the model"):
        load_model(tmp_path / "model.npz")


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("categories", lambda packed: packed[4:]),
        ("base.bias", lambda bias: bias * np.nan),
        ("relabeller.splits", lambda splits: splits + 1000),
        ("finder.leaves", lambda leaves: leaves[:, :-1]),
    ],
)
def test_parts_that_do_not_fit_are_refused(tmp_path, name, change):
    with pytest.raises(InputError, match="damaged"):
        load_model(altered(tmp_path, **{name: change}))


def test_a_newer_format_is_refused(tmp_path):
    with pytest.raises(InputError, match="newer version"):
        load_model(altered(tmp_path, sitecls_format=lambda version: version + 1))


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_loading_runs_no_code(tmp_path):
    code = Touches(tmp_path / "ran")
    (tmp_path / "pickled").write_bytes(pickle.dumps(code))
    for path in tmp_path / "pickled", altered(tmp_path, categories=lambda _: np.array([code], object)):
        with pytest.raises(InputError, match="damaged"):
            load_model(path)
    assert not code.path.exists()
