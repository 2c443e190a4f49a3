"""The ruleset's declarations, and where each part of the interface is done."""

from typing import Any

from injuries.rules import Bruise, Condition, Grade, Hit, RuleError, Ruleset, Wound
from injuries.rules.gurps import fatigue as resting
from injuries.rules.gurps import footing, parts, standard, trauma
from injuries.rules.gurps.character import Skills, Traits
from injuries.rules.gurps.parts import CRIPPLED, DISMEMBERED
from injuries.rules.semi_cumulative import (
    bleeding,
    causes,
    declarations,
    edits,
    fatigue,
    knockdown,
    limbs,
    mortal,
    pain,
    poison,
    recovery,
    sheet,
    treatment,
)
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BLEEDING, HEMORRHAGE, IMPAIRED
from injuries.rules.semi_cumulative.severity import Severity, severity_of
from injuries.rules.semi_cumulative.strike import aggravate, strike


class SemiCumulative(Ruleset[SemiCase]):
    key = "semi_cumulative"
    name = "Semi-cumulative Wounds"
    blurb = (
        "GURPS with no hit points to count down. Each wound is judged by itself and bleeds by itself, "
        "and six alike in one place make a worse one."
    )
    credit = '"A Semi-cumulative Wounding System", panoptesv.com/RPGs/HouseRules/wounds.html'
    unit = "HP"
    toxins_tire = True

    case = SemiCase
    stats = standard.Stats
    traits = Traits
    skills = Skills
    settings = declarations.Settings
    hit_options = declarations.HitOptions
    detail = declarations.Detail
    track = declarations.Track

    levels = {
        Severity.SCRATCH.key: Grade.SLIGHT,
        Severity.MINOR.key: Grade.LIGHT,
        Severity.MODERATE.key: Grade.MODERATE,
        Severity.MAJOR.key: Grade.SEVERE,
        **{severity.key: Grade.GRAVE for severity in Severity if severity >= Severity.CRITICAL},
    }
    mechanics = (
        bleeding.MECHANIC,
        limbs.MECHANIC,
        mortal.MECHANIC,
        pain.MECHANIC,
        poison.MECHANIC,
        knockdown.MECHANIC,
        fatigue.MECHANIC,
        resting.MECHANIC,
        recovery.MECHANIC,
        trauma.MECHANIC,
        footing.MECHANIC,
        parts.MECHANIC,
        treatment.MECHANIC,
        edits.MECHANIC,
    )

    strike = staticmethod(strike)
    aggravate = staticmethod(aggravate)
    write_wound = staticmethod(edits.write)
    resize = staticmethod(edits.resize)
    could_cause = staticmethod(causes.could_cause)
    amend = staticmethod(edits.amend)
    summarize = staticmethod(sheet.summarize)
    describe = staticmethod(sheet.describe)
    explain = staticmethod(sheet.explain)
    chart = staticmethod(sheet.chart)

    def impose(self, case: SemiCase, kind: str, location: str | None, note: str) -> None:
        if kind in (BLEEDING, HEMORRHAGE) and not case.has_blood:
            raise RuleError("This character has no blood to lose.", field="condition")
        if kind == BLEEDING:
            bleeding.start_by_hand(case, note)
        elif kind in (CRIPPLED, DISMEMBERED):
            # An elbow or a knee has no column of its own.
            case.afflict(kind, location=case.body.whole(case.body[location]).key, note=note)
        else:
            rate = mortal.FROM_THE_VITALS if kind == HEMORRHAGE else 0
            case.afflict(kind, location=location, degree=rate, note=note)

    def is_large_area(self, hit: Hit, options: declarations.HitOptions) -> bool:
        return hit.damage.explosion or options.area

    def stop_bleeding(self, case: SemiCase) -> None:
        treatment.StopBleeding().perform(case)

    def is_destroyed(self, case: SemiCase) -> bool:
        return case.has_wound(Severity.DESTRUCTION)

    def grade(self, case: SemiCase) -> Grade:
        return max(super().grade(case), sheet.bloodloss_grade(case))

    def advise(self, case: SemiCase, condition: Condition) -> str:
        by_hand = condition.kind == IMPAIRED and not condition.wound and not case.dead
        return "In pain until the GM removes this." if by_hand else super().advise(case, condition)

    def name_injury(self, injury: Wound[Any] | Bruise) -> str:
        return severity_of(injury).noun
