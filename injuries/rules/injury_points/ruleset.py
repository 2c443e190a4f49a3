from injuries.rules.armor import DR
from injuries.rules.damage import Damage, DamageType, Unarmed
from injuries.rules.gurps import effects, fatigue
from injuries.rules.gurps.character import Skills
from injuries.rules.hit import Blow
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
    penalties,
    permanent,
    sheet,
    shock,
    surgery,
    unarmed,
    unconsciousness,
)
from injuries.rules.injury_points.blow import strike
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.character import Detail, HitOptions, Stats, Track, Traits
from injuries.rules.injury_points.conditions import KINDS
from injuries.rules.injury_points.levels import GRADES, injury_points
from injuries.rules.injury_points.settings import Settings
from injuries.rules.origins import Effect
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Condition, Wound
from injuries.rules.summary import Description, Grade, Summary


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
    conditions = KINDS
    events = (
        *crippling.EVENTS,
        *fractures.EVENTS,
        *hemorrhage.EVENTS,
        *shock.EVENTS,
        *unconsciousness.EVENTS,
        permanent.LastingHarm,
        bruises.Stun,
        bleeding.Bleeding,
        arrest.BrainDeath,
        arrest.CPREnds,
        healing.Healing,
        healing.BloodReturns,
        bones.BoneKnits,
        fatigue.Rest,
        *effects.FOOTING_EVENTS,
    )
    actions = (
        arrest.GiveCPR,
        arrest.Resuscitate,
        arrest.StopCPR,
        arrest.BuyTime,
        *first_aid.ACTIONS,
        aid.TreatShock,
        *surgery.ACTIONS,
        healing.SetActivity,
        *exertion.ACTIONS,
        *effects.ACTIONS,
        *fatigue.ACTIONS,
        *edits.ACTIONS,
    )

    def strike(self, case: IPCase, blow: Blow) -> str:
        return strike(case, blow)

    def reconcile(self, case: IPCase) -> None:
        bloodloss.record(case, case.blood_lost)
        fatigue.reconcile(case)
        if not penalties.exhausted(case):
            case.track.pushes = 0
        # Healing sets each injury's level, which shock then reads.
        for subject in (healing, bones, permanent, bleeding, hemorrhage, shock, unconsciousness, arrest):
            subject.reconcile(case)
        effects.reconcile_footing(case)

    def write_wound(self, case: IPCase, location: str | None, type: DamageType, points: int) -> Wound[Detail]:
        return edits.write_wound(case, location, type, points)

    def resize(self, case: IPCase, injury: Injury, points: int) -> None:
        edits.resize(case, injury, points)

    def erase(self, case: IPCase, injury: Injury) -> None:
        edits.erase(case, injury)

    def could_cause(self, case: IPCase, injury: Injury | None, effect: Effect, by: str | None) -> bool:
        return causes.could_cause(case, injury, effect, by)

    def amend(self, case: IPCase, withdrawn: list[Condition]) -> None:
        edits.amend(case, withdrawn)

    def set_bloodloss(self, case: IPCase, points: int) -> None:
        bloodloss.record(case, points)

    def impose(self, case: IPCase, kind: str, location: str | None, note: str) -> None:
        edits.impose(case, kind, location, note)

    def lift(self, case: IPCase, condition: Condition) -> None:
        edits.lift(case, condition)

    def end_fight(self, case: IPCase) -> None:
        permanent.end_fight(case)

    def thaw(self, case: IPCase, seconds: int) -> None:
        healing.thaw(case, seconds)

    def points_for(self, case: IPCase, hit_points: int) -> int:
        return injury_points(hit_points, case.stats.hp)

    def unarmed_damage(self, blow: Unarmed, damage: Damage) -> Damage:
        return unarmed.rated(blow, damage)

    def grade(self, case: IPCase) -> Grade:
        blood = sheet.leading_bloodloss(case)
        return self.levels[blood.level] if blood else super().grade(case)

    def summarize(self, case: IPCase) -> Summary:
        return sheet.summarize(case)

    def describe(self, case: IPCase, injury: Injury) -> Description:
        return sheet.describe(case, injury)

    def explain(self, case: IPCase, condition: Condition) -> str:
        return sheet.explain(case, condition)

    def advise(self, case: IPCase, condition: Condition) -> str:
        usual = super().advise(case, condition)
        return usual and (sheet.advice(case, condition) or usual)

    def show_dr(self, dr: DR) -> str:
        return f"{dr.hard}/{dr.soft}"

    def stat_notes(self, case: IPCase) -> dict[str, str]:
        return {} if case.stats.physical_will else {"physical_will": f"{case.stats.ht}, as HT"}
