"""The relabeller that is trained across sites."""
