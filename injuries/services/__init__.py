"""The rules engine as model services: load patients, run the rules, save what changed."""

from injuries.services.ward import Snapshot, Ward, due_by, tended

__all__ = ["Snapshot", "Ward", "due_by", "tended"]
