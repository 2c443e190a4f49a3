"""For rulesets that keep the standard rules for fatigue, knockdown and waking up."""

from enum import Enum, auto
from typing import Any, TypeVar

from injuries.rules import (
    Check,
    Condition,
    Kind,
    Location,
    Mechanic,
    Modifier,
    Outcome,
    Penalty,
    Timer,
)
from injuries.rules.arithmetic import divide_up
from injuries.rules.case import past_zero
from injuries.rules.duration import HOUR
from injuries.rules.gurps import character, fatigue, footing, parts, trauma
from injuries.rules.gurps.character import Dodge, HTRoll, Tolerance, Traits, Will
from injuries.rules.gurps.footing import UNCONSCIOUS
from injuries.rules.gurps.wounding import felt_as

D = TypeVar("D")

KNOCKOUT_MISS = 5
FAINTED = 1
"""The cause of unconsciousness that comes of lost FP."""


class Stats(character.Stats):
    dodge: Dodge = 8
    will: Will = 10


class Track(fatigue.Track, omit_defaults=True):
    resting: bool = True


class Sleep(Enum):
    """What it takes to come round."""

    LIGHT = auto()
    """Only time."""
    HEAVY = auto()
    """A roll, tried again and again."""
    DEEP = auto()
    """Whatever the ruleset says."""


class StandardCase(fatigue.TiringCase[D]):
    stats: Stats
    traits: Traits
    track: Track

    @property
    def resting(self) -> bool:
        return self.track.resting

    @property
    def sleep(self) -> Sleep:
        """How deep unconsciousness is with the injuries as they are."""
        raise NotImplementedError

    @property
    def knockout_time(self) -> int:
        return trauma.KNOCKOUT

    @property
    def waking_interval(self) -> int:
        return HOUR

    @property
    def most_fp_lost(self) -> int:
        return 2 * self.stats.fp

    def wake(self) -> None:
        trauma.wake(self)

    @property
    def feels(self) -> bool:
        return not self.inanimate and not self.dead

    @property
    def awake(self) -> bool:
        return self.feels and not self.has(UNCONSCIOUS)

    @property
    def has_weak_spots(self) -> bool:
        return self.traits.injury_tolerance in (Tolerance.LIVING, Tolerance.UNLIVING)

    def kind_of(self, location: Location) -> Kind:
        return felt_as(location.whole_kind, self.traits)

    def knocked_out(self, sleep: Sleep) -> bool:
        """Whether they are out this deeply, and not from lost FP."""
        condition = self.condition(UNCONSCIOUS)
        return condition is not None and condition.cause != FAINTED and self.sleep is sleep

    def drain(self, points: int, working: list[str]) -> str:
        """Take fatigue damage. Gives the result in a few words."""
        if self.source:
            points, amplified = self.nature.amplify(self.source, points)
            working = working + amplified
        if not points or not self.tires:
            self.tell("lost no FP", *working)
            return "No FP lost"
        self.tell(f"lost {points} FP", *working)
        overdrawn = past_zero(self.fp_left, points)
        self.tire(points)
        injury = f", {overdrawn} HP of injury" if overdrawn else ""
        return f"{points} FP lost{injury}{', dead' if self.dead else ''}"


def _collapse(case: StandardCase[Any], fp_before: int, points: int) -> None:
    if case.fp_left <= -case.stats.fp and not case.dead:
        trauma.knock_out(case, "collapsed from exhaustion")
        case.afflict(UNCONSCIOUS, cause=FAINTED)


class Knockdown(footing.Stunning[StandardCase[Any]]):
    label = "Knockdown and stun"
    order = 40
    staggering = True

    wound: int | None = None
    modifier: int = 0
    """For where the blow landed."""

    def applies(self, case: StandardCase[Any]) -> bool:
        return case.awake

    def check(self, case: StandardCase[Any]) -> Check:
        return case.ht_roll(Modifier(self.modifier, "the hit location"), case.traits.against_knockdown)

    def resolve(self, case: StandardCase[Any], outcome: Outcome) -> None:
        # Hard to Subdue helps against the knockout alone, so it comes off the margin.
        if outcome.critical_failure or outcome.missed_by - case.traits.hard_to_subdue >= KNOCKOUT_MISS:
            trauma.knock_out(case)
        elif outcome.success:
            case.aside("was not knocked down or stunned by the blow", wound=self.wound)
        elif case.has(footing.STUNNED) and footing.knocked_down(case):
            case.aside("stayed down and stunned", wound=self.wound)
        else:
            footing.stun(case)
            footing.knock_down(case)


def from_knockdown(condition: Condition, by: str | None) -> bool:
    """Whether a condition may have come of that roll."""
    return condition.cause != FAINTED and by in (None, Knockdown.key())


class ComesRound(Timer[StandardCase[Any]]):
    def applies(self, case: StandardCase[Any]) -> bool:
        return case.knocked_out(Sleep.LIGHT)

    def fire(self, case: StandardCase[Any]) -> None:
        case.wake()


class Waking(HTRoll[StandardCase[Any]]):
    label = "Wake up"

    def applies(self, case: StandardCase[Any]) -> bool:
        return case.knocked_out(Sleep.HEAVY)

    def resolve(self, case: StandardCase[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.wake()
        else:
            case.aside("stayed unconscious")


def reconcile(case: StandardCase[Any]) -> None:
    if not (out := case.condition(UNCONSCIOUS)):
        return
    if out.cause == FAINTED and case.fp_left > 0 and not case.dead:
        out.cause = 0
        if case.sleep is Sleep.LIGHT:
            case.wake()
    case.keep(ComesRound(), after=case.nature.time_out(case.knockout_time))
    case.keep(Waking(), after=case.nature.time_out(case.waking_interval))


def penalties(case: StandardCase[Any], *, reeling: str = "") -> list[Penalty]:
    """Those for shock, stun and fatigue. `reeling` is the injury, if any, that halves Move and Dodge."""
    found = trauma.penalties(case)
    for times, (what, cause) in enumerate(_halvings(case, reeling), 1):
        move, dodge = (divide_up(each, 2**times) for each in (case.stats.move, case.stats.dodge))
        found.append(Penalty(None, f"{what} halved (Move {move}, Dodge {dodge})", cause))
    if case.fp_left <= 0:
        found.append(Penalty(None, "Each further FP lost also costs 1 HP", "No FP left"))
    return found


def current_move(case: StandardCase[Any], *, reeling: str = "") -> int | None:
    return footing.pace(case, divide_up(case.stats.move, 2 ** len(_halvings(case, reeling))))


def current_dodge(case: StandardCase[Any], *, reeling: str = "") -> int:
    return footing.defense(case, divide_up(case.stats.dodge, 2 ** len(_halvings(case, reeling))))


def _halvings(case: StandardCase[Any], reeling: str) -> list[tuple[str, str]]:
    """What is halved, and why."""
    tired = "Under 1/3 FP" if 3 * case.fp_left < case.stats.fp else ""
    return [each for each in (("Move and Dodge", reeling), ("Move, Dodge and ST", tired)) if each[1]]


MECHANIC = Mechanic(events=(Knockdown, ComesRound, Waking), reconcile=reconcile, after_fp_loss=_collapse)
MECHANICS = (fatigue.MECHANIC, MECHANIC, trauma.MECHANIC, footing.MECHANIC, parts.MECHANIC)
