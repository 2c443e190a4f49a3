from injuries.rules.armor import DR
from injuries.rules.body import Location
from injuries.rules.case import DEAD
from injuries.rules.damage import DamageType
from injuries.rules.endless_horizons import (
    edits,
    effort,
    harm,
    recovery,
    sheet,
    states,
    treatment,
    wounds,
    zones,
)
from injuries.rules.endless_horizons.case import SICKENED, HorizonsCase
from injuries.rules.endless_horizons.character import Detail, Settings, Skills, Stats, Track, Traits
from injuries.rules.hit import Blow
from injuries.rules.origins import Effect
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Bruise, Condition, Wound
from injuries.rules.summary import Description, Grade, Summary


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
    conditions = states.CONDITIONS
    events = (
        harm.WoundCheck,
        harm.Consciousness,
        harm.WoundingEffect,
        recovery.WeekEnds,
        recovery.NaturalRecovery,
        recovery.Mending,
        recovery.MajorWound,
        recovery.FatalWound,
        treatment.Treat,
        states.StunWearsOff,
        states.Wakes,
        effort.EffortReturns,
    )
    actions = (
        treatment.FirstAid,
        treatment.Medicine,
        treatment.Heal,
        states.CureSickness,
        recovery.SetActivity,
        effort.SpendEffort,
        effort.RegainEffort,
        effort.PlanEffort,
        states.Stun,
        states.Sicken,
        treatment.SetWoundPoints,
    )

    def random_location(self, case: HorizonsCase) -> Location:
        return zones.random_location(case.body, case.world.dice)

    def strike(self, case: HorizonsCase, blow: Blow) -> str:
        return harm.strike(case, blow)

    def reconcile(self, case: HorizonsCase) -> None:
        # A cured sickness returns its wound points first, since everything else depends on them.
        states.reconcile(case)
        harm.reconcile(case)
        wounds.reconcile(case)
        recovery.reconcile(case)
        effort.reconcile(case)

    def write_wound(
        self, case: HorizonsCase, location: str | None, type: DamageType, points: int
    ) -> Wound[Detail]:
        return wounds.record(case, location, type, points)

    def resize(self, case: HorizonsCase, injury: Wound[Detail] | Bruise, points: int) -> None:
        edits.resize(case, case.wound(injury.number), points)

    def erase(self, case: HorizonsCase, injury: Wound[Detail] | Bruise) -> None:
        edits.erase(case, case.wound(injury.number))

    def could_cause(
        self, case: HorizonsCase, injury: Wound[Detail] | Bruise | None, effect: Effect, by: str | None
    ) -> bool:
        return edits.could_cause(case, effect)

    def impose(self, case: HorizonsCase, kind: str, location: str | None, note: str) -> None:
        if kind in harm.LASTING_EFFECTS.values():
            harm.stack(case, kind, note=note)
        elif kind == SICKENED and (sickness := case.condition(kind)):
            case.afflict(kind, value=sickness.value, note=note)
        else:
            super().impose(case, kind, location, note)

    def lift(self, case: HorizonsCase, condition: Condition) -> None:
        super().lift(case, condition)
        if condition.kind == DEAD:
            case.track.spared_at = case.max_hp

    def begin_turn(self, case: HorizonsCase) -> None:
        recovery.fight(case)

    def end_fight(self, case: HorizonsCase) -> None:
        recovery.end_fight(case)

    def thaw(self, case: HorizonsCase, seconds: int) -> None:
        recovery.thaw(case, seconds)

    def grade(self, case: HorizonsCase) -> Grade:
        return sheet.grade(case)

    def summarize(self, case: HorizonsCase) -> Summary:
        return sheet.summarize(case)

    def describe(self, case: HorizonsCase, injury: Wound[Detail] | Bruise) -> Description:
        return sheet.describe(case, case.wound(injury.number))

    def explain(self, case: HorizonsCase, condition: Condition) -> str:
        return sheet.explain(case, condition)

    def stat_notes(self, case: HorizonsCase) -> dict[str, str]:
        return sheet.stat_notes(case)

    def show_dr(self, dr: DR) -> str:
        return str(dr.total)
