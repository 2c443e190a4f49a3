"""The campaign at a glance."""
