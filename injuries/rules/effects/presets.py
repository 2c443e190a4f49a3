"""Effects that are ready to use. A GM can change any figure before applying one."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from injuries.rules.afflictions import Affliction
from injuries.rules.case import Case
from injuries.rules.duration import DAY, HOUR, MINUTE, SECOND
from injuries.rules.effect import Effect, Hazard, StatRoll, roll_of

FIRE, POISON, WILDS, AFFLICTIONS, OTHER = (
    "Fire and acid",
    "Poison and disease",
    "Survival",
    "Afflictions",
    "Rolls and modifiers",
)
BURNS_OUT = 5 * MINUTE
"""Our own default, so that clothes over good armor do not burn for ever."""


class Preset(NamedTuple):
    label: str
    group: str
    effect: Effect
    help: str = ""


def _preset(name: str, group: str, help: str = "", *, label: str = "", **fields: Any) -> Preset:
    return Preset(label or name, group, Effect(name=name, **fields), help)


def _ongoing(name: str, group: str, every: int, help: str = "", **fields: Any) -> Preset:
    """Its first cycle comes after one interval, and a second dose does not add to the first."""
    usual: dict[str, Any] = {"delay": every, "every": every, "stacks": False}
    return _preset(name, group, help, **usual | fields)


def _burning(name: str, damage: str, help: str, **fields: Any) -> Preset:
    return _ongoing(
        name,
        FIRE,
        SECOND,
        help,
        damage=damage,
        armor=True,
        affects="DX",
        end_roll="DX",
        lasts=BURNS_OUT,
        **fields,
    )


def _venom(name: str, resist: str, damage: str, **fields: Any) -> Preset:
    return _preset(name, POISON, resist=resist, damage=damage, hazard=Hazard.POISON, **fields)


def _weather(name: str, hazard: Hazard, help: str) -> Preset:
    return _ongoing(
        name, WILDS, 30 * MINUTE, help, resist="HT", resist_ends=False, fatigue="1", hazard=hazard
    )


def _want(name: str, every: int, help: str, **fields: Any) -> Preset:
    return _ongoing(name, WILDS, every, help, fatigue="1", hazard=Hazard.PRIVATION, **fields)


def _affliction(affliction: Affliction, **fields: Any) -> Preset:
    return _preset(affliction.label, AFFLICTIONS, affliction=affliction, stacks=False, **fields)


_WRITHING = {"delay": 0, "every": MINUTE, "fatigue": "1", "stops_at_zero": True}
_AFTER_A_DAY_OF_REST = {"recovery_delay": DAY, "recovery": SECOND}

_PRESETS = {
    "roll": _preset("Hardship", OTHER, label="Roll or lose FP", resist="HT", fatigue="1"),
    "bonus": _preset("Bonus", OTHER, label="Timed bonus", penalty=1, lasts=MINUTE),
    "penalty": _preset("Penalty", OTHER, label="Timed penalty", penalty=-1, lasts=MINUTE),
    "on_fire": _burning(
        "On fire", "1d-4 burn", "Part of their clothes. A Ready and a DX roll put it out.", penalty=-2
    ),
    "ablaze": _burning(
        "Ablaze",
        "1d-1 burn",
        "All their clothes. Three Readies on the ground and a DX roll.",
        penalty=-3,
    ),
    "acid": _preset("Acid", FIRE, "One splash.", damage="1d-3 cor", armor=True),
    "acid_bath": _ongoing(
        "In acid", FIRE, SECOND, "Until they are out of it.", damage="1d-1 cor", armor=True
    ),
    "blade_venom": _venom("Blade venom", "HT", "2 tox"),
    "deadly_venom": _venom("Deadly blade venom", "HT-5", "6d tox"),
    "snake_venom": _venom("Cobra venom", "HT-3", "2d tox", delay=MINUTE, every=HOUR, cycles=6),
    "rattlesnake_venom": _venom("Rattlesnake venom", "HT-4", "2d tox", every=DAY, cycles=4, physical=True),
    "fever": _ongoing(
        "Fever", POISON, 12 * HOUR, delay=DAY, cycles=6, resist="HT-2", damage="1 tox", hazard=Hazard.DISEASE
    ),
    "infection": _ongoing(
        "Infected wound",
        POISON,
        DAY,
        "For a dirty wound that has failed its roll of HT+3.",
        resist="HT",
        damage="1 tox",
        hazard=Hazard.DISEASE,
        physical=True,
    ),
    "suffocation": _ongoing(
        "Suffocation", WILDS, SECOND, "Add any held breath to the delay.", fatigue="1", hazard=Hazard.AIR
    ),
    "drowning": _ongoing(
        "Drowning",
        WILDS,
        5 * SECOND,
        "For a trained swimmer, roll against their level.",
        resist="HT-4",
        resist_ends=False,
        fatigue="1",
        hazard=Hazard.AIR,
    ),
    "cold": _weather(
        "Cold", Hazard.COLD, "In winter clothes. Wind shortens the interval. Wet or light ones are -5."
    ),
    "heat": _weather("Heat", Hazard.HEAT, "While active. Take encumbrance off the roll."),
    "hunger": _want(
        "Hunger", 8 * HOUR, "No meals. For half rations, double the interval.", recovery=8 * HOUR
    ),
    "thirst": _want("Thirst", 8 * HOUR, "Too little water.", **_AFTER_A_DAY_OF_REST),
    "no_water": _want(
        "No water",
        DAY,
        "On top of Thirst, for next to none.",
        damage="1 tox",
        physical=True,
        **_AFTER_A_DAY_OF_REST,
    ),
    "no_sleep": _want(
        "Missed sleep",
        4 * HOUR,
        "From when they have been up for 16 hours. End it when they sleep.",
        delay=0,
        stops_at_zero=True,
        recovery_delay=7 * HOUR,
        recovery=HOUR,
    ),
    "marching": _ongoing(
        "Marching", WILDS, HOUR, "Add encumbrance to the FP.", cycles=8, fatigue="1", hazard=Hazard.EXERTION
    ),
    **{each.value: _affliction(each) for each in Affliction},
    "agony": _affliction(Affliction.AGONY, **_WRITHING),
    "ecstasy": _affliction(Affliction.ECSTASY, **_WRITHING),
    "choking": _affliction(Affliction.CHOKING, every=SECOND, fatigue="1", hazard=Hazard.AIR),
}


def presets(kind: type[Case[Any]]) -> Mapping[str, Preset]:
    """By key, with each roll put in terms of the stats that this kind of case has."""
    return _presets_with(kind.stand_in)


@cache
def _presets_with(stand_in: Callable[[StatRoll], StatRoll]) -> Mapping[str, Preset]:
    return {key: each._replace(effect=_with_rolls(each.effect, stand_in)) for key, each in _PRESETS.items()}


def carried_over(effect: Effect, old: type[Case[Any]], new: type[Case[Any]]) -> Effect:
    """The effect under other rules. A stat that they lack becomes their DX or their HT."""

    def translated(roll: StatRoll) -> StatRoll:
        stat = old.stat_named(roll.stat)
        if stat in ("", *new.rolled_stats):
            return roll
        return new.stand_in(StatRoll("DX" if stat == old.stand_ins.get("DX", "DX") else "HT", roll.number))

    return _with_rolls(effect, translated)


def _with_rolls(effect: Effect, change: Callable[[StatRoll], StatRoll]) -> Effect:
    rolls = {field: getattr(effect, field) for field in ("resist", "end_roll")}
    return replace(effect, **{field: str(change(roll_of(text))) for field, text in rolls.items() if text})
