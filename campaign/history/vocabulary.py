"""The words that a table uses for what befalls people, and the words that the rules use for the same."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from injuries.rules.damage import DamageType
from injuries.rules.ruleset import Ruleset
from injuries.rules.typed import straighten

SHORT = 3
"""A phrase of no more letters than this must be a whole word: "KO" is not the start of "kobold"."""


@dataclass(frozen=True)
class Topic:
    """Each field of phrases has commas between them."""

    asked: str
    """What somebody might type."""
    told: str
    """How the rules say it. Each may go on: `bleed` stands for "bleeding" too."""
    damage: DamageType | None = None
    """Any harm of this type counts."""
    unless: str = ""
    """What looks like it and is not."""


BROKEN = Topic(
    "broken, broke, break, breaks, broken bone, broken bones, fracture, fractured, fractures",
    "fracture, broke, turned the break",
)
CRIPPLED = Topic("crippled, cripple, crippling, useless, disabled, lame", "crippled, lost the use of")
TOPICS = (
    CRIPPLED,
    Topic(
        "died, die, dies, dead, death, deaths, killed, kill, kills, slain, slew",
        "died, is dead, killed, was destroyed, is destroyed",
    ),
    Topic(
        "dying, mortal wound, mortally wounded, near death",
        "dying, mortal wound, mortally wounded, fatally wounded, cardiac arrest, heart attack, coma",
    ),
    Topic(
        "knocked out, knock out, knockout, knocked unconscious, ko, k.o, ko'd, kod, koed, kos, unconscious, "
        "out cold, passed out, blacked out, fainted, faint",
        "knocked out, unconscious, passed out, blacked out, collapsed from, seemingly dead, into a coma, "
        "dropped out of the fight, is down",
    ),
    Topic("woke, woke up, awake, came to, came round, came around", "woke, came round"),
    Topic("knocked down, knockdown, knocked over, prone, floored", "knocked down, on the ground, prone"),
    Topic("stunned, stun, stuns", "stunned"),
    Topic(
        "bleeding, bleed, bleeds, bled, blood loss, bloodloss, hemorrhage, haemorrhage",
        "bleed, bled, of blood, bloodloss, hemorrhag",
        unless="regained, was given",
    ),
    Topic(
        "severed, amputated, amputation, dismembered, cut off, chopped off, maimed",
        "lost the, break off, surgery to remove, amputated, dismembered, decapitation",
        unless="lost the use, lost the turn, lost their",
    ),
    Topic("beheaded, decapitated", "decapitation"),
    Topic("paralyzed, paralysed, paralysis", "paraly"),
    Topic("poisoned, poison, poisons, poisoning, toxin", "poison, venom, toxin", DamageType.TOXIC),
    Topic(
        "burned, burnt, burns, burning, on fire", "caught fire, burns, burning, ablaze", DamageType.BURNING
    ),
    Topic("healed, heal, heals, healing, cured", "heal, cured, recovered, regenerated, back at full"),
)
_FILLER = re.compile("an?|the|his|her|their|its|who|was|were|is|got|by|with|from|of|to|in|and")
"""These are dropped from a search that has a topic, so that "broke her arm" is "broken arm"."""
_DENIAL = re.compile(r"\b(no|not|escaped|despite|resisted|held out)\b")
"""A fact that says this tells what did not happen."""
_PUNCTUATION = '.,?!"'
_ABOUT_DICE = re.compile(r"\broll(s|ed)?\b")


@dataclass(frozen=True)
class Term:
    """A word or phrase of a search, in lower case."""

    typed: str
    topic: Topic | None = None

    def is_told_by(self, fact: str, working: Iterable[str] = ()) -> bool:
        """Whether this fact says that it happened."""
        text, topic = fact.lower(), self.topic
        if not topic:
            return False
        of_its_type = topic.damage and says(" ".join(working), topic.damage)
        if not (of_its_type or self._pattern.search(text)):
            return False
        return not (_DENIAL.search(text) or (topic.unless and says(text, *topic.unless.split(", "))))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """What was typed counts only as a whole word: "dead" is not in "deadly venom"."""
        told = self.topic.told.split(", ") if self.topic else []
        return re.compile(rf"\b(?:{re.escape(self.typed)}\b|{_any_of(told)})")

    @property
    def clues(self) -> list[str]:
        """A fact that tells of it has one of these in it, or in its working."""
        more = [*self.topic.told.split(", "), self.topic.damage] if self.topic else []
        return [self.typed, *filter(None, more)]


def read_terms(search: str, ruleset: Ruleset[Any]) -> tuple[Term, ...]:
    """A search for dice, or for what did not happen, is taken word for word."""
    text = straighten(search).lower()
    words = text.split()
    topics = {} if _DENIAL.search(text) or _ABOUT_DICE.search(text) else _topics_by_phrase(ruleset)
    terms = []
    while words:
        leading = (" ".join(words[:count]).strip(_PUNCTUATION) for count in (2, 1))
        if phrase := next((each for each in leading if each in topics), None):
            terms.append(Term(phrase, topics[phrase]))
        else:
            terms.append(Term(_bare(words[0])))
        del words[: len(terms[-1].typed.split())]
    if any(term.topic for term in terms):
        terms = [
            term for term in terms if term.typed.strip(_PUNCTUATION) and not _FILLER.fullmatch(term.typed)
        ]
    return tuple(dict.fromkeys(terms))


def _bare(word: str) -> str:
    """The story says "Ogre's club", where the entry has only the ogre and the club."""
    return word.strip(_PUNCTUATION).removesuffix("'s") or word


def says(text: str, *phrases: str) -> bool:
    """Whether one of the phrases begins at the start of a word in the text."""
    return bool(re.search(rf"(?<!\w)(?:{_any_of(phrases)})", text))


def _any_of(phrases: Iterable[str]) -> str:
    return "|".join(re.escape(each) + (r"\b" if len(each) <= SHORT else "") for each in phrases)


def _topics_by_phrase(ruleset: Ruleset[Any]) -> dict[str, Topic]:
    # Where bones are not kept track of, a table calls a crippled limb broken.
    has_bones = "fracture" in ruleset.condition_kinds
    broken = BROKEN if has_bones else replace(BROKEN, told=f"{BROKEN.told}, {CRIPPLED.told}")
    return {phrase: topic for topic in (broken, *TOPICS) for phrase in topic.asked.split(", ")}
