"""Labelling the items of spiders that are not ours."""
