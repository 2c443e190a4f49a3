"""The rules engine as model services: load patients, run the rules, save what changed."""

from injuries.services.ward import WITH_TOTALS, Snapshot, Ward, due_by

__all__ = ["WITH_TOTALS", "Snapshot", "Ward", "due_by"]
