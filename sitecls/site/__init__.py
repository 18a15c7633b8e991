"""A finished site, from its saved pages to its rows."""
