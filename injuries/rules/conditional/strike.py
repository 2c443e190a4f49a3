"""A blow against armor, by either procedure."""

from fractions import Fraction
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import Blow, Check, Damage, DamageType, Danger, Mechanic, Outcome, RuleError
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.impact import NO_INJURY, Aim, Impact, assess, land, verdict
from injuries.rules.conditional.severity import DESTRUCTION, FATAL
from injuries.rules.effect import Effect
from injuries.rules.effects import course
from injuries.rules.gurps import footing, parts, wounding
from injuries.rules.harming import harming
from injuries.rules.hit import MOST_WOUNDS
from injuries.rules.scale import step_of, steps_for

# What armor takes off WP, by how many steps it falls short.
ARMOR_TAKES = {1: 3, 2: 2, 3: 1}
BLUNT_CRUSHING, BLUNT_OTHER = 4, 6
DOUBLING = steps_for(Fraction(2))
# What the damage roll adds to WP, for totals up to each of these.
SHIFTS = {4: 2, 7: 1, 13: 0, 16: -1, 18: -2}


class ScaledBlow(Struct, frozen=True, omit_defaults=True):
    """A blow on the single scale, before its damage roll."""

    aim: Aim
    potential: int
    working: tuple[str, ...]
    armor: int | None = None
    """Armor Potential after any divisor, or None for no armor."""
    flexible: bool = False
    points: int = 0
    """The damage that it stands for, where that is known."""
    double_trauma: bool = False
    effect: Effect | None = None
    """What starts if the damage roll takes it through the armor."""
    from_afar: bool = False

    def penetrates(self, shift: int = 0) -> bool:
        return self.armor is None or self.potential + shift > self.armor

    @property
    def is_close(self) -> bool:
        """Whether a damage roll would decide if it gets through."""
        return self.penetrates(max(SHIFTS.values())) and not self.penetrates(min(SHIFTS.values()))

    def against_armor(self, shift: int = 0) -> Impact:
        aim, potential, working = self.aim, self.potential + shift, self.working
        if shift:
            working += (f"{shift:+} for the damage roll: WP {potential}",)
        if self.armor is None:
            return Impact(aim, potential, working, points=self.points)
        if self.penetrates(shift):
            taken = ARMOR_TAKES.get(potential - self.armor, 0)
            return Impact(
                aim, potential - taken, (*working, f"AP {self.armor} takes off {taken or 'nothing'}")
            )
        working += (f"AP {self.armor} stops it",)
        if not self.flexible:
            return Impact(aim, None, working)
        less = BLUNT_CRUSHING if aim.type is DamageType.CRUSHING else BLUNT_OTHER
        less -= DOUBLING * self.double_trauma
        return Impact(aim, potential - less, (*working, f"blunt trauma is {less} less"), blunt=True)


class DamageRoll(footing.Stunning[ConditionalCase], tag="damage"):
    label = "Damage roll"
    order = 5

    attack: ScaledBlow

    def as_players_know_it(self) -> Self:
        effect = self.attack.effect
        return replace(self, attack=replace(self.attack, effect=None)) if effect and effect.secret else self

    def danger(self, case: ConditionalCase) -> Danger | None:
        worst, _ = assess(case, self.attack.against_armor(max(SHIFTS.values())))
        if worst is None or worst.severity < FATAL:
            return None
        nature, reason = case.nature, f"may be {'destroyed' if case.inanimate else 'killed'} by a blow"
        final = nature.can_die_of(self.attack.aim.source) or (
            worst.severity >= DESTRUCTION and nature.unkillable <= 1
        )
        return Danger(reason, fatal=True, to_the_undying=True) if final else None

    def check(self, case: ConditionalCase) -> Check:
        return Check(
            3, about=f"WP {self.attack.potential}: 3-4 adds 2, 5-7 adds 1, 14-16 takes 1, 17-18 takes 2"
        )

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        shift = next(shift for most, shift in SHIFTS.items() if (outcome.total or 0) <= most)
        self._land(case, shift)

    def waive(self, case: ConditionalCase) -> None:
        self._land(case, 0)

    def _land(self, case: ConditionalCase, shift: int) -> None:
        attack = self.attack
        with harming(case, attack.aim.source):
            land(case, attack.against_armor(shift))
        effect = attack.effect
        if effect and attack.penetrates(shift) and not case.dead and course.has_room(case, effect):
            course.start(case, effect, from_afar=attack.from_afar)


