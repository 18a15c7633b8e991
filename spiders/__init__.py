"""The focused spider."""
