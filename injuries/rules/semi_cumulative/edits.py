"""Changes by hand, which call for none of a blow's rolls."""

from typing import Annotated

from injuries.rules import Condition, DamageType, Mechanic, RuleError, Wound, about, edits
from injuries.rules.gurps import trauma
from injuries.rules.gurps.fatigue import MOST_FP
from injuries.rules.gurps.parts import wounds_regained
from injuries.rules.semi_cumulative import aftermath, bleeding, knockdown, limbs, marking, mortal
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.causes import harm_of
from injuries.rules.semi_cumulative.conditions import BLEEDING
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.severity import Severity, band_for, severity_of


class SetBloodloss(edits.SetBloodloss):
    unit = "FP"

    points: Annotated[int, about("FP lost to bleeding", low=0, high=MOST_FP)]


def write(case: SemiCase, location: str | None, type: DamageType, points: int) -> Wound[Detail] | None:
    band = band_for(points, case.stats.hp)
    if band is None:
        return None
    wound = marking.combine(case, marking.mark(case, location, type, band.severity, points, Detail()))
    limbs.maim(case, wound)
    return wound


def resize(case: SemiCase, wound: Wound[Detail], points: int) -> None:
    band = band_for(points, case.stats.hp)
    if band is None:
        least = Severity.SCRATCH.threshold(case.stats.hp)
        raise RuleError(f"A wound on this character is at least {least} HP.", field="points")
    worse = band.severity > severity_of(wound)
    stanched = bleeding.bleeds(case, wound) and not case.condition(BLEEDING, wound=wound.number)
    wound.level, wound.points = band.severity.key, points
    for breaking in case.pending(mortal.Breaking, wound=wound.number):
        breaking.event.gawdawful = band.severity >= Severity.GAWDAWFUL
    for stagger in case.pending(knockdown.Stagger, wound=wound.number):
        stagger.event.modifier = aftermath.stagger_modifier(case, harm_of(wound)) or 0
    if worse:
        if not stanched:
            bleeding.start(case, wound)
        limbs.maim(case, marking.combine(case, wound))


def amend(case: SemiCase, withdrawn: list[Condition]) -> None:
    # A blunt blow of up to Minor gives shock and leaves no wound.
    trauma.limit_shock(case, lambda wounds: max(map(severity_of, wounds), default=Severity.MINOR).value)
    for wound in wounds_regained(case, withdrawn):
        limbs.maim(case, wound)


MECHANIC = Mechanic(actions=(SetBloodloss,), order=90)
