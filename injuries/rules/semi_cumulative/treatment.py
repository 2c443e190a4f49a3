"""What healers do about bleeding, and healing with no roll."""

from collections.abc import Iterator
from typing import Annotated, Any

from injuries.rules import Condition, Event, FreeHealing, Mechanic, Modifier, Outcome, Wound, about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.fields import Role, hp_healed
from injuries.rules.gurps.care import SURGERY, SkilledTreatment, first_aid_time
from injuries.rules.gurps.fatigue import MOST_FP
from injuries.rules.needs import Need, Priority
from injuries.rules.semi_cumulative import bleeding, recovery
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BLEEDING, HEMORRHAGE
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.severity import Severity, band_for, severity_of

PENALTIES = {Severity.CRITICAL: -2, Severity.MASSIVE: -4, Severity.GAWDAWFUL: -6}


class Stanching(SkilledTreatment[SemiCase]):
    """An attempt covers every wound that has not had one, at the penalty for the worst of them."""

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and cls().applies(case)

    def covered(self, case: SemiCase) -> int:
        """The number up to which wounds have had their attempt."""
        return 0

    def flows(self, case: SemiCase) -> list[Condition]:
        covered = self.covered(case)
        return [each for each in case.conditions(BLEEDING) if each.number > covered]

    def modifiers(self, case: SemiCase) -> list[Modifier]:
        wounds = [wound for wound in case.wounds if wound.number > self.covered(case)]
        worst = min(max(map(severity_of, wounds), default=Severity.SCRATCH), Severity.GAWDAWFUL)
        return [Modifier(PENALTIES.get(worst, 0), f"a {worst.noun}")]


class FirstAid(Stanching):
    label = "Bandage"
    help = "One minute. A success slows bleeding by a level. One try covers every wound that has had none."

    def applies(self, case: SemiCase) -> bool:
        return not case.track.bandage_tried and bool(self.flows(case))

    def covered(self, case: SemiCase) -> int:
        return case.track.bandage_covered

    def takes(self, case: SemiCase) -> int:
        return MINUTE

    def staves_off(self, event: Event[Any]) -> bool:
        return isinstance(event, bleeding.Bleeding | bleeding.FreeBleeding)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        case.track.bandage_tried = True
        case.tell("had the bleeding slowed by a bandage" if outcome.success else "was bandaged in vain")
        if outcome.success:
            for condition in self.flows(case):
                bleeding.slow(case, condition)


class Stabilize(Stanching):
    help = "Full first aid. A success stops bleeding, but no hemorrhage. Each wound gets one try."

    def applies(self, case: SemiCase) -> bool:
        return not case.track.stabilizing_tried and bool(self.flows(case))

    def covered(self, case: SemiCase) -> int:
        return case.track.stabilizing_covered

    def takes(self, case: SemiCase) -> int:
        return first_aid_time(case.tech_level)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        case.track.stabilizing_tried = True
        case.tell("was stabilized" if outcome.success else "could not be stabilized")
        if outcome.success:
            for condition in self.flows(case):
                bleeding.stop(case, condition)


class Surgery(Stanching):
    help = "One hour, and the bleeding goes on meanwhile. A success stops it all, a hemorrhage too."
    uses = SURGERY

    def applies(self, case: SemiCase) -> bool:
        return case.has(BLEEDING, HEMORRHAGE)

    def takes(self, case: SemiCase) -> int:
        return HOUR

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        case.tell("had successful surgery" if outcome.success else "was still bleeding after surgery")
        if outcome.success:
            _stop_all(case, BLEEDING, HEMORRHAGE)


class StopBleeding(FreeHealing[SemiCase]):
    label = "Stop bleeding by magic"
    help = "No roll. Stops all bleeding, a hemorrhage too."

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return Surgery.offered(case)

    def perform(self, case: SemiCase) -> None:
        _stop_all(case, BLEEDING, HEMORRHAGE)


class Transfusion(FreeHealing[SemiCase]):
    help = "Blood of the right type gives back the FP lost to bleeding."

    points: Annotated[int, about("FP", "Leave blank for all of it.", low=1, high=MOST_FP)] | None = None

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and case.blood_lost > 0

    def perform(self, case: SemiCase) -> None:
        points = min(self.points or case.blood_lost, case.blood_lost)
        case.set_blood_lost(case.blood_lost - points)
        case.tell(f"regained {points} FP from a transfusion")


class Heal(FreeHealing[SemiCase]):
    label = "Heal with no roll"
    help = "Magic, a potion or a repair. A wound becomes as severe as the HP that it has left."

    points: Annotated[int, hp_healed("HP healed", high=MOST_DAMAGE)]
    wound: Annotated[int, about("Wound", "Leave blank for the worst first.", role=Role.WOUND)] | None = None

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and bool(case.wounds)

    def perform(self, case: SemiCase) -> None:
        left = self.points
        wounds = [case.wound(self.wound)] if self.wound else case.wounds
        for wound in sorted(wounds, key=severity_of, reverse=True):
            if healed := min(left, wound.points):
                left -= healed
                _heal(case, wound, healed)


def _heal(case: SemiCase, wound: Wound[Detail], points: int) -> None:
    case.tell(f"had {points} HP of the {case.name(wound)} healed", wound=wound.number)
    for condition in case.conditions(HEMORRHAGE, wound=wound.number):
        bleeding.stop(case, condition)
    left = wound.points - points
    band = band_for(left, case.stats.hp)
    if (levels := severity_of(wound) - (band.severity if band else 0)) > 0:
        recovery.improve(case, wound, levels)
    wound.points = left


def _stop_all(case: SemiCase, *kinds: str) -> None:
    for kind in kinds:
        for condition in case.conditions(kind):
            bleeding.stop(case, condition)


def _care(case: SemiCase) -> Iterator[Need]:
    yield Need(Priority.STANCH, FirstAid())
    yield Need(Priority.STABILIZE, Stabilize())
    if case.has(HEMORRHAGE) or bleeding.dangerous_flows(case):
        yield Need(Priority.OPERATE, Surgery())


MECHANIC = Mechanic(actions=(FirstAid, Stabilize, Surgery, Transfusion, Heal, StopBleeding), care=_care)
