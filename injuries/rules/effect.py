"""An effect is anything that goes on in time: poison, fire, hunger, a blessing. `effects` has its rules."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from injuries.rules.afflictions import Affliction
from injuries.rules.causes import Cause
from injuries.rules.damage import LONGEST_TEXT, Amount, Damage, DamageType
from injuries.rules.duration import LONGEST_STEP, MINUTE
from injuries.rules.errors import RuleError, quote
from injuries.rules.fields import Role, about, duration
from injuries.rules.typed import plain

MOST_CYCLES = 10_000
MOST_POINTS = 10_000
LARGEST_MODIFIER = 100

WHEN, EACH_CYCLE, MEANWHILE, AFTERWARD, MORE = "When", "Each cycle", "While it lasts", "Afterward", "More"

Count = Annotated[int, Meta(ge=0)]


class Hazard(StrEnum):
    """What kind of thing an effect is, where a trait or a rule turns on that."""

    POISON = "poison"
    DISEASE = "disease"
    AIR = "air"
    COLD = "cold"
    HEAT = "heat"
    EXERTION = "exertion"
    PRIVATION = "privation"

    @property
    def label(self) -> str:
        return {"air": "Lack of air", "privation": "Lack of food, water or sleep"}.get(
            self, self.capitalize()
        )


def _points(label: str, help: str) -> Meta:
    return about(label, help, longest=LONGEST_TEXT, role=Role.AMOUNT, section=EACH_CYCLE)


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, about("Name", longest=60)]

    delay: (
        Annotated[
            int,
            about(
                "Delay",
                "Until the first cycle. Blank is at once.",
                low=0,
                high=LONGEST_STEP,
                role=Role.DURATION,
                section=WHEN,
            ),
        ]
        | None
    ) = None
    every: Annotated[int, duration("Every", "Blank is one cycle.", section=WHEN)] | None = None
    cycles: (
        Annotated[
            int, about("Cycles", "Blank goes on until it is ended.", low=1, high=MOST_CYCLES, section=WHEN)
        ]
        | None
    ) = None
    lasts: Annotated[int, duration("Lasts", "Counted from the first cycle.", section=WHEN)] | None = None

    resist: Annotated[
        str,
        about(
            "Roll to resist", 'Such as "HT-3". A success spares the cycle.', longest=20, section=EACH_CYCLE
        ),
    ] = ""
    resist_ends: Annotated[bool, about("A success also ends it", section=EACH_CYCLE)] = True
    damage: Annotated[str, _points("Damage", 'Such as "2d tox" or "1d-1 burn".')] = ""
    fatigue: Annotated[str, _points("FP lost", "A number or dice.")] = ""
    heal: Annotated[str, _points("HP healed", "A number or dice.")] = ""

    penalty: Annotated[
        int,
        about(
            "Modifier",
            "A bonus is positive.",
            low=-LARGEST_MODIFIER,
            high=LARGEST_MODIFIER,
            section=MEANWHILE,
        ),
    ] = 0
    affects: Annotated[
        str, about("Modifier applies to", "Blank is everything they do.", longest=60, section=MEANWHILE)
    ] = ""
    affliction: Annotated[Affliction, about("Affliction", section=MEANWHILE)] | None = None
    end_roll: Annotated[
        str, about("Roll to end it", 'One that they may try, such as "DX".', longest=20, section=MEANWHILE)
    ] = ""

    recovery: (
        Annotated[int, duration("1 FP comes back every", "Blank is ordinary rest.", section=AFTERWARD)] | None
    ) = None
    recovery_delay: Annotated[int, duration("Wait before that starts", section=AFTERWARD)] | None = None

    secret: Annotated[bool, about("Secret", "Players see what it does, but not that it exists.")] = False
    hazard: Annotated[Hazard, about("Kind", "For traits such as Resistant.", section=MORE)] | None = None
    armor: Annotated[bool, about("Armor protects", "As against a large-area hit.", section=MORE)] = False
    physical: Annotated[
        bool, about("Destroys flesh", "It wounds even under rules where toxins cost FP.", section=MORE)
    ] = False
    stops_at_zero: Annotated[
        bool, about("Stops at 0 FP", "So that it tires, but never harms.", section=MORE)
    ] = False
    stacks: Annotated[
        bool, about("Doses add up", "If not, it replaces an effect of the same name.", section=MORE)
    ] = True

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise RuleError("Give the effect a name.", field="name")
        if (self.cycles or 1) > 1 and not self.every:
            raise RuleError(f"Say how often the {self.cycles} cycles come.", field="every")
        if self.recovery_delay and not self.recovery:
            raise RuleError("Say how fast the FP come back after that wait.", field="recovery")
        readers = {"damage": damage_of, "fatigue": amount_of, "heal": amount_of}
        for field, read in {**readers, "resist": roll_of, "end_roll": roll_of}.items():
            try:
                if text := getattr(self, field):
                    read(text)
            except RuleError as error:
                raise RuleError(str(error), field=field) from None

    @property
    def most_cycles(self) -> int | None:
        return self.cycles if self.every else 1

    @property
    def waits_one_interval(self) -> bool:
        return bool(self.delay) and self.delay == self.every

    @property
    def rolls_dice(self) -> bool:
        """Whether what a cycle does is left to dice."""
        amounts = [amount_of(text) for text in (self.fatigue, self.heal) if text]
        return any(each.dice for each in amounts) or bool(self.damage and damage_of(self.damage).amount.dice)

    @property
    def harms(self) -> bool:
        return bool(self.damage or (self.fatigue and not self.stops_at_zero) or self.hazard is Hazard.AIR)

    @property
    def wears_down(self) -> bool:
        """Whether it harms slowly and never ends by itself, as hunger and cold do."""
        ends = self.cycles or self.lasts or (self.resist and self.resist_ends)
        return self.harms and not ends and (self.every or 0) > MINUTE

    @property
    def lingers(self) -> bool:
        """Whether it stays after its last cycle: for a set time, or as a state that one cycle brought on."""
        acts = self.damage or self.fatigue or self.heal or self.resist
        return bool(self.lasts or (not self.every and (self.penalty or self.affliction or not acts)))


class ActiveEffect(Struct, omit_defaults=True):
    """An effect on one patient."""

    number: int
    definition: Effect
    since: int
    cycles: Count = 0
    """How many have come due."""
    felt: bool = False
    """A cycle has taken hold, so its modifier and affliction apply."""
    wound: int | None = None
    """The number of the one wound that it keeps."""
    injury: Count = 0
    """All the HP of injury that it has done."""
    unmarked: Count = 0
    """Points of injury that are as yet too few to make a wound."""
    unhealed: Count = 0
    """HP of healing that are as yet too few to count."""
    fp: Count = 0
    """The FP lost to it that have not come back."""
    from_afar: bool = False
    """It came on a hit from beyond half-damage range, and is easier to resist."""
    fainted: bool = False
    had_turn: bool = False
    """The patient's turn has come since it began."""
    ended: bool = False
    """It is over, and stays only until its FP have come back."""
    cause: Cause | None = None

    @property
    def onset(self) -> int:
        return self.since + (self.definition.delay or 0)

    @property
    def affliction(self) -> Affliction | None:
        """What it does to the patient now."""
        if self.ended:
            return None
        return Affliction.UNCONSCIOUS if self.fainted else self.definition.affliction if self.felt else None


