"""Lists of sites and labels, as people save them."""
