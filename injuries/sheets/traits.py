"""The advantages and disadvantages that bear on injury. Only whole names are applied."""

import re
from typing import Any

from injuries.rules.gurps.character import Tolerance
from injuries.rules.nature import HIGHEST_UNKILLABLE, LONGEST_LIST, Unhealing
from injuries.rules.words import key_of, listed
from injuries.sheets import monsters
from injuries.sheets.draft import Notes, Trait
from injuries.sheets.natural_dr import mention_dr
from injuries.sheets.trait_names import (
    FITNESS,
    FLAGS,
    FRAGILE,
    HIGHEST_LEVELS,
    LEFT_TO_THE_GM,
    MISSING_PARTS,
    RATES,
    RATES_BY_TIME,
    TELLING_WORDS,
    TOLERANCES,
    has_rule,
)
from injuries.sheets.trait_parsing import (
    ParsedTrait,
    as_written,
    is_dr,
    is_limited,
    parse_trait,
)


def read_traits(traits: list[Trait], notes: Notes) -> dict[str, Any]:
    found = _TraitCollector(notes)
    for trait in traits:
        found.add(trait)
    if found.values.keys() >= {"high_pain_threshold", "low_pain_threshold"}:
        del found.values["high_pain_threshold"], found.values["low_pain_threshold"]
        notes.assume("The file has both High and Low Pain Threshold, so they cancel out.")
    if found.values:
        notes.read.append(f"Traits: {listed([found.names[key] for key in found.values])}.")
    return found.values


def is_unkillable(traits: list[Trait]) -> bool:
    return any(parse_trait(trait).name in ("unkillable", "supernatural durability") for trait in traits)


