"""What a wound does to the whole character: accumulation, shock, pain and the rolls to keep going."""

from injuries.rules import Check, ConditionKind, DamageType, Danger, Mechanic, Modifier, Outcome, Roll, Wound
from injuries.rules.case import past_zero
from injuries.rules.conditional import healing, mortal
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import PAIN, Detail, Severity
from injuries.rules.conditional.severity import (
    CRIPPLING,
    FATAL,
    MAJOR,
    MINOR,
    MORTAL_WOUND,
    SCRATCH,
    named,
    row,
)
from injuries.rules.gurps import footing, trauma
from injuries.rules.gurps.character import HTRoll
from injuries.rules.gurps.standard import Knockdown
from injuries.rules.hit import Dose


class Accumulation(footing.Stunning[ConditionalCase]):
    label = "Wounds adding up"
    order = 15

    wound: int
    severity: Severity

    def danger(self, case: ConditionalCase) -> Danger | None:
        if case.severity + 1 < MORTAL_WOUND:
            return None
        peril = (
            "may be destroyed as the damage adds up" if case.inanimate else "may die as their wounds add up"
        )
        return Danger(peril, fatal=case.severity + 1 >= FATAL)

    def check(self, case: ConditionalCase) -> Check:
        return case.ht_roll(Modifier(-self.severity, f"a wound of severity {self.severity}"))

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("got no worse from the new wound", wound=self.wound)
            return
        case.wound(self.wound).detail.added = True
        healing.reset(case, case.severity + 1)
        case.tell(f"got worse as the wounds added up: {named(case.severity)}", wound=self.wound)
        _feel(case, case.severity, self.wound)


class Consciousness(Roll[ConditionalCase]):
    label = "Stay conscious"
    order = 30
    staggering = True

    wound: int

    def applies(self, case: ConditionalCase) -> bool:
        return case.awake

    def check(self, case: ConditionalCase) -> Check:
        return case.ht_roll(case.traits.against_unconsciousness)

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("stayed conscious", wound=self.wound)
        else:
            trauma.knock_out(case, "fell unconscious")


class PainRoll(HTRoll[ConditionalCase], tag="pain"):
    label = "Resist pain"
    order = 45

    wound: int

    def applies(self, case: ConditionalCase) -> bool:
        return case.feels and not (case.has(PAIN) or case.unshakable)

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("shrugged off the pain", wound=self.wound)
        else:
            case.afflict(PAIN)
            pain = "agony" if case.pain is trauma.Pain.AGONY else f"{case.pain.name.lower()} pain"
            case.tell(f"was in {pain}", wound=self.wound)


class PainRelief(HTRoll[ConditionalCase]):
    label = "Master the pain"
    # After the severity has fallen, which may end the pain by itself.
    order = 55

    def applies(self, case: ConditionalCase) -> bool:
        allowed = case.settings.pain_roll and case.settings.pain_relief
        return allowed and case.has(PAIN) and case.track.severity is not None

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.cure(PAIN)
            case.tell("mastered the pain")
        else:
            case.aside("was still in pain")


def reconcile(case: ConditionalCase) -> None:
    case.keep(PainRelief(), after=case.settings.pain_relief_every)


def suffer(case: ConditionalCase, wound: Wound[Detail]) -> None:
    severity = wound.detail.severity
    if MINOR <= severity <= case.severity:
        case.owe(Accumulation(wound.number, severity))
    if severity >= case.severity:
        healing.reset(case, severity)
    _feel(case, severity, wound.number)
    pain = PainRoll(wound.number)
    if case.settings.pain_roll:
        case.keep(pain)
    elif pain.applies(case):
        pain.resolve(case, Outcome(success=False))


def aggravate(case: ConditionalCase, dose: Dose) -> Wound[Detail] | None:
    """Each severity that the wound reaches counts as a new wound of that severity."""
    wound = dose.wound
    points = dose.points + (wound.points if wound else 0)
    severity = case.severity_of(points)
    if severity < SCRATCH:
        return None
    if wound:
        grow(case, wound, points)
    else:
        wound = case.mark(None, dose.type, Detail(severity), points)
        suffer(case, wound)
    return wound


def grow(case: ConditionalCase, wound: Wound[Detail], points: int) -> None:
    wound.points, severity = points, case.severity_of(points)
    if severity > wound.detail.severity:
        wound.detail.severity, wound.level = severity, row(severity).level
        suffer(case, wound)


def _overexert(case: ConditionalCase, fp_before: int, points: int) -> None:
    hit_points = past_zero(fp_before, points)
    if hit_points and (severity := case.severity_of(hit_points)) >= SCRATCH:
        wound = case.mark(None, DamageType.TOXIC, Detail(severity), hit_points)
        working = f"{hit_points} HP against Robustness {case.robustness}"
        case.tell(f"was hurt by exhaustion: {named(severity)}", working, wound=wound.number)
        suffer(case, wound)


def _feel(case: ConditionalCase, severity: int, wound: int) -> None:
    """The effects of one step. A roll that the same wound already owes is not owed twice."""
    mortal.threaten(case, severity)
    if case.feels:
        trauma.shock(case, case.settings.shock(severity))
    if severity >= MAJOR:
        case.keep(Knockdown(wound))
    if severity >= CRIPPLING:
        case.keep(Consciousness(wound))


MECHANIC = Mechanic(
    conditions=(ConditionKind(PAIN, "A penalty that follows the overall severity.", name="In pain"),),
    events=(Accumulation, Consciousness, PainRoll, PainRelief),
    reconcile=reconcile,
    after_fp_loss=_overexert,
)
