"""What Critical and worse wounds do to the brain, the neck, the vitals and the whole frame."""

from injuries.rules import Check, ConditionKind, DamageType, Danger, Kind, Mechanic, Modifier, Outcome, State
from injuries.rules.checks import Pick
from injuries.rules.gurps import death
from injuries.rules.semi_cumulative.bleeding import start_hemorrhage
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import BROKEN, FROM_WOUNDS, HEADLESS, PARALYZED
from injuries.rules.semi_cumulative.harm import BlowRoll, Harm
from injuries.rules.semi_cumulative.parts import THE_HEAD, THE_TORSO, part_at
from injuries.rules.semi_cumulative.severity import Severity, severity_of

CUTS_TO_BEHEAD = 3
GAWDAWFUL_TO_BREAK = -4
# FP a second
FROM_THE_NECK, FROM_THE_VITALS, FROM_BREAKING = 1, 2, 2


class SurvivalRoll(BlowRoll):
    order = 20

    def check(self, case: SemiCase) -> Check:
        return case.ht_roll(case.traits.against_death)


class BrainWound(SurvivalRoll):
    label = "Survive a brain wound"
    deadly = True

    def danger(self, case: SemiCase) -> Danger | None:
        return Danger("could die of a wound to the brain", fatal=True)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.success:
            case.tell("survived the wound to the brain", wound=self.wound)
        else:
            case.die("of a wound to the brain")


class VitalWound(SurvivalRoll, kw_only=True):
    label = "Escape paralysis or hemorrhage"

    rate: int

    def danger(self, case: SemiCase) -> Danger | None:
        return Danger("could be paralyzed or start to bleed to death")

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("escaped paralysis and hemorrhage", wound=self.wound)
        else:
            case.tell("was hit in the spine or a great blood vessel", wound=self.wound)
            case.owe(ParalysisOrHemorrhage(wound=self.wound, rate=self.rate))


class ParalysisOrHemorrhage(BlowRoll, kw_only=True):
    order = 20

    rate: int

    def danger(self, case: SemiCase) -> Danger | None:
        return Danger("will be paralyzed or start to bleed to death")

    def check(self, case: SemiCase) -> Check:
        return Pick(
            {"hemorrhage": f"bleeding of {self.rate} FP a second", "paralysis": "permanent paralysis"}
        )

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.choice == "paralysis":
            case.afflict(PARALYZED)
            case.alarm("was paralyzed for good", wound=self.wound)
        elif case.has_blood:
            start_hemorrhage(case, self.wound, self.rate)
        else:
            case.aside("had no blood to lose", wound=self.wound)


class Breaking(BlowRoll, kw_only=True):
    label = "Avoid breaking"
    order = 25

    gawdawful: bool = False

    def danger(self, case: SemiCase) -> Danger | None:
        return Danger("could break and start to bleed to death") if case.has_blood else None

    def check(self, case: SemiCase) -> Check:
        return case.ht_roll(Modifier(GAWDAWFUL_TO_BREAK * self.gawdawful, "a Gawdawful wound"))

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside("did not break", wound=self.wound)
            return
        if not case.has(BROKEN):
            case.afflict(BROKEN, cause=FROM_WOUNDS)
        case.alarm(f"was broken and {'useless' if case.inanimate else 'incapacitated'}", wound=self.wound)
        if case.has_blood:
            start_hemorrhage(case, self.wound, FROM_BREAKING)


def kill_outright(case: SemiCase, harm: Harm) -> None:
    """The deaths that allow no roll."""
    if harm.severity is Severity.DESTRUCTION:
        case.die("at once")
        death.destroy(case)
    elif beheads(case, harm):
        _lose_head(case, harm, "was beheaded" if _is_neck(case, harm.location) else "had the head destroyed")
    if _gives_out(case, harm):
        case.die("as the unnatural body gave out")


def kills_outright(case: SemiCase, harm: Harm) -> bool:
    headless = beheads(case, harm) and not case.organs.no_brain
    return harm.severity is Severity.DESTRUCTION or headless or _gives_out(case, harm)


def beheads(case: SemiCase, harm: Harm) -> bool:
    if harm.severity >= Severity.MASSIVE and part_at(case, harm.location) == THE_HEAD:
        return True
    critical = harm.severity >= Severity.CRITICAL
    return critical and _is_neck(case, harm.location) and _neck_cuts(case) >= CUTS_TO_BEHEAD


def _gives_out(case: SemiCase, harm: Harm) -> bool:
    vital = part_at(case, harm.location) in (THE_HEAD, THE_TORSO)
    return case.traits.fragile and vital and harm.severity >= Severity.CRITICAL


def hurt_organs(case: SemiCase, harm: Harm) -> None:
    if harm.severity < Severity.CRITICAL or case.inanimate:
        return
    kind = case.kind_of(case.body[harm.location])
    if kind is Kind.VITALS and harm.severity >= Severity.MASSIVE:
        case.tell("had a vital organ destroyed", wound=harm.wound)
        case.owe(ParalysisOrHemorrhage(wound=harm.wound, rate=FROM_THE_VITALS))
    elif harm.combined:
        return
    elif kind in (Kind.SKULL, Kind.EYE):
        case.owe(BrainWound(wound=harm.wound))
    elif kind is Kind.VITALS:
        case.owe(VitalWound(wound=harm.wound, rate=FROM_THE_VITALS))
    elif kind is Kind.NECK and not case.has(HEADLESS):
        case.owe(VitalWound(wound=harm.wound, rate=FROM_THE_NECK))


def reconcile(case: SemiCase) -> None:
    broken = case.condition(BROKEN)
    if broken and broken.cause == FROM_WOUNDS and not case.has_wound(Severity.MASSIVE):
        case.cure(BROKEN)
        case.tell("was no longer broken")


def _is_neck(case: SemiCase, location: str | None) -> bool:
    return case.kind_of(case.body[location]) is Kind.NECK


def _neck_cuts(case: SemiCase) -> int:
    return sum(
        wound.type is DamageType.CUTTING and severity_of(wound) >= Severity.CRITICAL
        for wound in case.wounds
        if _is_neck(case, wound.location)
    )


def _lose_head(case: SemiCase, harm: Harm, text: str) -> None:
    """Only a creature with no brain, or no way to die, goes on without its head."""
    case.tell(text, wound=harm.wound)
    if case.organs.no_brain or not case.killable:
        case.afflict(HEADLESS)
    else:
        case.die("at once")


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(HEADLESS, "The head is gone, and takes no more damage.", lasting=True),
        ConditionKind(BROKEN, "Incapacitated, or useless for an object.", State.DOWN),
        ConditionKind(PARALYZED, "Permanently.", State.DOWN, lasting=True),
        death.DESTROYED_KIND,
    ),
    events=(BrainWound, VitalWound, ParalysisOrHemorrhage, Breaking),
    reconcile=reconcile,
)
