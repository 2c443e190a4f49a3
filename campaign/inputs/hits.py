from collections.abc import Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct
from rest_framework import serializers

from campaign.inputs.base import AnyField, Id, Input, Items, Notation, Number, Text, flag, optional_text
from campaign.inputs.declared import damage_type, input_field, input_for
from campaign.inputs.effects import CarriedEffect
from injuries.rules.damage import Damage, parse_divisor
from injuries.rules.fields import Field, fields_of
from injuries.rules.hit import Hit
from injuries.rules.words import key_of

MOST_HITS = 100


class BlowInput(Input):
    """One hit. `hit_input` adds the fields that `Hit` and the ruleset declare."""

    character = Id(help_text="Whom it hits, if not the character in the address.", required=False)
    damage = Notation(
        Damage.parse, label="Damage", help_text='A number, or dice: "2d+1 cut".', required=False
    )
    type = damage_type(label="Type", required=False)
    location = Text(
        80,
        label="Location",
        help_text='A key, "random", or null for none. The torso if left out.',
        required=False,
        allow_null=True,
    )
    divisor = Notation(parse_divisor, label="Armor divisor", required=False, allow_null=True)
    follow_up = Notation(
        Damage.parse,
        label="Follow-up damage",
        help_text='Such as "2 burn". It ignores DR if the hit gets through.',
        required=False,
        allow_null=True,
    )
    switches = Items(child=Text(80), max_length=20, required=False)
    explosion = flag("Explosion")
    effect = CarriedEffect()
    ignites = flag("Catches fire", "If the hit is hot enough.")
    count = Number(
        1, MOST_HITS, label="Hits", help_text="Each rolls its own damage and location.", required=False
    )
    fragments = Number(0, MOST_HITS, label="Fragment hits", required=False)


class HitInput(BlowInput):
    hits = Items(
        child=serializers.DictField(),
        min_length=1,
        max_length=MOST_HITS,
        help_text="Several hits as one entry. What each leaves out comes from the fields beside this list.",
        required=False,
    )
    attacker = Id(label="Attacker", required=False, allow_null=True)
    attack = optional_text(100, "Weapon")
    note = optional_text(500, "Note")
    preview = flag("Preview", "Work it out and save nothing.")


@cache
def hit_input(options: type[Struct], base: type[BlowInput] = HitInput) -> type[Input]:
    """The base with the fields that `Hit` declares, and a ruleset's own `options`, such as `lethality`."""
    declared = {field.key: _hit_field(field) for field in fields_of(Hit)}
    return input_for(options, type(base.__name__, (base,), declared))


def _hit_field(field: Field) -> AnyField:
    """A type that has a notation, such as `DR`, is read by its own `parse`."""
    for option in get_args(get_type_hints(Hit)[field.attribute]):
        if hasattr(option, "parse"):
            return Notation(
                option.parse, label=field.label, help_text=field.help, required=False, allow_null=True
            )
    return input_field(field)


def wants_preview(data: Mapping[str, Any]) -> bool:
    """Read ahead of the rest, since a preview takes no lock."""
    said = next((value for name, value in data.items() if key_of(name) == "preview"), False)
    return str(said).lower() in serializers.BooleanField.TRUE_VALUES or said == 1
