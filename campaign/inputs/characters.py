from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.inputs.base import (
    Choice,
    DecimalNumber,
    Input,
    Items,
    Notation,
    Number,
    Text,
    flag,
    optional_text,
)
from campaign.inputs.declared import Declared
from campaign.inputs.effects import CarriedEffect
from campaign.models import Status
from injuries.rules.armor import Armor
from injuries.rules.bodies import PRESETS
from injuries.rules.body import MOST_LOCATIONS, Body, Kind, Location
from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.words import key_of, label_of

MOST_IN_PLAY = 500
MOST_COPIES = 50
MOST_ATTACKS = 50
LONGEST_NOTES = 10_000
LOCATION_KINDS = {kind.value: label_of(kind) for kind in Kind}
STATUSES = {each.value: each.label for each in Status if each != Status.REMOVED}


class AttackInput(Input):
    name = Text(100, label="Attack")
    damage = Notation(lambda text: text and str(Damage.parse(text)), label="Damage", allow_blank=True)
    effect = CarriedEffect()


class LocationInput(Input):
    label = Text(60, label="Name")  # type: ignore[assignment]
    key = Notation(key_of, max_length=80, required=False)
    kind = Choice(LOCATION_KINDS, label="Kind", required=False)
    rolls = Items(child=Number(1, 60), label="Hit on a roll of", max_length=60, required=False)
    parent = Notation(key_of, max_length=80, label="Part of", required=False, allow_null=True)  # type: ignore[assignment]
    natural = Number(0, 1000, label="DR of its own", required=False)


class BodyInput(Input):
    """A preset's name, or a body of the character's own."""

    name = Text(60, label="Body", default="custom")
    dice = Number(1, 10, label="Dice for a random hit", default=3)
    locations = Items(child=LocationInput(), min_length=1, max_length=MOST_LOCATIONS)

    def to_internal_value(self, data: Any) -> str | Body:
        if not isinstance(data, Mapping):
            return str(Choice({name: name for name in PRESETS}).to_internal_value(data))
        values = super().to_internal_value(data)
        _require_possible_rolls(values["locations"], values["dice"])
        locations = tuple(
            Location(
                key=row.get("key") or key_of(row["label"])[:80],
                label=row["label"],
                kind=Kind(row.get("kind", Kind.TORSO)),
                rolls=tuple(sorted(set(row.get("rolls", ())))),
                parent=row.get("parent"),
                natural=row.get("natural", 0),
            )
            for row in values["locations"]
        )
        try:
            return Body(values["name"], locations, values["dice"])
        except RuleError as error:
            raise ValidationError({"locations": [str(error)]}) from None


def _require_possible_rolls(locations: list[dict[str, Any]], dice: int) -> None:
    """Not for `Body` to check, since one that is saved already must still load."""
    lowest, highest = dice, 6 * dice
    faults = {
        str(index): {"rolls": [f"{dice}d cannot roll {min(beyond)}. Give totals from {lowest} to {highest}."]}
        for index, row in enumerate(locations)
        if (beyond := [total for total in row.get("rolls", ()) if not lowest <= total <= highest])
    }
    if faults:
        raise ValidationError({"locations": faults})


class ArmorField(serializers.DictField):
    """By location, group or "all". Null takes a location's own armor off."""

    def __init__(self, **options: Any) -> None:
        super().__init__(child=Notation(_armor, allow_null=True, allow_blank=True), required=False, **options)

    def to_internal_value(self, data: Any) -> dict[str, Armor | None]:
        if isinstance(data, Mapping) and len(data) > 2 * MOST_LOCATIONS:
            raise ValidationError(f"A body has at most {MOST_LOCATIONS} locations.")
        return super().to_internal_value(data)


def _armor(text: str) -> Armor | None:
    return Armor.parse(text) if text else None


class CharacterInput(Input):
    name = Text(100, label="Name", required=False)
    stats = Declared("stats")
    traits = Declared("traits")
    skills = Declared("skills")
    body = BodyInput(label="Body", required=False)
    armor = ArmorField()
    basic_speed = DecimalNumber(
        6,
        2,
        min_value=Decimal(0),
        label="Basic Speed",
        help_text="Sets the order of a fight.",
        required=False,
    )
    attacks = Items(child=AttackInput(), max_length=MOST_ATTACKS, required=False)
    notes = optional_text(LONGEST_NOTES, "Notes on the sheet", lines=True)
    auto_roll = flag("Rolls automatically", "The app makes this character's rolls at once.")

    owner = Text(40, label="Player", required=False, allow_null=True)
    npc = flag("NPC", "Players see only a name and a one-word state.")
    hidden = flag("Hidden from players")
    mook = flag("Mook", "Drops at its first serious injury, with no rolls.")
    gm_notes = optional_text(LONGEST_NOTES, "GM's notes", lines=True, help_text="Players never see these.")
    status = Choice(STATUSES, required=False)


GM_ONLY = ("owner", "npc", "hidden", "mook", "gm_notes", "status")


class NewCharacterInput(CharacterInput):
    name = Text(100, label="Name")
    count = Number(1, MOST_COPIES, label="How many", help_text="More than one are numbered.", default=1)


class EditCharacterInput(CharacterInput):
    renamed = serializers.DictField(
        child=Text(80),
        help_text="With a new `body`: from old location keys to new ones. Injuries and armor move along.",
        required=False,
    )
    revision = Number(
        0, None, help_text="That of the character as you saw it. A stale one is a conflict.", required=False
    )


class HandOutInput(Input):
    characters = serializers.DictField(
        child=optional_text(40, "Player"), help_text="From a character's id to the name of its player."
    )


class CharacterFilter(serializers.Serializer[Any]):
    status = Choice(STATUSES, default=Status.ACTIVE.value)


class CopyInput(Input):
    count = Number(1, MOST_COPIES, label="How many", default=1)
    template = flag("Keep as a template", default=False)
    hidden = flag(
        "Hidden from players",
        "Once revealed, a player character shows its whole sheet, notes included.",
        default=True,
    )