class StatRoll(NamedTuple):
    """A roll as it is typed: `HT-3`, or `12` for a plain level."""

    stat: str
    number: int
    """The modifier, or with no stat the level."""

    def __str__(self) -> str:
        return f"{self.stat}{self.number:+}".removesuffix("+0") if self.stat else str(self.number)


def common_name(name: str) -> str:
    """Ablaze is On fire, only worse: each takes the other's place, and the same words speak of both."""
    return "On fire" if name.casefold() == "ablaze" else name


@lru_cache(maxsize=1024)
def roll_of(text: str) -> StatRoll:
    typed = plain(text).strip()
    if re.fullmatch(r"[0-9]{1,2}", typed):
        return StatRoll("", int(typed))
    if found := re.fullmatch(r"([a-z]+(?: [a-z]+)?) ?(?:([+-]) ?([0-9]{1,2}))?", typed, re.IGNORECASE):
        return StatRoll(found[1], int(found[2] + found[3]) if found[2] else 0)
    raise RuleError(f'Cannot read {quote(text)} as a roll. Try "HT-3", or a level such as "12".')


@lru_cache(maxsize=1024)
def damage_of(text: str) -> Damage:
    """With no type, it is toxic."""
    damage = Damage.parse(text)
    if damage.explosion or damage.fragments or damage.lethality or damage.follow_up:
        raise RuleError(f'An effect takes plain damage, such as "2d tox", and not {quote(text)}.')
    return replace(damage, type=damage.type or DamageType.TOXIC)


@lru_cache(maxsize=1024)
def amount_of(text: str) -> Amount:
    try:
        damage = Damage.parse(text)
    except RuleError:
        damage = None
    if damage is None or damage != Damage(damage.amount) or damage.amount.highest > MOST_POINTS:
        raise RuleError(
            f'Cannot use {quote(text)}. Give a number up to {MOST_POINTS:,}, or dice such as "1d+1".'
        )
    return damage.amount
