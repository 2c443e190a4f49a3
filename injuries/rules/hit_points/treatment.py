"""Bandaging and first aid."""

from collections.abc import Iterator
from typing import Any

from injuries.rules import Action, Danger, Event, Mechanic, Outcome, Timer, Who
from injuries.rules.duration import MINUTE
from injuries.rules.gurps.care import SkilledTreatment, first_aid_time
from injuries.rules.hit_points import loss
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import BLEEDING
from injuries.rules.hit_points.healing import heal
from injuries.rules.needs import Need, Priority

BOTCHED_FIRST_AID = 2
# What is added to 1d, by tech level. The last holds for all that are higher.
FIRST_AID_ADDS = (-4, -4, -3, -3, -2, -2, -1, -1, 0, 1)


class Bandage(Timer[HitPointCase], Action[HitPointCase]):
    help = "Takes a minute and no roll. Stops bleeding and restores 1 HP."
    who = Who.ANYONE
    order = 10
    by_healer = True

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return _needs(case, done=case.track.bandaged)

    def applies(self, case: HitPointCase) -> bool:
        return self.offered(case)

    def staves_off(self, event: Event[Any]) -> bool:
        # By its key, since the module on bleeding imports this one.
        return event.key() in ("bleeding", "free_bleeding")

    def perform(self, case: HitPointCase) -> None:
        case.start(self, MINUTE)
        case.keep_still()

    def fire(self, case: HitPointCase) -> None:
        bandage(case)


class FirstAid(SkilledTreatment[HitPointCase]):
    help = "One attempt for each set of fresh injuries. Bleeding is held while it lasts."

    @classmethod
    def offered(cls, case: HitPointCase) -> bool:
        return _needs(case, done=case.track.tended)

    def applies(self, case: HitPointCase) -> bool:
        return case.hp_lost > 0 or case.has(BLEEDING)

    def danger(self, case: HitPointCase) -> Danger | None:
        return loss.danger_of_losing(case, BOTCHED_FIRST_AID, "may not survive botched first aid")

    def takes(self, case: HitPointCase) -> int:
        return first_aid_time(case.tech_level)

    def perform(self, case: HitPointCase) -> None:
        super().perform(case)
        case.keep_still()

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.critical_failure:
            loss.botch(case, BOTCHED_FIRST_AID)
        elif outcome.failure:
            case.tell("got no help from first aid")
        elif case.track.tended:
            _dress(case, 1, "from first aid")
        else:
            shown = 6 if outcome.critical else case.roll("HP restored by first aid")
            adds = FIRST_AID_ADDS[min(case.tech_level, len(FIRST_AID_ADDS) - 1)]
            _dress(case, max(shown + adds, 1), "from first aid")
        case.track.tended = True


def note_injury(case: HitPointCase, points: int) -> None:
    """A fresh wound can be bandaged and tended afresh."""
    track = case.track
    track.untreated = points + (0 if track.tended else track.untreated)
    track.bandaged = track.tended = False


def reconcile(case: HitPointCase) -> None:
    case.track.untreated = min(case.track.untreated, case.hp_lost)


def _needs(case: HitPointCase, *, done: bool) -> bool:
    return case.feels and (case.has(BLEEDING) or (case.track.untreated > 0 and not done))


def bandage(case: HitPointCase) -> None:
    _dress(case, 1, "from bandaging")


def _dress(case: HitPointCase, points: int, how: str) -> None:
    """`points` includes the one for bandaging, which is given only once."""
    track = case.track
    if case.cure(BLEEDING):
        case.tell("had the bleeding stopped")
    due = (points - 1 if track.bandaged else points) * case.scale if case.heals_by_rest else 0
    track.untreated -= heal(case, min(due, track.untreated), how)
    track.bandaged = True


def _care(case: HitPointCase) -> Iterator[Need]:
    """First aid includes the bandage's point, so a bandage without bleeding is for the unskilled."""
    if case.has(BLEEDING):
        yield Need(Priority.STANCH, Bandage())
    if not case.track.tended:
        yield Need(Priority.MEND, FirstAid())
    if not case.pending(FirstAid):
        yield Need(Priority.MEND, Bandage())


MECHANIC = Mechanic(actions=(Bandage, FirstAid), reconcile=reconcile, care=_care)
