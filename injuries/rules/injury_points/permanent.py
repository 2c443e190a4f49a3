"""The harm that turns out to be permanent. A limb stays crippled until the GM has said what that is."""

from injuries.rules import Check, Condition, ConditionKind, Mechanic, Outcome
from injuries.rules.arithmetic import divide_up
from injuries.rules.injury_points.case import IPCase, SpecialDamage
from injuries.rules.injury_points.conditions import CRIPPLED, PERMANENT

POINTS_PER_STEP = 5
AWAITS_THE_GM = 1
"""The cause of crippling that has outlasted its wound and its bone."""


class LastingHarm(SpecialDamage):
    """Queued with the wound, for when the fight must be over. Ending the fight brings it forward."""

    order = 60

    def applies(self, case: IPCase) -> bool:
        wound = case.wound(self.wound)
        if case.on_limb(wound):
            return case.condition(CRIPPLED, location=wound.location) is not None
        return wound.detail.original >= case.settings.critical_starts

    def check(self, case: IPCase) -> Check:
        wound = case.wound(self.wound)
        if case.on_limb(wound):
            return case.special_damage(wound)
        return case.ht_roll(case.excess(wound, case.settings.critical_starts))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        site = case.site(case.wound(self.wound))
        if outcome.success:
            case.aside(f"took no lasting harm to the {case.body[site]}", wound=self.wound)
            return
        points = POINTS_PER_STEP * divide_up(outcome.missed_by, 2)
        if earlier := undescribed(case, site):
            earlier.degree += points
        else:
            # Not with `afflict`, which would add it to harm that the GM has settled already.
            case.injuries.conditions.append(
                Condition(case.next_number(), PERMANENT, case.now, site, value=points)
            )
        case.tell(
            f"took {points} character points of permanent harm to the {case.body[site]}", wound=self.wound
        )


def end_fight(case: IPCase) -> None:
    for due in case.pending(LastingHarm):
        due.at = min(due.at, case.now)


def undescribed(case: IPCase, location: str | None) -> Condition | None:
    return next((each for each in case.conditions(PERMANENT, location=location) if not each.note), None)


def end_crippling(case: IPCase, crippled: Condition) -> None:
    """Its wound and its bone have healed."""
    part, wound = case.body[crippled.location], crippled.wound
    if undescribed(case, crippled.location):
        crippled.wound, crippled.cause = None, AWAITS_THE_GM
        case.tell(f"was left with the {part} crippled by permanent harm", wound=wound)
        return
    case.injuries.conditions.remove(crippled)
    if harm := "; ".join(each.note for each in case.conditions(PERMANENT, location=crippled.location)):
        case.tell(f"had the {part} heal as far as it ever will", harm, wound=wound)
    else:
        case.tell(f"regained the use of the {part}", wound=wound)


def reconcile(case: IPCase) -> None:
    for crippled in case.conditions(CRIPPLED):
        if crippled.cause == AWAITS_THE_GM and not undescribed(case, crippled.location):
            end_crippling(case, crippled)


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(PERMANENT, "The GM says what form it takes.", badge=False, located=True, lasting=True),
    ),
    events=(LastingHarm,),
    reconcile=reconcile,
    end_fight=end_fight,
)
