"""The advantages and disadvantages that bear on injury. Only whole names are applied."""

import re
from typing import Any, NamedTuple

from injuries.rules.gurps.character import FitGrade, Tolerance
from injuries.rules.nature import HIGHEST_UNKILLABLE, LONGEST_LIST, Regeneration, Unhealing
from injuries.rules.words import key_of, listed
from injuries.sheets import monsters
from injuries.sheets.draft import Notes, Trait
from injuries.sheets.pieces import is_flexible
from injuries.sheets.qualities import is_quality, qualities_in
from injuries.sheets.values import folded, sentences, text

FLAGS = {
    "high pain threshold": "high_pain_threshold",
    "low pain threshold": "low_pain_threshold",
    "rapid healing": "rapid_healing",
    "very rapid healing": "very_rapid_healing",
    "slow healing": "slow_healing",
    "hemophilia": "hemophilia",
    "haemophilia": "hemophilia",
    "inanimate": "inanimate",
    "recovery": "recovery",
    "doesn't breathe": "doesnt_breathe",
    "supernatural durability": "supernatural_durability",
}
FRAGILE = {
    "unnatural": "fragile",
    **{kind: kind for kind in ("brittle", "combustible", "explosive", "flammable")},
}
FITNESS = {"fit": True, **{grade.replace("_", " "): grade.value for grade in FitGrade}}
HIGHEST_LEVELS = {"hard to kill": 20, "hard to subdue": 20}
MISSING_PARTS = ("no blood", "no brain", "no vitals", "no neck")
TOLERANCES = {
    "unliving": Tolerance.UNLIVING,
    "homogenous": Tolerance.HOMOGENOUS,
    "homogeneous": Tolerance.HOMOGENOUS,
    "diffuse": Tolerance.DIFFUSE,
}
RATES = [rate.value for rate in Regeneration if rate is not Regeneration.NONE]
# GCA gives the "very" of these as level 2.
GRADED = ("fit", "unfit", "rapid healing")
# These bear on injury too, but no ruleset has a rule for them.
LEFT_TO_THE_GM = re.compile(
    r"bad back|berserk|blindness|chronic pain|combat reflexes|(crippled|missing) legs?"
    r"|damage reduction.*|dependency|draining|easy to (kill|subdue)|electrical"
    r"|enhanced time sense|extra (arms?|head|legs|life)|ghost form|healing"
    r"|independent body parts|insubstantial(ity)?|lame|leech|machine|metabolism control|nictitating membrane"
    r"|no (eyes|fatigue.*|head)|numb|one (arm|eye|hand|leg)|regrowth|sealed|self destruct"
    r"|terminally ill|unbreakable bones|vampiric bite"
    r"|weakness|wounded|(immunity|resistant|susceptible|vulnerability)( to .*)?"
    r"|(immune|resistance|vulnerable) to .*"
)
# A name of the player's own making may hold one of these, and mean the trait or something else.
_TELLING_WORDS = re.compile(
    r"\b(?:pain (?:threshold|tolerance)|(?:rapid|slow|fast) healing|hard to (?:kill|subdue)|regenerat\w+"
    r"|injury tolerance|unliving|homogene?ous|no (?:blood|brain|vitals)|unkillable|unhealing|vulnerability)\b"
)
_NUMERALS = ("i", "ii", "iii", "iv", "v")
_RATES_BY_TIME = {
    r"10 ?hp(?: per |/| a | every )sec": Regeneration.EXTREME,
    r"1 ?hp(?: per |/| a | every )sec": Regeneration.VERY_FAST,
    r"1 ?hp(?: per |/| a | every )min": Regeneration.FAST,
    r"1 ?hp(?: per |/| a | every )h": Regeneration.REGULAR,
    r"1 ?hp(?: per |/| every )12 ?h": Regeneration.SLOW,
}

# A power's source takes this much off, and seldom stops it from working.
POWER_MODIFIER = -10
_LIMITATION = re.compile(
    r"\b(?:only|accessibility|bane|limited|trigger|costs (?:fatigue|fp|hit points)|requires|unreliable"
    r"|mitigator|environmental|preparation required|maximum duration|fickle|gadget|not (?:vs|against)"
    r"|alternative abilit(?:y|ies)|energy reserve|achilles'? heel"
    r"|gills|oxygen \w+)\b|^(?:not|when|while|except|unless)\b"
)
# Notes also hold the rules' own account of a trait, in which "only" limits nothing.
_LIMIT_IN_NOTES = re.compile(
    r"\bonly (?:in|at|on|if|when|while|during|under|with|vs|against)\b|\bonly$"
    r"|^(?:not (?:vs|against|in|when|while)|except|unless|while|accessibility|bane|limited|mitigator)\b"
    r"|^(?:achilles'? heel|gills|oxygen (?:absorption|combustion|storage))\b"
    r"|^(?:not|when)(?: \S+){1,4}$|^(?:does not|doesn't|cannot|can't) (?:heal|work|regenerate)\b"
)
_MATTERS_TO_DR = re.compile(r"ablative|hardened|directional|partial|force field|absorption|reflection")
_NO_MATTER_TO_DR = re.compile(
    r"(?:can't|cannot) wear armor|biological|super|(?:semi[- ]?)?ablative$|hardened(?: [0-9])?$"
)


