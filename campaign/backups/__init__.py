"""Copies of a SQLite database: making one, making them unasked, and putting one back."""
