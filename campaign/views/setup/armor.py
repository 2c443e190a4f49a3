"""The armor on a character form: a few fields that cover the whole body, then one for each location."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from injuries.rules.armor import Armor
from injuries.rules.body import ALL, GROUPS, Body
from injuries.rules.errors import RuleError, quote
from injuries.rules.profile import Profile
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import label_of, listed

PREFIX = "armor."


@dataclass(frozen=True)
class ArmorPlace:
    name: str
    label: str
    value: str
    inherited: str
    """What the place wears while its field is empty."""
    note: str
    """The ruleset's reading of the DR."""
    broad: bool
    """It is the whole body, the torso or a group, and so is always shown."""


def armor_values(profile: Profile) -> dict[str, str]:
    return {PREFIX + key: str(armor) for key, armor in profile.armor.items()}


def typed_armor(values: Mapping[str, str], body: Body) -> dict[str, str]:
    """The typed armor by place, without the locations of any other body."""
    places = (ALL, *GROUPS, *body.by_key)
    return {key: values[PREFIX + key] for key in places if PREFIX + key in values}


def armor_places(values: Mapping[str, str], body: Body, ruleset: Ruleset[Any]) -> list[ArmorPlace]:
    typed = typed_armor(values, body)
    worn = {}
    for key, text in typed.items():
        with suppress(RuleError):
            worn[key] = Armor.parse(text)
    profile = Profile(body=body, armor=worn)
    broad = _broad_places(body, typed)

    def place(key: str, label: str) -> ArmorPlace:
        inherited = profile.worn(body[key]) if key in body.by_key else worn.get(ALL, Armor())
        reading = ruleset.show_dr(worn[key].dr) if key in worn else ""
        notes = [f"Counts as {reading}"] if reading and reading != str(worn[key].dr) else []
        if key in worn and worn[key].switches:
            notes.append(switch_note(worn[key]))
        if ruleset.natural_dr and body[key].natural:
            notes.append(f"+{body[key].natural} of its own")
        return ArmorPlace(
            PREFIX + key, label, typed.get(key, ""), str(inherited), ". ".join(notes), key in broad
        )

    rest = {each.key: each.label for each in body.locations if each.key not in broad}
    return [place(key, label) for key, label in (broad | rest).items()]


def switch_note(armor: Armor) -> str:
    """Names the armor's switches, so that a mistyped damage type is noticed."""
    names = listed([quote(name) for name in armor.switches])
    return names and f"Not a damage type, so a switch on the hit form: {names}"


def _broad_places(body: Body, typed: Mapping[str, str]) -> dict[str, str]:
    places = {ALL: "All over", body.center.key: body.center.label}
    for group, kinds in GROUPS.items():
        count = sum(each.kind in kinds for each in body.locations)
        if count > 1 or typed.get(group):
            places[group] = f"Both {group}" if count == 2 and len(kinds) == 1 else label_of(group)
    return places
