"""Data that comes in and goes out: other programs' character sheets, and whole campaigns."""
