"""Diagnosis and treatment with First Aid or Medicine, and healing with no roll."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import (
    Check,
    FreeHealing,
    Mechanic,
    Modifier,
    Outcome,
    Roll,
    RuleError,
    Treatment,
    about,
)
from injuries.rules.checks import RollOver
from injuries.rules.duration import DAY
from injuries.rules.endless_horizons import effort, states, wounds
from injuries.rules.endless_horizons.case import STUNNED, HorizonsCase
from injuries.rules.endless_horizons.character import HIGHEST_RANK, MOST_HP, Ability
from injuries.rules.endless_horizons.recovery import Mending
from injuries.rules.fields import WoundNumber, hp_healed
from injuries.rules.healers import under_way
from injuries.rules.needs import Need, Priority

SELF_TREATMENT = 2


class Aim(StrEnum):
    HIT_POINTS = "hp"
    WOUND_POINTS = "wounds"

    def amount(self, case: HorizonsCase) -> int:
        return case.hp_lost if self is Aim.HIT_POINTS else case.wound_points

    @property
    def words(self) -> str:
        return "lost HP" if self is Aim.HIT_POINTS else "wound points"


class Attempt(Struct, frozen=True):
    """What the diagnosis and the treatment have in common."""

    aim: Aim = Aim.HIT_POINTS
    halved: bool = False
    own: bool = False
    modifiers: tuple[Modifier, ...] = ()

    def check(self, case: HorizonsCase, step: str, *more: Modifier) -> Check:
        amount = self.aim.amount(case)
        dc = (amount // 2 if self.halved else amount) + (SELF_TREATMENT if self.own else 0)
        about = f"{step} {'their own ' if self.own else ''}{self.aim.words}"
        return RollOver(about, dc, *self.modifiers, *more)


class Treat(Roll[HorizonsCase], tag="treatment"):
    order = 11
    by_healer = True

    attempt: Attempt
    diagnosis: int
    effort: int

    def applies(self, case: HorizonsCase) -> bool:
        return self.attempt.aim.amount(case) > 0

    def check(self, case: HorizonsCase) -> Check:
        more = Modifier(self.diagnosis, "the diagnosis"), Modifier(self.effort, "effort")
        return self.attempt.check(case, "treating", *more)

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        case.track.untended = False
        if outcome.failure:
            case.tell(f"got nothing from a treatment for {self.attempt.aim.words}")
        elif self.attempt.aim is Aim.HIT_POINTS and not case.heals_by_rest:
            case.tell("was cared for (but only magic heals the Unhealing)")
        elif self.attempt.aim is Aim.HIT_POINTS:
            case.cancel(Mending)
            case.owe(Mending(), after=DAY)
            case.tell("began a week of healing 1 HP a day")
        elif wounds.curable(case):
            wounds.restore_maximum(case, 1)
        else:
            case.tell("was cared for (but only a cure ends the wound points of a sickness)")


class Diagnosis(Treatment[HorizonsCase]):
    """Its own roll is the diagnosis, and the treatment roll follows."""

    needs_training: ClassVar[bool] = False
    halves_dc: ClassVar[bool] = False

    aim: Annotated[Aim, about("Treat", "Leave blank for wound points if there are any.")] | None = None
    skill: (
        Annotated[
            int,
            about("Rank", "Leave blank to use the healer's. Even 0 is trained.", low=0, high=HIGHEST_RANK),
        ]
        | None
    ) = None
    modifier: Annotated[int, about("Modifier", "For equipment or anything else.", low=-20, high=20)] = 0
    diagnosis_effort: Annotated[int, about("Effort on the diagnosis", low=0, high=HIGHEST_RANK)] = 0
    treatment_effort: Annotated[int, about("Effort on the treatment", low=0, high=HIGHEST_RANK)] = 0
    attempt: Attempt = Attempt()

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not (case.dead or case.inanimate or case.pending(cls)) and case.hp < case.normal_hp

    def rank_of(self, healer: HorizonsCase) -> int | None:
        """None for the untrained."""
        raise NotImplementedError

    def by(self, healer: HorizonsCase | None, *, own: bool) -> Self:
        if healer is None and self.skill is None:
            raise RuleError("Nobody is chosen to do it. Choose a healer, or type a rank.", field="skill")
        rank = self.rank_of(healer) if healer and self.skill is None else self.skill
        self._refuse_what_cannot_be_done(healer, rank)
        modifiers = [Modifier(rank or 0, self.title()), Modifier(self.modifier, "the circumstances")]
        if healer:
            abilities = healer.modifier(Ability.INT), states.perception(healer)
            modifiers += [each for each in abilities if rank is not None or each.value < 0]
            modifiers += [
                healer.morale,
                *states.skill_penalties(healer),
                Modifier(healer.hindrance, "effects"),
            ]
        counted = tuple(each for each in modifiers if each.value)
        attempt = Attempt(self.aim or Aim.HIT_POINTS, self.halves_dc, own, counted)
        return replace(self, attempt=attempt)

    def charge(self, healer: HorizonsCase) -> None:
        effort.spend(healer, self.diagnosis_effort + self.treatment_effort)

    def perform(self, case: HorizonsCase) -> None:
        aim = self.aim or (Aim.WOUND_POINTS if wounds.curable(case) or not case.hp_lost else Aim.HIT_POINTS)
        if not aim.amount(case):
            raise RuleError(f"This character has no {aim.words} to treat.", field="aim")
        case.start(replace(self, attempt=replace(self.attempt, aim=aim)), self.takes(case))

    def takes(self, case: HorizonsCase) -> int:
        # The GM decides how many attempts fit in a day.
        return 0

    def applies(self, case: HorizonsCase) -> bool:
        return self.attempt.aim.amount(case) > 0

    def check(self, case: HorizonsCase) -> Check:
        return self.attempt.check(case, "diagnosing", Modifier(self.diagnosis_effort, "effort"))

    def resolve(self, case: HorizonsCase, outcome: Outcome) -> None:
        verdict = "diagnosed" if outcome.success else "misdiagnosed"
        case.tell(f"was {verdict} ({outcome.margin:+} to the treatment)")
        case.owe(Treat(self.attempt, outcome.margin, self.treatment_effort))

    def waive(self, case: HorizonsCase) -> None:
        case.owe(Treat(self.attempt, 0, self.treatment_effort))

    def _refuse_what_cannot_be_done(self, healer: HorizonsCase | None, rank: int | None) -> None:
        if healer and healer.has(STUNNED):
            raise RuleError("This healer cannot act now. Choose another.", field="healer")
        if self.needs_training and rank is None:
            raise RuleError(f"The untrained cannot try {self.title()}. Use First Aid.", field="skill")
        efforts = {"diagnosis_effort": self.diagnosis_effort, "treatment_effort": self.treatment_effort}
        most = max(efforts, key=efforts.__getitem__)
        if efforts[most] > (rank or 0):
            raise RuleError(f"Effort on a skill is at most its rank, which is {rank or 0}.", field=most)
        if healer and sum(efforts.values()) > healer.effort:
            raise RuleError(f"This healer has only {healer.effort} effort left.", field=most)


class FirstAid(Diagnosis):
    label = "First Aid"
    help = "Needs at least a first aid kit. A roll to diagnose, then one to treat."

    def rank_of(self, healer: HorizonsCase) -> int | None:
        return healer.skills.first_aid


class Medicine(Diagnosis):
    help = "Needs training, and at least a kit or a doctor's bag. Like First Aid, at half the DC."
    needs_training = True
    halves_dc = True

    def rank_of(self, healer: HorizonsCase) -> int | None:
        return healer.skills.medicine


class Heal(FreeHealing[HorizonsCase]):
    label = "Heal without a roll"
    help = "For the drugs, devices or powers of your setting."

    points: Annotated[int, hp_healed("HP", low=0, high=2 * MOST_HP)] = 0
    wound_points: Annotated[int, about("Wound points", low=0, high=MOST_HP)] = 0
    wound: WoundNumber | None = None

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not case.dead and bool(case.wounds)

    def perform(self, case: HorizonsCase) -> None:
        if not (self.points or self.wound_points):
            raise RuleError("Give the HP or the wound points to heal.", field="points")
        cured = min(self.wound_points, wounds.curable(case))
        healed = min(self.points, case.hp_lost + cured)
        if not (cured or healed):
            if self.points:
                raise RuleError("HP are at their maximum. Cure wound points to raise it.", field="points")
            raise RuleError("There are no wound points that this can cure.", field="wound_points")
        if cured:
            case.track.untended = False
            wounds.restore_maximum(case, cured, self.wound)
        if healed:
            case.tell(f"was healed of {healed} HP (up to {case.hp + healed})", wound=self.wound)
            wounds.restore_hp(case, healed, self.wound)


def _care(case: HorizonsCase) -> Iterator[Need]:
    """Wound points come first. Treating lost HP again would only start their week over."""
    if wounds.curable(case):
        aim = Aim.WOUND_POINTS
    elif case.hp_lost and not case.pending(Mending):
        aim = Aim.HIT_POINTS
    else:
        return
    if not under_way(case):
        priority = Priority.STABILIZE if case.has_fatal_wound else Priority.MEND
        for kind in (Medicine, FirstAid):
            yield Need(priority, kind(aim=aim), daily=True)


MECHANIC = Mechanic(events=(Treat,), actions=(FirstAid, Medicine, Heal), care=_care)
