"""Losing hit points, and the thresholds on the way down."""

from injuries.rules import Check, DamageType, Danger, Mechanic, Outcome, Roll, Wound
from injuries.rules.case import DEAD, past_zero
from injuries.rules.gurps import trauma
from injuries.rules.gurps.death import DESTROYED_KIND, MORTAL, MORTAL_KIND, destroy
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.declarations import Detail
from injuries.rules.monsters.unkillable import face_ruin

# In multiples of HP below zero.
CERTAIN_DEATH = 5
DESTRUCTION = 10

WORST_MORTAL_MISS = 2
BY_INJURY = "of their injuries"


class Death(Roll[HitPointCase]):
    label = "Stay alive"
    order = 20
    deadly = True

    depth: int
    how: str = BY_INJURY

    def applies(self, case: HitPointCase) -> bool:
        return case.depth >= self.depth and case.killable

    def danger(self, case: HitPointCase) -> Danger:
        return Danger(f"must roll against death at -{self.depth}×HP", fatal=True)

    def check(self, case: HitPointCase) -> Check:
        check = case.ht_roll(case.traits.against_death)
        check.about += f" on reaching -{self.depth}×HP"
        return check

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.tell(f"survived reaching -{self.depth}×HP")
            if outcome.total and case.ht_roll().judge(outcome.total).failure:
                trauma.knock_out(case, "collapsed, seemingly dead, and lived only by being Hard to Kill")
        elif outcome.missed_by > WORST_MORTAL_MISS or case.traits.brittle:
            _die(case, self.how, self.depth)
        elif mortal := case.condition(MORTAL):
            _die(case, self.how, max(self.depth, mortal.cause))
        else:
            case.afflict(MORTAL, cause=self.depth)
            case.alarm("was mortally wounded")


class Breakage(Death):
    """A thing's death roll, where a near miss is no better than any other."""

    label = "Hold together"

    def danger(self, case: HitPointCase) -> Danger:
        return Danger(f"may be destroyed at -{self.depth}×HP", fatal=True)

    def resolve(self, case: HitPointCase, outcome: Outcome) -> None:
        if outcome.success:
            case.tell(f"held together at -{self.depth}×HP")
        else:
            _die(case, self.how, self.depth)


def lose(case: HitPointCase, points: int, cause: str) -> None:
    """Lose HP to something other than a blow. All that is lost to one cause is kept as one wound."""
    wound = next((each for each in case.wounds if each.detail.cause == cause), None)
    wound = wound or case.add_wound(None, DamageType.TOXIC, "minor", 0, Detail(cause))
    enlarge(case, wound, points)
    case.tell(f"lost {points} HP to {cause}", wound=wound.number)
    face_death(case, points, f"of {cause}")


def enlarge(case: HitPointCase, wound: Wound[Detail], points: int) -> None:
    wound.points += points
    wound.level = case.level_for(wound.points)
    case.track.woke_at = 0


def _overexert(case: HitPointCase, fp_before: int, points: int) -> None:
    if hit_points := past_zero(fp_before, points):
        lose(case, hit_points, "exhaustion")


def botch(case: HitPointCase, points: int) -> None:
    lose(case, points, "botched treatment")
    case.keep_still()


def face_death(case: HitPointCase, just_lost: int, how: str = BY_INJURY) -> None:
    depth = case.depth
    if not case.killable:
        face_ruin(case, just_lost)
    elif depth >= fatal_depth(case):
        _die(case, how, fatal_depth(case))
    for crossed in range(case.depth_after(-just_lost) + 1, min(depth + 1, CERTAIN_DEATH)):
        case.owe(Breakage(crossed) if case.inanimate else Death(crossed, how))
    if depth >= DESTRUCTION:
        destroy(case)


def _die(case: HitPointCase, how: str, depth: int) -> None:
    """The cause of a death, as of a mortal wound, is the depth that brought it."""
    if case.killable and not case.dead:
        case.die(how)
        case.afflict(DEAD, cause=depth)
        if case.traits.brittle:
            destroy(case)


def danger_of_losing(case: HitPointCase, points: int, reason: str) -> Danger | None:
    depth = case.depth_after(points)
    if not case.killable:
        final = case.nature.unkillable == 1 and depth >= DESTRUCTION
        return Danger(reason, fatal=True, to_the_undying=True) if final else None
    if depth >= fatal_depth(case):
        return Danger(reason, fatal=True)
    return Danger(reason) if depth > case.depth else None


def fatal_depth(case: HitPointCase) -> int:
    return 1 if case.traits.fragile else CERTAIN_DEATH


MECHANIC = Mechanic(
    conditions=(MORTAL_KIND, DESTROYED_KIND), events=(Death, Breakage), after_fp_loss=_overexert
)
