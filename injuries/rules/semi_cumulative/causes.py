"""What each wound, and the loss of FP, can bring about."""

from injuries.rules import Condition, Kind, Wound
from injuries.rules.case import DEAD
from injuries.rules.gurps.death import DESTROYED
from injuries.rules.gurps.footing import PRONE, STUNNED, UNCONSCIOUS
from injuries.rules.gurps.parts import DISMEMBERED
from injuries.rules.gurps.trauma import SHOCK
from injuries.rules.origins import BLOW, Aftereffect
from injuries.rules.semi_cumulative import aftermath, bleeding, fatigue, knockdown, limbs, mortal
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BLEEDING, BROKEN, HEADLESS, HEMORRHAGE, PARALYZED
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.harm import Harm
from injuries.rules.semi_cumulative.severity import Severity, severity_of


def harm_of(wound: Wound[Detail]) -> Harm:
    return Harm(severity_of(wound), wound.location, wound.number, wound.detail.combined)


def could_cause(case: SemiCase, wound: Wound[Detail] | None, effect: Aftereffect, by: str | None) -> bool:
    collapse = fatigue.Collapse.key()
    if wound is None:
        spent = fatigue.mark_at(case, case.fp_left) >= fatigue.FIRST_MARK
        fell = isinstance(effect, Condition) and effect.kind in (UNCONSCIOUS, DEAD)
        return spent and fell and by in (None, collapse)
    harm = harm_of(wound)
    kind = case.kind_of(case.body[wound.location])
    critical, massive = harm.severity >= Severity.CRITICAL, harm.severity >= Severity.MASSIVE
    brain, vital = critical and kind in (Kind.SKULL, Kind.EYE), critical and kind in (Kind.VITALS, Kind.NECK)
    staggers = aftermath.stagger_modifier(case, harm) is not None
    if not isinstance(effect, Condition):
        return {
            mortal.Breaking: massive,
            mortal.BrainWound: brain,
            mortal.VitalWound: vital,
            mortal.ParalysisOrHemorrhage: vital and (massive or by != BLOW),
            knockdown.Knockdown: staggers,
            knockdown.Stun: staggers,
        }.get(type(effect), False)
    if effect.kind == DEAD:
        by_roll = brain and by in (None, mortal.BrainWound.key())
        return by_roll or (by != collapse and mortal.kills_outright(case, harm))
    if effect.kind == DISMEMBERED:
        return limbs.severs(case, wound, effect.location)
    if effect.kind == HEADLESS:
        return mortal.beheads(case, harm)
    return {
        SHOCK: True,
        STUNNED: staggers,
        PRONE: staggers,
        UNCONSCIOUS: staggers and by != collapse,
        BLEEDING: bleeding.bleeds(case, wound),
        HEMORRHAGE: massive or (vital and by != mortal.Breaking.key()),
        BROKEN: massive,
        PARALYZED: vital,
        DESTROYED: harm.severity is Severity.DESTRUCTION,
    }.get(effect.kind, False)
