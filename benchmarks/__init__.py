"""Measures speed, scale and focus. Run `python -m benchmarks --help`."""
