"""Which injury each consequence came from, so that a change by hand can take it along."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from injuries.rules.case import Case
from injuries.rules.events import Event
from injuries.rules.state import Condition, Due

Consequence = Condition | Due[Any]
Aftereffect = Condition | Event[Any]

BLOW = "blow"
EFFECT = "effect"
HAND = "hand"


class Origin(Struct, array_like=True):
    number: int
    """Of the condition or due item, or of a fire that a wound lit, or the burn from that."""
    by: str | None
    """`BLOW`, `EFFECT`, `HAND` or the key of the roll that brought it about."""
    injuries: list[int] | None
    """Empty for what no injury caused, and None where it is not known which did."""


class Spill(Struct, array_like=True):
    """The part of the bloodloss that one kind of bleeding took from these wounds."""

    kind: str
    wounds: list[int]
    points: Annotated[int, Meta(ge=0)]


class Ledger(Struct, omit_defaults=True):
    """The base of a ruleset's track."""

    origins: list[Origin] = []
    spills: list[Spill] = []
    switches: dict[str, list[str]] = {}
    """By a wound's number, the switches of its blow that a trait names."""


def ledger_of(case: Case[Any]) -> Ledger:
    """A track with another base keeps nothing, so its consequences are of unknown origin."""
    return case.track if isinstance(case.track, Ledger) else Ledger()


def origin_of(case: Case[Any], item: Consequence) -> Origin:
    known = (each for each in ledger_of(case).origins if each.number == item.number)
    return next(known, Origin(item.number, None, None))


def note(case: Case[Any], origin: Origin) -> None:
    ledger = ledger_of(case)
    ledger.origins = [*(each for each in ledger.origins if each.number != origin.number), origin]


def effect_of(item: Consequence) -> Aftereffect:
    return item if isinstance(item, Condition) else item.event


def could_cause(case: Case[Any], injury: Any, effect: Aftereffect, by: str | None) -> bool:
    ruling = case.ruleset.combined.rule_on_cause(case, injury, effect, by)
    return case.ruleset.could_cause(case, injury, effect, by) if ruling is None else ruling


def suspects(case: Case[Any], condition: Condition) -> list[int]:
    """The wounds that may be behind a condition: those that it came from, and any taken while it held."""
    known = origin_of(case, condition).injuries
    return [
        wound.number
        for wound in case.wounds
        if known is None or wound.number in known or wound.number > condition.number
    ]


class tracing:  # noqa: N801 (a class, since every roll enters one and a generator is slower)
    """Note the origin of whatever a blow, a roll or an edit adds to the sheet meanwhile."""

    def __init__(self, case: Case[Any], by: str, subject: int | None = None) -> None:
        self.case, self.by, self.subject = case, by, subject

    def __enter__(self) -> None:
        state = self.case.injuries
        self.last, self.earlier = state.counter, state.conditions.copy()

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None and self.case.injuries.counter != self.last:
            _trace(self.case, self.by, self.subject, self.last, self.earlier)


def _trace(case: Case[Any], by: str, subject: int | None, last: int, earlier: list[Condition]) -> None:
    """`last` is where the counter stood before, and `earlier` the conditions then."""
    state = case.injuries
    # Rules ask where a condition came from, but only a change by hand asks that of a due item.
    traced: list[Consequence] = [*state.conditions, *(state.dues if case.world.reports else ())]
    if not (items := [each for each in traced if last < each.number <= state.counter]):
        return
    fresh = [wound.number for wound in case.wounds if wound.number > last]
    involved = [each for each in case.injuries_on_sheet if each.number in (subject, *fresh)]
    present = {each.number for each in state.conditions}
    ended = [each for each in earlier if each.number not in present]
    for item in items:
        causes = [each.number for each in involved if could_cause(case, each, effect_of(item), by)]
        if isinstance(item, Condition) and by != HAND:
            causes = sorted({*causes, *_inherited(case, item, ended, from_any=not involved)})
        if causes or isinstance(item, Condition):
            note(case, Origin(item.number, by, causes if causes or by == HAND else None))


def _inherited(case: Case[Any], new: Condition, ended: Sequence[Condition], *, from_any: bool) -> set[int]:
    """A condition answers for the one that it renews, or that it has grown out of with no new injury."""
    return {
        number
        for old in ended
        if from_any or old.kind == new.kind
        for number in origin_of(case, old).injuries or ()
    }


def hand_on(case: Case[Any], parts: Collection[int], whole: int) -> None:
    """These wounds have become one, which answers for all that they caused."""

    def renamed(numbers: list[int]) -> list[int]:
        return sorted({whole if number in parts else number for number in numbers})

    ledger = ledger_of(case)
    for origin in ledger.origins:
        origin.injuries = origin.injuries and renamed(origin.injuries)
    for each in ledger.spills:
        each.wounds = renamed(each.wounds)
    if switches := {name for number in (*parts, whole) for name in ledger.switches.get(str(number), ())}:
        ledger.switches[str(whole)] = sorted(switches)


def spill(case: Case[Any], kind: str, wounds: Sequence[int | None], points: int) -> None:
    """Note where blood that is being lost comes from. Bleeding that has no wound is left out."""
    if not case.world.reports:
        return
    spills, numbers = ledger_of(case).spills, [number for number in wounds if number]
    if same := next((each for each in spills if (each.kind, each.wounds) == (kind, numbers)), None):
        same.points += points
    elif numbers:
        spills.append(Spill(kind, numbers, points))


def prune(case: Case[Any]) -> None:
    """Forget what has left the sheet. The blood that was lost first is the first to be made up."""
    ledger, state = ledger_of(case), case.injuries
    if ledger.origins:
        present = {each.number for each in state.conditions} | {each.number for each in state.dues}
        present.update(each.number for kind in (state.effects, state.wounds) for each in kind)
        ledger.origins = [each for each in ledger.origins if each.number in present]
    if ledger.switches:
        wounds = {str(each.number) for each in state.wounds}
        ledger.switches = {number: names for number, names in ledger.switches.items() if number in wounds}
    if ledger.spills:
        left = state.bloodloss.points if state.bloodloss else 0
        for each in reversed(ledger.spills):
            each.points = min(each.points, left)
            left -= each.points
        ledger.spills = [each for each in ledger.spills if each.points]