class _TraitCollector:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.values: dict[str, Any] = {}
        self.names: dict[str, str] = {}

    def add(self, trait: Trait) -> None:
        parsed = parse_trait(trait)
        name, banes = parsed.name, list[str]()
        if name in monsters.BANES:
            rest_of_trait, banes = monsters.without_bane(trait)
            parsed = parse_trait(rest_of_trait)
        else:
            rest_of_trait = trait
        _, details, mentions, level = parsed
        limited = is_limited(rest_of_trait, parsed)
        if is_dr(parsed):
            mention_dr(trait, parsed, self.notes)
        elif (
            monsters.NAMES_A_SOURCE.fullmatch(name)
            and not limited
            and (entry := monsters.read_entry(name, trait))
        ):
            self._join(*entry, trait)
        elif LEFT_TO_THE_GM.fullmatch(name):
            self.notes.skip(f"{as_written(trait)} has no rule here, and is left to the GM.")
        elif not has_rule(name):
            parts = (name, *details, *mentions)
            if TELLING_WORDS.search("; ".join([name, *details])) or any(map(has_rule, parts)):
                self.notes.skip(
                    f"{as_written(trait)} may bear on injury, but is not applied. Set it by hand."
                )
        elif limited:
            self.notes.skip(
                f"{as_written(trait)} is limited, so it is not applied. Set it by hand while it holds."
            )
        else:
            used = self._apply(parsed) + self._add_reduction(trait, parsed)
            if banes:
                self._join(monsters.BANES[name], ", ".join(banes), trait)
            if not used:
                self.notes.skip(f"{as_written(trait)} has no rule here, and is left to the GM.")
            elif rest := [each for each in details if each not in used] + [
                each for each in mentions if LEFT_TO_THE_GM.fullmatch(each) and each not in used
            ]:
                left = listed([_title(each) for each in dict.fromkeys(rest)])
                self.notes.skip(f"Of {as_written(trait, notes=False)}, this is left to the GM: {left}.")
            elif name in ("regeneration", "injury tolerance") and set(mentions).difference(used):
                self.notes.skip(f"{as_written(trait)} is applied, but its notes are left to the GM.")
            elif name == "slow healing" and (level or 1) > 1:
                self.notes.skip(f"Slow Healing {level} counts as one level.")

    def _apply(self, parsed: ParsedTrait) -> list[str]:
        """Apply a trait, and return the words that were acted on."""
        name, details, mentions, level = parsed
        words = [*details, *mentions]
        if name == "injury tolerance":
            kinds = [each for each in words if each in TOLERANCES or each in MISSING_PARTS]
            for each in kinds:
                self._add_simple(each, None)
            if "no head" in words:
                self._add_simple("no brain", None)
            return kinds or ["no brain"] * ("no head" in words)
        if name == "regeneration":
            return self._add_regeneration(words, level)
        if name == "fragile":
            kinds = [each for each in words if each in FRAGILE]
            for each in kinds:
                self._set(FRAGILE[each], True, f"fragile ({each})")
            return kinds
        if name == "unkillable":
            level = max(min(level or 1, HIGHEST_UNKILLABLE), self.values.get(name, 1))
            self._set(name, level, f"{name} {level}")
            return [name]
        if name == "unhealing":
            return self._add_unhealing(words)
        self._add_simple(name, level)
        return [name, "very"]

    def _add_unhealing(self, words: list[str]) -> list[str]:
        grade = next((each for each in (Unhealing.TOTAL, Unhealing.PARTIAL) if each in words), None)
        if grade is None:
            grade = Unhealing.PARTIAL
            self.notes.assume("Unhealing's grade is not named, so it is taken as Partial.")
        self._set("unhealing", grade.value, f"unhealing ({grade})")
        return [grade.value]

    def _add_reduction(self, trait: Trait, parsed: ParsedTrait) -> list[str]:
        if parsed.name != "injury tolerance" or not (divisor := monsters.damage_reduction(trait)):
            return []
        divisor = max(divisor, self.values.get("damage_reduction", 1))
        self._set("damage_reduction", divisor, f"damage reduction {divisor}")
        return [each for each in (*parsed.details, *parsed.mentions) if each.startswith("damage reduction")]

    def _join(self, key: str, entries: str, trait: Trait) -> None:
        """Add to one of the traits that are lists."""
        joined = ", ".join(filter(None, [self.values.get(key), entries]))
        if len(joined) > LONGEST_LIST:
            self.notes.skip(f"{as_written(trait)} is one too many of its kind, and is left to the GM.")
        else:
            self.values[key], self.names[key] = joined, f"{_title(key)} ({joined})"

    def _add_simple(self, name: str, level: int | None) -> None:
        if name in HIGHEST_LEVELS:
            total = self.values.get(key_of(name), 0) + (1 if level is None else level)
            if (total := min(total, HIGHEST_LEVELS[name])) > 0:
                self._set(key_of(name), total, f"{name} {total}")
        elif name in FITNESS:
            if not isinstance(self.values.get("fit"), str) or name.startswith("very"):
                self._set("fit", FITNESS[name], name)
        elif name in TOLERANCES:
            tolerance = TOLERANCES[name]
            current = self.values.get("injury_tolerance", tolerance)
            strongest = max(tolerance, Tolerance(current), key=list(Tolerance).index)
            self._set("injury_tolerance", strongest.value, strongest.value)
        else:
            if name == "very rapid healing":
                # Only some rulesets tell it from the plain kind.
                self._set("rapid_healing", True, "rapid healing")
            self._set(FLAGS.get(name, key_of(name)), True, name)

    def _add_regeneration(self, words: list[str], level: int | None) -> list[str]:
        rate = next((key_of(each) for each in words if key_of(each) in RATES), None)
        timed = {
            each: rate.value
            for each in words
            for time, rate in RATES_BY_TIME.items()
            if re.search(rf"\b{time}", each)
        }
        rate = rate or next(iter(timed.values()), None)
        if rate is None:
            # GCA gives the rate as a level.
            rate = RATES[min(max(level or 1, 1), len(RATES)) - 1]
            self.notes.assume(f"Regeneration's rate is not named, so it is taken as {_title(rate)}.")
        fastest = max(rate, self.values.get("regeneration", rate), key=RATES.index)
        self._set("regeneration", fastest, f"regeneration ({fastest})")
        told = (each for each in words if key_of(each) == rate or re.match(r"[0-9]+ ?hp", each))
        return [rate, *timed, *told]

    def _set(self, key: str, value: object, name: str) -> None:
        self.values[key], self.names[key] = value, _title(name)


def _title(name: str) -> str:
    return name.replace("_", " ").title().replace(" To ", " to ").replace("'T", "'t")
