"""Regular bleeding: one roll a minute for all wounds together."""

from collections.abc import Iterator

from injuries.rules import Check, ConditionKind, Danger, Mechanic, Modifier, Outcome, Roll, Timer, Wound
from injuries.rules.duration import MINUTE
from injuries.rules.injury_points import bloodloss
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.character import Detail, Trickle
from injuries.rules.injury_points.conditions import BLEEDING
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.needs import Risk, Urgency
from injuries.rules.origins import spill

IP_PER_PENALTY = 5
ROLLS_TO_STOP = 3


class Bleeding(Roll[IPCase]):
    def applies(self, case: IPCase) -> bool:
        return case.has(BLEEDING) and bloodloss.flows(case) and not case.traits.hemophilia

    def danger(self, case: IPCase) -> Danger | None:
        return bloodloss.danger(case)

    def check(self, case: IPCase) -> Check:
        total = sum(wound.points for wound in case.wounds)
        return case.ht_roll(Modifier(-(total // IP_PER_PENALTY), f"{total} IP of wounds"))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        trickle = _trickle(case)
        if outcome.success:
            trickle.rolls_made += 1
            case.aside("lost no blood for a minute")
        else:
            trickle.rolls_made = 0
            trickle.lost += 1
            spill(case, BLEEDING, trickle.wounds, 1)
            bloodloss.lose_a_point(case)
        limit = sum(wound.detail.original for wound in sources(case))
        if trickle.rolls_made == ROLLS_TO_STOP or (
            case.settings.limit_bleeding and 0 < limit <= trickle.lost
        ):
            case.cure(BLEEDING)
            case.tell("stopped bleeding without help")


class FreeBleeding(Timer[IPCase]):
    """A hemophiliac fails every roll, so none is made, and it never stops without help."""

    label = "Loses 1 IP to bleeding"

    def applies(self, case: IPCase) -> bool:
        return case.has(BLEEDING) and bloodloss.flows(case) and case.traits.hemophilia

    def danger(self, case: IPCase) -> Danger | None:
        return bloodloss.danger(case)

    def fire(self, case: IPCase) -> None:
        spill(case, BLEEDING, _trickle(case).wounds, 1)
        bloodloss.lose_a_point(case)


def start(case: IPCase, wound: Wound[Detail]) -> None:
    """A new source starts the run of three rolls over."""
    if not case.has_blood or case.dead or wound.detail.no_bleeding:
        return
    if not case.has(BLEEDING):
        case.afflict(BLEEDING, location=wound.location)
        case.tell("began to bleed", wound=wound.number)
    trickle = _trickle(case)
    trickle.wounds = sorted({*trickle.wounds, wound.number})
    trickle.rolls_made = 0


def sources(case: IPCase) -> list[Wound[Detail]]:
    trickle = case.track.trickle
    return [wound for wound in case.wounds if trickle and wound.number in trickle.wounds]


def stop_from(case: IPCase, wound: Wound[Detail]) -> None:
    """The bleeding ends with the last of its sources."""
    trickle = case.track.trickle
    if trickle and wound.number in trickle.wounds:
        trickle.wounds.remove(wound.number)
        if not trickle.wounds:
            case.cure(BLEEDING)
        for condition in case.conditions(BLEEDING):
            condition.location = case.wound(trickle.wounds[0]).location


def reconcile(case: IPCase) -> None:
    if case.has(BLEEDING):
        case.keep(FreeBleeding() if case.traits.hemophilia else Bleeding(), after=MINUTE)
    else:
        case.track.trickle = None


def _trickle(case: IPCase) -> Trickle:
    case.track.trickle = trickle = case.track.trickle or Trickle()
    return trickle


def _risks(case: IPCase) -> Iterator[Risk]:
    if not case.has(BLEEDING):
        return
    most = sum(wound.detail.original for wound in sources(case)) if case.settings.limit_bleeding else 0
    if case.life_at_stake or not 0 < most < SERIOUS_STARTS - case.blood_lost:
        yield Risk(Urgency.HOURS, "blood loss")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(
            BLEEDING, "A roll each minute, or 1 IP of blood is lost. First aid stops it.", bleeding=True
        ),
    ),
    events=(Bleeding, FreeBleeding),
    reconcile=reconcile,
    risks=_risks,
)
