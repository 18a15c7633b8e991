"""The model file: a NumPy `.npz` of plain arrays, so that loading it runs no code."""

import io
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np

from sitecls.arrays import nest, nested, pack, unpack
from sitecls.classifier.linear import Classifier
from sitecls.errors import InputError
from sitecls.model.model import Model

FORMAT_VERSION = 1
_COMPONENTS: dict[str, Any] = {"provisional": Classifier, "base": Classifier}


def save_model(model: Model, path: str | Path) -> None:
    arrays: dict[str, Any] = {"sitecls_format": np.array(FORMAT_VERSION), "categories": pack(model.categories)}
    for name in _COMPONENTS:
        arrays |= nest(name, getattr(model, name).to_arrays())
    with Path(path).open("wb") as file:
        np.savez_compressed(file, **arrays)


def load_model(path: str | Path | None = None) -> Model:
    """The model in a file, or the shipped one."""
    source = Path(path) if path else resources.files("sitecls.model") / "shipped.npz"
    try:
        with np.load(io.BytesIO(source.read_bytes()), allow_pickle=False) as arrays:
            parts = {name: kind.from_arrays(nested(name, arrays)) for name, kind in _COMPONENTS.items()}
            return Model(tuple(unpack(arrays["categories"])), **parts)
    except Exception as error:
        raise InputError(f"cannot read the model {path}: {error}") from error
