"""The ruleset's declarations, and where each part of the interface is done."""

from typing import Any

from injuries.rules import DR, Blow, Bruise, Damage, DamageType, Grade, Ruleset, Wound
from injuries.rules.arithmetic import round_half_up
from injuries.rules.conditional import (
    causes,
    declarations,
    edits,
    harm,
    healing,
    hemophilia,
    mortal,
    regeneration,
    sheet,
    strike,
    treatment,
)
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.settings import Settings
from injuries.rules.conditional.severity import DESTRUCTION, ROWS, SCRATCH, row
from injuries.rules.conditional.strike import can_hurt, scaled
from injuries.rules.gurps import standard
from injuries.rules.gurps.character import Skills, Traits
from injuries.rules.gurps.death import MORTAL
from injuries.rules.scale import step_of


class Conditional(Ruleset[ConditionalCase]):
    key = "conditional"
    name = "Conditional Everything"
    blurb = (
        "GURPS with damage, armor and toughness on one scale that runs from a rat to a ship. "
        "A character has one severity in place of hit points, and small wounds seldom add up."
    )
    credit = (
        '"Conditional Everything", kreioslair.gitlab.io/2023/03/13/conditional_everything.html, '
        'on Douglas H. Cole\'s "Conditional Injury" (Pyramid #3/120)'
    )
    unit = "HP"

    case = ConditionalCase
    stats = declarations.Stats
    traits = Traits
    skills = Skills
    settings = Settings
    hit_options = declarations.HitOptions
    detail = declarations.Detail
    track = declarations.Track

    levels = {each.level: each.grade for each in ROWS.values()}
    serious = Grade.MODERATE
    mechanics = (
        strike.MECHANIC,
        mortal.MECHANIC,
        healing.MECHANIC,
        regeneration.MECHANIC,
        harm.MECHANIC,
        hemophilia.MECHANIC,
        *standard.MECHANICS,
        treatment.MECHANIC,
        edits.MECHANIC,
    )

    rolls_to_penetrate = staticmethod(strike.rolls_to_penetrate)
    strike = staticmethod(strike.strike)
    aggravate = staticmethod(harm.aggravate)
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

    def needs_damage(self, options: declarations.HitOptions) -> bool:
        return options.wound_potential is None

    def rolls_damage(self, case: ConditionalCase) -> bool:
        return not case.single_scale

    def penetrates(self, case: ConditionalCase, blow: Blow) -> bool:
        attack = scaled(case, blow)
        return attack.penetrates() if attack else super().penetrates(case, blow)

    def is_destroyed(self, case: ConditionalCase) -> bool:
        return case.severity >= DESTRUCTION

    def injury_total(self, case: ConditionalCase) -> int:
        """The HP of injury that the overall severity stands for, since wounds do not simply add."""
        return 0 if case.track.severity is None else case.points_at(case.severity)

    def heal_all(self, case: ConditionalCase) -> None:
        if case.track.severity is not None:
            healing.report(case, SCRATCH - 1)
            healing.lower(case, SCRATCH - 1)

    def stop_bleeding(self, case: ConditionalCase) -> None:
        if case.cure(declarations.BLEEDING):
            case.tell("had the bleeding stopped")

    def stabilize(self, case: ConditionalCase) -> None:
        if case.cure(MORTAL):
            case.tell("was stabilized")

    def name_injury(self, injury: Wound[Any] | Bruise) -> str:
        assert isinstance(injury, Wound)
        name = row(injury.detail.severity).name
        return name if name.endswith(("Wound", "Scratch")) else f"{name} wound"

    def show_dr(self, dr: DR) -> str:
        return super().show_dr(dr) + (f" (AP {step_of(dr.total)})" if dr.total else "")

    def show_damage(self, damage: Damage) -> str:
        average = max(round_half_up(damage.amount.average), 1 if can_hurt(damage) else 0)
        wounds = average and damage.type is not DamageType.FATIGUE
        return f"{damage} (WP {step_of(average)})" if wounds else str(damage)

    def stat_notes(self, case: ConditionalCase) -> dict[str, str]:
        given = "" if case.stats.robustness is None else ", given in place of HP"
        return {"hp": f"Robustness {case.robustness}{given}"}
