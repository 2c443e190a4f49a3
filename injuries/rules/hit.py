"""A hit as the GM gives it, and the blow that a ruleset judges."""

from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from injuries.rules.armor import DR
from injuries.rules.body import Location
from injuries.rules.case import Case
from injuries.rules.damage import MOST_DAMAGE, Amount, Damage, DamageType
from injuries.rules.effect import ActiveEffect, Effect
from injuries.rules.errors import RuleError
from injuries.rules.facts import Landed
from injuries.rules.fields import Role, about
from injuries.rules.harming import harming, proof_against
from injuries.rules.origins import BLOW, tracing
from injuries.rules.sources import Source
from injuries.rules.state import Wound
from injuries.rules.words import plural

MOST_WOUNDS = 300
ONE_HIT = "one hit"
"""The section of the fields that belong to one hit, and are not repeated with the attack that made it."""
IMPACT = "impact"
"""The section of the fields that describe a fall or a collision, in place of its damage."""
NO_DAMAGE = Damage(Amount())


def _measure(label: str, help: str, high: int = 100_000) -> Meta:
    return about(label, help, low=1, high=high, section=IMPACT)


class Hit(Struct, frozen=True, kw_only=True):
    """A field with `about` needs no other declaration: the API, form and preview are built from it."""

    damage: Damage = NO_DAMAGE
    location: str | None = None
    """A key or label, "random", or None for no location."""
    switches: frozenset[str] = frozenset()
    rolled: Annotated[int, about("Damage as rolled", low=0, high=MOST_DAMAGE, section=ONE_HIT)] | None = None
    follow_up_rolled: (
        Annotated[int, about("Follow-up as rolled", low=0, high=MOST_DAMAGE, section=ONE_HIT)] | None
    ) = None
    dr: Annotated[DR, about("DR for this hit only", role=Role.TEXT, section=ONE_HIT)] | None = None
    distance: Annotated[int, about("Yards from the blast", low=0, high=100_000, section=ONE_HIT)] = 0
    large_area: Annotated[bool, about("Large area")] = False
    fall: Annotated[bool, about("Fall")] = False
    bite: Annotated[bool, about("Bite", "Or any other crushing blow that breaks the skin.")] = False
    tight_beam: Annotated[bool, about("Tight beam")] = False
    half: Annotated[bool, about("Half damage", "Beyond half-damage range.")] = False
    yards: Annotated[int, _measure("Yards fallen", "In place of damage.")] | None = None
    speed: (
        Annotated[int, _measure("Speed", "Yards a second. Add two speeds head-on, subtract from behind.")]
        | None
    ) = None
    striker_hp: (
        Annotated[int, _measure("HP of what hit them", "Blank if they hit something fixed.", MOST_DAMAGE)]
        | None
    ) = None
    soft: Annotated[bool, about("Soft landing", "On hay, mud or water, say.", section=IMPACT)] = False
    acrobatics: Annotated[
        bool, about("Broke the fall", "By Acrobatics or Catfall: 5 yards less.", section=IMPACT)
    ] = False
    effect: Effect | None = None
    """It starts if any damage gets through."""
    ignites: bool = False
    """The target catches fire, if the hit is hot enough."""
    options: dict[str, Any] = {}
    """The ruleset's own hit options."""

    @property
    def by_velocity(self) -> bool:
        """Whether a height or a speed gives its damage."""
        return self.yards is not None or self.speed is not None


class Blow(Struct, frozen=True, kw_only=True):
    """A hit with its dice rolled, its location found and its armor looked up."""

    hit: Hit
    rolled: int | None = None
    """What its dice came to."""
    amount: int
    """Before armor, and after any falling off with range."""
    type: DamageType
    key: str | None
    """The location's key, or None for a hit with no location."""
    location: Location
    """A hit with no location counts as torso."""
    dr: DR
    """Before the divisor. For a large-area hit, the mean of the torso's and the weakest."""
    divisor: Fraction
    options: Any
    working: tuple[str, ...]
    """How the working starts: ("2d+2 cut, rolled 9",)."""
    knockback: int = 0
    """In yards."""
    follows: bool = False
    """It is the follow-up of another blow."""

    @property
    def dice(self) -> int:
        """How many dice of damage it was, or 0 for a typed total."""
        return self.hit.damage.amount.dice * self.hit.damage.amount.times

    @property
    def explosion(self) -> bool:
        return self.hit.damage.explosion

    @property
    def source(self) -> Source:
        return Source(self.type, self.hit.switches, self.explosion)

    @property
    def where(self) -> str:
        """` to the left arm`, or nothing for a hit with no location."""
        return f" to the {self.location}" if self.key else ""


class Dose(NamedTuple):
    """Injury from one cycle of an effect, which goes to the one wound that the effect keeps."""

    effect: ActiveEffect
    wound: Wound[Any] | None
    """None if it has made none yet, or that has gone."""
    type: DamageType
    points: int
    """In the ruleset's unit."""
    how: str
    """It reads after "died"."""


def strike(case: Case[Any], blow: Blow, follow_up: Blow | None = None) -> Landed:
    """Apply a blow, and owe the rolls that follow without rolling them."""
    if blow.hit.by_velocity:
        case.tell(f"fell {plural(blow.hit.yards, 'yard')}" if blow.hit.yards else "was in a collision")
    landed = Landed(blow.key, blow.type.value, blow.amount, _land(case, blow), blow.rolled)
    if follow_up:
        landed.result += f" + {_land(case, follow_up)}"
        landed.follow_up_rolled, landed.follow_up_damage = follow_up.rolled, follow_up.amount
    case.log.hits.append(landed)
    # Fresh harm makes old dangers worth a halt again.
    case.injuries.warned.clear()
    return landed


def require_room(case: Case[Any], *, more: int = 1) -> None:
    if len(case.wounds) + more > MOST_WOUNDS:
        raise RuleError(f"A sheet holds at most {MOST_WOUNDS} wounds. Heal or remove some first.")


def _land(case: Case[Any], blow: Blow) -> str:
    if proof := proof_against(case, blow.source):
        case.tell(f"was not hurt by the blow{blow.where}", *blow.working, proof)
        return "No injury"
    if blow.hit.damage.wounds:
        with tracing(case, BLOW), harming(case, blow.source):
            result = case.ruleset.strike(case, blow)
    else:
        case.tell(f"took a blow{blow.where} that does not wound", *blow.working)
        result = "No injury"
    case.ruleset.combined.after_blow(case, blow)
    return result
