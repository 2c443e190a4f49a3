"""Cardiac arrest and respiration loss: the count to death, and the ways to hold or end it."""

from collections.abc import Iterator
from typing import Annotated

from injuries.rules import Action, ConditionKind, Danger, Mechanic, Outcome, RuleError, State, Timer, Who
from injuries.rules.duration import MINUTE, spoken
from injuries.rules.fields import duration
from injuries.rules.gurps.care import PHYSICIAN
from injuries.rules.injury_points import states
from injuries.rules.injury_points.aid import Aid
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import CARDIAC_ARREST, CPR, RESPIRATION_LOSS
from injuries.rules.needs import Need, Priority, Risk, Urgency


def bled_dry(case: IPCase) -> bool:
    return case.has(CARDIAC_ARREST) and case.blood_lost >= case.settings.fatal_bloodloss


class BrainDeath(Timer[IPCase]):
    label = "Dies without help"

    overdue: bool = False
    """The count ran out during a rescue that failed, so it is too late to begin another."""

    def applies(self, case: IPCase) -> bool:
        return case.dying and not (case.has(CPR) or case.pending(Rescue))

    def danger(self, case: IPCase) -> Danger | None:
        return Danger(f"is about to die of {self.cause(case)}", fatal=True)

    def cause(self, case: IPCase) -> str:
        if bled_dry(case):
            return "blood loss"
        return "cardiac arrest" if case.has(CARDIAC_ARREST) else "lack of air"

    def fire(self, case: IPCase) -> None:
        case.die(f"of {self.cause(case)}")


class Rescue(Aid):
    """It holds the count to death from when it begins. If it fails, its time counts after all."""

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and case.dying and not any(due.event.overdue for due in case.pending(BrainDeath))

    def fail(self, case: IPCase, text: str) -> None:
        if case.track.time_left and not case.has(CPR):
            case.track.time_left = max(case.track.time_left - self.takes(case), 0)
        case.tell(text)


class GiveCPR(Rescue, tag="cpr"):
    label = "CPR"
    help = "First Aid. Holds off death until its roll, and after a success for as long as it is kept up."

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return super().offered(case) and not case.has(CPR)

    def applies(self, case: IPCase) -> bool:
        return case.dying and not case.has(CPR)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.afflict(CPR)
            case.owe(CPREnds(), after=case.settings.cpr_lasts)
            case.tell("was kept alive by CPR")
        else:
            self.fail(case, "was given CPR, to no effect")


class CPREnds(Timer[IPCase], tag="cpr_ends"):
    """CPR is a stopgap. Added by hand it has no end, and so can stand for a machine or a spell."""

    label = "CPR gives out"
    needs = (CPR,)

    def fire(self, case: IPCase) -> None:
        case.cure(CPR)
        case.alarm("was left without CPR, which nobody could keep up any longer")


class StopCPR(Action[IPCase], tag="stop_cpr"):
    label = "Stop CPR"
    drastic = True
    who = Who.ANYONE
    needs = (CPR,)

    def perform(self, case: IPCase) -> None:
        case.cure(CPR)
        case.tell("was no longer given CPR")


class Resuscitate(Rescue):
    help = "A Physician roll to restart heart and breathing. After fatal bloodloss, transfuse first."
    uses = PHYSICIAN

    def applies(self, case: IPCase) -> bool:
        return case.dying and not bled_dry(case)

    def takes(self, case: IPCase) -> int:
        return case.settings.resuscitation_takes

    def perform(self, case: IPCase) -> None:
        if bled_dry(case):
            limit = case.settings.fatal_bloodloss
            raise RuleError(
                f"The heart cannot restart until a transfusion brings bloodloss under {limit} IP."
            )
        super().perform(case)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.failure:
            self.fail(case, "did not respond to resuscitation")
            return
        revive(case)
        if case.has(*states.DEPTHS):
            states.stabilize(case, treated=True)
        case.tell("was resuscitated")


class BuyTime(Action[IPCase]):
    label = "Give more time to live"
    help = "For icy water, magic or anything else that keeps a brain alive for longer."
    who = Who.GM

    seconds: Annotated[int, duration("Extra time")] = 10 * MINUTE

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return bool(case.pending(BrainDeath))

    def perform(self, case: IPCase) -> None:
        [count] = case.pending(BrainDeath)
        count.at, count.event = max(count.at, case.now) + self.seconds, BrainDeath()
        case.tell(f"was given {spoken(self.seconds)} more to live")


def revive(case: IPCase) -> None:
    for kind in (CARDIAC_ARREST, RESPIRATION_LOSS, CPR):
        case.cure(kind)


def reconcile(case: IPCase) -> None:
    track = case.track
    if not case.dying:
        track.time_left = None
    elif BrainDeath().applies(case):
        left = case.settings.brain_survives if track.time_left is None else track.time_left
        case.keep(BrainDeath(overdue=not left), after=left)
        track.time_left = None
    elif counting := case.pending(BrainDeath):
        track.time_left = max(counting[0].at - case.now, 1)


def _risks(case: IPCase) -> Iterator[Risk]:
    if case.dying:
        yield Risk(Urgency.MINUTES, BrainDeath().cause(case))


def _care(case: IPCase) -> Iterator[Need]:
    """CPR comes first, since under it a failed resuscitation costs no time."""
    if case.dying:
        yield Need(Priority.REVIVE, GiveCPR())
        if not bled_dry(case):
            yield Need(Priority.REVIVE, Resuscitate())


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(CARDIAC_ARREST, "Kills in minutes. CPR buys time for a physician.", State.DYING),
        ConditionKind(RESPIRATION_LOSS, "Kills in minutes. CPR buys time for a physician.", State.DYING),
        ConditionKind(CPR, "Holds off death for as long as somebody keeps it up.", name="CPR", kept_up=True),
    ),
    events=(BrainDeath, CPREnds),
    actions=(GiveCPR, Resuscitate, StopCPR, BuyTime),
    order=10,
    reconcile=reconcile,
    risks=_risks,
    care=_care,
)