class _ParsedTrait(NamedTuple):
    name: str
    details: list[str]
    """Its kinds and modifiers, by name."""
    mentions: list[str]
    """The same from its notes, where they are mixed with prose."""
    level: int | None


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
    return any(_parse(trait).name in ("unkillable", "supernatural durability") for trait in traits)


def is_damage_resistance(trait: Trait) -> bool:
    return _is_dr(_parse(trait))


def tough_skin(traits: list[Trait]) -> int:
    """The levels of Damage Resistance that are flexible."""
    return sum(
        parsed.level or 1
        for trait in traits
        if _is_dr(parsed := _parse(trait))
        and is_flexible("; ".join([parsed.name, *parsed.details, *parsed.mentions]))
    )


def special_dr(traits: list[Trait]) -> list[tuple[str, int]]:
    """The qualities of each Damage Resistance, such as `ablative living`, and its level."""
    found = []
    for trait in traits:
        if _is_dr(parsed := _parse(trait)):
            qualities = qualities_in([trait.name, *(each.name for each in trait.modifiers), trait.notes])
            found.append((f"{qualities} living" if "ablative" in qualities else qualities, parsed.level or 1))
    return found


def check_dr(traits: list[Trait], most: int, notes: Notes) -> None:
    """Report natural DR that only a trait mentions. `most` is the highest DR in the file's hit table."""
    for trait in traits:
        if _is_dr(parsed := _parse(trait)) and (parsed.level or 0) > most:
            notes.skip(f"{_spell(trait)} is not in the file's hit table, so it is not applied.")


class _TraitCollector:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.values: dict[str, Any] = {}
        self.names: dict[str, str] = {}

    def add(self, trait: Trait) -> None:
        parsed = _parse(trait)
        name, banes = parsed.name, list[str]()
        if name in monsters.BANES:
            rest_of_trait, banes = monsters.without_bane(trait)
            parsed = _parse(rest_of_trait)
        else:
            rest_of_trait = trait
        _, details, mentions, level = parsed
        limited = _is_limited(rest_of_trait, parsed)
        if _is_dr(parsed):
            self._mention_dr(trait, parsed)
        elif (
            monsters.NAMES_A_SOURCE.fullmatch(name)
            and not limited
            and (entry := monsters.read_entry(name, trait))
        ):
            self._join(*entry, trait)
        elif LEFT_TO_THE_GM.fullmatch(name):
            self.notes.skip(f"{_spell(trait)} has no rule here, and is left to the GM.")
        elif not _has_rule(name):
            parts = (name, *details, *mentions)
            if _TELLING_WORDS.search("; ".join([name, *details])) or any(map(_has_rule, parts)):
                self.notes.skip(f"{_spell(trait)} may bear on injury, but is not applied. Set it by hand.")
        elif limited:
            self.notes.skip(
                f"{_spell(trait)} is limited, so it is not applied. Set it by hand while it holds."
            )
        else:
            used = self._apply(parsed) + self._add_reduction(trait, parsed)
            if banes:
                self._join(monsters.BANES[name], ", ".join(banes), trait)
            if not used:
                self.notes.skip(f"{_spell(trait)} has no rule here, and is left to the GM.")
            elif rest := [each for each in details if each not in used] + [
                each for each in mentions if LEFT_TO_THE_GM.fullmatch(each) and each not in used
            ]:
                left = listed([_title(each) for each in dict.fromkeys(rest)])
                self.notes.skip(f"Of {_spell(trait, notes=False)}, this is left to the GM: {left}.")
            elif name in ("regeneration", "injury tolerance") and set(mentions).difference(used):
                self.notes.skip(f"{_spell(trait)} is applied, but its notes are left to the GM.")
            elif name == "slow healing" and (level or 1) > 1:
                self.notes.skip(f"Slow Healing {level} counts as one level.")

    def _apply(self, parsed: _ParsedTrait) -> list[str]:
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

    def _add_reduction(self, trait: Trait, parsed: _ParsedTrait) -> list[str]:
        if parsed.name != "injury tolerance" or not (divisor := monsters.damage_reduction(trait)):
            return []
        divisor = max(divisor, self.values.get("damage_reduction", 1))
        self._set("damage_reduction", divisor, f"damage reduction {divisor}")
        return [each for each in (*parsed.details, *parsed.mentions) if each.startswith("damage reduction")]

    def _join(self, key: str, entries: str, trait: Trait) -> None:
        """Add to one of the traits that are lists."""
        joined = ", ".join(filter(None, [self.values.get(key), entries]))
        if len(joined) > LONGEST_LIST:
            self.notes.skip(f"{_spell(trait)} is one too many of its kind, and is left to the GM.")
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
            for time, rate in _RATES_BY_TIME.items()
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

    def _mention_dr(self, trait: Trait, parsed: _ParsedTrait) -> None:
        """Note a Damage Resistance trait. Its points are in the hit table already."""
        odd = [each for each in parsed.details if not is_flexible(each) and not _NO_MATTER_TO_DR.match(each)]
        unread = (each for each in re.split(r"[;,.()\[\]]", trait.notes) if not is_quality(each))
        if odd or _is_limited(trait, parsed) or _MATTERS_TO_DR.search(";".join(unread).casefold()):
            self.notes.skip(f"Of {_spell(trait)}, only the points of DR are applied.")

    def _set(self, key: str, value: object, name: str) -> None:
        self.values[key], self.names[key] = value, _title(name)


