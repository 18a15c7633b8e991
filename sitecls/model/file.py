"""The model file: a NumPy `.npz` of plain arrays, so that loading it runs no code."""

import io
import zipfile
from importlib import resources
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from sitecls.arrays import nest, nested, pack, unpack
from sitecls.errors import InputError
from sitecls.model.model import Model

FORMAT_VERSION = 1
MAX_BYTES = 2 * 10**9  # unpacked
_COMPONENTS: dict[str, Any] = {name: kind for name, kind in get_type_hints(Model).items() if name != "categories"}


def save_model(model: Model, path: str | Path) -> None:
    """An existing file is replaced only once the new one is whole."""
    arrays: dict[str, Any] = {"sitecls_format": np.array(FORMAT_VERSION), "categories": pack(model.categories)}
    for name in _COMPONENTS:
        arrays |= nest(name, getattr(model, name).to_arrays())
    unfinished = Path(f"{path}.part")
    try:
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **arrays)
        unfinished.replace(path)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        raise InputError(f"cannot write the model {path}: {error.strerror}") from error


def load_model(path: str | Path | None = None) -> Model:
    """The model in a file, or the shipped one."""
    source = Path(path) if path else resources.files("sitecls.model") / "shipped.npz"
    try:
        with source.open("rb") as file:
            return _read(io.BytesIO(file.read(MAX_BYTES)))
    except OSError as error:
        cause = error.strerror or "the file is damaged"
    except InputError as error:
        cause = str(error)
    except Exception:  # zipfile, zlib and numpy each have their own errors for bad bytes
        cause = "the file is damaged, or is not a model from `train`"
    raise InputError(f"cannot read the model {source}: {cause}")


def _read(content: io.BytesIO) -> Model:
    if sum(member.file_size for member in zipfile.ZipFile(content).infolist()) > MAX_BYTES:
        raise InputError(f"it unpacks to more than {MAX_BYTES // 10**9} GB")
    content.seek(0)
    with np.load(content, allow_pickle=False) as file:
        if (version := int(file["sitecls_format"])) > FORMAT_VERSION:
            raise InputError(f"its format, {version}, is from a newer version of sitecls; upgrade sitecls to use it")
        arrays = dict(file)
    categories = tuple(unpack(arrays["categories"]))
    model = Model(categories, **{name: kind.from_arrays(nested(name, arrays)) for name, kind in _COMPONENTS.items()})
    finite = all(np.isfinite(array).all() for array in arrays.values() if array.dtype.kind == "f")
    if not finite or len(model.provisional.bias) != len(categories) or len(model.base.bias) % len(categories):
        raise ValueError("the parts do not fit")
    return model
