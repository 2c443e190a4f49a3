"""Damage, the checks that follow it, and what wound points bring on."""

from injuries.rules import (
    Blow,
    Check,
    Condition,
    ConditionKind,
    DamageType,
    Danger,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    Wound,
)
from injuries.rules.checks import RollOver
from injuries.rules.effect import Hazard
from injuries.rules.endless_horizons import effort, wounds, zones
from injuries.rules.endless_horizons.case import (
    EFFECT_PENALTY,
    REDUCED,
    REDUCED_SPEED,
    SICKENED,
    UNCONSCIOUS,
    HorizonsCase,
)
from injuries.rules.endless_horizons.character import Ability, Detail
from injuries.rules.hit import Dose
from injuries.rules.knockback import Knockback
from injuries.rules.mooks import drop_if_serious
from injuries.rules.words import plural

EFFECT_STEP = 5
EXTRA_WOUND_POINTS = {1: 2, 2: 1}
LASTING_EFFECTS = {
    3: REDUCED_SPEED,
    4: REDUCED[Ability.STR],
    5: REDUCED[Ability.DEX],
    6: REDUCED[Ability.CON],
    7: REDUCED[Ability.PER],
}
EXTRA_DAMAGE = {8: 3, 9: 1}

MAY_DIE = Danger("may die of their wounds", fatal=True)


class WoundCheck(Roll[HorizonsCase], tag="wound"):
    label = "Avoid wounds"
    order = 20

    wound: int
    damage: int
    """After armor, and before the zone."""

    def check(self, case: HorizonsCase) -> RollOver:
        perks = Modifier(case.traits.wound_bonus, "perks and items")
        return RollOver("the damage after armor", self.damage, *case.toughness, perks)

    def danger(self, case: HorizonsCase) -> Danger | None:
        at_worst = self.check(case).judge(1).missed_by
        return MAY_DIE if at_worst and case.dies_of(wound_points=at_worst) else None

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("gained no wound points", wound=self.wound)
        else:
            worsen(case, case.wound(self.wound), outcome.missed_by)


class Consciousness(Roll[HorizonsCase]):
    label = "Stay conscious"
    order = 30
    staggering = True

    below_zero: int

    def applies(self, case: HorizonsCase) -> bool:
        return case.hp < 0 and not case.has(UNCONSCIOUS)

    def check(self, case: HorizonsCase) -> Check:
        # A later hit brings its own check, and does not make this one harder.
        dc = min(self.below_zero, -case.hp)
        return RollOver("the HP below 0", dc, *case.toughness, most_effort=case.effort)

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        effort.spend(case, outcome.effort)
        if outcome.success:
            case.aside("stayed conscious")
        else:
            case.afflict(UNCONSCIOUS)
            case.alarm("fell unconscious")


class WoundingEffect(Roll[HorizonsCase]):
    order = 25

    threshold: int

    def applies(self, case: HorizonsCase) -> bool:
        return case.settings.wounding_effects and case.wound_points >= self.threshold

    def check(self, case: HorizonsCase) -> Check:
        return Check(1, 10, about=f"For reaching {self.threshold} wound points. High is better")

    def danger(self, case: HorizonsCase) -> Danger | None:
        by_wounds = case.dies_of(wound_points=max(EXTRA_WOUND_POINTS.values()))
        return MAY_DIE if by_wounds or case.dies_of(damage=max(EXTRA_DAMAGE.values())) else None

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        if outcome.total in EXTRA_WOUND_POINTS:
            worsen(case, wounds.worst(case), EXTRA_WOUND_POINTS[outcome.total], " from a wounding effect")
        elif outcome.total in LASTING_EFFECTS:
            kind = LASTING_EFFECTS[outcome.total]
            stack(case, kind, threshold=self.threshold)
            case.tell(f"got -{EFFECT_PENALTY} {kind.removeprefix('reduced_')} from a wounding effect")
        elif outcome.total in EXTRA_DAMAGE:
            damage = EXTRA_DAMAGE[outcome.total]
            wound = _hurt(case, None, wounds.worst(case).type, damage)
            wound.detail.threshold = self.threshold
            case.tell(f"lost {damage} HP to a wounding effect (down to {case.hp})", wound=wound.number)
        else:
            case.aside("escaped a wounding effect")


def stack(case: HorizonsCase, kind: str, *, threshold: int = 0, note: str = "") -> None:
    """Add a lasting effect. Not with `afflict`, which would merge it with another of its kind."""
    case.injuries.conditions.append(Condition(case.next_number(), kind, case.now, value=threshold, note=note))


