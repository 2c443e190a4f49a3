"""Backups of a SQLite database: making one, making them automatically, and restoring one."""
