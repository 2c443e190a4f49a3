"""Operations: stabilizing the dying, and repairing a part that is crippled for months."""

from collections.abc import Iterator, Sequence
from typing import Any

from injuries.rules import Danger, Location, Mechanic, Modifier, Outcome
from injuries.rules.duration import HOUR, MONTH, WEEK, spoken
from injuries.rules.fields import LocationKey
from injuries.rules.gurps.care import SURGERY, SkilledTreatment
from injuries.rules.gurps.death import MORTAL
from injuries.rules.gurps.parts import Mends
from injuries.rules.hit_points import crippling, dying, loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COMA
from injuries.rules.needs import Need, Priority
from injuries.rules.state import Due
from injuries.rules.words import plural

RETRY = -2
# By tech level. From TL 6, each level is 1 better than the last.
EARLY_TOOLS = (-6, -6, -5, -5, -4, -2)
DICE_FOR_A_FAILURE = 3


class Operation(SkilledTreatment[HitPointCase]):
    uses = SURGERY

    def modifiers(self, case: HitPointCase) -> list[Modifier]:
        level = case.tech_level
        tools = EARLY_TOOLS[level] if level < len(EARLY_TOOLS) else level - len(EARLY_TOOLS)
        return [Modifier(tools * case.settings.surgery_by_tech_level, f"TL {level} tools")]

    def danger(self, case: HitPointCase) -> Danger | None:
        if not case.settings.failed_surgery_injures:
            return None
        return loss.danger_of_losing(case, 6 * DICE_FOR_A_FAILURE, "may not survive failed surgery")

    def fail(self, case: HitPointCase, text: str) -> None:
        case.tell(text)
        if case.settings.failed_surgery_injures:
            loss.botch(case, case.roll("HP lost to failed surgery", DICE_FOR_A_FAILURE))


class Surgery(Operation):
    help = "An hour's work to stabilize somebody who is mortally wounded or in a coma."
    needs = (MORTAL, COMA)

    def takes(self, case: HitPointCase) -> int:
        return HOUR

    def modifiers(self, case: HitPointCase) -> list[Modifier]:
        depth, tries = case.depth, case.track.surgeries
        return [
            *super().modifiers(case),
            Modifier(-4 if depth >= 4 else -2 if depth == 3 else 0, f"a patient at -{depth}×HP"),
            Modifier(RETRY * tries, plural(tries, "failed attempt")),
        ]

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            dying.save(case, "was stabilized by surgery")
        else:
            case.track.surgeries += 1
            self.fail(case, "was not stabilized by surgery")


class RepairCrippling(Operation, kw_only=True):
    label = "Operate on a crippled part"
    help = "Two hours. A success turns its months of healing into weeks. A critical failure ruins it."
    drastic = True

    location: LocationKey

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return bool(_operable(case))

    @classmethod
    def places(cls, case: HitPointCase) -> Sequence[Location]:
        return [case.body[key] for key in dict.fromkeys(due.event.location for due in _operable(case))]

    def applies(self, case: HitPointCase) -> bool:
        return any(due.event.location == self.location for due in _operable(case))

    def takes(self, case: HitPointCase) -> int:
        return 2 * HOUR

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        part = case.body[self.location]
        if outcome.failure:
            self.fail(case, f"had the {part} operated on in vain")
            if outcome.critical:
                crippling.disable(case, part)
            return
        waits = [due for due in _operable(case) if due.event.location == self.location]
        for due in waits:
            due.at = case.now + (due.at - case.now) * WEEK // MONTH
            due.event.months, due.event.repaired = 0, True
        left = spoken(max(due.at for due in waits) - case.now)
        case.tell(f"had the {part} repaired by surgery, leaving {left} to heal")


def _operable(case: HitPointCase) -> list[Due[Any]]:
    return [due for due in case.pending(Mends) if not due.event.repaired]


def _care(case: HitPointCase) -> Iterator[Need]:
    """Operating on a crippled part can ruin it, so that is left for the table to decide."""
    yield Need(Priority.OPERATE, Surgery())


MECHANIC = Mechanic(actions=(Surgery, RepairCrippling), care=_care)
