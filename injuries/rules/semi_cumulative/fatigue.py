"""Running out of FP, which never injures, but can knock out or kill."""

from injuries.rules import Check, Danger, Mechanic, Modifier, Outcome, Roll
from injuries.rules.damage import decimal
from injuries.rules.gurps import fatigue, footing, trauma
from injuries.rules.gurps.wounding import HALF
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.knockdown import ComesRound
from injuries.rules.semi_cumulative.severity import Severity

FIRST_MARK = 2
"""Marks are halves of FP below zero, so the first roll, at -1 × FP, is at the second."""
PENALTY_PER_MULTIPLE = -5
FATAL_MISS = 5

FATIGUE_DAMAGE = {
    Severity.SCRATCH: 0,
    Severity.MINOR: 1,
    Severity.MODERATE: 2,
    Severity.MAJOR: 5,
    Severity.CRITICAL: 10,
    Severity.MASSIVE: 20,
    Severity.GAWDAWFUL: 40,
    Severity.DESTRUCTION: 80,
}


def mark_at(case: SemiCase, fp_left: int) -> int:
    return -2 * fp_left // case.stats.fp


class Collapse(Roll[SemiCase]):
    """One roll for each mark passed. Each owes the next, so that a huge loss is still one item."""

    label = "Collapse from lost FP"
    order = 30

    mark: int
    last: int

    def applies(self, case: SemiCase) -> bool:
        return mark_at(case, case.fp_left) >= self.mark

    def danger(self, case: SemiCase) -> Danger | None:
        return Danger(f"is at {case.fp_left} FP, and could die of it", fatal=True)

    @property
    def depth(self) -> Modifier:
        multiples = (self.mark - FIRST_MARK) // 2
        return Modifier(PENALTY_PER_MULTIPLE * multiples, f"reaching -{decimal(self.mark * HALF)} × FP")

    def check(self, case: SemiCase) -> Check:
        return case.ht_roll(self.depth, case.traits.against_unconsciousness)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        cause = "blood loss" if case.blood_lost >= case.fp_lost else "exhaustion"
        # The same dice are read twice: with Hard to Subdue for fainting, and with Hard to Kill for dying.
        for_life = case.ht_roll(self.depth, case.traits.against_death)
        if case.killable and outcome.total and for_life.judge(outcome.total).missed_by >= FATAL_MISS:
            case.die(f"of {cause}")
        elif case.has(footing.UNCONSCIOUS):
            case.track.fainted |= outcome.failure and bool(case.pending(ComesRound))
            case.tell(f"clung to life at {case.fp_left} FP")
        elif outcome.failure:
            case.track.fainted = True
            trauma.knock_out(case, f"passed out from {cause}")
        else:
            case.aside(f"stayed conscious at {case.fp_left} FP")
        self.waive(case)

    def waive(self, case: SemiCase) -> None:
        if self.mark < self.last:
            case.owe(Collapse(self.mark + 1, self.last))


def _owe_rolls(case: SemiCase, fp_before: int, points: int) -> None:
    first, last = max(mark_at(case, fp_before) + 1, FIRST_MARK), mark_at(case, case.fp_left)
    if first <= last:
        case.owe(Collapse(first, last))


def bleeding_danger(case: SemiCase, points: int) -> Danger | None:
    """For a loss that would bring the first roll to collapse. From there on, each roll halts by itself."""
    reaches = mark_at(case, case.fp_left) < FIRST_MARK <= mark_at(case, case.fp_left - points)
    return Danger("is close to bleeding to death") if reaches else None


def reconcile(case: SemiCase) -> None:
    track = case.track
    case.set_blood_lost(case.blood_lost)
    if track.below_zero != (case.fp_left < 0):
        track.below_zero = not track.below_zero
        case.cancel(fatigue.Rest)
    track.fainted &= case.has(footing.UNCONSCIOUS)
    if track.fainted and not case.dead and mark_at(case, case.fp_left) < FIRST_MARK:
        track.fainted = False
        if not case.pending(ComesRound):
            trauma.wake(case)


MECHANIC = Mechanic(events=(Collapse,), reconcile=reconcile, after_fp_loss=_owe_rolls)
