"""How far a blow throws its target, and the roll to stay standing."""

from typing import Annotated, Any, TypeVar

from msgspec.structs import replace

from injuries.rules.case import Case
from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.damage import DamageModifier, DamageType
from injuries.rules.effect import StatRoll
from injuries.rules.events import Roll
from injuries.rules.fields import about
from injuries.rules.hit import Blow
from injuries.rules.words import plural

C = TypeVar("C", bound=Case[Any])

KnockbackRule = Annotated[
    bool, about("Knockback rolls", "Whoever a blow knocks back a yard or more rolls to stay standing.")
]


class Knockback(Roll[C]):
    """A ruleset that keeps track of who is on the ground overrides `applies` and `fall`."""

    label = "Stay standing"
    order = 45

    yards: int

    def applies(self, case: C) -> bool:
        return not (case.inanimate or case.out_cold)

    def check(self, case: C) -> Check:
        stat = case.stand_in(StatRoll("DX", 0)).stat
        return case.roll_against(stat, Modifier(1 - self.yards, f"{self.yards} yards of knockback"))

    def resolve(self, case: C, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("stayed standing")
        else:
            self.fall(case)

    def fall(self, case: C) -> None:
        case.tell("was knocked down")

    @classmethod
    def follow(cls, case: C, blow: Blow) -> None:
        """The mechanic's `after_blow`, for a ruleset whose settings have a `knockback` rule."""
        if blow.knockback and case.settings.knockback:
            case.tell(f"was knocked back {plural(blow.knockback, 'yard')}")
            if (roll := cls(blow.knockback)).applies(case):
                case.owe(roll)


def with_knockback(case: Case[Any], blow: Blow) -> Blow:
    """The blow with the yards that it throws its target, if it is one that does."""
    hit, footing = blow.hit, case.against_knockback
    blunted = blow.type is DamageType.CUTTING and not case.ruleset.penetrates(case, blow)
    shoves = blow.type is DamageType.CRUSHING or blunted
    if not (footing and shoves) or hit.fall or hit.by_velocity:
        return blow
    if DamageModifier.NO_KNOCKBACK in hit.damage.modifiers:
        return blow
    doubled = DamageModifier.DOUBLE_KNOCKBACK in hit.damage.modifiers
    name, level = footing
    yards = blow.amount * (2 if doubled else 1) // max(level - 2, 1)
    if not yards:
        return blow
    working = f"{'double ' if doubled else ''}knockback {yards} yd against {name} {level}"
    return replace(blow, knockback=yards, working=(*blow.working, working))
