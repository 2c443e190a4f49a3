"""The house rules. The tables that the text builds on reach us second-hand, so all can be edited."""

from enum import StrEnum
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules import RuleError, about
from injuries.rules.conditional.severity import FATAL, MAJOR, SCRATCH
from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.fields import duration
from injuries.rules.knockback import KnockbackRule

LIVING = "Damage types: living bodies"
UNLIVING = "Damage types: Unliving"
HOMOGENOUS = "Damage types: Homogenous"
DIFFUSE = "Damage types: Diffuse"
PLACES = "Locations, in place of the damage type"
PARTS = "Added for the part itself"
OVERALL = "Highest severity for the whole character"
PAIN = "Pain and waking"
CARE = "Treatment"

OTHER_TYPES = "Crushing, burning, corrosion, toxic"
IMPALING = "Impaling, huge piercing"


class Procedure(StrEnum):
    SINGLE_SCALE = "single_scale"
    ROLLED_DAMAGE = "rolled_damage"


def _steps(label: str, section: str, help: str = "") -> Meta:
    return about(label, help, low=-20, high=20, section=section)


def _shock(severity: str) -> Meta:
    return about(f"Severity {severity}", low=-10, high=0, section="Shock")


def _healing(severity: int) -> Meta:
    return duration(f"Severity {severity}", section="Time left to heal")


def _numbered(name: str, severity: int) -> str:
    return f"{name}_minus_{-severity}" if severity < 0 else f"{name}_{severity}"


