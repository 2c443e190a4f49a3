"""The optional rule for bleeding. A patient makes one roll, however many wounds they have."""

from collections.abc import Iterator
from fractions import Fraction

from injuries.rules import (
    Check,
    Condition,
    ConditionKind,
    DamageType,
    Danger,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    Timer,
    Wound,
)
from injuries.rules.duration import MINUTE
from injuries.rules.hit_points import loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import BLEEDING
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.hit_points.treatment import FirstAid
from injuries.rules.needs import Risk, Urgency
from injuries.rules.origins import origin_of, spill, suspects

HP_PER_PENALTY = 5
CRITICAL_LOSS = 3
SUCCESSES_TO_STOP = 3
SCRATCH = Fraction(1, 5)
"""The most that one can be, as a share of HP."""


class Bleeding(Roll[HitPointCase]):
    """The condition's stage counts the successes in a row."""

    def applies(self, case: HitPointCase) -> bool:
        return _flows(case) and not case.traits.hemophilia

    def danger(self, case: HitPointCase) -> Danger | None:
        return loss.danger_of_losing(case, CRITICAL_LOSS, "is close to bleeding to death")

    def check(self, case: HitPointCase) -> Check:
        lost = case.hp_lost
        return case.ht_roll(Modifier(-(lost // HP_PER_PENALTY), f"{lost} HP lost"))

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        condition = case.conditions(BLEEDING)[0]
        condition.stage = condition.stage + 1 if outcome.success else 0
        if outcome.failure:
            sources = _sources(case)
            _lose(case, CRITICAL_LOSS if outcome.critical else 1)
            if not case.dead and _scratches_are_spent(case, [case.wound(each).points for each in sources]):
                case.cure(BLEEDING)
                case.tell("stopped bleeding")
        elif outcome.critical or condition.stage >= SUCCESSES_TO_STOP:
            case.cure(BLEEDING)
            case.tell("stopped bleeding")
        else:
            case.aside("lost no blood that minute")


class FreeBleeding(Timer[HitPointCase]):
    """A hemophiliac makes no roll, and loses each open wound's HP again every minute."""

    label = "Bleeds"

    def applies(self, case: HitPointCase) -> bool:
        return case.traits.hemophilia and _flows(case)

    def points(self, case: HitPointCase) -> int:
        return sum(case.wound(each).points for each in _sources(case)) or 1

    def danger(self, case: HitPointCase) -> Danger | None:
        return loss.danger_of_losing(case, self.points(case), "is close to bleeding to death")

    def fire(self, case: HitPointCase) -> None:
        _lose(case, self.points(case))


def _flows(case: HitPointCase) -> bool:
    """Even the undying run dry."""
    dry = not case.killable and case.depth >= loss.DESTRUCTION
    return case.has(BLEEDING) and not (dry or case.pending(FirstAid))


def _sources(case: HitPointCase) -> list[int]:
    return [each for each in suspects(case, case.conditions(BLEEDING)[0]) if bleeds(case, case.wound(each))]


def _lose(case: HitPointCase, points: int) -> None:
    case.set_blood_lost(case.blood_lost + points)
    spill(case, BLEEDING, _sources(case), points)
    case.track.untreated += points
    case.track.woke_at = 0
    case.tally("lost {} HP to bleeding", points)
    loss.face_death(case, points, "of blood loss")


def _scratches_are_spent(case: HitPointCase, wounds: list[int]) -> bool:
    slight = all(points <= SCRATCH * case.stats.hp for points in wounds)
    return case.settings.limit_scratches and slight and 0 < sum(wounds) <= case.blood_lost


def bleeds(case: HitPointCase, wound: Wound[Detail]) -> bool:
    seared = wound.type in (DamageType.BURNING, DamageType.CORROSION)
    opens = wound.type.is_sharp or (seared and wound.level == "major")
    return (case.settings.bleeding or case.traits.hemophilia) and opens and case.has_blood


def start(case: HitPointCase, wound: Wound[Detail]) -> None:
    if bleeds(case, wound):
        if not case.cure(BLEEDING):
            case.tell("started to bleed", wound=wound.number)
        case.afflict(BLEEDING, location=wound.location)


def _has_closed(case: HitPointCase, condition: Condition) -> bool:
    """Whether the wounds that it came from have all healed. Bleeding added by hand has none."""
    sources = set(origin_of(case, condition).injuries or ())
    return bool(sources) and sources.isdisjoint(wound.number for wound in case.wounds)


def reconcile(case: HitPointCase) -> None:
    if (condition := case.condition(BLEEDING)) and _has_closed(case, condition):
        case.cure(BLEEDING)
        case.tell("stopped bleeding")
    case.keep(FreeBleeding() if case.traits.hemophilia else Bleeding(), after=MINUTE)


def _risks(case: HitPointCase) -> Iterator[Risk]:
    if case.has(BLEEDING):
        yield Risk(Urgency.MINUTES if case.hp_left <= 0 else Urgency.HOURS, "blood loss")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(BLEEDING, "An HT roll each minute, until it stops or is bandaged.", bleeding=True),
    ),
    events=(Bleeding, FreeBleeding),
    reconcile=reconcile,
    risks=_risks,
)
