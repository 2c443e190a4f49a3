"""The effects on a sheet, and those that saved attacks carry. A secret one is the GM's alone."""

from typing import Any

from msgspec import Struct

from campaign.access import Viewer
from campaign.models import Character
from injuries.rules.case import Case
from injuries.rules.effect import Effect
from injuries.rules.effects.course import can_try_to_end
from injuries.rules.effects.sheet import course_of, progress_of
from injuries.rules.effects.wording import wording_of
from injuries.rules.typed import comparable


class RunningEffect(Struct):
    id: str
    name: str
    secret: bool
    since: int
    course: str
    progress: str
    definition: Effect


class VisibleEffect(RunningEffect):
    """With what a page needs for its buttons, which the API leaves out."""

    may_end: bool
    may_try: bool
    """The viewer may call for the roll that ends it."""
    stop: str
    """What that roll is for: `put out the flames`."""


def read_effects(viewer: Viewer, character: Character, case: Case[Any]) -> list[VisibleEffect]:
    return [
        VisibleEffect(
            id=character.id_of(each.number),
            name=each.definition.name,
            secret=each.definition.secret,
            since=each.since,
            course=course_of(each.definition, case.fatigue_unit),
            progress=progress_of(case, each),
            definition=each.definition,
            may_end=viewer.may_edit(character),
            may_try=viewer.controls(character) and can_try_to_end(case, each),
            stop=wording_of(each.definition).stop,
        )
        for each in viewer.effects(case)
    ]


def read_attacks(viewer: Viewer, character: Character) -> list[dict[str, Any]]:
    return [
        {name: value for name, value in attack.items() if name != "effect"}
        if has_secret_effect(attack) and not viewer.is_gm
        else attack
        for attack in character.attacks
    ]


def find_attack(attacks: list[dict[str, Any]], name: str) -> dict[str, Any]:
    """The saved attack of this name, in any letter case. Empty if there is none."""
    return next((each for each in attacks if comparable(each["name"]) == comparable(name)), {})


def has_secret_effect(attack: dict[str, Any]) -> bool:
    return bool(attack.get("effect", {}).get("secret"))
