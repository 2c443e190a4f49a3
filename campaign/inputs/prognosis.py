from typing import Any

from rest_framework.serializers import BooleanField

from campaign.inputs.base import Choice, Input, Notation, Number, invalid
from campaign.inputs.campaigns import HIGHEST_TECH_LEVEL
from campaign.inputs.declared import Declared, Duration
from injuries.rules.armor import Armor
from injuries.rules.bodies import HUMANOID
from injuries.rules.body import RANDOM
from injuries.rules.case import AVERAGE, DEFAULT_TECH_LEVEL
from injuries.rules.damage import Damage
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.profile import NO_ARMOR
from injuries.rules.prognosis.blows import READY_ATTACKS, Attack, Victim
from injuries.rules.words import key_of

TYPED = "typed"
BLOWS = {key_of(name): name for name in READY_ATTACKS} | {TYPED: "Another"}
MOST_HP = 10_000


class QueryDuration(Duration):
    """In an address, where seconds come as text too."""

    def to_internal_value(self, data: object) -> int:
        return super().to_internal_value(f"{data}s" if str(data).isdecimal() else data)


class PrognosisInput(Input):
    within = QueryDuration(
        label="Look ahead", help_text="Blank is the time in which the danger plays out.", required=False
    )
    options = BooleanField(default=True, help_text="False leaves them out, which is quicker.")


class TryBlowInput(Input):
    """A blow and its victim, with the tech level and house rules of the form around them."""

    blow = Choice(BLOWS, label="Blow", default="sword_cut")
    damage = Notation(Damage.parse, label="Damage", required=False)
    location = Choice(
        {each.key: each.label for each in HUMANOID.locations} | {RANDOM: "Random"},
        label="Location",
        default=HUMANOID.center.key,
    )
    hp = Number(1, MOST_HP, label="HP", default=AVERAGE)
    ht = Number(1, HIGHEST_LEVEL, label="HT", default=AVERAGE)
    armor = Notation(Armor.parse, label="DR", required=False)
    tech_level = Number(0, HIGHEST_TECH_LEVEL, label="Tech level", default=DEFAULT_TECH_LEVEL)
    settings = Declared("settings", label="House rules")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Adds the `attack` and the `victim`."""
        if attrs["blow"] != TYPED:
            attack = READY_ATTACKS[BLOWS[attrs["blow"]]]
        elif (damage := attrs.get("damage")) and damage.type:
            attack = Attack(damage)
        else:
            raise invalid('Give an amount and a type, such as "2d+1 cut".', "damage")
        victim = Victim(attrs["hp"], attrs["ht"], attrs.get("armor", NO_ARMOR))
        return attrs | {"attack": attack, "victim": victim}
