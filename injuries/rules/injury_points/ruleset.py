from injuries.rules import DR, Condition, Grade, Ruleset
from injuries.rules.gurps import fatigue, footing
from injuries.rules.gurps.character import Skills
from injuries.rules.injury_points import (
    aid,
    arrest,
    bleeding,
    bloodloss,
    bones,
    bruises,
    causes,
    crippling,
    edits,
    exertion,
    first_aid,
    fractures,
    healing,
    hemorrhage,
    magic,
    permanent,
    regeneration,
    sheet,
    shock,
    surgery,
    unarmed,
    unconsciousness,
)
from injuries.rules.injury_points.blow import aggravate, penetrates, strike
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.character import Detail, HitOptions, Stats, Track, Traits
from injuries.rules.injury_points.conditions import CARDIAC_ARREST
from injuries.rules.injury_points.levels import GRADES, injury_points
from injuries.rules.injury_points.settings import Settings


class InjuryPoints(Ruleset[IPCase]):
    key = "injury_points"
    name = "Injury Points"
    blurb = (
        "GURPS without a pool of hit points. Each wound is measured against the victim's HP, and what kills "
        "is bleeding, shock and a stopped heart."
    )
    credit = 'Leif Magnar Kjønnøy, "Injuries", pvv.ntnu.no/~leifmk/english/gurps/injury.html'
    unit = "IP"
    soft_dr = True

    case = IPCase
    stats = Stats
    traits = Traits
    skills = Skills
    settings = Settings
    hit_options = HitOptions
    detail = Detail
    track = Track

    levels = GRADES
    mechanics = (
        bloodloss.MECHANIC,
        fatigue.MECHANIC,
        exertion.MECHANIC,
        # It sets each injury's level, which shock then reads.
        healing.MECHANIC,
        regeneration.MECHANIC,
        bones.MECHANIC,
        permanent.MECHANIC,
        bleeding.MECHANIC,
        hemorrhage.MECHANIC,
        shock.MECHANIC,
        unconsciousness.MECHANIC,
        arrest.MECHANIC,
        footing.MECHANIC,
        crippling.MECHANIC,
        fractures.MECHANIC,
        bruises.MECHANIC,
        first_aid.MECHANIC,
        aid.MECHANIC,
        surgery.MECHANIC,
        edits.MECHANIC,
    )

    strike = staticmethod(strike)
    penetrates = staticmethod(penetrates)
    aggravate = staticmethod(aggravate)
    write_wound = staticmethod(edits.write_wound)
    resize = staticmethod(edits.resize)
    erase = staticmethod(edits.erase)
    could_cause = staticmethod(causes.could_cause)
    amend = staticmethod(edits.amend)
    set_bloodloss = staticmethod(bloodloss.record)
    impose = staticmethod(edits.impose)
    lift = staticmethod(edits.lift)
    unarmed_damage = staticmethod(unarmed.rated)
    summarize = staticmethod(sheet.summarize)
    describe = staticmethod(sheet.describe)
    explain = staticmethod(sheet.explain)
    hp_missing = staticmethod(magic.hp_missing)
    hindrance_of = staticmethod(magic.hindrance_of)
    heal_all = staticmethod(magic.heal_all)
    stop_bleeding = staticmethod(magic.stop_bleeding)
    stabilize = staticmethod(magic.stabilize)

    def points_for(self, case: IPCase, hit_points: int) -> int:
        return injury_points(hit_points, case.stats.hp)

    def grade(self, case: IPCase) -> Grade:
        blood = sheet.leading_bloodloss(case)
        return self.levels[blood.level] if blood else super().grade(case)

    def advise(self, case: IPCase, condition: Condition) -> str:
        usual = super().advise(case, condition)
        return usual and (sheet.advice(case, condition) or usual)

    def cause_of_death(self, before: IPCase, after: IPCase) -> str:
        """A heart that has blood to pump stops from shock."""
        if after.died == "of cardiac arrest" and not before.has(CARDIAC_ARREST):
            return "of shock"
        return super().cause_of_death(before, after)

    def show_dr(self, dr: DR) -> str:
        return f"{dr.hard}/{dr.soft}"

    def stat_notes(self, case: IPCase) -> dict[str, str]:
        return {} if case.stats.physical_will else {"physical_will": f"{case.stats.ht}, as HT"}
