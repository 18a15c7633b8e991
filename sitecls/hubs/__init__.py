"""Wrappers for the lists on hub pages, and the learners that relabel with them."""
