"""First aid for bleeding and breaks."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from msgspec.structs import replace

from injuries.rules import Action, Event, Location, Mechanic, Modifier, Outcome, RuleError, Who, Wound
from injuries.rules.duration import MINUTE
from injuries.rules.fields import LocationKey, WoundNumber
from injuries.rules.injury_points import bleeding, bones, hemorrhage, states
from injuries.rules.injury_points.aid import Aid, TreatShock
from injuries.rules.injury_points.bones import Severity
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.conditions import (
    BLEEDING,
    FRACTURE,
    PRESSURE,
    SEVERE_BLEEDING,
    SPLINTED,
    TOURNIQUET,
)
from injuries.rules.needs import Need, Priority

COMPOUND = -2


def mangled(case: IPCase, *wounds: int) -> Modifier:
    """A compound open fracture hinders every treatment of its wound."""
    worst = any(
        each.wound in wounds and each.degree == Severity.COMPOUND_OPEN for each in case.conditions(FRACTURE)
    )
    return Modifier(COMPOUND if worst else 0, "a compound open fracture")


def wounds_with(case: IPCase, *kinds: str) -> list[Wound[Detail]]:
    numbers = {each.wound for each in case.injuries.conditions if each.kind in kinds}
    return [wound for wound in case.wounds if wound.number in numbers]


class FirstAid(Aid):
    label = "Bandage"
    help = "First Aid, one minute. Stops regular bleeding, and a Critical wound's repeated shock rolls."

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and cls().applies(case)

    def applies(self, case: IPCase) -> bool:
        return case.has(BLEEDING) or bool(case.unsettled)

    def takes(self, case: IPCase) -> int:
        return MINUTE

    def staves_off(self, event: Event[Any]) -> bool:
        return isinstance(event, bleeding.Bleeding | bleeding.FreeBleeding)

    def modifiers(self, case: IPCase) -> list[Modifier]:
        return [mangled(case, *(wound.number for wound in bleeding.sources(case)))]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.failure:
            case.tell("was bandaged, to no effect")
            return
        case.settle_wounds()
        case.tell(
            "had the regular bleeding stopped with a bandage" if case.cure(BLEEDING) else "was bandaged"
        )


class WoundAid(Aid, kw_only=True):
    wound: WoundNumber

    def applies(self, case: IPCase) -> bool:
        return any(wound.number == self.wound for wound in self.subjects(case))

    def modifiers(self, case: IPCase) -> list[Modifier]:
        return [mangled(case, self.wound)]

    def part(self, case: IPCase) -> Location:
        return case.body[case.site(case.wound(self.wound))]


class Stanching(WoundAid, kw_only=True):
    """Anyone can see where blood is pouring from, so the wound need not be named."""

    wound: WoundNumber = 0

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and bool(cls.subjects(case))

    def aimed(self, case: IPCase) -> Self:
        """The fastest bleeding that nobody is seeing to in this way."""
        wounds = {each.number for each in self.subjects(case)}
        flows = [each for each in case.conditions(SEVERE_BLEEDING) if each.wound in wounds]
        if self.wound or not flows:
            return self
        worst = max(flows, key=lambda each: (not case.pending(type(self), wound=each.wound), each.degree))
        return replace(self, wound=worst.wound)

    def staves_off(self, event: Event[Any]) -> bool:
        return isinstance(event, hemorrhage.SevereLoss) and event.wound == self.wound


class DirectPressure(Stanching):
    help = "First Aid. Slows severe bleeding by a step, or two on a critical success, while it is kept up."

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Wound[Detail]]:
        pressed = wounds_with(case, PRESSURE)
        return [wound for wound in wounds_with(case, SEVERE_BLEEDING) if wound not in pressed]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        part = self.part(case)
        if outcome.failure:
            case.tell(f"had pressure put on the {part}, to no effect", wound=self.wound)
            return
        case.afflict(PRESSURE, location=part.key, wound=self.wound, degree=2 if outcome.critical else 1)
        pace = hemorrhage.pace(case, case.conditions(SEVERE_BLEEDING, wound=self.wound)[0])
        case.tell(f"had the severe bleeding from the {part} slowed ({pace})", wound=self.wound)


class ReleasePressure(Action[IPCase]):
    drastic = True
    who = Who.ANYONE

    wound: WoundNumber

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Wound[Detail]]:
        return wounds_with(case, PRESSURE)

    def perform(self, case: IPCase) -> None:
        case.cure(PRESSURE, wound=self.wound)
        case.tell(f"had the pressure taken off {case.named(case.wound(self.wound))}", wound=self.wound)


class Tourniquet(Stanching):
    help = "First Aid. Stops severe bleeding from a limb."

    @classmethod
    def subjects(cls, case: IPCase) -> Sequence[Wound[Detail]]:
        return [wound for wound in wounds_with(case, SEVERE_BLEEDING) if case.on_limb(wound)]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        part = self.part(case)
        if outcome.failure:
            case.tell(f"had a tourniquet put on the {part}, to no effect", wound=self.wound)
            return
        hemorrhage.end_severe(case, self.wound)
        case.afflict(TOURNIQUET, location=part.key, wound=self.wound)
        case.tell(f"had the severe bleeding from the {part} stopped with a tourniquet", wound=self.wound)


class Splint(Aid, kw_only=True):
    label = "Splint and set"
    help = "First Aid. Holds a break still, and sets a closed one so that it heals at full speed."

    location: LocationKey

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and bool(cls.places(case))

    @classmethod
    def places(cls, case: IPCase) -> Sequence[Location]:
        return [case.body[fracture.location] for fracture in bones.loose(case)]

    def applies(self, case: IPCase) -> bool:
        return any(fracture.location == self.location for fracture in bones.loose(case))

    def repeats(self, event: Event[Any]) -> bool:
        """Splints go by location, so several breaks can be worked on at once."""
        return isinstance(event, Splint) and event.location == self.location

    def perform(self, case: IPCase) -> None:
        if any(self.repeats(due.event) for due in case.injuries.dues):
            raise RuleError(f"The {case.body[self.location]} is already being splinted.", field="location")
        case.owe(self, after=self.takes(case))
        case.tell(f"started to have the {case.body[self.location]} splinted")

    def modifiers(self, case: IPCase) -> list[Modifier]:
        severity = bones.severity(case.conditions(FRACTURE, location=self.location)[0])
        return [Modifier(COMPOUND if severity.is_compound else 0, f"a {severity}")]

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        wound = case.conditions(FRACTURE, location=self.location)[0].wound
        if outcome.success:
            case.afflict(SPLINTED, location=self.location)
        result = "" if outcome.success else ", to no effect"
        case.tell(f"had the {case.body[self.location]} splinted{result}", wound=wound)


def _care(case: IPCase) -> Iterator[Need]:
    for flow in sorted(case.conditions(SEVERE_BLEEDING), key=lambda each: -each.degree):
        for kind in (Tourniquet, DirectPressure):
            for wound in kind.subjects(case):
                if wound.number == flow.wound:
                    yield Need(Priority.STANCH, kind(wound=wound.number))
    if states.endangered(case):
        yield Need(Priority.STABILIZE, TreatShock())
    yield Need(Priority.STABILIZE if _bandage_can_wait(case) else Priority.STANCH, FirstAid())
    for place in Splint.places(case):
        yield Need(Priority.MEND, Splint(location=place.key))
    if not case.life_at_stake:
        yield Need(Priority.MEND, TreatShock())


def _bandage_can_wait(case: IPCase) -> bool:
    """Shock kills sooner than regular bleeding, unless that cannot clot or has gone far already."""
    bleeding_out = case.traits.hemophilia or case.blood_lost >= case.settings.critical_starts
    return states.endangered(case) and not bleeding_out


MECHANIC = Mechanic(actions=(FirstAid, DirectPressure, ReleasePressure, Tourniquet, Splint), care=_care)
