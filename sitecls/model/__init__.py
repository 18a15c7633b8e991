"""Everything that is learned, and the file that holds it."""
