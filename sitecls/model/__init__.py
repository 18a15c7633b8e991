"""Everything that is learned, and the file that holds it."""

from sitecls.model.file import load_model, save_model
from sitecls.model.model import Labeller, Model

__all__ = ["Labeller", "Model", "load_model", "save_model"]