def _is_simple(name: str) -> bool:
    return any(name in names for names in (FLAGS, FITNESS, HIGHEST_LEVELS, MISSING_PARTS, TOLERANCES))


def _has_rule(name: str) -> bool:
    return _is_simple(name) or name in (
        "injury tolerance",
        "regeneration",
        "fragile",
        "unkillable",
        "unhealing",
    )


def _is_dr(parsed: _ParsedTrait) -> bool:
    return parsed.name.endswith("damage resistance") or parsed.name in ("dr", "tough skin")


def _is_limited(trait: Trait, parsed: _ParsedTrait) -> bool:
    costly = (each for each in trait.modifiers if each.percent < POWER_MODIFIER)
    return (
        any(not is_flexible(each.name) and not _NO_MATTER_TO_DR.match(folded(each.name)) for each in costly)
        or any(_LIMITATION.search(each) for each in parsed.details)
        or any(_LIMIT_IN_NOTES.search(each) for each in parsed.mentions)
        or any(_LIMITATION.match(each) and len(each.split()) <= 2 for each in parsed.mentions)
    )


def _parse(trait: Trait) -> _ParsedTrait:
    """`Injury Tolerance (No Blood; Unliving)`, `Hard to Kill (2)`, `Fit, Very` or `Fast Regeneration`."""
    written = re.sub(r"\[-?[0-9]+\]", "", folded(trait.name).replace("’", "'"))
    head, *bracketed = re.split(r"[(\[:,]| [-–] |(?<=^injury tolerance) (?=[a-z])", written, maxsplit=1)
    name, level = _without_level(head.replace("-", " ").strip(" *†").removeprefix("racial "))
    details = _pieces("; ".join([*bracketed, *(each.name for each in trait.modifiers)]))
    if bracketed and (figure := re.match(r" ?(?:level )?\+?([0-9]{1,4}) ?(?:[,;)]|$)", bracketed[0])):
        level = level or int(figure[1])
    if figure := re.match(r"level ([0-9]{1,4})\b", folded(trait.notes)):
        level = level or int(figure[1])
    level = level if trait.level is None else trait.level
    if name in FRAGILE:
        name, details = "fragile", [name, *details]
    if name == "damage reduction":
        name, details = "injury tolerance", [name, *details]
    if rate := re.fullmatch(r"(slow|regular|fast|very fast|extreme) regeneration", name):
        name, details = "regeneration", [rate[1], *details]
    if name in GRADED and ((level or 1) > 1 or {"very", f"very {name}"}.intersection(details)):
        name = f"very {name}"
    # In notes, what is in round brackets explains the word before it.
    prose = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", trait.notes)
    mentions = [each for sentence in sentences(prose) for each in _pieces(sentence.replace(" and ", ","))]
    if name in ("injury tolerance", "fragile"):
        details, mentions = _kinds(details), _kinds(mentions)
    return _ParsedTrait(name, details, mentions, level)


def _kinds(pieces: list[str]) -> list[str]:
    """`Unliving/No Blood` is two kinds, and `No Brain or Vitals` is too."""
    found: list[str] = []
    for piece in pieces:
        parts = [each.strip() for each in re.split(r"[/&]| and | or ", piece)]
        kinds = [f"no {each}" if f"no {each}" in MISSING_PARTS else each for each in parts]
        found += kinds if any(_is_simple(each) or each in FRAGILE for each in kinds) else [piece]
    return found


def _pieces(written: str) -> list[str]:
    """The pieces of a name, without levels and costs."""
    pieces = (_without_level(folded(each))[0] for each in re.split(r"[,;:()\[\]]", written))
    return [each for each in pieces if not re.fullmatch(r"(?:level)?[-+0-9% ]*", each)]


def _without_level(name: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.*?)(?: (?:level |lvl |[+x×])?|/)([0-9]{1,4}|i{1,3}|iv|v)", name.strip())
    if not found:
        return name.strip(), None
    return found[1], _NUMERALS.index(found[2]) + 1 if found[2] in _NUMERALS else int(found[2])


def _spell(trait: Trait, *, notes: bool = True) -> str:
    """The trait as the file has it, with its level, modifiers and notes."""
    name = trait.name
    if (trait.level or 0) > 1 and str(trait.level) not in name:
        name = f"{name} {trait.level}"
    details = [
        f"{each.name}: {text(each.notes, 80)}" if each.notes and notes else each.name
        for each in trait.modifiers
    ]
    if notes and trait.notes:
        details.append(trait.notes.strip("[]"))
    return f"{name} ({text('; '.join(details), 240)})" if details else name


def _title(name: str) -> str:
    return name.replace("_", " ").title().replace(" To ", " to ").replace("'T", "'t")
