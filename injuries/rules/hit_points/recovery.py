"""Healing over time: rest, a physician's care and Regeneration."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

from injuries.rules import Action, Check, Danger, Mechanic, Outcome, Roll, RollUnder, about
from injuries.rules.duration import DAY, WEEK
from injuries.rules.gurps.care import PHYSICIAN, nursing
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.hit_points import loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.healing import heal
from injuries.rules.monsters.regeneration import PACES, Regenerating
from injuries.rules.needs import Regimen

# The time between a physician's rolls, from this tech level up.
ROUNDS = {12: DAY // 5, 11: DAY // 4, 10: DAY // 3, 9: DAY // 2, 6: DAY, 5: 2 * DAY, 4: 3 * DAY, 1: WEEK}


class Recovery(Roll[HitPointCase]):
    label = "Natural recovery"
    order = 60

    def applies(self, case: HitPointCase) -> bool:
        return case.track.resting and case.hp_mendable > 0 and case.feels

    def check(self, case: HitPointCase) -> Check:
        return case.ht_roll(nursing(case.track.physician), case.traits.to_recover)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            heal(case, _nightly(case) * case.scale, "by resting", tally=True, resting=True)
        else:
            case.aside("did not heal that day")


class Physician(Roll[HitPointCase]):
    label = "Physician's care"
    order = 61

    def applies(self, case: HitPointCase) -> bool:
        return bool(case.track.physician and _rounds(case) and case.hp_mendable and case.feels)

    def danger(self, case: HitPointCase) -> Danger | None:
        return loss.danger_of_losing(case, 1, "may not survive a physician's mistake")

    def check(self, case: HitPointCase) -> Check:
        return RollUnder(PHYSICIAN, case.track.physician or 0)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            heal(
                case,
                (2 if outcome.critical else 1) * case.scale,
                "from a physician's care",
                tally=True,
                resting=True,
            )
        elif outcome.critical:
            loss.botch(case, 1)
        else:
            case.aside("got no help from the physician")


class Regenerates(Regenerating[HitPointCase]):
    order = 50

    def has_work(self, case: HitPointCase) -> bool:
        return case.hp_regenerable > 0

    def mend(self, case: HitPointCase, steps: int) -> None:
        heal(case, steps * case.scale, "by regenerating", tally=True, magic=True, regenerating=True)


class SetCare(Action[HitPointCase]):
    label = "Rest and care"
    for_party = True

    resting: Annotated[bool, about("Resting", "FP come back only with rest, and HP with a day of it.")] = True
    physician: (
        Annotated[
            int,
            about(
                "Physician's skill",
                "From 12, it adds 1 to the daily roll. Leave blank for no physician.",
                low=1,
                high=HIGHEST_LEVEL,
            ),
        ]
        | None
    ) = None
    life_support: Annotated[
        bool, about("On life support", "With a physician at TL 6+, a mortal wound is rolled for only daily.")
    ] = False

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return case.feels

    @classmethod
    def initial(cls, case: HitPointCase) -> dict[str, Any]:
        track = case.track
        return {"resting": track.resting, "physician": track.physician, "life_support": track.life_support}

    def perform(self, case: HitPointCase) -> None:
        track = case.track
        track.resting, track.physician, track.life_support = self.resting, self.physician, self.life_support
        if self.resting:
            case.keep_still()
        care = f"a physician of skill {self.physician}" if self.physician else "no physician"
        support = ", on life support" if self.life_support else ""
        case.tell(f"was {'resting' if self.resting else 'not resting'}, with {care}{support}")


def daily_rate(case: HitPointCase, *, regenerating: bool) -> Fraction:
    """The HP that they can expect to regain in a day, leaving criticals aside."""
    rate = Fraction()
    for roll, points, interval in ((Recovery(), _nightly(case), DAY), (Physician(), 1, _rounds(case))):
        if roll.applies(case):
            rate += Fraction((roll.check(case).chance or 0) * points * DAY, 100 * interval)
    if regenerating:
        points, interval = PACES[case.traits.regeneration]
        rate += Fraction(points * DAY, interval)
    return rate * case.scale


def next_chance(case: HitPointCase) -> int:
    """The earliest that any HP can come back by themselves."""
    healing = (Recovery, Physician, Regenerates)
    return min((due.at for due in case.injuries.dues if isinstance(due.event, healing)), default=case.now)


def reconcile(case: HitPointCase) -> None:
    case.keep(Recovery(), after=DAY)
    if case.track.physician:
        case.keep(Physician(), after=_rounds(case))
    Regenerates.reconcile(case)


def _nightly(case: HitPointCase) -> int:
    return 2 if case.traits.very_rapid_healing else 1


def _rounds(case: HitPointCase) -> int:
    """0 where there is no medicine to speak of."""
    return next((interval for level, interval in ROUNDS.items() if case.tech_level >= level), 0)


def _regimen(case: HitPointCase, wanted: Regimen) -> Iterator[SetCare]:
    yield SetCare(wanted.resting, wanted.physician, wanted.life_support)


MECHANIC = Mechanic(
    events=(Recovery, Physician, Regenerates),
    actions=(SetCare,),
    order=40,
    reconcile=reconcile,
    regimen=_regimen,
)
