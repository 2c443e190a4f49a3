"""Reads what a GM would say, such as `gob 3 9 cut left arm`. It is plain Python, and changes nothing."""
