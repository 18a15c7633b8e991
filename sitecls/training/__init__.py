"""Labelled sites, training and cross-validation."""
