"""The standard remedies, using one, and describing one."""
