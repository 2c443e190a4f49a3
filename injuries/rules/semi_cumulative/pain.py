"""The impairment roll, and the rolls to do anything in spite of pain or exhaustion."""

from collections.abc import Sequence

from injuries.rules import (
    Action,
    Check,
    Condition,
    ConditionKind,
    Location,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    RollUnder,
    State,
)
from injuries.rules.fields import LocationKey
from injuries.rules.gurps.footing import STUNNED, UNCONSCIOUS
from injuries.rules.gurps.parts import CRIPPLED
from injuries.rules.gurps.trauma import Pain
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import IMPAIRED
from injuries.rules.semi_cumulative.declarations import Attribute
from injuries.rules.semi_cumulative.limbs import is_gone
from injuries.rules.semi_cumulative.parts import Part, part_at
from injuries.rules.semi_cumulative.severity import Severity, severity_of

HIGH_PAIN_THRESHOLD_TO_ACT = 2


def pain_from(case: SemiCase, condition: Condition) -> Pain:
    """Pain that was added by hand follows the worst wound, and is at least moderate."""
    wound = case.wound(condition.wound) if condition.wound else case.worst_wound
    if wound is None or severity_of(wound) <= Severity.MODERATE:
        return Pain.MODERATE
    return Pain.SEVERE if severity_of(wound) is Severity.MAJOR else Pain.TERRIBLE


def worst_pain(case: SemiCase) -> Pain:
    return max((pain_from(case, each) for each in case.conditions(IMPAIRED)), default=Pain.NONE)


def sore_limbs(case: SemiCase) -> list[Part]:
    """While in pain, the limbs, hands and feet with a Moderate or worse wound."""
    if not case.has(IMPAIRED):
        return []
    hurt = [wound.location for wound in case.wounds if severity_of(wound) >= Severity.MODERATE]
    return [part for part in dict.fromkeys(part_at(case, key) for key in hurt) if part.key]


def usable(case: SemiCase, limbs: list[Part]) -> list[Part]:
    return [
        part for part in limbs if not case.condition(CRIPPLED, location=part.key) and not is_gone(case, part)
    ]


class Impairment(Roll[SemiCase]):
    label = "Bear the pain (impairment)"
    order = 45

    wound: int

    def applies(self, case: SemiCase) -> bool:
        return severity_of(case.wound(self.wound)) >= Severity.MODERATE

    def check(self, case: SemiCase) -> Check:
        settings, traits = case.settings, case.traits
        thresholds = (
            Modifier(
                settings.impairment_high_pain_threshold * traits.high_pain_threshold, "High Pain Threshold"
            ),
            Modifier(
                settings.impairment_low_pain_threshold * traits.low_pain_threshold, "Low Pain Threshold"
            ),
        )
        if settings.impairment_roll is Attribute.HT:
            return case.ht_roll(*thresholds)
        return RollUnder("Will", case.stats.will, *thresholds)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        name = case.name(case.wound(self.wound))
        if outcome.success:
            case.aside(f"bore the pain of the {name}", wound=self.wound)
        else:
            pain = pain_from(case, case.afflict(IMPAIRED, wound=self.wound))
            case.tell(f"was in {pain.name.lower()} pain from the {name}", wound=self.wound)


class Effort(Roll[SemiCase]):
    """A roll to do something, for a character who could otherwise do it."""

    def applies(self, case: SemiCase) -> bool:
        return not (case.has(UNCONSCIOUS, STUNNED) or case.helpless or case.inanimate)


class ActInPain(Effort):
    label = "Act in terrible pain"

    def applies(self, case: SemiCase) -> bool:
        return super().applies(case) and worst_pain(case) is Pain.TERRIBLE

    def check(self, case: SemiCase) -> Check:
        bonus = HIGH_PAIN_THRESHOLD_TO_ACT * case.traits.high_pain_threshold
        return case.ht_roll(Modifier(bonus, "High Pain Threshold"), case.traits.against_unconsciousness)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        case.tell("could act in spite of the pain" if outcome.success else "lost the turn to pain")


class ActExhausted(Effort):
    label = "Act while exhausted"

    def applies(self, case: SemiCase) -> bool:
        return super().applies(case) and case.fp_left <= 0

    def check(self, case: SemiCase) -> Check:
        return case.ht_roll(case.traits.against_unconsciousness)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        case.tell("could act in spite of exhaustion" if outcome.success else "lost the turn to exhaustion")


class LimbUse(Effort):
    label = "Use a wounded limb"

    location: str

    def applies(self, case: SemiCase) -> bool:
        return super().applies(case) and part_at(case, self.location) in sore_limbs(case)

    def check(self, case: SemiCase) -> Check:
        return RollUnder("Will", case.stats.will)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        could = "managed" if outcome.success else "could not bear"
        case.tell(f"{could} to use the {case.body[self.location]}")


def owe_rolls_to_act(case: SemiCase) -> None:
    case.keep(ActInPain())
    case.keep(ActExhausted())


class TryToAct(Action[SemiCase]):
    help = "The HT roll to do anything this turn, in terrible pain or at 0 FP or less."

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and (ActInPain().applies(case) or ActExhausted().applies(case))

    def perform(self, case: SemiCase) -> None:
        case.tell("tried to act")
        owe_rolls_to_act(case)


class UseLimb(Action[SemiCase]):
    label = "Use a wounded limb"
    help = "The Will roll to use it while in pain."

    location: LocationKey

    @classmethod
    def offered(cls, case: SemiCase) -> bool:
        return not case.dead and Effort().applies(case) and bool(cls.places(case))

    @classmethod
    def places(cls, case: SemiCase) -> Sequence[Location]:
        return [case.body[part.key] for part in usable(case, sore_limbs(case))]

    def perform(self, case: SemiCase) -> None:
        case.tell(f"tried to use the {case.body[self.location]}")
        case.owe(LimbUse(self.location))


def reconcile(case: SemiCase) -> None:
    for condition in case.conditions(IMPAIRED):
        if condition.wound and severity_of(wound := case.wound(condition.wound)) < Severity.MODERATE:
            case.cure(IMPAIRED, wound=wound.number)
            case.tell(f"no longer felt pain from the {case.name(wound)}", wound=wound.number)


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(IMPAIRED, "In pain until the wound is less than Moderate.", State.HURT, name="In pain"),
    ),
    events=(Impairment, ActInPain, ActExhausted, LimbUse),
    actions=(TryToAct, UseLimb),
    reconcile=reconcile,
    begin_turn=owe_rolls_to_act,
)
