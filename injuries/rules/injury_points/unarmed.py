"""Punches do thrust and kicks thrust+2, at lethality IV. Metal and boots add lethality in place of damage."""

from msgspec.structs import replace

from injuries.rules import Damage
from injuries.rules.damage import MOST_DAMAGE, Unarmed

# What to add to the standard thrust-1, thrust, thrust and thrust+1, and the lethality.
RATINGS = {
    Unarmed.PUNCH: (1, 4),
    Unarmed.KICK: (2, 4),
    Unarmed.ARMORED_PUNCH: (0, 2),
    Unarmed.BOOTED_KICK: (1, 3),
}


def rated(blow: Unarmed, damage: Damage) -> Damage:
    """A bonus for skill is kept."""
    bonus, lethality = RATINGS[blow]
    amount = replace(damage.amount, adds=damage.amount.adds + bonus)
    return replace(
        damage, amount=amount if amount.highest <= MOST_DAMAGE else damage.amount, lethality=lethality
    )
