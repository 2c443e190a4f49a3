"""One way of dividing a line into phrases, and the people whom it names."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from campaign.quickline.commands import Person
from campaign.quickline.phrases import Mention, Phrase, PhraseFinder, Role, spaced
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import listed

MOST_LISTED = 30
WHO = (Role.NAME, Role.GROUP)
REPEATABLE = (*WHO, Role.LOCATION, Role.MODIFIER, Role.FLAG, Role.END, Role.AND, Role.FILLER)


class IncompleteError(RuleError):
    """These phrases make no command. Another division of the line may."""


class NonsenseError(IncompleteError):
    """They do not belong together at all."""


def ambiguous(typed: str, candidates: Sequence[str]) -> RuleError:
    shown = list(candidates[:MOST_LISTED])
    if more := len(candidates) - len(shown):
        shown.append(f"{more} more")
    advice = "Say which." if len(set(candidates)) > 1 else "They have the same name, so the line cannot tell."
    return RuleError(f"{quote(typed)} could be {listed(shown, 'or')}. {advice}")


class Reading:
    """A RuleError that is not an IncompleteError means a whole command, of which some part is unclear."""

    def __init__(self, phrases: Sequence[Phrase], line: PhraseFinder) -> None:
        self.phrases, self.tokens, self.scene, self.names = phrases, line.tokens, line.scene, line.names
        self.by_role: dict[Role, list[Phrase]] = defaultdict(list)
        for phrase in phrases:
            self.by_role[phrase.role].append(phrase)
        self.who = [phrase for phrase in phrases if phrase.role in WHO]

    @property
    def loose_words(self) -> frozenset[int]:
        return frozenset(
            place for each in self.phrases if each.loose for place in range(each.start, each.end)
        )

    def has(self, *roles: Role) -> bool:
        return any(self.by_role[role] for role in roles)

    def value(self, role: Role) -> Any:
        return self.by_role[role][0].value if self.by_role[role] else None

    def typed(self, phrase: Phrase) -> str:
        return spaced(self.tokens[phrase.start : phrase.end])

    def allow(self, *roles: Role) -> None:
        for phrase in self.phrases:
            if phrase.role not in (*WHO, Role.AND, Role.FILLER, *roles):
                raise NonsenseError(f"{quote(self.typed(phrase))} does not go with the rest of the line.")

    def check_shape(self) -> None:
        for role, phrases in self.by_role.items():
            if len(phrases) > 1 and role not in REPEATABLE:
                first, second = (quote(self.typed(each)) for each in phrases[:2])
                hint = " Is one the number of somebody who is not in play?" if role is Role.AMOUNT else ""
                raise NonsenseError(f"The line has both {first} and {second}. Give only one.{hint}")
        roles = [None, *(each.role for each in self.phrases if each.role is not Role.FILLER), None]
        for before, middle, after in zip(roles, roles[1:], roles[2:], strict=False):
            if middle is Role.AND and not (before in WHO and after in WHO):
                raise NonsenseError('"And" goes between names. Give one thing on each line.')
        for one, other in pairwise(self.who):
            together = self.tokens[one.start : other.end]
            parted = one.end != other.start or "," in self.tokens[other.start].gap
            if not parted and (one.start, other.end) in self.names:
                raise NonsenseError(f"{quote(spaced(together))} is one name.")

    def whole_number(self, otherwise: str) -> int:
        if not self.value(Role.AMOUNT).isdecimal():
            raise NonsenseError(otherwise)
        return int(self.value(Role.AMOUNT))

    def _people(self, phrase: Phrase) -> list[Person]:
        if phrase.role is Role.NAME:
            return [_only(mention) for mention in phrase.value]
        if found := list(phrase.value or (each for each in self.scene.people if each.in_party)):
            return found
        raise RuleError("Nobody is in the party.")

    def check_targets(self, phrases: Sequence[Phrase]) -> None:
        if not phrases:
            raise IncompleteError('Say who, as in "ann 5 cut".')
        between = (each for each in self.phrases if phrases[0].start < each.start < phrases[-1].start)
        if any(each not in phrases and each.role not in (Role.AND, Role.FILLER) for each in between):
            raise NonsenseError(
                'Keep the targets together, as in "ann and bob 5 cut", or say "orc hits ann".'
            )

    def targets(self, phrases: Sequence[Phrase]) -> tuple[Person, ...]:
        self.check_targets(phrases)
        people = [person for phrase in phrases for person in self._people(phrase)]
        if len(set(people)) < len(people):
            raise NonsenseError("The line names somebody twice.")
        return tuple(people)

    def one(self, phrases: Sequence[Phrase]) -> Person:
        first, *others = self.targets(phrases)
        if others:
            raise RuleError("That takes one character at a time.")
        return first

    def lacking(self, advice: str, phrases: Sequence[Phrase]) -> IncompleteError:
        """While the line is unfinished, it says whom it has so far."""
        try:
            return IncompleteError(f"{listed([each.name for each in self.targets(phrases)])}: {advice}")
        except IncompleteError as error:
            return error
        except RuleError as error:
            return IncompleteError(str(error))


def _only(mention: Mention) -> Person:
    if mention.candidates[1:]:
        raise ambiguous(spaced(mention.typed), [each.name for each in mention.candidates])
    return mention.candidates[0]
