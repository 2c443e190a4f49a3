"""These rules have no bleeding but a hemophiliac's: an open wound grows by its first size every minute."""

from injuries.rules import ConditionKind, Danger, Mechanic, Timer, Wound
from injuries.rules.conditional import harm
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import BLEEDING, Detail
from injuries.rules.conditional.severity import FATAL, MORTAL_WOUND
from injuries.rules.conditional.treatment import FirstAid
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.duration import MINUTE


class FreeBleeding(Timer[ConditionalCase]):
    label = "Bleeds"

    wound: int
    points: int

    def danger(self, case: ConditionalCase) -> Danger | None:
        severity = case.severity_of(case.wound(self.wound).points + max(self.points, 1))
        if severity < MORTAL_WOUND:
            return None
        return Danger("is close to bleeding to death", fatal=severity >= FATAL)

    def fire(self, case: ConditionalCase) -> None:
        wound = case.wound(self.wound)
        case.tally("lost {} HP to bleeding", self.points)
        harm.grow(case, wound, min(wound.points + max(self.points, 1), MOST_DAMAGE))


def _start(case: ConditionalCase, wound: Wound[Detail], points: int) -> None:
    if case.traits.hemophilia and case.has_blood and case.killable and wound.type.is_sharp:
        case.afflict(BLEEDING, location=wound.location, wound=wound.number, degree=points)
        case.track.aided = False
        case.tell("started to bleed", wound=wound.number)


def reconcile(case: ConditionalCase) -> None:
    """First aid holds it while it lasts."""
    flows = [] if case.pending(FirstAid) else case.conditions(BLEEDING)
    case.keep_only(
        FreeBleeding, [(FreeBleeding(each.wound, each.degree), MINUTE) for each in flows if each.wound]
    )


MECHANIC = Mechanic(
    conditions=(ConditionKind(BLEEDING, "Until first aid, surgery or magic.", bleeding=True),),
    events=(FreeBleeding,),
    reconcile=reconcile,
    after_harm=_start,
)
