"""The rules engine as model services. docs/services.md shows them in use."""

from injuries.services.filters import due_by, treated_by
from injuries.services.patients import (
    answer_roll,
    apply_hit,
    create_patient,
    end_effect,
    pass_time,
    start_effect,
    treat,
    try_to_end_effect,
    use_remedy,
)
from injuries.services.unit import Snapshot, UnitOfWork, read_cases, unit_of_work

__all__ = [
    "Snapshot",
    "UnitOfWork",
    "answer_roll",
    "apply_hit",
    "create_patient",
    "due_by",
    "end_effect",
    "pass_time",
    "read_cases",
    "start_effect",
    "treat",
    "treated_by",
    "try_to_end_effect",
    "unit_of_work",
    "use_remedy",
]
