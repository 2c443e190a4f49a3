"""Every phrase that can begin at each word of a line. Which of them fit together is for `meaning.py`."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from campaign.quickline.commands import Person, Scene
from campaign.quickline.matching import Match, Word, best, match, words_of
from campaign.quickline.tokens import TENS, Token, in_digits, numbers_at
from injuries.rules.body import Kind
from injuries.rules.damage import DamageModifier, DamageType
from injuries.rules.duration import parse_duration
from injuries.rules.errors import RuleError
from injuries.rules.rolls import Ruling

T = TypeVar("T")

SHORTEST_BEGINNING = 3
"""Of a damage type, a location or an attack. A name may be shorter."""
LONGEST_RANGE = 100
MOST_WORK = 30_000
"""How many times a line may compare one of its words with a name."""
TOO_MANY_WAYS = "That can be read in too many ways. Say it in fewer words."


class Role(Enum):
    NAME = auto()
    GROUP = auto()
    AMOUNT = auto()
    ROLLED = auto()
    TYPE = auto()
    DIVISOR = auto()
    MODIFIER = auto()
    FOLLOW_UP = auto()
    FLAG = auto()
    LOCATION = auto()
    RANDOM = auto()
    ATTACK = auto()
    EFFECT = auto()
    LASTS = auto()
    HITS = auto()
    BY = auto()
    FALL = auto()
    YARDS = auto()
    END = auto()
    ROLL = auto()
    RULING = auto()
    ALL = auto()
    TURN = auto()
    HEAL = auto()
    SPEND = auto()
    REGAIN = auto()
    FP = auto()
    HP = auto()
    AND = auto()
    FILLER = auto()


class Phrase(NamedTuple):
    role: Role
    start: int
    end: int
    value: Any = None
    """For a name, its `Mention`s. For a group, the people. For a location, attack or effect, its tokens."""
    loose: bool = False
    """It is only part of what it stands for."""


class Mention(NamedTuple):
    typed: tuple[Token, ...]
    candidates: Sequence[Person]


_KEYWORDS: dict[tuple[Role, Any], str] = {
    (Role.HITS, None): "hit, hits, attacks, strikes, shoots, stabs",
    (Role.BY, None): "by, from, hit by",
    (Role.FALL, None): "fall, falls, fell",
    (Role.YARDS, None): "yard, yards, yd, yds",
    (Role.END, None): "end, ends, stop, stops, off, out, put out, over, not, no longer, no more",
    (Role.ROLL, None): "roll, rolls, rolled",
    (Role.RULING, Ruling.PASS): "passes, passed, succeeds",
    (Role.RULING, Ruling.FAIL): "fail, fails, failed",
    (Role.ALL, None): "all",
    (Role.TURN, None): "turn",
    (Role.HEAL, None): "heal, heals, healed, healing",
    (Role.SPEND, None): "spend, spends, spent, lose, loses, lost, -, minus",
    (Role.REGAIN, None): "regain, regains, regained, recovers, gains, +, plus",
    (Role.FP, None): "fp, f p, fatigue points, effort",
    (Role.HP, None): "hp, h p, hit points",
    (Role.RANDOM, None): "random, rand, random location",
    (Role.FLAG, "half"): "half",
    (Role.FLAG, "soft"): "soft",
    (Role.FLAG, "large_area"): "large area",
    (Role.MODIFIER, "ex"): "ex, explosion, explosive",
    **{(Role.MODIFIER, each.value): f"{each.value}, {each.label}" for each in DamageModifier},
    (Role.AND, None): "and, &",
    (Role.FILLER, None): "a, an, the, to, in, on, at, for, of, with, is, are, his, her, its, their, "
    "take, takes, took, gets, has, catches, point, points, damage",
}
KEYWORDS = {words: meaning for meaning, listed in _KEYWORDS.items() for words in listed.split(", ")}
PARTY = ("party", "whole party")
SIDES = {"l": "left", "r": "right"}
OTHER_NAMES = {"head": (Kind.SKULL, Kind.FACE), "chest": (Kind.TORSO,), "body": (Kind.TORSO,)}
"""For locations, on a body that has none of that name."""

_DICE = re.compile(r"[0-9]*d[0-9]*(?:[+-][0-9]+)?(?:x[0-9]+)?")
_SPOKEN = {"dee": "d", "die": "d", "dice": "d", "plus": "+", "minus": "-", "times": "x"}
_SIDES_OF_DICE = (4, 6, 8, 10, 12, 20, 100)


class PhraseFinder:
    def __init__(self, tokens: Sequence[Token], scene: Scene) -> None:
        self.tokens, self.scene = tuple(tokens), scene
        self.names: set[tuple[int, int]] = set()
        """The start and end of each run of words that matches somebody."""
        self._work = 0

    def at(self, start: int) -> list[Phrase]:
        fixed = [*self._keywords(start), *self._amounts(start), *self._types(start), *self._locations(start)]
        named = [*self._names(start), *self._groups(start), *self._attacks(start), *self._effects(start)]
        return [*fixed, *self._follow_ups(start), *self._lasts(start), *named]

    def _best(
        self, typed: Sequence[Token], things: Collection[T], name: Callable[[T], str]
    ) -> tuple[Match, list[T]]:
        self._spend(len(typed) * len(things))
        return best(typed, things, name)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise RuleError(TOO_MANY_WAYS)

    def _runs(self, start: int, longest: int = 12) -> Iterator[tuple[int, tuple[Token, ...]]]:
        for end in range(start + 1, min(start + longest, len(self.tokens)) + 1):
            yield end, self.tokens[start:end]

    def _text(self, place: int) -> str:
        return self.tokens[place].text if 0 <= place < len(self.tokens) else ""

    def _keywords(self, start: int) -> Iterator[Phrase]:
        for end, typed in self._runs(start, 3):
            if meaning := KEYWORDS.get(spaced(typed)):
                yield Phrase(meaning[0], start, end, meaning[1])
        if self._text(start) == "rolled":
            yield from (
                Phrase(Role.ROLLED, start, end, total) for total, end in numbers_at(self.tokens, start + 1)
            )
        if self._text(start).startswith("("):
            yield Phrase(Role.DIVISOR, start, start + 1, self._text(start))

    def _amounts(self, start: int) -> Iterator[Phrase]:
        for number, end in numbers_at(self.tokens, start):
            yield Phrase(Role.AMOUNT, start, end, str(number))
        for end, dice in self._dice(start, ""):
            # Spoken dice need their count: dictation's "to d plus one" is not 1d+1.
            if _DICE.fullmatch(dice) and _SPOKEN.get(self._text(start), self._text(start)) != "d":
                yield Phrase(Role.AMOUNT, start, end, dice)

    def _dice(self, start: int, so_far: str) -> Iterator[tuple[int, str]]:
        """Each way to go on spelling dice, as `two d plus one` does."""
        parts = [(str(number), end) for number, end in numbers_at(self.tokens, start)]
        if so_far.endswith("d"):
            # In `2d 6`, the 6 is another number. In `two d six` it is the sides.
            spelled = self._text(start - 1).isalpha()
            parts = [(part, end) for part, end in parts if spelled and int(part) in _SIDES_OF_DICE]
        if text := self._text(start):
            parts += [] if text.isdecimal() else [(_SPOKEN.get(text, text), start + 1)]
        for part, end in parts:
            dice = so_far + part
            runs_on = so_far[-1:].isdecimal() and part[0].isdecimal()
            if not runs_on and (dice.isdecimal() or _DICE.fullmatch(dice) or _DICE.fullmatch(f"{dice}1")):
                yield end, dice
                yield from self._dice(end, dice)

    def _types(self, start: int) -> Iterator[Phrase]:
        for end, typed in self._runs(start, 3):
            text = spaced(typed).replace(" plus", "+").replace(" minus", "-").replace("pie ", "pi ")
            if found := DamageType.named("pi" + text[3:] if text.rstrip("+-") == "pie" else text):
                yield Phrase(Role.TYPE, start, end, found)
            elif len(typed) == 1 and len(text) >= SHORTEST_BEGINNING:
                begun = (each for each in DamageType if each.label.lower().startswith(text))
                yield from (
                    Phrase(Role.TYPE, start, end, each, True) for each in begun if " " not in each.label
                )

    def _follow_ups(self, start: int) -> Iterator[Phrase]:
        """As in `1d cut, 2 burn`."""
        if "," in self.tokens[start].gap and DamageType.named(self._text(start - 1)):
            for amount in self._amounts(start):
                for type in self._types(amount.end):
                    yield Phrase(Role.FOLLOW_UP, start, type.end, f"{amount.value} {type.value}", type.loose)

    def _lasts(self, start: int) -> Iterator[Phrase]:
        for end, typed in self._runs(start + 1, 6) if self._text(start) == "for" else ():
            with suppress(RuleError):
                yield Phrase(Role.LASTS, start, end, parse_duration(in_digits(typed)))

    @cached_property
    def _location_labels(self) -> set[str]:
        bodies = {id(person.body): person.body for person in self.scene.people}
        return {each.label for body in bodies.values() for each in body.locations}

    def _locations(self, start: int) -> Iterator[Phrase]:
        """A word at a time, so that they can come in any order. A number stays with the word before it."""
        token = self.tokens[start]
        token = token._replace(text=SIDES.get(token.text, token.text))
        if token.text in OTHER_NAMES or token.text in SIDES.values():
            yield Phrase(Role.LOCATION, start, start + 1, (token,))
        elif token.text.isdecimal():
            if any(words_of(label)[:1] == (token.number,) for label in self._location_labels):
                yield Phrase(Role.LOCATION, start, start + 1, (token,))
            return
        for end in (start + 1, *(end for _, end in numbers_at(self.tokens, start + 1))):
            typed = (token, *self.tokens[start + 1 : end])
            quality, _ = self._best(typed, self._location_labels, str)
            if quality >= Match.WORDS or (quality and len(token.text) >= SHORTEST_BEGINNING):
                yield Phrase(Role.LOCATION, start, end, typed, quality < Match.WORDS)

    def _mentions(self, start: int) -> Iterator[tuple[int, Match, Mention]]:
        people = self.scene.people
        for end, typed in self._runs(start):
            if not self._awaits_a_number(start, end):
                self._spend(len(typed) * len(people))
                people = [each for each in people if match(typed, each.name)]
            if not people:
                return
            quality, found = self._best(typed, people, attrgetter("name"))
            if typed[0].number is not None:
                found = [each for each in found if _can_begin(typed[0], each.name)]
            if found:
                self.names.add((start, end))
                yield end, quality, Mention(typed, found)

    def _awaits_a_number(self, start: int, end: int) -> bool:
        """`gob twenty` and `goblins` may match nobody, though they do with the number that follows."""
        last, following = self.tokens[end - 1], self.tokens[end : end + 1]
        is_open = last.text.endswith("s") or (end - start > 1 and last.text in TENS)
        return is_open and any(each.number is not None for each in following)

    def _names(self, start: int) -> Iterator[Phrase]:
        mentions = list(self._mentions(start))
        for end, quality, mention in mentions:
            exact = quality is Match.EXACT
            if exact or not (self._goes_on(start, end, mentions) or self._is_stray_keyword(start, end)):
                yield Phrase(Role.NAME, start, end, (mention,), not exact)
                for last, others in self._numbered_alike(mention, end):
                    yield Phrase(Role.NAME, start, last, (mention, *others), not exact)

    def _goes_on(self, start: int, end: int, mentions: Sequence[tuple[int, Match, Mention]]) -> bool:
        """Whether the next word is part of the name. With a Goblin 3, `gob 3` is never 3 damage to `gob`."""
        return any(
            match(self.tokens[end:later], each.name) >= Match.WORDS
            for later, _, mention in mentions
            if later > end
            for each in mention.candidates
        )

    def _is_stray_keyword(self, start: int, end: int) -> bool:
        """`leg 5 cut` may hit Legolas, but `5 cut leg` has only left out the name."""
        before = KEYWORDS.get(self._text(start - 1), (None,))[0]
        if not start or end > start + 1 or before in (Role.AND, Role.HITS, Role.BY, Role.HEAL):
            return False
        meanings = [
            *self._keywords(start),
            *self._amounts(start),
            *self._types(start),
            *self._locations(start),
        ]
        return any(each.end == end and not each.loose for each in meanings)

    @cached_property
    def _numbered(self) -> dict[Word, list[Person]]:
        """People by each word of their names."""
        people = defaultdict(list)
        for person in self.scene.people:
            for word in set(words_of(person.name)):
                people[word].append(person)
        return people

    def _numbered_alike(self, first: Mention, start: int) -> Iterator[tuple[int, list[Mention]]]:
        """The rest of `gob 1, 2 and 5`, or of `gob 1-4`."""
        *stem, last = first.typed
        if not stem or last.number is None or start >= len(self.tokens):
            return
        joiner = self._text(start)
        is_range = joiner in ("-", "to", "through")
        if not (is_range or joiner in ("and", "&") or "," in self.tokens[start].gap):
            return
        for number, end in numbers_at(self.tokens, start + (self.tokens[start].number is None)):
            numbers = range(last.number + 1, number + 1)[:LONGEST_RANGE] if is_range else [number]
            typed = [(*stem, Token(str(each), " ")) for each in numbers]
            found = [
                Mention(each, self._best(each, self._numbered[int(each[-1].text)], attrgetter("name"))[1])
                for each in typed
            ]
            if found and found[-1].candidates:
                # A range passes over those who have left play.
                found = [each for each in found if each.candidates]
                yield end, found
                yield from ((far, found + more) for far, more in self._numbered_alike(found[-1], end))

    def _groups(self, start: int) -> Iterator[Phrase]:
        """`party`, and `all goblins`."""
        for end, typed in self._runs(start, 4):
            if spaced(typed) in PARTY:
                yield Phrase(Role.GROUP, start, end, None)
            elif typed[0].text == "all" and (words := [each for each in typed[1:] if each.text != "the"]):
                if any(each.number is not None or each.text in KEYWORDS for each in words):
                    return
                singular = [*words[:-1], words[-1]._replace(text=words[-1].text.removesuffix("s") or "s")]
                if found := [each for each in self.scene.people if match(singular, each.name)]:
                    yield Phrase(Role.GROUP, start, end, tuple(found), True)

    @cached_property
    def _attack_names(self) -> set[str]:
        return {name for person in self.scene.people for name, _ in person.attacks}

    def _attacks(self, start: int) -> Iterator[Phrase]:
        for end, typed in self._runs(start, 6) if self.tokens[start].number is None else ():
            quality, _ = self._best(typed, self._attack_names, str)
            if not quality:
                return
            if quality is Match.EXACT or (
                len(typed[0].text) >= SHORTEST_BEGINNING and not _only_keywords(typed)
            ):
                yield Phrase(Role.ATTACK, start, end, typed, quality is not Match.EXACT)

    @cached_property
    def _effect_names(self) -> set[str]:
        running = (name for person in self.scene.people for name in person.effects)
        return {*self.scene.presets, *self.scene.presets.values(), *running} - KEYWORDS.keys()

    def _effects(self, start: int) -> Iterator[Phrase]:
        """Whole words only, or `ann dead` would give her Deadly blade venom."""
        for end, typed in self._runs(start):
            quality, _ = self._best(typed, self._effect_names, str)
            if quality < Match.WORDS:
                return
            if quality is Match.EXACT or not _only_keywords(typed):
                yield Phrase(Role.EFFECT, start, end, typed, quality is not Match.EXACT)


def spaced(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


def _only_keywords(typed: Sequence[Token]) -> bool:
    return all(token.text in KEYWORDS or token.number is not None for token in typed)


def _can_begin(number: Token, name: str) -> bool:
    """`47` alone is damage, and not Agent 47. `six` may be Six, or Sixtus."""
    first = words_of(name)[0]
    return first == number.number or (number.text.isalpha() and str(first).startswith(number.text))