def strike(case: ConditionalCase, blow: Blow) -> str:
    given = blow.options.wound_potential
    if given is not None and (not case.single_scale or blow.type is DamageType.FATIGUE):
        what = "Fatigue damage is" if case.single_scale else "This campaign rolls damage, which is"
        raise RuleError(f"{what} counted in points. Leave Wound Potential blank.", field="wound_potential")
    if len(case.wounds) + len(case.pending(DamageRoll)) >= MOST_WOUNDS:
        raise RuleError(f"A sheet holds at most {MOST_WOUNDS} wounds and damage rolls. Settle some first.")
    if blow.type is DamageType.FATIGUE:
        through, working = wounding.through_armor(blow)
        return case.drain(through, [*blow.working, *working])
    if parts.is_gone(case, part := case.body.whole(blow.location)):
        case.tell(f"had no {part} for the blow to hit", *blow.working)
        return NO_INJURY
    aim, attack = _aim_of(case, blow), scaled(case, blow)
    if attack is None:
        return land(case, _in_points(aim, blow))
    if case.dead or not _is_rolled(blow):
        return land(case, attack.against_armor())
    if blow.hit.effect and attack.is_close:
        attack = replace(attack, effect=blow.hit.effect, from_afar=blow.hit.half)
    likely, working = assess(case, attack.against_armor())
    case.tell(f"took a WP {attack.potential} blow{blow.where}", *working, "all before the damage roll")
    case.owe(DamageRoll(attack))
    return f"{verdict(case, aim, likely)} on an average damage roll"


def scaled(case: ConditionalCase, blow: Blow) -> ScaledBlow | None:
    """None for a blow that is judged in points."""
    if not case.single_scale or blow.type is DamageType.FATIGUE:
        return None
    if not blow.amount and not blow.hit.distance and can_hurt(blow.hit.damage):
        # The scale has no step for 0, and without this a 1d-4 kick could never hurt a rat.
        blow = replace(blow, amount=1, working=(*blow.working, "which counts as 1"))
    given = blow.options.wound_potential
    return None if given is None and not blow.amount else _on_the_scale(_aim_of(case, blow), blow, given)


def rolls_to_penetrate(case: ConditionalCase, blow: Blow) -> bool:
    attack = scaled(case, blow)
    return attack is not None and attack.is_close and _is_rolled(blow) and blow.hit.damage.wounds


def _is_rolled(blow: Blow) -> bool:
    return blow.options.wound_potential is not None or blow.dice > 0


def _aim_of(case: ConditionalCase, blow: Blow) -> Aim:
    switches = tuple(sorted(blow.hit.switches & case.nature.switches))
    return Aim(blow.type, blow.key, blow.hit.tight_beam, switches, blow.explosion)


def can_hurt(damage: Damage) -> bool:
    """Whether any roll of it comes to 1 or more."""
    amount = damage.amount
    return amount.highest > 0 or (amount.dice > 0 and damage.type is not DamageType.CRUSHING)


def _in_points(aim: Aim, blow: Blow) -> Impact:
    points, armor = wounding.through_armor(blow)
    working, blunt = (*blow.working, *armor), not points
    if blunt and wounding.armor_gives(blow):
        points = wounding.blunt_trauma(blow.type, blow.amount, doubled=wounding.doubles_trauma(blow))
    if not points:
        return Impact(aim, None, working)
    lookup = f"{points}{' blunt trauma' if blunt else ''} is WP {step_of(points)}"
    return Impact(aim, step_of(points), (*working, lookup), blunt, points)


def _on_the_scale(aim: Aim, blow: Blow, given: int | None) -> ScaledBlow:
    if given is None:
        potential, points = step_of(blow.amount), blow.amount
        working = [*blow.working, f"{blow.amount} is WP {potential}"]
    else:
        potential, points, working = given, 0, [f"WP {given} {blow.type}"]
        if blow.hit.half:
            potential -= DOUBLING
            working.append(f"WP {potential} at half damage")
        if distance := blow.hit.distance:
            potential -= steps_for(Fraction(3 * distance))
            working.append(f"WP {potential} at {distance} yd")
    armor = None
    if dr := blow.dr.total:
        armor = step_of(dr) - steps_for(blow.divisor)
        divided = f", and {armor} after the divisor" if armor != step_of(dr) else ""
        working.append(f"DR {dr} is AP {step_of(dr)}{divided}")
    return ScaledBlow(
        aim,
        potential,
        tuple(working),
        armor,
        wounding.armor_gives(blow),
        points,
        wounding.doubles_trauma(blow),
    )


MECHANIC = Mechanic(events=(DamageRoll,))
