"""First aid, surgery, magic and rest."""

from collections.abc import Iterator
from typing import Annotated, Any

from injuries.rules import Action, FreeHealing, Mechanic, Modifier, Outcome, about
from injuries.rules.conditional import harm, healing
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import BLEEDING
from injuries.rules.conditional.severity import SCRATCH
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.duration import spoken
from injuries.rules.fields import hp_healed
from injuries.rules.gurps.care import SURGERY, SkilledTreatment, first_aid_time
from injuries.rules.gurps.death import MORTAL
from injuries.rules.needs import Need, Priority


class FirstAid(SkilledTreatment[ConditionalCase]):
    help = "Shortens the healing and allows a new roll against pain. Once, until a wound resets the days."

    @classmethod
    def offered(cls, case: ConditionalCase) -> bool:
        return (case.track.healed_at is not None and not case.track.aided) or (
            case.has(BLEEDING) and not case.dead
        )

    def applies(self, case: ConditionalCase) -> bool:
        return self.offered(case)

    def takes(self, case: ConditionalCase) -> int:
        return first_aid_time(case.tech_level)

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.failure:
            case.tell("got no help from first aid")
            return
        case.ruleset.stop_bleeding(case)
        if not self.offered(case):
            return
        saved = case.settings.first_aid_saves
        case.track.aided = True
        healing.hasten(case, (case.track.healed_at or 0) - saved)
        case.tell(f"had {spoken(saved)} taken off their healing by first aid")
        case.cancel(harm.PainRelief)
        case.keep(harm.PainRelief())


class Surgery(SkilledTreatment[ConditionalCase]):
    help = "Stabilizes a Mortal Wound, which ends the rolls against death and lets it heal."
    uses = SURGERY
    needs = (MORTAL,)

    def takes(self, case: ConditionalCase) -> int:
        return case.settings.surgery_takes

    def modifiers(self, case: ConditionalCase) -> list[Modifier]:
        penalty = max(case.severity, 0) if case.settings.surgery_penalty else 0
        return [Modifier(-penalty, f"severity {case.severity}")]

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.cure(MORTAL)
            case.cure(BLEEDING)
        means = "damage control" if case.inanimate else "surgery"
        case.tell(f"was {'' if outcome.success else 'not '}stabilized by {means}")


class Heal(FreeHealing[ConditionalCase]):
    help = "Magic, technology or repair. It clears a severity that so many HP would cause, or else lowers it."

    points: Annotated[int, hp_healed("HP", high=MOST_DAMAGE)] = 1

    @classmethod
    def offered(cls, case: ConditionalCase) -> bool:
        return not case.dead and case.track.severity is not None

    def perform(self, case: ConditionalCase) -> None:
        case.cure(BLEEDING)
        strength = case.severity_of(self.points)
        clears = strength >= case.severity
        severity = SCRATCH - 1 if clears else case.severity - case.settings.magic_steps
        case.tell(
            f"got {self.points} HP of {'repair' if case.inanimate else 'healing'}",
            f"as damage, {self.points} would be severity {strength}",
            f"{'enough' if clears else 'too little'} to clear severity {case.severity}",
        )
        if severity < case.severity:
            healing.report(case, severity)
            healing.lower(case, severity)


class SetCare(Action[ConditionalCase]):
    label = "Rest"
    for_party = True

    resting: Annotated[bool, about("Resting", "FP come back only with rest.")] = True

    @classmethod
    def offered(cls, case: ConditionalCase) -> bool:
        return case.feels

    @classmethod
    def initial(cls, case: ConditionalCase) -> dict[str, Any]:
        return {"resting": case.resting}

    def perform(self, case: ConditionalCase) -> None:
        case.track.resting = self.resting
        case.tell(f"was {'resting' if self.resting else 'not resting'}")


def _care(case: ConditionalCase) -> Iterator[Need]:
    yield Need(Priority.OPERATE, Surgery())
    yield Need(Priority.MEND, FirstAid())


MECHANIC = Mechanic(
    actions=(FirstAid, Surgery, Heal, SetCare),
    care=_care,
    regimen=lambda case, wanted: [SetCare(wanted.resting)],
)
