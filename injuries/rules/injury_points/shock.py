"""The roll against shock, its repeats for a Critical wound, and the course of shock itself."""

from collections.abc import Iterator

from injuries.rules import (
    Bruise,
    Check,
    ConditionKind,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    RollUnder,
    State,
    Timer,
)
from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.injury_points import states
from injuries.rules.injury_points.aid import shock_held, slipping
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.character import Care
from injuries.rules.injury_points.conditions import SEMI_CONSCIOUS, SHOCK, STABLE
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.needs import Risk, Urgency

SEMI_CONSCIOUS_FROM = 5
TEN_TURNS = 10
ADRENALINE_PER_HT = 6
LINGERS_FOR = 18
"""Less HT, in hours."""


def resist(case: IPCase, cause: Modifier) -> RollUnder:
    """The Special-Damage roll against shock, which rests on Physical Will."""
    traits = case.traits
    return RollUnder(
        "Physical Will",
        case.physical_will,
        cause,
        case.weak_from_bloodloss,
        Modifier(-2 if case.has(SHOCK) else 0, "being in shock"),
        Modifier(int(traits.high_pain_threshold), "High Pain Threshold"),
        Modifier(-traits.low_pain_threshold, "Low Pain Threshold"),
        traits.against_unconsciousness,
    )


def from_injury(case: IPCase, injury: Injury) -> Modifier:
    return case.excess(
        injury, case.settings.critical_starts if isinstance(injury, Bruise) else SERIOUS_STARTS
    )


def from_bloodloss(case: IPCase) -> Modifier:
    return Modifier(min(SERIOUS_STARTS - case.blood_lost, 0), f"{case.blood_lost} IP of blood lost")


class ShockRoll(Roll[IPCase]):
    order = 40
    staggering = True

    wound: int | None = None

    def cause(self, case: IPCase) -> Modifier:
        return from_injury(case, case.injury(self.wound)) if self.wound else from_bloodloss(case)

    def check(self, case: IPCase) -> Check:
        return resist(case, self.cause(case))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("held out against shock", wound=self.wound)
            if outcome.critical:
                self.settle(case)
        elif self.wound and isinstance(case.injury(self.wound), Bruise):
            _succumb_to_bruise(case, outcome)
        else:
            _succumb(case, outcome)

    def settle(self, case: IPCase) -> None:
        """End the repeated rolls for its cause."""
        case.track.blood_unsettled &= self.wound is not None
        for wound in case.wounds:
            wound.detail.settled |= wound.number == self.wound


def _succumb(case: IPCase, outcome: Outcome, *, unsettles: bool = True) -> None:
    if outcome.critical:
        states.go_unconscious(case)
    elif outcome.missed_by >= SEMI_CONSCIOUS_FROM:
        states.go_semi_conscious(case, unsettles=unsettles)
    else:
        states.go_into_shock(case, unsettles=unsettles)


def _succumb_to_bruise(case: IPCase, outcome: Outcome) -> None:
    """A bruise neither ends stability nor wakes the danger of a wound that was quiet."""
    stable = case.condition(STABLE)
    quiet = case.life_at_stake and not (states.unstable(case) or case.unsettled)
    _succumb(case, outcome, unsettles=False)
    if stable or quiet:
        case.afflict(STABLE, cause=stable.cause if stable else 0)


class Shock(ShockRoll):
    """For a wound or bruise, or with neither for the blood just lost."""

    def applies(self, case: IPCase) -> bool:
        return not case.out and (self.wound is not None or case.blood_lost >= SERIOUS_STARTS)


class Mistreatment(ShockRoll):
    label = "Shock from a mistreated limb"

    def applies(self, case: IPCase) -> bool:
        return not case.out

    def cause(self, case: IPCase) -> Modifier:
        if self.wound is None:
            return Modifier(0, "a healed wound")
        wound = case.wound(self.wound)
        return case.excess(wound, case.threshold(wound.location))

    def settle(self, case: IPCase) -> None:
        """A limb has no repeated rolls."""


class CriticalWound(ShockRoll):
    """Bloodloss is one too."""

    label = "Shock from a Critical wound"


def _penalty(case: IPCase) -> int | None:
    shock = case.condition(SHOCK)
    return shock.degree if shock else None


class AdrenalineFades(Timer[IPCase]):
    label = "Adrenaline wears off"

    def applies(self, case: IPCase) -> bool:
        return _penalty(case) == 0

    def fire(self, case: IPCase) -> None:
        states.turn_giddy(case)


class Giddiness(Roll[IPCase]):
    label = "Stay alert in shock"

    def applies(self, case: IPCase) -> bool:
        return bool(_penalty(case)) and slipping(case)

    def check(self, case: IPCase) -> Check:
        # Physical Will stands in for HT here, so shock's own penalty spares it.
        return RollUnder(
            "Physical Will", case.physical_will, case.weak_from_bloodloss, case.traits.against_unconsciousness
        )

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.critical_success:
            states.stabilize(case)
            case.tell("stabilized without help")
        elif outcome.success:
            case.aside("stayed alert for another minute")
        elif outcome.critical:
            states.go_unconscious(case)
        else:
            states.go_semi_conscious(case)


class ShockRecovery(Roll[IPCase]):
    label = "Recover from shock"

    def applies(self, case: IPCase) -> bool:
        return (_penalty(case) or 0) > 1 and case.has(STABLE)

    def check(self, case: IPCase) -> Check:
        cared_for = case.track.care is not Care.NONE or any(each.cause for each in case.conditions(STABLE))
        return case.ht_roll(
            Modifier(2 if cared_for else 0, "care"), Modifier(-case.track.hardship, "poor conditions")
        )

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            shock = case.conditions(SHOCK)[0]
            shock.degree -= 1
            case.aside(f"had shock ease to -{shock.degree}")
        else:
            case.aside("was no better after another hour of shock")


class ShockPasses(Timer[IPCase]):
    def applies(self, case: IPCase) -> bool:
        return _penalty(case) == 1 and case.has(STABLE)

    def fire(self, case: IPCase) -> None:
        states.recover(case)
        case.tell("recovered from shock")


def reconcile(case: IPCase) -> None:
    raw = case.unsettled
    paused = raw and (case.out or case.has(SEMI_CONSCIOUS, STABLE) or shock_held(case))
    case.keep_only(CriticalWound, [] if paused else [(CriticalWound(each), TEN_TURNS) for each in raw])
    if case.has(SHOCK):
        case.keep(AdrenalineFades(), after=ADRENALINE_PER_HT * case.stats.ht)
        case.keep(Giddiness(), after=MINUTE)
        case.keep(ShockRecovery(), after=HOUR)
        case.keep(ShockPasses(), after=max(LINGERS_FOR - case.stats.ht, 0) * HOUR)


def _risks(case: IPCase) -> Iterator[Risk]:
    rolls_to_come = case.pending(ShockRoll) or states.unstable(case)
    if rolls_to_come and case.life_at_stake and not case.dying:
        yield Risk(Urgency.MINUTES, "shock")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(SHOCK, "Treat it before it deepens.", State.WOUNDED),
        ConditionKind(STABLE, "Recovering, unless they take a new wound or lose more blood."),
    ),
    events=(Shock, Mistreatment, CriticalWound, AdrenalineFades, Giddiness, ShockRecovery, ShockPasses),
    reconcile=reconcile,
    end_fight=states.turn_giddy,
    risks=_risks,
)
