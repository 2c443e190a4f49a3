"""The rules engine as model services: load patients, run the rules, save what changed."""

from injuries.services.unit_of_work import Snapshot, UnitOfWork, due_by, treated_by

__all__ = ["Snapshot", "UnitOfWork", "due_by", "treated_by"]