class Settings(Struct):
    procedure: Annotated[
        Procedure,
        about(
            "Procedure",
            "Single scale sets Wound Potential against Armor Potential, with a 3d damage roll. "
            "Rolled damage subtracts DR from the dice, as usual.",
        ),
    ] = Procedure.SINGLE_SCALE
    knockback: KnockbackRule = False

    living_other_types: Annotated[int, _steps(OTHER_TYPES, LIVING)] = 0
    living_cutting: Annotated[int, _steps("Cutting", LIVING)] = 1
    living_small_piercing: (
        Annotated[int, _steps("Small piercing", LIVING, "Blank means a step below piercing.")] | None
    ) = None
    living_piercing: Annotated[int, _steps("Piercing", LIVING)] = 0
    living_large_piercing: Annotated[int, _steps("Large piercing", LIVING)] = 1
    living_impaling: Annotated[int, _steps(IMPALING, LIVING)] = 2

    unliving_other_types: Annotated[int, _steps(OTHER_TYPES, UNLIVING)] = 0
    unliving_cutting: Annotated[int, _steps("Cutting", UNLIVING)] = 1
    unliving_small_piercing: Annotated[int, _steps("Small piercing", UNLIVING)] = -4
    unliving_piercing: Annotated[int, _steps("Piercing", UNLIVING)] = -3
    unliving_large_piercing: Annotated[int, _steps("Large piercing", UNLIVING)] = -2
    unliving_impaling: Annotated[int, _steps(IMPALING, UNLIVING)] = 0

    homogenous_other_types: Annotated[int, _steps(OTHER_TYPES, HOMOGENOUS)] = 0
    homogenous_cutting: Annotated[int, _steps("Cutting", HOMOGENOUS)] = 1
    homogenous_small_piercing: Annotated[int, _steps("Small piercing", HOMOGENOUS)] = -6
    homogenous_piercing: Annotated[int, _steps("Piercing", HOMOGENOUS)] = -4
    homogenous_large_piercing: Annotated[int, _steps("Large piercing", HOMOGENOUS)] = -3
    homogenous_impaling: Annotated[int, _steps(IMPALING, HOMOGENOUS)] = -2

    diffuse_other_types: Annotated[int, _steps(OTHER_TYPES, DIFFUSE)] = -4
    diffuse_cutting: Annotated[int, _steps("Cutting", DIFFUSE)] = -4
    diffuse_small_piercing: Annotated[int, _steps("Small piercing", DIFFUSE)] = -6
    diffuse_piercing: Annotated[int, _steps("Piercing", DIFFUSE)] = -6
    diffuse_large_piercing: Annotated[int, _steps("Large piercing", DIFFUSE)] = -6
    diffuse_impaling: Annotated[int, _steps(IMPALING, DIFFUSE)] = -6

    brain: Annotated[int, _steps("Skull or eye, unless toxic", PLACES)] = 4
    vitals: Annotated[int, _steps("Vitals, impaling or piercing", PLACES)] = 3
    vitals_tight_beam: Annotated[int, _steps("Vitals, tight beam", PLACES)] = 2
    neck_cutting: Annotated[int, _steps("Neck, cutting", PLACES)] = 2
    neck_crushing: Annotated[int, _steps("Neck, crushing or corrosion", PLACES)] = 1
    face_corrosion: Annotated[int, _steps("Face, corrosion", PLACES)] = 1
    limb_piercing: Annotated[int, _steps("Limb, hand or foot: the most for pi+, pi++ and imp", PLACES)] = 0

    limb: Annotated[int, _steps("Limb", PARTS)] = 2
    extremity: Annotated[int, _steps("Hand or foot", PARTS)] = 3
    eye: Annotated[int, _steps("Eye, in place of its other modifier", PARTS)] = 6

    part_destroyed: Annotated[
        int,
        about(
            "A part is destroyed at",
            "Its own severity. It is crippled at 0.",
            low=1,
            high=20,
            section=PARTS,
            ours=True,
        ),
    ] = 3

    limb_cap: Annotated[int, about("From a limb", low=SCRATCH, high=20, section=OVERALL, ours=True)] = -2
    extremity_cap: Annotated[
        int, about("From a hand or foot", low=SCRATCH, high=20, section=OVERALL, ours=True)
    ] = -3

    shock_minus_6: Annotated[int, _shock("-6")] = -1
    shock_minus_5: Annotated[int, _shock("-5")] = -1
    shock_minus_4: Annotated[int, _shock("-4")] = -2
    shock_minus_3: Annotated[int, _shock("-3")] = -3
    shock_minus_2: Annotated[int, _shock("-2 or worse")] = -4

    healing_minus_6: Annotated[int, _healing(-6)] = DAY
    healing_minus_5: Annotated[int, _healing(-5)] = 36 * HOUR
    healing_minus_4: Annotated[int, _healing(-4)] = 2 * DAY
    healing_minus_3: Annotated[int, _healing(-3)] = 5 * DAY
    healing_minus_2: Annotated[int, _healing(-2)] = 7 * DAY
    healing_minus_1: Annotated[int, _healing(-1)] = 10 * DAY
    healing_0: Annotated[int, _healing(0)] = 14 * DAY
    healing_1: Annotated[int, _healing(1)] = 21 * DAY
    healing_2: Annotated[int, _healing(2)] = 35 * DAY
    healing_3: Annotated[int, _healing(3)] = 49 * DAY

    pain_roll: Annotated[
        bool, about("An HT roll avoids pain", "Without it, every wound hurts.", section=PAIN, ours=True)
    ] = True
    pain_relief: Annotated[
        bool,
        about(
            "A new roll can end pain",
            "After successful first aid, and as time passes.",
            section=PAIN,
            ours=True,
        ),
    ] = True
    pain_relief_every: Annotated[int, duration("Between new rolls against pain", section=PAIN, ours=True)] = (
        DAY
    )
    mild_pain: Annotated[int, about("Penalty for mild pain", low=-2, high=0, section=PAIN, ours=True)] = -1
    knockout: Annotated[int, duration("A knockout lasts", section=PAIN, ours=True)] = 15 * MINUTE
    waking: Annotated[
        int, duration("Between rolls to wake, when Crippled or worse", section=PAIN, ours=True)
    ] = HOUR

    first_aid_saves: Annotated[int, duration("First aid takes off", section=CARE, ours=True)] = DAY
    surgery_takes: Annotated[int, duration("Surgery takes", section=CARE, ours=True)] = HOUR
    surgery_penalty: Annotated[bool, about("Surgery is at minus the severity", section=CARE, ours=True)] = (
        True
    )
    magic_steps: Annotated[
        int,
        about(
            "Steps that lesser magic heals",
            "For magic too weak to clear the severity.",
            low=0,
            high=10,
            section=CARE,
            ours=True,
        ),
    ] = 1

    def __post_init__(self) -> None:
        for milder, worse in pairwise(range(SCRATCH, FATAL)):
            if self.time_to_heal(worse) <= self.time_to_heal(milder):
                message = f"Severity {worse} must take longer to heal than severity {milder}."
                raise RuleError(message, field=_numbered("healing", worse))

    def for_type(self, tolerance: str, row: str) -> int:
        value: int | None = getattr(self, f"{tolerance}_{row}")
        return self.living_piercing - 1 if value is None else value

    def shock(self, severity: int) -> int:
        """The size of the penalty."""
        return -int(getattr(self, _numbered("shock", min(severity, MAJOR))))

    def time_to_heal(self, severity: int) -> int:
        if severity < SCRATCH:
            return 0
        return int(getattr(self, _numbered("healing", min(severity, FATAL - 1))))
