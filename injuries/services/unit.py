"""The unit of work: load patients, let the rules change them in memory, and write what differs."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import transaction

from injuries.models import Patient
from injuries.rules.case import Case, World
from injuries.rules.profile import Profile
from injuries.services.rows import Plain, read_patients, write_injuries

PatientOrKey = Patient | int


@dataclass(frozen=True)
class Snapshot:
    """A patient as plain values with no database keys. The profile is there only if it changed."""

    injuries: Plain
    profile: Plain | None


class UnitOfWork:
    """Patients in memory, as the engine's cases. Nothing that is done to them is written until `save`."""

    def __init__(self, world: World, *, lock: bool = False) -> None:
        """With `lock`, each patient's row is locked as it is loaded, which needs a transaction."""
        self.world, self.lock = world, lock
        self.cases: dict[int, Case[Any]] = {}
        self._stored: dict[int, tuple[Profile | None, Plain]] = {}

    def open(self, patients: Iterable[PatientOrKey]) -> list[Case[Any]]:
        """These patients' cases, loading those not yet open. As a healer, each is numbered by their key."""
        keys = [each.pk if isinstance(each, Patient) else each for each in patients]
        missing = set(keys) - self.cases.keys()
        if self.lock:
            list(Patient.objects.select_for_update().filter(pk__in=missing).order_by("pk").values("pk"))
        for key, case in read_cases(self.world, missing).items():
            self._track(key, case)
        if unknown := missing - self.cases.keys():
            raise Patient.DoesNotExist(f"No patient has the key {unknown.pop()}.")
        return [self.cases[key] for key in keys]

    def open_copy(self, patient: int, case: Case[Any]) -> None:
        """Open a patient from a case that has just been read, with no query. That case is left as it is."""
        injuries = self.world.ruleset.duplicate(case.injuries)
        self._track(patient, self.world.admit(case.profile, injuries, number=patient))

    def case(self, patient: PatientOrKey) -> Case[Any]:
        return self.open([patient])[0]

    def create(self, profile: Profile) -> Patient:
        case = self.world.admit(profile)
        injuries = msgspec.to_builtins(case.injuries)
        patient = Patient.objects.create(**_columns(profile), track=injuries["track"])
        case.number = patient.pk
        self.cases[patient.pk] = case
        self._stored[patient.pk] = (None, injuries)
        return patient

    def replace(
        self, patient: int, *, profile: Profile | None = None, injuries: Plain | None = None
    ) -> Case[Any]:
        """Give an open patient another profile or state. The counters never go back."""
        old = self.cases[patient]
        state = old.injuries if injuries is None else self.world.ruleset.load(injuries)
        state.count_on_from(old.injuries)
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

    @transaction.atomic(savepoint=False)
    def save(self, differences: dict[int, Snapshot] | None = None) -> None:
        """Write the differences. Find them beforehand to keep the transaction short."""
        changes = {}
        for patient, snapshot in (self.differences() if differences is None else differences).items():
            (old_profile, before), profile = self._stored[patient], self.cases[patient].profile
            if snapshot.profile is not None and old_profile:
                Patient.objects.filter(pk=patient).update(**_columns(profile))
            if snapshot.injuries != before:
                changes[patient] = (before, snapshot.injuries)
            self._stored[patient] = (profile, snapshot.injuries)
        write_injuries(changes)

    def _track(self, patient: int, case: Case[Any]) -> None:
        self.cases[patient] = case
        self._stored[patient] = (case.profile, msgspec.to_builtins(case.injuries))


def read_cases(world: World, keys: Collection[int]) -> dict[int, Case[Any]]:
    """These patients' cases by key, to look at. Only those that a `UnitOfWork` opens can be saved."""
    return {
        key: world.admit(msgspec.convert(saved, Profile), world.ruleset.load(saved), number=key)
        for key, saved in read_patients(keys).items()
    }


@contextmanager
def unit_of_work(within: World | UnitOfWork) -> Iterator[UnitOfWork]:
    """Begin a unit that is saved when the block ends, or join the one that is given and leave it unsaved.

    If the block raises, a unit that began here saves nothing, and the world's clock is put back.
    """
    if isinstance(within, UnitOfWork):
        yield within
        return
    unit, start = UnitOfWork(within, lock=True), within.now
    try:
        with transaction.atomic():
            yield unit
            unit.save()
    except BaseException:
        within.now = start
        raise


def _columns(profile: Profile) -> Plain:
    columns: Plain = msgspec.to_builtins(msgspec.structs.asdict(profile))
    return columns
