"""Between the engine's state, as plain values, and the rows that hold it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from django.db import models

from injuries.models import Bloodloss, Bruise, Condition, DueRoll, Fatigue, Patient, Wound
from injuries.rules import state

Plain = dict[str, Any]


def _due_to_row(due: Plain) -> Plain:
    detail = dict(due["event"])
    kind, wound = detail.pop("kind"), detail.pop("wound", None)
    return {"number": due["number"], "at": due["at"], "kind": kind, "wound": wound, "detail": detail}


def _row_to_due(row: Plain) -> Plain:
    subject = {} if row["wound"] is None else {"wound": row["wound"]}
    return {
        "number": row["number"],
        "at": row["at"],
        "event": {"kind": row["kind"], **subject, **row["detail"]},
    }


@dataclass(frozen=True)
class Table:
    """One of the state's lists, and the model that holds it."""

    name: str
    model: type[models.Model]
    columns: tuple[str, ...]
    to_row: Callable[[Plain], Plain] = dict
    from_row: Callable[[Plain], Plain] = dict

    def read(self, patients: Collection[int]) -> dict[int, list[Plain]]:
        found = defaultdict(list)
        rows = self.model._default_manager.filter(patient_id__in=patients).values_list(
            "patient_id", *self.columns
        )
        for patient, *values in sorted(rows, key=lambda row: row[1]):
            found[patient].append(self.from_row(dict(zip(self.columns, values, strict=True))))
        return found

    def write(self, changes: Mapping[int, tuple[Plain, Plain]]) -> None:
        gone, fresh = models.Q(), []
        for patient, (before, after) in changes.items():
            old = {item["number"]: item for item in before.get(self.name, ())}
            for item in after.get(self.name, ()):
                if old.pop(item["number"], None) != item:
                    fresh.append(self.model(patient_id=patient, **self.to_row(item)))
            if old:
                gone |= models.Q(patient_id=patient, number__in=old)
        if gone:
            self.model._default_manager.filter(gone).delete()
        if fresh:
            self.model._default_manager.bulk_create(
                fresh,
                update_conflicts=True,
                unique_fields=["patient", "number"],
                update_fields=self.columns[1:],
            )


# Each starts with its number.
TABLES = (
    Table("wounds", Wound, state.Wound.__struct_fields__),
    Table("bruises", Bruise, state.Bruise.__struct_fields__),
    Table("conditions", Condition, state.Condition.__struct_fields__),
    Table("dues", DueRoll, ("number", "at", "kind", "wound", "detail"), _due_to_row, _row_to_due),
)
TOTALS: dict[str, type[Bloodloss | Fatigue]] = {"bloodloss": Bloodloss, "fatigue": Fatigue}


def read_injuries(patients: Collection[Patient]) -> dict[int, Plain]:
    """One query for each table, however many patients there are."""
    # Nothing has ever been numbered for a patient whose counter is still at zero.
    ever_hurt = [patient.pk for patient in patients if patient.counter]
    lists = {table.name: table.read(ever_hurt) for table in TABLES} if ever_hurt else {}
    return {
        patient.pk: {
            "track": patient.track,
            "warned": patient.warned,
            "counter": patient.counter,
            **{name: found[patient.pk] for name, found in lists.items()},
            **{name: vars(total) for name in TOTALS if (total := getattr(patient, name, None))},
        }
        for patient in patients
    }


def write_injuries(changes: Mapping[int, tuple[Plain, Plain]]) -> None:
    """Write the difference between each patient's state before and after."""
    for table in TABLES:
        table.write(changes)
    for patient, (before, after) in changes.items():
        for name, model in TOTALS.items():
            if name in after and after[name] != before.get(name):
                model(patient_id=patient, **after[name]).save(force_insert=name not in before)
            elif name in before and name not in after:
                model._default_manager.filter(patient_id=patient).delete()
        own = {
            name: after.get(name, empty) for name, empty in (("track", {}), ("warned", []), ("counter", 0))
        }
        if changed := {
            name: value for name, value in own.items() if (before.get(name) or None) != (value or None)
        }:
            Patient.objects.filter(pk=patient).update(**changed)
