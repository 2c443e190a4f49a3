"""What can be done to a patient.

Each service runs `within` a `World`, and is then a transaction of its own, or within a `UnitOfWork`, and then
leaves the saving to that. What the rules refuse raises `RuleError`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from injuries.models import Patient
from injuries.rules import clock, healers, play
from injuries.rules.case import Case, World
from injuries.rules.effect import ActiveEffect, Effect
from injuries.rules.errors import RuleError
from injuries.rules.events import Action
from injuries.rules.facts import Landed, Log
from injuries.rules.hit import Hit
from injuries.rules.profile import Profile
from injuries.rules.remedy import Remedy
from injuries.rules.rolls import APP_ROLLS, Answer, owed
from injuries.rules.state import Due
from injuries.services.unit import PatientOrKey, UnitOfWork, unit_of_work


def create_patient(*, profile: Profile, within: World | UnitOfWork) -> Patient:
    """Create an unhurt patient. Their row is inserted at once, even within a unit of work."""
    with unit_of_work(within) as unit:
        patient = unit.create(profile)
        play.settle(unit.case(patient))
        return patient


def apply_hit(
    *, patient: PatientOrKey, hit: Hit, within: World | UnitOfWork, leave_rolls: bool = False
) -> Landed:
    """`leave_rolls` leaves the rolls that follow owed, even for a patient who rolls automatically."""
    with unit_of_work(within) as unit:
        return play.apply_hit(unit.case(patient), hit, preview=leave_rolls)


def answer_roll(
    *, patient: PatientOrKey, number: int, within: World | UnitOfWork, answer: Answer = APP_ROLLS
) -> Log:
    """Settle the owed roll with this number, and return the patient's log.

    A remedy's healer pays for it. Within a unit of work, open them first.
    """
    with unit_of_work(within) as unit:
        case = unit.case(patient)
        due = next((due for due in owed(case) if due.number == number), None)
        if due is None:
            raise RuleError("That roll is not owed now.", field="number")
        play.answer_roll(case, due, answer)
        if case.charges and due.healer and unit is not within:
            unit.open([due.healer])
        play.collect_charges(case, unit.cases.values())
        return case.log


def treat(
    *,
    patient: PatientOrKey,
    action: Action[Any],
    within: World | UnitOfWork,
    healer: PatientOrKey | Case[Any] | None = None,
    secret: bool = False,
    take_over: bool = False,
) -> Due[Any] | None:
    """Perform one of the ruleset's actions, and return the work that it leaves under way, if any.

    `secret` keeps the healer's rolls for the GM. `take_over` hands them this treatment if it is under way.
    A healer who is not a patient, such as `care.hired_healer` gives, is passed as a case.
    """
    with unit_of_work(within) as unit:
        case, *by = unit.open([patient, healer] if isinstance(healer, Patient | int) else [patient])
        by += [healer] if isinstance(healer, Case) else []
        counter = case.injuries.counter
        play.perform(case, action, healer=by[0] if by else None, secret=secret, take_over=take_over)
        return healers.begun_since(case, counter)


def start_effect(*, patient: PatientOrKey, effect: Effect, within: World | UnitOfWork) -> ActiveEffect | None:
    """Gives None if the patient is proof against it."""
    with unit_of_work(within) as unit:
        return play.start_effect(unit.case(patient), effect)


def end_effect(*, patient: PatientOrKey, number: int, within: World | UnitOfWork) -> None:
    with unit_of_work(within) as unit:
        case = unit.case(patient)
        play.end_effect(case, _running(case, number))


def try_to_end_effect(*, patient: PatientOrKey, number: int, within: World | UnitOfWork) -> None:
    """Owe the roll that the effect allows, such as the one to put out a fire."""
    with unit_of_work(within) as unit:
        case = unit.case(patient)
        play.try_to_end_effect(case, _running(case, number))


def _running(case: Case[Any], number: int) -> ActiveEffect:
    if effect := next((each for each in case.effects if each.number == number), None):
        return effect
    raise RuleError("That effect is not running now.", field="number")


def use_remedy(
    *,
    patient: PatientOrKey,
    healer: PatientOrKey,
    remedy: Remedy,
    within: World | UnitOfWork,
    energy: int | None = None,
    modifier: int = 0,
    overdraw: bool = False,
    secret: bool = False,
) -> None:
    """Use one of the remedies in the healer's profile. The options are those of `play.use_remedy`."""
    with unit_of_work(within) as unit:
        case, by = unit.open([patient, healer])
        play.use_remedy(
            case, remedy, healer=by, energy=energy, modifier=modifier, overdraw=overdraw, secret=secret
        )


def pass_time(
    *,
    patients: Sequence[PatientOrKey],
    seconds: int,
    within: World | UnitOfWork,
    halt: clock.Halt = clock.Halt.EMERGENCIES,
    watched: Collection[PatientOrKey] | None = None,
    shown: clock.Shown = clock.Shown.HALTED,
    until_news: bool = False,
    until_quiet: bool = False,
    leave: Due[Any] | None = None,
) -> clock.Stop | None:
    """Move the world's clock on for these patients, and return why it halted early, if it did.

    Include their healers. The other arguments are those of `injuries.rules.clock.pass_time`.
    """
    if seconds < 0:
        raise RuleError("Time cannot go back.", field="seconds")
    with unit_of_work(within) as unit:
        cases = list(dict.fromkeys(unit.open(patients)))
        play.dismiss_fallen_healers(cases)
        return clock.pass_time(
            unit.world,
            cases,
            seconds,
            halt=halt,
            watched=None if watched is None else unit.open(watched),
            shown=shown,
            until_news=until_news,
            until_quiet=until_quiet,
            leave=leave,
        )
