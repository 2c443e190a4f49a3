"""A character as the API shows it. The names of these classes are in the OpenAPI schema."""

from decimal import Decimal
from typing import Any, TypedDict, TypeVar, cast

import msgspec
from msgspec import UNSET, Struct, UnsetType

from campaign.access import Viewer
from campaign.models import Character
from campaign.readmodel.characters import VisibleCharacter, VisibleSheet, read_character
from campaign.readmodel.effects import RunningEffect
from campaign.readmodel.items import UpcomingEvent, VisibleInjury
from injuries.rules.case import Case
from injuries.rules.effects.sheet import FatigueOwed
from injuries.rules.summary import Penalty

T = TypeVar("T")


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
    """For a treatment's roll, the id of the healer who makes it."""


class UnderWay(Struct):
    """A treatment. Its roll will have the same id."""

    id: str
    kind: str
    label: str
    at: int
    healer: str | None


class CharacterBase(Struct, tag_field="sight"):
    id: str
    name: str
    npc: bool
    owner: str | None
    status: str
    state: str


class BriefCharacter(CharacterBase, tag="word"):
    """All that a viewer knows of a character whose numbers they may not see."""

    under_way: list[UnderWay] | UnsetType = UNSET
    rolls: list[OwedRoll] | UnsetType = UNSET
    """Both are there only while the viewer's own character is treating this one."""
    destroyed: bool | UnsetType = UNSET


class FullCharacter(CharacterBase, tag="full"):
    hidden: bool
    revision: int
    auto_roll: bool
    mook: bool
    basic_speed: Decimal
    stats: dict[str, Any]
    traits: dict[str, Any]
    skills: dict[str, Any]
    body: str | dict[str, Any]
    armor: dict[str, str]
    attacks: list[dict[str, Any]]
    remedies: list[dict[str, Any]]
    energy_reserve: int | None
    """What is left of it, for those who have one."""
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
    effects: list[RunningEffect]
    fatigue_owed: list[FatigueOwed]
    upcoming: list[UpcomingEvent]
    under_way: list[UnderWay]
    track: dict[str, int | None]
    treatments: list[str]
    """The kinds that this viewer can use now."""
    gm_notes: str | UnsetType = UNSET
    destroyed: bool | UnsetType = UNSET
    """There, and true, only for an object whose state is `dead`."""


CharacterReply = FullCharacter | BriefCharacter


def show_characters(viewer: Viewer, cases: dict[Character, Case[Any]]) -> list[CharacterReply]:
    return [_show(read_character(viewer, each, case)) for each, case in cases.items() if viewer.sight(each)]


def _show(seen: VisibleCharacter) -> CharacterReply:
    named = (seen.id, seen.name, seen.npc, seen.owner, seen.status, seen.state.key)
    under_way, rolls = _convert(seen.under_way, list[UnderWay]), _convert(seen.rolls, list[OwedRoll])
    if not isinstance(seen, VisibleSheet):
        brief = BriefCharacter(*named, under_way, rolls) if under_way else BriefCharacter(*named)
        brief.destroyed = seen.destroyed or UNSET
        return brief
    return FullCharacter(
        *named,
        destroyed=seen.destroyed or UNSET,
        hidden=seen.hidden,
        revision=seen.revision,
        auto_roll=seen.profile.auto_roll,
        mook=seen.profile.mook,
        basic_speed=seen.basic_speed,
        stats=msgspec.to_builtins(seen.stats),
        traits=msgspec.to_builtins(seen.traits),
        skills=msgspec.to_builtins(seen.skills),
        body=msgspec.to_builtins(seen.profile.body),
        armor={key: str(armor) for key, armor in seen.profile.armor.items()},
        attacks=seen.attacks,
        remedies=[msgspec.structs.asdict(each) for each in seen.profile.remedies],
        energy_reserve=seen.energy_reserve,
        notes=seen.notes,
        locations=[
            Location(at.key, at.label, at.kind, dr.total, dr.hard, dr.soft) for at, dr in seen.locations
        ],
        wounds=[_injury(each) for each in seen.wounds],
        bruises=[_injury(each) for each in seen.bruises],
        bloodloss=_convert(seen.bloodloss, Total) if seen.bloodloss else None,
        fatigue=_convert(seen.fatigue, Total) if seen.fatigue else None,
        conditions=_convert(seen.conditions, list[Condition]),
        penalties=seen.penalties,
        warnings=seen.warnings,
        rolls=rolls,
        effects=_convert(seen.effects, list[RunningEffect]),
        fatigue_owed=seen.fatigue_owed,
        upcoming=seen.upcoming,
        under_way=under_way,
        track=seen.track,
        treatments=[kind.key() for kind in seen.action_kinds if seen.may_do(kind)],
        gm_notes=UNSET if seen.gm_notes is None else seen.gm_notes,
    )


def _convert(items: object, reply: type[T]) -> T:
    """Take from the read model's items the attributes that the reply declares."""
    return msgspec.convert(items, reply, from_attributes=True)


def _injury(injury: VisibleInjury) -> Injury:
    described = injury.description
    common = Injury(
        id=injury.id,
        location=injury.location,
        level=injury.level,
        points=injury.points,
        at=injury.at,
        notation=described.notation,
        notes=described.notes,
        outlook=described.outlook,
        healed_at=described.healed_at,
        type=injury.type,
    )
    return cast("Injury", common | described.extra)