def strike(case: HorizonsCase, blow: Blow) -> str:
    working = list(blow.working)
    dr = blow.dr.total_against(blow.divisor)
    through = max(blow.amount - dr, 0)
    if dr != blow.dr.total:
        working.append(f"armor {blow.dr.total} counts as {dr}")
    if dr:
        working.append(f"armor stops {min(dr, blow.amount)}")
    if through and zones.stopped_by_bone(blow, through):
        working.append(f"bone stops {through}")
        through = 0
    if not through:
        case.tell(f"was unhurt by a hit{blow.where}", *working)
        return "No injury"
    through, adjusted = case.nature.adjust(blow.source, through)
    working += adjusted
    if blow.type is DamageType.FATIGUE:
        drained = min(through, case.effort) if case.tires else 0
        case.tell(f"was drained of {drained} effort" if drained else "had no effort left to lose", *working)
        effort.drain(case, drained)
        return f"{drained} effort lost"
    aimed_at, blow = blow.key, zones.redirect(case, blow, through)
    if blow.key != aimed_at:
        working.append("does not reach the vitals")
    multiplier = 1
    if blow.key and not (blow.hit.large_area or blow.hit.by_velocity):
        zone = zones.zone_of(blow.location)
        multiplier = zones.MULTIPLIERS[zone]
        working.append(f"{through} × {multiplier} for the {zone} = {through * multiplier}")
    wound = _hurt(case, blow.key, blow.type, through, multiplier)
    where = f" from a hit{blow.where}" if blow.key else ""
    case.tell(f"lost {wound.points} HP{where} (down to {case.hp})", *working, wound=wound.number)
    return f"{wound.points} HP lost"


def aggravate(case: HorizonsCase, dose: Dose) -> Wound[Detail] | None:
    """A disease sickens, and gives wound points until it is over. Anything else costs HP, as a hit does."""
    definition = dose.effect.definition
    if definition.hazard is Hazard.DISEASE:
        if not case.has(SICKENED):
            case.afflict(SICKENED, note="" if definition.secret else definition.name)
        case.track.sickness += dose.points
        dose.effect.unmarked = 0
        after_gaining(case, dose.points)
        return None
    if dose.wound is None:
        return _hurt(case, None, dose.type, dose.points)
    dose.wound.points += dose.points
    case.track.spared_at = None
    _owe_checks(case, dose.wound, dose.points)
    return dose.wound


def worsen(case: HorizonsCase, wound: Wound[Detail], points: int, cause: str = "") -> None:
    wound.detail.wound_points += points
    case.tell(
        f"gained {plural(points, 'wound point')}{cause} (maximum {case.max_hp} HP)",
        wound=wound.number,
    )
    after_gaining(case, points)


def after_gaining(case: HorizonsCase, points: int) -> None:
    """What follows from wound points that have just been added."""
    case.track.untended = True
    if case.dies_of() or not case.killable:
        return
    before = case.max_hp + points
    if case.has_fatal_wound and 4 * before >= case.normal_hp:
        case.alarm("became fatally wounded")
    elif case.has_major_wound and 2 * before >= case.normal_hp:
        case.tell("suffered a major wound")
    if case.settings.wounding_effects:
        total = case.wound_points
        for step in range((total - points) // EFFECT_STEP + 1, total // EFFECT_STEP + 1):
            case.owe(WoundingEffect(step * EFFECT_STEP))
    drop_if_serious(case)


def reconcile(case: HorizonsCase) -> None:
    """A lasting effect is cured below the wound points that brought it, which are its cause."""
    for each in list(case.injuries.conditions):
        if each.kind in LASTING_EFFECTS.values() and each.cause > case.wound_points:
            case.injuries.conditions.remove(each)
            case.tell(f"got back {EFFECT_PENALTY} {each.kind.removeprefix('reduced_')}")


def _hurt(
    case: HorizonsCase, location: str | None, type: DamageType, damage: int, multiplier: int = 1
) -> Wound[Detail]:
    wound = wounds.record(case, location, type, damage * multiplier)
    _owe_checks(case, wound, damage)
    return wound


def _owe_checks(case: HorizonsCase, wound: Wound[Detail], damage: int) -> None:
    if not case.inanimate:
        case.owe(WoundCheck(wound.number, damage))
    if case.hp < 0:
        case.owe(Consciousness(-case.hp))


MECHANIC = Mechanic(
    conditions=[
        ConditionKind(kind, f"A wounding effect: -{EFFECT_PENALTY}, for each one.", badge=False)
        for kind in LASTING_EFFECTS.values()
    ],
    events=(WoundCheck, Consciousness, WoundingEffect, Knockback),
    after_blow=Knockback.follow,
    reconcile=reconcile,
)
