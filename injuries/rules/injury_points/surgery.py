"""The treatments that reach inside: surgery, amputation, transfusion and magic."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from injuries.rules import FreeHealing, Mechanic, Modifier, Outcome, RuleError, Wound, about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.fields import Role, hp_healed
from injuries.rules.gurps.care import SURGERY
from injuries.rules.injury_points import bloodloss, bones, healing, hemorrhage, stumps
from injuries.rules.injury_points.bones import Severity
from injuries.rules.injury_points.case import Injury, IPCase
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.conditions import (
    CLOTTED,
    CRIPPLED,
    FRACTURE,
    INTERNAL_BLEEDING,
    PUNCTURED_LUNG,
    SEVERE_BLEEDING,
    TOURNIQUET,
)
from injuries.rules.injury_points.first_aid import COMPOUND, WoundAid, mangled, wounds_with
from injuries.rules.injury_points.levels import Level, injury_points
from injuries.rules.needs import Need, Priority
from injuries.rules.words import plural

SETS_OPEN_FRACTURES = 6
"""The tech level from which surgery can."""


class Operation(WoundAid):
    uses = SURGERY

    def takes(self, case: IPCase) -> int:
        return case.settings.surgery_takes

    def modifiers(self, case: IPCase) -> list[Modifier]:
        wound, settings = case.wound(self.wound), case.settings
        failures = wound.detail.failed_surgeries
        return [
            Modifier(settings.critical_surgery if wound.level == Level.CRITICAL else 0, "a Critical wound"),
            Modifier(settings.repeated_surgery * failures, plural(failures, "failed operation")),
            mangled(case, self.wound),
        ]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.wound(self.wound)
        if outcome.success:
            wound.detail.settled = True
            hemorrhage.repair(case, wound)
            self.succeed(case, wound)
        else:
            wound.detail.failed_surgeries += 1
            case.tell(f"had an operation on the {self.part(case)} fail", wound=self.wound)

    def succeed(self, case: IPCase, wound: Wound[Detail]) -> None:
        raise NotImplementedError


def _can_set(case: IPCase, wound: int) -> bool:
    """Whether the wound has a bone that needs setting, and that surgery is equal to."""
    return any(
        case.tech_level >= SETS_OPEN_FRACTURES
        if bones.gaping(case, each)
        else not bones.immobilized(case, each)
        for each in case.conditions(FRACTURE, wound=wound)
    )


class Surgery(Operation):
    help = "Stops one wound's bleeding and sets its bone. An open fracture needs TL 6."

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Wound[Detail]]:
        torn = wounds_with(case, SEVERE_BLEEDING, INTERNAL_BLEEDING, TOURNIQUET, CLOTTED, PUNCTURED_LUNG)
        return [wound for wound in case.wounds if wound in torn or _can_set(case, wound.number)]

    def modifiers(self, case: IPCase) -> list[Modifier]:
        compound = any(
            each.wound == self.wound and each.degree == Severity.COMPOUND for each in bones.loose(case)
        )
        return [*super().modifiers(case), Modifier(COMPOUND if compound else 0, "a compound fracture")]

    def succeed(self, case: IPCase, wound: Wound[Detail]) -> None:
        bone = ""
        if _can_set(case, self.wound):
            bones.set_bone(case, self.wound)
            bone = ", and the bone set"
        elif any(bones.gaping(case, each) for each in case.conditions(FRACTURE, wound=self.wound)):
            bone = ", except for the open fracture"
        case.tell(f"had the {self.part(case)} repaired by surgery{bone}", wound=self.wound)


class Amputate(Operation):
    help = "Surgery. Below TL 6, it is the only cure for an open fracture of a limb."
    drastic = True

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Wound[Detail]]:
        ruined = wounds_with(case, CRIPPLED, FRACTURE, SEVERE_BLEEDING, INTERNAL_BLEEDING, TOURNIQUET)
        return [each for each in ruined if case.on_limb(each) and not stumps.of(case, each.location)]

    def succeed(self, case: IPCase, wound: Wound[Detail]) -> None:
        for other in case.wounds:
            if other.location == wound.location:
                hemorrhage.repair(case, other)
        case.tell(f"had surgery to remove {stumps.named(case, wound.location)}", wound=self.wound)
        stumps.take_off(case, wound.location)


class Transfusion(FreeHealing[IPCase]):
    help = "Replaces lost blood at once, as do medicines that make it grow back."

    points: Annotated[int, about("IP of blood", low=1, high=MOST_DAMAGE)] = 1

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and case.blood_lost > 0

    def perform(self, case: IPCase) -> None:
        points = min(self.points, case.blood_lost)
        bloodloss.replace(case, points)
        case.tell(f"was given {points} IP of blood")


def mend_by_magic(case: IPCase, injury: Injury, points: int) -> None:
    if isinstance(injury, Wound):
        injury.detail.settled = True
        hemorrhage.repair(case, injury)
        bones.set_bone(case, injury.number)
    healing.reduce(case, injury, points)


class Heal(FreeHealing[IPCase]):
    label = "Heal by magic"
    help = "A spell or potion, with no roll. It also stops the wound's bleeding and sets its bone."

    points: Annotated[int, hp_healed("Hit points healed", high=MOST_DAMAGE)]
    wound: Annotated[int, about("Injury", "Blank means the worst.", role=Role.WOUND)] | None = None
    blood: Annotated[bool, about("Restore lost blood instead")] = False

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and bool(cls.subjects(case) or case.blood_lost)

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Injury]:
        return [*case.wounds, *case.injuries.bruises]

    def perform(self, case: IPCase) -> None:
        points = injury_points(self.points, case.stats.hp)
        working = f"{plural(self.points, 'hit point')} against HP {case.stats.hp} is {points} IP"
        if not points:
            raise RuleError(f"That heals nothing: {working}.", field="points")
        if self.blood or not self.subjects(case):
            self._restore_blood(case, points, working)
            return
        candidates: Sequence[Injury] = case.wounds or case.injuries.bruises
        injury = case.injury(self.wound) if self.wound else max(candidates, key=lambda each: each.points)
        points = min(points, injury.points)
        case.tell(f"had {points} IP of {case.named(injury)} healed by magic", working, wound=injury.number)
        mend_by_magic(case, injury, points)

    def _restore_blood(self, case: IPCase, points: int, working: str) -> None:
        if not case.blood_lost:
            raise RuleError("This character has lost no blood.", field="blood")
        points = min(points, case.blood_lost)
        bloodloss.replace(case, points)
        case.tell(f"had {points} IP of blood restored by magic", working)


def _care(case: IPCase) -> Iterator[Need]:
    """The fastest bleeding first. What has clotted needs no operation."""
    paces = {due.event.wound: due.event.every for due in case.pending(hemorrhage.Drain)}
    torn = wounds_with(case, SEVERE_BLEEDING, INTERNAL_BLEEDING, TOURNIQUET, PUNCTURED_LUNG)
    for number in sorted(paces, key=paces.__getitem__):
        yield Need(Priority.OPERATE, Surgery(wound=number))
    for wound in case.wounds:
        gaping = any(bones.gaping(case, each) for each in case.conditions(FRACTURE, wound=wound.number))
        if wound.number not in paces and (wound in torn or (gaping and _can_set(case, wound.number))):
            yield Need(Priority.MEND, Surgery(wound=wound.number))


MECHANIC = Mechanic(actions=(Surgery, Amputate, Transfusion, Heal), care=_care)
