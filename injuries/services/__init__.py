"""The rules engine as model services. docs/services.md shows them in use."""

from injuries.services.filters import due_by, treated_by
from injuries.services.patients import answer_roll, apply_hit, create_patient, pass_time, treat
from injuries.services.unit import Snapshot, UnitOfWork, unit_of_work

__all__ = [
    "Snapshot",
    "UnitOfWork",
    "answer_roll",
    "apply_hit",
    "create_patient",
    "due_by",
    "pass_time",
    "treat",
    "treated_by",
    "unit_of_work",
]
