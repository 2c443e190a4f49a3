"""Mortal wounds and comas, and the surgery that stabilizes both."""

from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.events import Danger, Roll
from injuries.rules.gurps.care import SURGERY, SkilledTreatment
from injuries.rules.gurps.death import MORTAL
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COMA
from injuries.rules.words import plural

MORTAL_INTERVAL = 30 * MINUTE
COMA_INTERVAL = 12 * HOUR
RETRY = -2


class MortalWound(Roll[HitPointCase]):
    label = "Survive a mortal wound"

    def applies(self, case: HitPointCase) -> bool:
        return case.has(MORTAL)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("may die of a mortal wound", fatal=True)

    def check(self, case: HitPointCase) -> Check:
        return case.ht_roll(case.traits.against_death)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.failure:
            case.die("of a mortal wound")
        elif outcome.critical:
            case.cure(MORTAL)
            case.keep_still()
            case.tell("pulled through the mortal wound")
        else:
            case.aside("clung to life")


class Coma(Roll[HitPointCase]):
    label = "Survive a coma"

    def applies(self, case: HitPointCase) -> bool:
        return case.has(COMA)

    def danger(self, case: HitPointCase) -> Danger:
        return Danger("may die in a coma", fatal=True)

    def check(self, case: HitPointCase) -> Check:
        return case.ht_roll(case.traits.against_death)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("clung to life")
        else:
            case.die("in a coma")


class Surgery(SkilledTreatment[HitPointCase]):
    help = "An hour's work to stabilize somebody who is mortally wounded or in a coma."
    uses = SURGERY

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return not case.dead and case.has(MORTAL, COMA)

    def applies(self, case: HitPointCase) -> bool:
        return self.offered(case)

    def takes(self, case: HitPointCase) -> int:
        return HOUR

    def modifiers(self, case: HitPointCase) -> list[Modifier]:
        depth, tries = case.depth, case.track.surgeries
        return [
            Modifier(-4 if depth >= 4 else -2 if depth == 3 else 0, f"a patient at -{depth}×HP"),
            Modifier(RETRY * tries, plural(tries, "failed attempt")),
        ]

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            stabilize(case, "was stabilized by surgery")
        else:
            case.track.surgeries += 1
            case.tell("was not stabilized by surgery")


def stabilize(case: HitPointCase, text: str) -> None:
    if case.has(MORTAL, COMA):
        case.cure(MORTAL)
        case.cure(COMA)
        case.keep_still()
        case.tell(text)


def reconcile(case: HitPointCase) -> None:
    if not case.has(MORTAL, COMA):
        case.track.surgeries = 0
    case.keep(MortalWound(), after=MORTAL_INTERVAL)
    case.keep(Coma(), after=COMA_INTERVAL)
