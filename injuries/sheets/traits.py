"""The advantages, disadvantages and skills that bear on injury. Only whole names match."""

import re
from typing import Any

from injuries.rules.gurps.character import HIGHEST_LEVEL, Regeneration, Tolerance
from injuries.rules.words import key_of, listed
from injuries.sheets.draft import Notes, Trait
from injuries.sheets.values import folded

FLAGS = {
    "high pain threshold": "high_pain_threshold",
    "low pain threshold": "low_pain_threshold",
    "rapid healing": "rapid_healing",
    "very rapid healing": "rapid_healing",
    "slow healing": "slow_healing",
    "fit": "fit",
    "very fit": "fit",
    "hemophilia": "hemophilia",
    "haemophilia": "hemophilia",
    "inanimate": "inanimate",
}
HIGHEST_LEVELS = {"hard to kill": 20, "hard to subdue": 20}
MISSING_PARTS = ("no blood", "no brain", "no vitals", "no neck")
TOLERANCES = {
    "unliving": Tolerance.UNLIVING,
    "homogenous": Tolerance.HOMOGENOUS,
    "homogeneous": Tolerance.HOMOGENOUS,
    "diffuse": Tolerance.DIFFUSE,
}
# These bear on injury too, but no ruleset has a rule for them.
LEFT_TO_THE_GM = frozenset(
    {
        "damage reduction",
        "easy to kill",
        "no eyes",
        "no head",
        "recovery",
        "regrowth",
        "supernatural durability",
        "unbreakable bones",
        "unhealing",
        "unkillable",
        "vulnerability",
        "wounded",
    }
)
FRAGILITIES = ("brittle", "combustible", "explosive", "flammable")
SKILLS = ("first aid", "physician", "surgery")


def read_traits(traits: list[Trait], notes: Notes) -> dict[str, Any]:
    found = _Found(notes)
    for trait in traits:
        name, details, level = _take_apart(trait)
        if name == "injury tolerance":
            for detail in details:
                found.add(detail, [], None)
        else:
            found.add(name, details, level)
    if found.values.keys() >= {"high_pain_threshold", "low_pain_threshold"}:
        del found.values["high_pain_threshold"], found.values["low_pain_threshold"]
        notes.assumed.append("The file has both High and Low Pain Threshold, so they cancel out.")
    if found.values:
        notes.read.append(f"Traits: {listed([found.names[key] for key in found.values])}.")
    return found.values


def read_skills(skills: list[tuple[str, int | None]], notes: Notes) -> dict[str, int]:
    """Of several specialties or tech levels, the best."""
    best: dict[str, int] = {}
    for written, level in skills:
        name = re.split(r"/|\(", folded(written))[0].strip()
        if name in SKILLS and level and level > 0:
            best[name] = min(max(level, best.get(name, 0)), HIGHEST_LEVEL)
    if best:
        notes.read.append(f"Skills: {listed([f'{name.title()} {level}' for name, level in best.items()])}.")
    return {key_of(name): level for name, level in best.items()}


class _Found:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.values: dict[str, Any] = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, details: list[str], level: int | None) -> None:
        if name in FLAGS or name in MISSING_PARTS:
            self._set(FLAGS.get(name, key_of(name)), True, name)
        elif name in HIGHEST_LEVELS:
            self._add_levels(name, 1 if level is None else level)
        elif name in TOLERANCES:
            tolerance = TOLERANCES[name]
            current = self.values.get("injury_tolerance", tolerance)
            strongest = max(tolerance, Tolerance(current), key=list(Tolerance).index)
            self._set("injury_tolerance", strongest.value, strongest.value)
        elif name == "regeneration":
            self._add_regeneration(details, level)
        elif name == "fragile":
            if "unnatural" in details:
                self._set("fragile", True, "fragile (unnatural)")
            for detail in details:
                if detail in FRAGILITIES:
                    self._skip(f"fragile ({detail})")
        elif name in LEFT_TO_THE_GM:
            self._skip(name)

    def _add_levels(self, name: str, level: int) -> None:
        total = min(self.values.get(key_of(name), 0) + level, HIGHEST_LEVELS[name])
        if total > 0:
            self._set(key_of(name), total, f"{name} {total}")

    def _add_regeneration(self, details: list[str], level: int | None) -> None:
        rates = [rate.value for rate in Regeneration if rate is not Regeneration.NONE]
        rate = next((key_of(detail) for detail in details if key_of(detail) in rates), None)
        if rate is None:
            # GCA gives the rate as a level.
            rate = rates[min(max(level or 1, 1), len(rates)) - 1]
            self.notes.assumed.append(f"Regeneration's rate is not named, so it is taken as {_title(rate)}.")
        self._set("regeneration", rate, f"regeneration ({rate})")

    def _set(self, key: str, value: object, name: str) -> None:
        self.values[key], self.names[key] = value, _title(name)

    def _skip(self, name: str) -> None:
        self.notes.skipped.append(f"{_title(name)} has no rule here, and is left to the GM.")


def _take_apart(trait: Trait) -> tuple[str, list[str], int | None]:
    """`Injury Tolerance (No Blood; Unliving)`, `Hard to Kill 2` and `Fit, Very`: name, details and level."""
    head, _, bracketed = folded(trait.name).replace(":", "(", 1).partition("(")
    name, written_level = _without_level(head)
    if name.endswith(", very"):
        name = f"very {name.removesuffix(', very')}"
    pieces = (piece for each in (bracketed, *trait.modifiers) for piece in re.split(r"[,;:()\n]", each))
    details = [_without_level(folded(piece))[0] for piece in pieces]
    return name, details, written_level if trait.level is None else trait.level


def _without_level(name: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.*) \+?([0-9]{1,4})", name.strip())
    return (found[1], int(found[2])) if found else (name.strip(), None)


def _title(name: str) -> str:
    return name.replace("_", " ").title().replace(" To ", " to ")
