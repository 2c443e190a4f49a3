"""A character as the API shows it."""

from decimal import Decimal
from typing import Any, TypedDict, cast

import msgspec
from msgspec import UNSET, Struct, UnsetType

from campaign.access import Sight, Viewer
from campaign.models import Character
from injuries.rules import state
from injuries.rules.case import Case
from injuries.rules.events import Roll
from injuries.rules.overview import overview
from injuries.rules.rolls import place_in_queue
from injuries.rules.summary import Penalty


class Location(Struct):
    key: str
    label: str
    kind: str
    dr: int
    hard: int
    soft: int


class Injury(TypedDict):
    """A ruleset may add fields of its own, such as `severity`."""

    id: str
    location: str | None
    level: str
    points: int
    at: int
    notation: str
    notes: list[str]
    outlook: str
    healed_at: int | None
    type: str | None


class Total(Struct):
    points: int
    level: str


class Condition(Struct):
    id: str
    kind: str
    location: str | None
    wound: str | None
    since: int
    detail: str
    note: str


class Modifier(Struct):
    value: int
    reason: str


class OwedRoll(Struct):
    id: str
    kind: str
    label: str
    target: int | None
    modifiers: list[Modifier]
    dice: str
    text: str
    chance: int | None
    wound: str | None
    choices: dict[str, str]
    most_effort: int
    healer: str | None
    """For a treatment's roll, whose it is to make."""


class UnderWay(Struct):
    """A treatment. Its roll will have the same id."""

    id: str
    kind: str
    label: str
    at: int
    healer: str | None


class Upcoming(Struct):
    kind: str
    label: str
    at: int


class Named(Struct, tag_field="sight"):
    id: str
    name: str
    npc: bool
    owner: str | None
    status: str
    state: str


class Glimpse(Named, tag="word"):
    """All that a viewer knows of a character whose numbers they may not see."""

    under_way: list[UnderWay] | UnsetType = UNSET
    rolls: list[OwedRoll] | UnsetType = UNSET
    """Both are there only while the viewer's own character is treating this one."""


class Sheet(Named, tag="full"):
    hidden: bool
    revision: int
    auto_roll: bool
    basic_speed: Decimal
    stats: dict[str, Any]
    traits: dict[str, Any]
    skills: dict[str, Any]
    body: str | dict[str, Any]
    armor: dict[str, str]
    attacks: list[dict[str, str]]
    notes: str
    locations: list[Location]
    wounds: list[Injury]
    bruises: list[Injury]
    bloodloss: Total | None
    fatigue: Total | None
    conditions: list[Condition]
    penalties: list[Penalty]
    warnings: list[str]
    rolls: list[OwedRoll]
    upcoming: list[Upcoming]
    under_way: list[UnderWay]
    track: dict[str, int | None]
    treatments: list[str]
    """The kinds that this viewer can use now."""
    gm_notes: str | UnsetType = UNSET


CharacterReply = Sheet | Glimpse


def show_characters(viewer: Viewer, cases: dict[Character, Case[Any]]) -> list[CharacterReply]:
    return [show_character(viewer, each, case) for each, case in cases.items() if viewer.sight(each)]


def show_character(viewer: Viewer, character: Character, case: Case[Any]) -> CharacterReply:
    seen = overview(case)
    glimpse = (
        character.public_id,
        character.name,
        character.npc,
        character.owner_name or None,
        str(character.status),
        seen.state.key,
    )
    treatments = [_under_way(viewer, character, due) for due in viewer.under_way(character, case)]
    if viewer.sight(character) is not Sight.FULL:
        rolls = [_roll(viewer, character, case, due) for due in viewer.to_answer(character, case)]
        return Glimpse(*glimpse, treatments, rolls) if treatments else Glimpse(*glimpse)
    injuries, ruleset = case.injuries, case.ruleset
    coming = sorted(
        (due for due in injuries.dues if due.at > case.now and due.event.listed), key=place_in_queue
    )
    return Sheet(
        *glimpse,
        hidden=character.hidden,
        revision=character.revision,
        auto_roll=case.profile.auto_roll,
        basic_speed=character.basic_speed,
        stats=msgspec.to_builtins(case.stats),
        traits=msgspec.to_builtins(case.traits),
        skills=msgspec.to_builtins(case.skills),
        body=msgspec.to_builtins(case.profile.body),
        armor={key: str(armor) for key, armor in case.profile.armor.items()},
        attacks=character.attacks,
        notes=character.notes,
        locations=[
            Location(each.key, each.label, each.kind, dr.total, dr.hard, dr.soft)
            for each in case.body.locations
            for dr in [case.dr(each)]
        ],
        wounds=[_injury(character, case, each) for each in injuries.wounds],
        bruises=[_injury(character, case, each) for each in injuries.bruises],
        bloodloss=_total(injuries.bloodloss),
        fatigue=_total(injuries.fatigue),
        conditions=[_condition(character, case, each) for each in injuries.conditions],
        penalties=seen.summary.penalties,
        warnings=seen.summary.warnings,
        rolls=[_roll(viewer, character, case, due) for due in viewer.owed(case)],
        upcoming=[Upcoming(due.event.key(), due.event.title(), due.at) for due in coming],
        under_way=treatments,
        track=seen.summary.track,
        treatments=[
            key
            for key, kind in ruleset.action_kinds.items()
            if viewer.may_do(kind, character) and kind.offered(case)
        ],
        gm_notes=character.gm_notes if viewer.is_gm else UNSET,
    )


def _injury(character: Character, case: Case[Any], injury: state.Wound[Any] | state.Bruise) -> Injury:
    described = case.ruleset.describe(case, injury)
    common = Injury(
        id=character.id_of(injury.number),
        location=injury.location,
        level=injury.level,
        points=injury.points,
        at=injury.at,
        notation=described.notation,
        notes=described.notes,
        outlook=described.outlook,
        healed_at=described.healed_at,
        type=getattr(injury, "type", None),
    )
    return cast("Injury", common | described.extra)


def _total(total: state.Bloodloss | state.Fatigue | None) -> Total | None:
    return Total(total.points, total.level) if total else None


def _condition(character: Character, case: Case[Any], condition: state.Condition) -> Condition:
    return Condition(
        id=character.id_of(condition.number),
        kind=condition.kind,
        location=condition.location,
        wound=character.id_of(condition.wound) if condition.wound else None,
        since=condition.since,
        detail=case.ruleset.explain(case, condition),
        note=condition.note,
    )


def _healer(viewer: Viewer, due: state.Due[Any]) -> str | None:
    healer = viewer.healer_of(due)
    return healer.public_id if healer else None


def _under_way(viewer: Viewer, character: Character, due: state.Due[Any]) -> UnderWay:
    return UnderWay(
        character.id_of(due.number), due.event.key(), due.event.title(), due.at, _healer(viewer, due)
    )


def _roll(viewer: Viewer, character: Character, case: Case[Any], due: state.Due[Roll[Any]]) -> OwedRoll:
    """Its modifiers and its wound tell of the sheet, so they are for those who see that."""
    full = viewer.sight(character) is Sight.FULL
    roll = due.event
    check = roll.check(case)
    return OwedRoll(
        id=character.id_of(due.number),
        kind=roll.key(),
        label=roll.title(),
        target=check.target,
        modifiers=[Modifier(*each) for each in check.modifiers if full],
        dice=check.notation,
        text=". ".join(filter(None, [check.working if full else "", check.instruction])) + ".",
        chance=check.chance,
        wound=character.id_of(roll.subject) if full and roll.subject else None,
        choices=check.choices,
        most_effort=check.most_effort,
        healer=_healer(viewer, due),
    )
