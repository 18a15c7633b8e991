"""Which link to fetch next."""
