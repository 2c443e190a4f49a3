from injuries.rules import DR, Condition, Location, Ruleset
from injuries.rules.case import DEAD
from injuries.rules.endless_horizons import (
    edits,
    effort,
    harm,
    recovery,
    regeneration,
    sheet,
    sickness,
    states,
    treatment,
    wounds,
    zones,
)
from injuries.rules.endless_horizons.case import BASE_HP, SICKENED, HorizonsCase
from injuries.rules.endless_horizons.character import (
    AVERAGE,
    HIGHEST_RANK,
    MOST_HP,
    Detail,
    Settings,
    Skills,
    Stats,
    Track,
    Traits,
)

GURPS_AVERAGE = 10
LEVEL_OF_RANK_0 = 8
"""Our own match between GURPS skill levels and ranks, which makes a professional rank 4."""


class EndlessHorizons(Ruleset[HorizonsCase]):
    key = "endless_horizons"
    name = "Endless Horizons"
    blurb = (
        "A d10 game of its own, not GURPS. Hits cost hit points, and wounds lower the maximum "
        "until somebody treats them."
    )
    credit = "Florian Stinglmayr and Johannes Zwirchmayr, github.com/ehrpg/rules (CC BY-NC-SA 4.0)"
    unit = "HP"
    natural_dr = False

    case = HorizonsCase
    stats = Stats
    traits = Traits
    skills = Skills
    settings = Settings
    detail = Detail
    track = Track

    levels = wounds.LEVELS
    # A cured sickness returns its wound points first, since everything else depends on them.
    mechanics = (
        treatment.MECHANIC,
        sickness.MECHANIC,
        states.MECHANIC,
        harm.MECHANIC,
        wounds.MECHANIC,
        recovery.MECHANIC,
        regeneration.MECHANIC,
        effort.MECHANIC,
        edits.MECHANIC,
    )

    strike = staticmethod(harm.strike)
    aggravate = staticmethod(harm.aggravate)
    write_wound = staticmethod(wounds.record)
    resize = staticmethod(edits.resize)
    erase = staticmethod(edits.erase)
    could_cause = staticmethod(edits.could_cause)
    grade = staticmethod(sheet.grade)
    summarize = staticmethod(sheet.summarize)
    describe = staticmethod(sheet.describe)
    explain = staticmethod(sheet.explain)
    stat_notes = staticmethod(sheet.stat_notes)

    def random_location(self, case: HorizonsCase) -> Location:
        return zones.random_location(case.body, case.world.dice)

    def impose(self, case: HorizonsCase, kind: str, location: str | None, note: str) -> None:
        if kind in harm.LASTING_EFFECTS.values():
            harm.stack(case, kind, note=note)
        elif kind == SICKENED and (sickened := case.condition(kind)):
            case.afflict(kind, degree=sickened.degree, note=note)
        else:
            super().impose(case, kind, location, note)

    def lift(self, case: HorizonsCase, condition: Condition) -> None:
        super().lift(case, condition)
        if condition.kind == DEAD:
            case.track.spared_at = case.max_hp

    def stats_like(self, hp: int, ht: int) -> dict[str, int]:
        """HP are in proportion to an average person's, and CON is as far from the average as HT is."""
        average_hp = BASE_HP + 2 * AVERAGE
        return {
            "hp": min(average_hp * hp // GURPS_AVERAGE, MOST_HP),
            "con": min(max(AVERAGE + ht - GURPS_AVERAGE, 1), HIGHEST_RANK),
        }

    def healer_skills(self, level: int) -> dict[str, int]:
        return super().healer_skills(min(max(level - LEVEL_OF_RANK_0, 1), HIGHEST_RANK))

    def cause_of_death(self, before: HorizonsCase, after: HorizonsCase) -> str:
        """A death at so many HP is one of wounds too."""
        return "of their wounds" if after.died.startswith("at ") else super().cause_of_death(before, after)

    def show_dr(self, dr: DR) -> str:
        return str(dr.total)
