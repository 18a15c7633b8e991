"""Each page's name and the facts beside it, by intimate learning."""
