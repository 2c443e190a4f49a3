"""The ruleset's declarations, and where each part of the interface is done."""

from typing import Any

from injuries.rules.damage import DamageType
from injuries.rules.errors import RuleError
from injuries.rules.gurps import effects
from injuries.rules.gurps import fatigue as resting
from injuries.rules.gurps.character import Skills
from injuries.rules.gurps.parts import CRIPPLED, DISMEMBERED
from injuries.rules.hit import Blow, Hit
from injuries.rules.origins import Effect
from injuries.rules.ruleset import Ruleset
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
from injuries.rules.semi_cumulative.conditions import BLEEDING, CONDITIONS, HEMORRHAGE, IMPAIRED
from injuries.rules.semi_cumulative.severity import Severity, severity_of
from injuries.rules.semi_cumulative.strike import strike
from injuries.rules.state import Bruise, Condition, Wound
from injuries.rules.summary import Chart, Description, Grade, Summary


class SemiCumulative(Ruleset[SemiCase]):
    key = "semi_cumulative"
    name = "Semi-cumulative Wounds"
    blurb = (
        "GURPS with no hit points to count down. Each wound is judged by itself and bleeds by itself, "
        "and six alike in one place make a worse one."
    )
    credit = '"A Semi-cumulative Wounding System", panoptesv.com/RPGs/HouseRules/wounds.html'
    unit = "HP"

    case = SemiCase
    stats = declarations.Stats
    traits = declarations.Traits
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
    conditions = CONDITIONS
    events = (
        *effects.EVENTS,
        resting.Rest,
        fatigue.Collapse,
        knockdown.Knockdown,
        knockdown.Stun,
        knockdown.ComesRound,
        pain.Impairment,
        pain.ActInPain,
        pain.ActExhausted,
        pain.LimbUse,
        mortal.BrainWound,
        mortal.VitalWound,
        mortal.ParalysisOrHemorrhage,
        mortal.Breaking,
        bleeding.Bleeding,
        bleeding.FreeBleeding,
        bleeding.Hemorrhage,
        recovery.Recovery,
        recovery.HealerRoll,
        recovery.Regenerates,
        recovery.BloodRecovery,
        recovery.BloodRegenerates,
    )
    actions = (
        treatment.FirstAid,
        treatment.Stabilize,
        treatment.Surgery,
        treatment.Transfusion,
        treatment.Heal,
        treatment.StopBleeding,
        recovery.SetCare,
        pain.TryToAct,
        pain.UseLimb,
        *effects.ACTIONS,
        poison.Poison,
        *resting.ACTIONS,
        treatment.SetBloodloss,
    )

    def strike(self, case: SemiCase, blow: Blow) -> str:
        return strike(case, blow)

    def reconcile(self, case: SemiCase) -> None:
        for rules in (bleeding, limbs, mortal, pain, poison, knockdown, fatigue, recovery, effects):
            rules.reconcile(case)

    def begin_turn(self, case: SemiCase) -> None:
        pain.owe_rolls_to_act(case)

    def write_wound(
        self, case: SemiCase, location: str | None, type: DamageType, points: int
    ) -> Wound[Any] | None:
        return edits.write(case, location, type, points)

    def resize(self, case: SemiCase, injury: Wound[Any] | Bruise, points: int) -> None:
        edits.resize(case, case.wound(injury.number), points)

    def could_cause(
        self, case: SemiCase, injury: Wound[Any] | Bruise | None, effect: Effect, by: str | None
    ) -> bool:
        return causes.could_cause(case, case.wound(injury.number) if injury else None, effect, by)

    def amend(self, case: SemiCase, withdrawn: list[Condition]) -> None:
        edits.amend(case, withdrawn)

    def set_bloodloss(self, case: SemiCase, points: int) -> None:
        case.set_blood_lost(points)

    def impose(self, case: SemiCase, kind: str, location: str | None, note: str) -> None:
        if kind in (BLEEDING, HEMORRHAGE) and not case.has_blood:
            raise RuleError("This character has no blood to lose.", field="condition")
        if kind == BLEEDING:
            bleeding.start_by_hand(case, note)
        elif kind in (CRIPPLED, DISMEMBERED):
            # An elbow or a knee has no column of its own.
            case.afflict(kind, location=case.body.whole(case.body[location]).key, note=note)
        else:
            value = mortal.FROM_THE_VITALS if kind == HEMORRHAGE else 0
            case.afflict(kind, location=location, value=value, note=note)

    def is_large_area(self, hit: Hit, options: declarations.HitOptions) -> bool:
        return hit.damage.explosion or options.area

    def grade(self, case: SemiCase) -> Grade:
        return max(super().grade(case), sheet.bloodloss_grade(case))

    def summarize(self, case: SemiCase) -> Summary:
        return sheet.summarize(case)

    def describe(self, case: SemiCase, injury: Wound[Any] | Bruise) -> Description:
        return sheet.describe(case, case.wound(injury.number))

    def explain(self, case: SemiCase, condition: Condition) -> str:
        return sheet.explain(case, condition)

    def advise(self, case: SemiCase, condition: Condition) -> str:
        by_hand = condition.kind == IMPAIRED and not condition.wound and not case.dead
        return "In pain until the GM removes this." if by_hand else super().advise(case, condition)

    def chart(self, case: SemiCase) -> Chart:
        return sheet.chart(case)

    def name_injury(self, injury: Wound[Any] | Bruise) -> str:
        return severity_of(injury).noun
