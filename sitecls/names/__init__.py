"""Intimate learning: each page's name, found through the easier field that stands beside it."""

from sitecls.names.namer import Namer
from sitecls.names.training import Lessons, fit, lessons

__all__ = ["Lessons", "Namer", "fit", "lessons"]
