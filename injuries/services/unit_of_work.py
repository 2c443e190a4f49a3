"""A unit holds the patients that one request works on."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import Exists, OuterRef, Q

from injuries.models import Condition, DueRoll, Patient
from injuries.rules.case import Case, World
from injuries.rules.profile import Profile
from injuries.services.rows import Plain, read_patients, write_injuries


@dataclass(frozen=True)
class Snapshot:
    """A patient as plain values with no database keys. The profile is there only if it changed."""

    injuries: Plain
    profile: Plain | None


def due_by(moment: int, *, patient: str) -> Exists:
    """A filter for rows whose patient, in the field of that name, has something due by then."""
    return Exists(DueRoll.objects.filter(patient=OuterRef(patient), at__lte=moment))


def treated_by(healers: Collection[int] | None = None, *, patient: str) -> Q:
    """A like filter for patients whom one of these healers is working on, or by default any healer."""
    whose = Q(healer__isnull=False) if healers is None else Q(healer__in=healers)
    treatments, kept_up = (
        Exists(model.objects.filter(whose, patient=OuterRef(patient))) for model in (DueRoll, Condition)
    )
    return Q(treatments) | Q(kept_up)


class UnitOfWork:
    def __init__(self, world: World) -> None:
        self.world = world
        self.cases: dict[int, Case[Any]] = {}
        self._stored: dict[int, tuple[Profile | None, Plain]] = {}

    def open(self, patients: Iterable[int]) -> None:
        """Load the patients with these keys, unless they are open already."""
        for patient, saved in read_patients([each for each in patients if each not in self.cases]).items():
            profile = msgspec.convert(saved, Profile)
            self.cases[patient] = case = self.world.admit(profile, self.world.ruleset.load(saved))
            self._stored[patient] = (profile, msgspec.to_builtins(case.injuries))

    def admit(self, profile: Profile) -> Patient:
        """Create an unhurt patient."""
        case = self.world.admit(profile)
        injuries = msgspec.to_builtins(case.injuries)
        patient = Patient.objects.create(**_columns(profile), track=injuries["track"])
        self.cases[patient.pk] = case
        self._stored[patient.pk] = (None, injuries)
        return patient

    def replace(
        self, patient: int, *, profile: Profile | None = None, injuries: Plain | None = None
    ) -> Case[Any]:
        """Give an open patient another profile or state. The counter never goes back."""
        old = self.cases[patient]
        state = old.injuries if injuries is None else self.world.ruleset.load(injuries)
        state.counter = max(state.counter, old.injuries.counter)
        self.cases[patient] = case = self.world.admit(profile or old.profile, state, number=old.number)
        case.log = old.log
        return case

    def stored(self, patient: int) -> Plain:
        """The patient's injuries as they were loaded or last saved."""
        return self._stored[patient][1]

    def differences(self) -> dict[int, Snapshot]:
        """A snapshot of each patient who has changed since they were loaded or last saved."""
        snapshots = {}
        for patient, case in self.cases.items():
            old_profile, before = self._stored[patient]
            after = msgspec.to_builtins(case.injuries)
            edited = case.profile != old_profile
            if edited or after != before:
                snapshots[patient] = Snapshot(after, msgspec.to_builtins(case.profile) if edited else None)
        return snapshots

    def save(self, differences: dict[int, Snapshot] | None = None) -> dict[int, Snapshot]:
        """Write the differences, and give them. Find them beforehand to keep a transaction short."""
        snapshots = self.differences() if differences is None else differences
        changes = {}
        for patient, snapshot in snapshots.items():
            (old_profile, before), profile = self._stored[patient], self.cases[patient].profile
            if snapshot.profile is not None and old_profile:
                Patient.objects.filter(pk=patient).update(**_columns(profile))
            if snapshot.injuries != before:
                changes[patient] = (before, snapshot.injuries)
            self._stored[patient] = (profile, snapshot.injuries)
        write_injuries(changes)
        return snapshots


def _columns(profile: Profile) -> Plain:
    columns: Plain = msgspec.to_builtins(msgspec.structs.asdict(profile))
    return columns
