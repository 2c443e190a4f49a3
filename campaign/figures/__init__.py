"""Bodies as pictures."""
