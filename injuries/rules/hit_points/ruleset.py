"""The ruleset's declarations, and where each part of the interface is done."""

from injuries.rules import Grade, Hit, Ruleset
from injuries.rules.gurps import standard
from injuries.rules.gurps.character import Skills
from injuries.rules.gurps.footing import UNCONSCIOUS
from injuries.rules.hit_points import (
    bleeding,
    causes,
    consciousness,
    crippling,
    declarations,
    dying,
    edits,
    exhaustion,
    healing,
    loss,
    recovery,
    sheet,
    surgery,
    treatment,
)
from injuries.rules.hit_points.case import HitPointCase
from injuries.rules.hit_points.conditions import COLLAPSED, COMA, HEART_ATTACK
from injuries.rules.hit_points.strike import aggravate, strike


class HitPoints(Ruleset[HitPointCase]):
    key = "hit_points"
    name = "Standard hit points"
    blurb = "GURPS by the book. Injury counts HP down, with shock, major wounds, crippling and death rolls."
    credit = "GURPS Basic Set, 4th edition, Steve Jackson Games"
    unit = "HP"

    case = HitPointCase
    stats = standard.Stats
    traits = declarations.Traits
    skills = Skills
    settings = declarations.Settings
    hit_options = declarations.HitOptions
    detail = declarations.Detail
    track = declarations.Track

    levels = {"minor": Grade.LIGHT, "major": Grade.SEVERE}
    mechanics = (
        treatment.MECHANIC,
        surgery.MECHANIC,
        loss.MECHANIC,
        exhaustion.MECHANIC,
        dying.MECHANIC,
        crippling.MECHANIC,
        *standard.MECHANICS,
        consciousness.MECHANIC,
        bleeding.MECHANIC,
        recovery.MECHANIC,
        healing.MECHANIC,
    )

    strike = staticmethod(strike)
    aggravate = staticmethod(aggravate)
    write_wound = staticmethod(edits.write)
    resize = staticmethod(edits.resize)
    erase = staticmethod(edits.erase)
    could_cause = staticmethod(causes.could_cause)
    amend = staticmethod(edits.amend)
    grade = staticmethod(sheet.grade)
    summarize = staticmethod(sheet.summarize)
    describe = staticmethod(sheet.describe)
    explain = staticmethod(sheet.explain)
    chart = staticmethod(sheet.chart)

    def impose(self, case: HitPointCase, kind: str, location: str | None, note: str) -> None:
        super().impose(case, kind, location, note)
        if kind == COMA:
            case.afflict(UNCONSCIOUS)
        elif kind == COLLAPSED:
            case.set_fp_lost(max(case.fp_lost, case.stats.fp))
        elif kind == HEART_ATTACK:
            exhaustion.stop_heart(case)

    def hp_missing(self, case: HitPointCase) -> int:
        return case.hp_lost

    def stop_bleeding(self, case: HitPointCase) -> None:
        treatment.bandage(case)

    def stabilize(self, case: HitPointCase) -> None:
        dying.save(case, "was stabilized")

    def is_destroyed(self, case: HitPointCase) -> bool:
        return case.depth >= loss.DESTRUCTION

    def is_large_area(self, hit: Hit, options: declarations.HitOptions) -> bool:
        return hit.damage.explosion or options.area
