"""For rulesets that keep the standard rules for fatigue, knockdown and waking up."""

from enum import Enum, auto
from typing import Annotated, Any, TypeVar

from injuries.rules.body import Kind, Location
from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.duration import HOUR
from injuries.rules.events import Action, Roll, Timer
from injuries.rules.fields import about
from injuries.rules.gurps import character, effects, fatigue
from injuries.rules.gurps.character import Dodge, Tolerance
from injuries.rules.gurps.effects import UNCONSCIOUS
from injuries.rules.gurps.wounding import felt_as
from injuries.rules.state import Condition
from injuries.rules.summary import Penalty

D = TypeVar("D")

KNOCKOUT_MISS = 5
FAINTED = 1
"""The value of unconsciousness that comes of lost FP."""


class Stats(character.Stats):
    dodge: Dodge = 8


class Traits(character.Traits):
    inanimate: Annotated[
        bool,
        about(
            "Inanimate object",
            "Does not feel, faint, tire, bleed or heal by itself. The Object body always is one.",
        ),
    ] = False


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

    def overexert(self, hit_points: int) -> None:
        """Take the injury that comes of losing FP past 0."""
        raise NotImplementedError

    def wake(self) -> None:
        effects.wake(self)

    @property
    def feels(self) -> bool:
        return not self.inanimate and not self.dead

    @property
    def tires(self) -> bool:
        return self.feels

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
        return condition is not None and condition.value != FAINTED and self.sleep is sleep

    def tire(self, points: int) -> None:
        past_zero = self._past_zero(points)
        self.set_fp_lost(min(self.fp_lost + points, 2 * self.stats.fp))
        if past_zero:
            self.overexert(past_zero)
        if self.fp_left <= -self.stats.fp and not self.dead:
            effects.knock_out(self, "collapsed from exhaustion")
            self.afflict(UNCONSCIOUS, value=FAINTED)

    def drain(self, points: int, working: list[str]) -> str:
        """Take fatigue damage. Gives the result in a few words."""
        if not points or not self.tires:
            self.tell("lost no FP", *working)
            return "No FP lost"
        self.tell(f"lost {points} FP", *working)
        past_zero = self._past_zero(points)
        self.tire(points)
        injury = f", {past_zero} HP of injury" if past_zero else ""
        return f"{points} FP lost{injury}{', dead' if self.dead else ''}"

    def _past_zero(self, points: int) -> int:
        return max(points - max(self.fp_left, 0), 0)


class Knockdown(effects.Stunning[StandardCase[Any]]):
    label = "Knockdown and stun"
    order = 40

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
            effects.knock_out(case)
        elif outcome.success:
            case.tell("was not knocked down or stunned by the blow", wound=self.wound)
        elif case.has(effects.STUNNED) and effects.knocked_down(case):
            case.tell("stayed down and stunned", wound=self.wound)
        else:
            effects.stun(case)
            effects.knock_down(case)


def from_knockdown(condition: Condition, by: str | None) -> bool:
    """Whether a condition may have come of that roll."""
    return condition.value != FAINTED and by in (None, Knockdown.key())


class ComesRound(Timer[StandardCase[Any]]):
    def applies(self, case: StandardCase[Any]) -> bool:
        return case.knocked_out(Sleep.LIGHT)

    def fire(self, case: StandardCase[Any]) -> None:
        case.wake()


class Waking(Roll[StandardCase[Any]]):
    label = "Wake up"

    def applies(self, case: StandardCase[Any]) -> bool:
        return case.knocked_out(Sleep.HEAVY)

    def check(self, case: StandardCase[Any]) -> Check:
        return case.ht_roll()

    def resolve(self, case: StandardCase[Any], outcome: Outcome) -> None:
        if outcome.success:
            case.wake()
        else:
            case.aside("stayed unconscious")


class SetCare(Action[StandardCase[Any]]):
    label = "Rest"
    for_party = True

    resting: Annotated[bool, about("Resting", "FP come back only with rest.")] = True

    @classmethod
    def offered(cls, case: StandardCase[Any]) -> bool:
        return case.feels

    @classmethod
    def initial(cls, case: StandardCase[Any]) -> dict[str, Any]:
        return {"resting": case.resting}

    def perform(self, case: StandardCase[Any]) -> None:
        case.track.resting = self.resting
        case.tell(f"was {'resting' if self.resting else 'not resting'}")


EVENTS = (*effects.EVENTS, fatigue.Rest, Knockdown, ComesRound, Waking)
ACTIONS = (*effects.ACTIONS, *fatigue.ACTIONS)


def reconcile(case: StandardCase[Any], *, knockout: int = effects.KNOCKOUT, waking: int = HOUR) -> None:
    fatigue.reconcile(case)
    out = case.condition(UNCONSCIOUS)
    if out and out.value == FAINTED and case.fp_left > 0 and not case.dead:
        out.value = 0
        if case.sleep is Sleep.LIGHT:
            case.wake()
    case.keep(ComesRound(), after=knockout)
    case.keep(Waking(), after=waking)
    effects.reconcile(case)


def penalties(case: StandardCase[Any], *, reeling: str = "") -> list[Penalty]:
    """Those for shock, stun and fatigue. `reeling` is the injury, if any, that halves Move and Dodge."""
    found = effects.penalties(case)
    move, dodge = case.stats.move, case.stats.dodge
    tired = 3 * case.fp_left < case.stats.fp
    for what, cause in (("Move and Dodge", reeling), ("Move, Dodge and ST", "Under 1/3 FP" if tired else "")):
        if cause:
            move, dodge = move - move // 2, dodge - dodge // 2
            found.append(Penalty(None, f"{what} halved (Move {move}, Dodge {dodge})", cause))
    if case.fp_left <= 0:
        found.append(Penalty(None, "Each further FP lost also costs 1 HP", "No FP left"))
    return found
