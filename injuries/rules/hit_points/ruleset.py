"""The ruleset's declarations, and where each part of the interface is done."""

from typing import Any

from injuries.rules.damage import DamageType
from injuries.rules.gurps import parts, standard
from injuries.rules.gurps.character import Skills
from injuries.rules.gurps.effects import UNCONSCIOUS
from injuries.rules.hit import Blow, Hit
from injuries.rules.hit_points import (
    bleeding,
    causes,
    consciousness,
    crippling,
    declarations,
    dying,
    edits,
    exhaustion,
    loss,
    recovery,
    sheet,
    surgery,
    treatment,
)
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COLLAPSED, COMA, CONDITIONS, HEART_ATTACK, STILL
from injuries.rules.hit_points.strike import strike
from injuries.rules.origins import Effect
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Bruise, Condition, Wound
from injuries.rules.summary import Chart, Description, Grade, Summary


class HitPoints(Ruleset[HitPointCase]):
    key = "hit_points"
    name = "Standard hit points"
    blurb = "GURPS by the book. Injury counts HP down, with shock, major wounds, crippling and death rolls."
    credit = "GURPS Basic Set, 4th edition, Steve Jackson Games"
    unit = "HP"

    case = HitPointCase
    stats = declarations.Stats
    traits = declarations.Traits
    skills = Skills
    settings = declarations.Settings
    hit_options = declarations.HitOptions
    detail = declarations.Detail
    track = declarations.Track

    levels = {"minor": Grade.LIGHT, "major": Grade.SEVERE}
    conditions = CONDITIONS
    events = (
        *standard.EVENTS,
        parts.Mends,
        loss.Death,
        loss.Breakage,
        crippling.Crippling,
        consciousness.Consciousness,
        consciousness.LastWaking,
        dying.MortalWound,
        dying.Coma,
        dying.LastingHarm,
        exhaustion.ActExhausted,
        exhaustion.Heart,
        exhaustion.HeartFails,
        bleeding.Bleeding,
        recovery.Recovery,
        recovery.Physician,
        recovery.Regenerates,
    )
    actions = (
        treatment.Bandage,
        treatment.FirstAid,
        surgery.Surgery,
        surgery.RepairCrippling,
        exhaustion.Resuscitate,
        treatment.Heal,
        recovery.SetCare,
        consciousness.KeepStill,
        consciousness.ActAgain,
        exhaustion.TryToAct,
        treatment.LoseHp,
        treatment.RegainHp,
        *standard.ACTIONS,
    )

    def strike(self, case: HitPointCase, blow: Blow) -> str:
        return strike(case, blow)

    def reconcile(self, case: HitPointCase) -> None:
        for rules in (exhaustion, dying, crippling, standard, consciousness, bleeding, treatment, recovery):
            rules.reconcile(case)

    def write_wound(
        self, case: HitPointCase, location: str | None, type: DamageType, points: int
    ) -> Wound[Any]:
        return edits.write(case, location, type, points)

    def resize(self, case: HitPointCase, injury: Wound[Any] | Bruise, points: int) -> None:
        edits.resize(case, case.wound(injury.number), points)

    def erase(self, case: HitPointCase, injury: Wound[Any] | Bruise) -> None:
        edits.erase(case, case.wound(injury.number))

    def could_cause(
        self, case: HitPointCase, injury: Wound[Any] | Bruise | None, effect: Effect, by: str | None
    ) -> bool:
        return causes.could_cause(case, case.wound(injury.number) if injury else None, effect, by)

    def amend(self, case: HitPointCase, withdrawn: list[Condition]) -> None:
        edits.amend(case, withdrawn)

    def set_bloodloss(self, case: HitPointCase, points: int) -> None:
        case.set_blood_lost(points)

    def impose(self, case: HitPointCase, kind: str, location: str | None, note: str) -> None:
        super().impose(case, kind, location, note)
        if kind == COMA:
            case.afflict(UNCONSCIOUS)
        elif kind == COLLAPSED:
            case.set_fp_lost(max(case.fp_lost, case.stats.fp))
        elif kind == HEART_ATTACK:
            exhaustion.stop_heart(case)

    def start_fight(self, case: HitPointCase) -> None:
        case.cure(STILL)

    def begin_turn(self, case: HitPointCase) -> None:
        case.keep(exhaustion.ActExhausted())

    def end_fight(self, case: HitPointCase) -> None:
        crippling.end_fight(case)
        case.keep_still()

    def is_large_area(self, hit: Hit, options: declarations.HitOptions) -> bool:
        return hit.damage.explosion or options.area

    def grade(self, case: HitPointCase) -> Grade:
        return sheet.grade(case)

    def summarize(self, case: HitPointCase) -> Summary:
        return sheet.summarize(case)

    def describe(self, case: HitPointCase, injury: Wound[Any] | Bruise) -> Description:
        return sheet.describe(case, case.wound(injury.number))

    def explain(self, case: HitPointCase, condition: Condition) -> str:
        return sheet.explain(case, condition)

    def chart(self, case: HitPointCase) -> Chart:
        return sheet.chart(case)
