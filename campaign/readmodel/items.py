"""The items in a sheet's lists. They hold plain values, never a model or a case."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.text import capfirst

from campaign.access import Sight, Viewer
from campaign.models import Character
from campaign.readmodel import wording
from injuries.rules.case import Case
from injuries.rules.effects.sheet import describe
from injuries.rules.events import Roll
from injuries.rules.state import Bruise, Condition, Due, Wound
from injuries.rules.summary import Description, Grade, State

MOST_BUTTONS = 24


@dataclass
class VisibleInjury:
    id: str
    name: str
    location: str | None
    level: str
    points: int
    at: int
    type: str | None
    bruise: bool
    grade: Grade
    letter: str
    description: Description
    particulars: str
    forecast: str


def read_injury(
    viewer: Viewer, character: Character, case: Case[Any], injury: Wound[Any] | Bruise
) -> VisibleInjury:
    said = describe(case, injury, secrets=viewer.is_gm)
    kind = injury.type if isinstance(injury, Wound) else None
    particulars = [said.size, kind.label.lower() if kind else "", said.notation, *said.notes]
    return VisibleInjury(
        id=character.id_of(injury.number),
        name=wording.at_location(case, case.ruleset.name_injury(injury), injury.location),
        location=injury.location,
        level=injury.level,
        points=injury.points,
        at=injury.at,
        type=kind,
        bruise=isinstance(injury, Bruise),
        grade=case.ruleset.levels[injury.level],
        letter=wording.abbreviate(injury.level, case.ruleset.levels),
        description=said,
        particulars=" · ".join(filter(None, particulars)),
        forecast=wording.healing_forecast(said, case.now),
    )


@dataclass
class VisibleCondition:
    id: str
    kind: str
    label: str
    name: str
    """The label with its location."""
    location: str | None
    wound: str | None
    since: int
    state: State
    lasting: bool
    detail: str
    note: str
    advice: str

    @property
    def particulars(self) -> str:
        return " · ".join(filter(None, [self.detail, self.note]))


def read_condition(character: Character, case: Case[Any], condition: Condition) -> VisibleCondition:
    kind = case.ruleset.condition_kinds[condition.kind]
    return VisibleCondition(
        id=character.id_of(condition.number),
        kind=condition.kind,
        label=kind.label,
        name=wording.at_location(case, kind.label, condition.location),
        location=condition.location,
        wound=character.id_of(condition.wound) if condition.wound else None,
        since=condition.since,
        state=kind.state,
        lasting=kind.lasting,
        detail=case.ruleset.explain(case, condition),
        note=condition.note,
        advice="" if condition.note else case.ruleset.advise(case, condition),
    )


@dataclass
class VisibleDue:
    """What an owed roll and a treatment under way have in common."""

    id: str
    kind: str
    label: str
    patient: str
    patient_name: str
    healer: str | None
    healer_name: str
    """Empty unless the viewer can see the healer."""


def _due_fields(viewer: Viewer, patient: Character, case: Case[Any], due: Due[Any]) -> dict[str, Any]:
    healer = viewer.healer_of(due)
    return {
        "id": patient.id_of(due.number),
        "kind": due.event.key(),
        "label": due.event.caption(case),
        "patient": patient.public_id,
        "patient_name": patient.name,
        "healer": healer.public_id if healer else None,
        "healer_name": healer.name if healer else "",
    }


@dataclass
class VisibleRoll(VisibleDue):
    mine: bool
    """It is the viewer's to answer."""
    target: int | None
    dice: str
    instruction: str
    chance: int | None
    choices: dict[str, str]
    most_effort: int
    passes_or_fails: bool
    totals: dict[str, bool]
    """Each total that the dice can show, and whether it passes. Empty if there are too many for buttons."""
    # These tell of the sheet, so they stay empty without full sight.
    modifiers: tuple[Mapping[str, Any], ...] = ()
    working: str = ""
    wound: str | None = None
    wound_name: str = ""

    @property
    def text(self) -> str:
        return ". ".join(filter(None, [self.working, self.instruction])) + "."

    @property
    def prompt(self) -> str:
        """`Roll 9 or less (37%)`"""
        return self.instruction + ("" if self.chance is None else f" ({self.chance}%)")

    @property
    def about(self) -> str:
        """`For a Serious wound to the torso (6 IP), by Arnie.`"""
        parts = [self.wound_name and f"for {self.wound_name}", self.healer_name and f"by {self.healer_name}"]
        text = ", ".join(filter(None, parts))
        return text and f"{capfirst(text)}."


def read_roll(viewer: Viewer, patient: Character, case: Case[Any], due: Due[Roll[Any]]) -> VisibleRoll:
    check = due.event.check(case)
    totals = check.totals if len(check.totals) <= MOST_BUTTONS else ()
    roll = VisibleRoll(
        **_due_fields(viewer, patient, case, due),
        mine=viewer.answers(patient, due),
        target=check.target,
        dice=check.notation,
        instruction=check.instruction,
        chance=check.chance,
        choices=check.choices,
        most_effort=check.most_effort,
        passes_or_fails=check.passes_or_fails,
        totals={str(total): check.passes_or_fails and check.judge(total).success for total in totals},
    )
    if viewer.sight(patient) is Sight.FULL:
        roll.modifiers = tuple(each._asdict() for each in check.modifiers)
        roll.working = check.working
        if number := due.event.subject:
            injury = case.injury(number)
            roll.wound = patient.id_of(number)
            roll.wound_name = f"{case.named(injury)} ({case.ruleset.describe(case, injury).size})"
    return roll


@dataclass
class VisibleTreatment(VisibleDue):
    at: int
    seconds_left: int
    """0 once only the roll is left."""
    may_stop: bool
    may_take_over: bool
    wound: str | None


def read_treatment(
    viewer: Viewer, patient: Character, case: Case[Any], due: Due[Any], now: int
) -> VisibleTreatment:
    action = case.ruleset.action_kinds.get(due.event.key())
    return VisibleTreatment(
        **_due_fields(viewer, patient, case, due),
        at=due.at,
        seconds_left=max(due.at - now, 1) if due.at > case.now else 0,
        may_stop=viewer.may_stop(patient, due),
        may_take_over=action is not None and viewer.may_take_over(action, patient, due),
        wound=patient.id_of(due.event.subject) if due.event.subject else None,
    )


@dataclass
class UpcomingEvent:
    kind: str
    label: str
    at: int


@dataclass
class GaugeButton:
    action: str
    sign: str
    label: str
    offered: bool
    """If not, its place is kept empty, so that its neighbor does not slide under the finger."""
