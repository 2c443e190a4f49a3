"""Reads and writes the rows that hold the engine's state, which comes and goes as plain values."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from django.db import connection, models

from injuries.models import Bloodloss, Bruise, Condition, DueRoll, Fatigue, Patient, Wound
from injuries.rules import state
from injuries.rules.profile import Profile
from injuries.services.consistency import consistent_reads

Plain = dict[str, Any]

ROWS_TO_A_QUERY = 100


def _due_to_row(due: Plain) -> Plain:
    row = dict(due)
    detail = dict(row.pop("event"))
    return row | {"kind": detail.pop("kind"), "wound": detail.pop("wound", None), "detail": detail}


def _row_to_due(row: Plain) -> Plain:
    subject = {} if row["wound"] is None else {"wound": row["wound"]}
    return row | {"event": {"kind": row["kind"], **subject, **row["detail"]}}


class Table(NamedTuple):
    """One of the state's lists, and the model that holds it. Its columns start with the number."""

    name: str
    model: type[models.Model]
    columns: tuple[str, ...]
    to_row: Callable[[Plain], Plain] = dict
    from_row: Callable[[Plain], Plain] = dict

    def write(self, changes: Mapping[int, tuple[Plain, Plain]]) -> None:
        gone, fresh = set[tuple[int, int]](), []
        for patient, (before, after) in changes.items():
            old = {item["number"]: item for item in before.get(self.name, ())}
            for item in after.get(self.name, ()):
                if old.pop(item["number"], None) != item:
                    fresh.append(self.to_row(item) | {"patient_id": patient})
            gone |= {(patient, number) for number in old}
        if gone:
            rows = self.model._default_manager
            # Looking the keys up is far quicker than building a condition for each patient.
            keys = rows.filter(patient_id__in={patient for patient, _ in gone}).values_list(
                "pk", "patient_id", "number"
            )
            rows.filter(pk__in=[pk for pk, patient, number in keys if (patient, number) in gone]).delete()
        _upsert(self.model, fresh, ["patient_id", "number"], self.columns[1:])


TABLES = (
    Table("wounds", Wound, state.Wound.__struct_fields__),
    Table("bruises", Bruise, state.Bruise.__struct_fields__),
    Table("conditions", Condition, state.Condition.__struct_fields__),
    Table(
        "dues",
        DueRoll,
        ("number", "at", "kind", "wound", "detail", "secret", "healer", "put_off"),
        _due_to_row,
        _row_to_due,
    ),
)
TOTALS: dict[str, tuple[type[Bloodloss | Fatigue], tuple[str, ...]]] = {
    "bloodloss": (Bloodloss, state.Bloodloss.__struct_fields__),
    "fatigue": (Fatigue, state.Fatigue.__struct_fields__),
}
# The parts of the state that the patient's own row holds, and their values for somebody unhurt.
OWN_COLUMNS: Plain = {
    "track": {},
    "effects": [],
    "wear": {},
    "reserve_spent": 0,
    "warned": [],
    "causes": {},
    "counter": 0,
    "secret_counter": 0,
}
# Nearly every request narrows these, and naming their columns takes longer than running them.
_PATIENTS = Patient.objects.values(
    "pk",
    *Profile.__struct_fields__,
    *OWN_COLUMNS,
    *(f"{name}__{column}" for name, (_, columns) in TOTALS.items() for column in columns),
)
_ROWS = {table.name: table.model._default_manager.values("patient_id", *table.columns) for table in TABLES}


def read_patients(keys: Collection[int]) -> dict[int, Plain]:
    """Each one's profile and injuries in one dictionary. It takes five queries, however many there are."""
    if not keys:
        return {}
    with consistent_reads():
        patients = {row["pk"]: row for row in _PATIENTS.filter(pk__in=keys)}
        # Nothing has ever been numbered for a patient whose counters are still at zero.
        ever_hurt = [
            key for key, patient in patients.items() if patient["counter"] or patient["secret_counter"]
        ]
        for table in TABLES:
            for row in sorted(_ROWS[table.name].filter(patient_id__in=ever_hurt), key=itemgetter("number")):
                patients[row["patient_id"]].setdefault(table.name, []).append(table.from_row(row))
    for patient in patients.values():
        for name, (_, columns) in TOTALS.items():
            if patient[f"{name}__level"] is not None:
                patient[name] = {column: patient[f"{name}__{column}"] for column in columns}
    return patients


def write_injuries(changes: Mapping[int, tuple[Plain, Plain]]) -> None:
    """Write the difference between each patient's state before and after."""
    for table in TABLES:
        table.write(changes)
    for name, (model, columns) in TOTALS.items():
        changed = {
            key: after.get(name)
            for key, (before, after) in changes.items()
            if after.get(name) != before.get(name)
        }
        if gone := [key for key, total in changed.items() if not total]:
            model._default_manager.filter(patient_id__in=gone).delete()
        totals = [total | {"patient_id": key} for key, total in changed.items() if total]
        _upsert(model, totals, ["patient_id"], columns)
    own = {key: _own(after) for key, (before, after) in changes.items() if _own(after) != _own(before)}
    _upsert(Patient, [columns | {"id": key} for key, columns in own.items()], ["id"], OWN_COLUMNS)


def _own(state: Plain) -> Plain:
    return {name: state.get(name, unhurt) for name, unhurt in OWN_COLUMNS.items()}


def _upsert(model: type[models.Model], rows: list[Plain], key: Sequence[str], columns: Iterable[str]) -> None:
    """Insert rows, or update these columns of those that are there.

    This is raw SQL because an undo can bring back 20,000 rows while it holds SQLite's one write lock. That
    takes 0.2 s here, and with `bulk_create` would make every other table wait a full second.
    """
    if not rows:
        return
    quote = connection.ops.quote_name
    fields = [each for each in model._meta.concrete_fields if not each.primary_key or each.attname in key]
    values = list(zip(*(_column(field, rows) for field in fields), strict=True))
    table, names = quote(model._meta.db_table), ", ".join(quote(field.attname) for field in fields)
    updates = ", ".join(f"{name} = EXCLUDED.{name}" for name in map(quote, columns))
    blanks = f"({', '.join(['%s'] * len(fields))})"
    with connection.cursor() as cursor:
        for start in range(0, len(values), ROWS_TO_A_QUERY):
            some = values[start : start + ROWS_TO_A_QUERY]
            cursor.execute(
                f"INSERT INTO {table} ({names}) VALUES {', '.join([blanks] * len(some))} "
                f"ON CONFLICT ({', '.join(map(quote, key))}) DO UPDATE SET {updates}",
                list(chain.from_iterable(some)),
            )


def _column(field: "models.Field[Any, Any]", rows: list[Plain]) -> list[Any]:
    name, default = field.attname, field.get_default()
    values = [row.get(name, default) for row in rows]
    if isinstance(field, models.JSONField):
        return [msgspec.json.encode(value).decode() for value in values]
    return values
