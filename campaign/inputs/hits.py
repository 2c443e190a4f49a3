from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from campaign.inputs.base import Id, Input, Items, Notation, Number, Text, flag, optional_text
from campaign.inputs.declared import damage_type
from injuries.rules.armor import DR
from injuries.rules.damage import MOST_DAMAGE, Damage, parse_divisor
from injuries.rules.words import key_of

MOST_HITS = 100


class BlowInput(Input):
    """One hit. The ruleset's own options, such as `lethality`, stand beside these fields."""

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
    rolled = Number(
        0, MOST_DAMAGE, help_text="What the damage dice gave in a preview.", required=False, allow_null=True
    )
    divisor = Notation(parse_divisor, label="Armor divisor", required=False, allow_null=True)
    dr = Notation(DR.parse, label="DR for this hit only", required=False, allow_null=True)
    switches = Items(child=Text(80), max_length=20, required=False)
    explosion = flag("Explosion")
    distance = Number(0, 100_000, label="Yards from the blast", required=False)
    fall = flag("Fall")
    bite = flag("Bite, or a crush that breaks the skin")
    tight_beam = flag("Tight beam")
    large_area = flag("Large area")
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


def wants_preview(data: Mapping[str, Any]) -> bool:
    """Read ahead of the rest, since a preview takes no lock."""
    said = next((value for name, value in data.items() if key_of(name) == "preview"), False)
    return str(said).lower() in serializers.BooleanField.TRUE_VALUES or said == 1
