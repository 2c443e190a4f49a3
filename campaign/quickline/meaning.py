"""What one way of dividing a line into phrases would mean."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from campaign.quickline.commands import (
    Adjust,
    Adjustment,
    AnswerRoll,
    Command,
    EndEffect,
    GiveTurn,
    Person,
    RollAll,
    StartEffect,
    Strike,
)
from campaign.quickline.matching import Match, best, match, words_of
from campaign.quickline.phrases import (
    KEYWORDS,
    OTHER_NAMES,
    SIDES,
    Mention,
    Phrase,
    PhraseFinder,
    Role,
    spaced,
)
from campaign.quickline.tokens import Token
from injuries.rules.body import RANDOM
from injuries.rules.damage import Damage, DamageType
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import listed

MOST_LISTED = 30
WHO = (Role.NAME, Role.GROUP)
NOTATION = (Role.AMOUNT, Role.DIVISOR, Role.TYPE, Role.MODIFIER)
OF_A_BLOW = (*NOTATION, Role.FOLLOW_UP, Role.FLAG, Role.LOCATION, Role.RANDOM, Role.EFFECT)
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

    def commands(self) -> list[Command]:
        self._check_shape()
        if self._has(Role.ROLL, Role.RULING) and not self._has(Role.ATTACK):
            return [self._roll()]
        if self._has(Role.HEAL, Role.SPEND, Role.REGAIN, Role.FP):
            return [self._adjust()]
        if self._has(Role.TURN):
            self._allow(Role.TURN)
            return [GiveTurn(self._one(self.who))]
        if self._has(Role.FALL):
            return [self._fall()]
        if self._has(Role.EFFECT) and not self._has(Role.AMOUNT, Role.ATTACK, Role.HITS):
            return [self._end_effect() if self._has(Role.END) else self._start_effect()]
        return list(self._strikes())

    # The phrases

    def _has(self, *roles: Role) -> bool:
        return any(self.by_role[role] for role in roles)

    def _value(self, role: Role) -> Any:
        return self.by_role[role][0].value if self.by_role[role] else None

    def _typed(self, phrase: Phrase) -> str:
        return spaced(self.tokens[phrase.start : phrase.end])

    def _allow(self, *roles: Role) -> None:
        for phrase in self.phrases:
            if phrase.role not in (*WHO, Role.AND, Role.FILLER, *roles):
                raise NonsenseError(f"{quote(self._typed(phrase))} does not go with the rest of the line.")

    def _check_shape(self) -> None:
        for role, phrases in self.by_role.items():
            if len(phrases) > 1 and role not in REPEATABLE:
                first, second = (quote(self._typed(each)) for each in phrases[:2])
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

    # People

    def _people(self, phrase: Phrase) -> list[Person]:
        if phrase.role is Role.NAME:
            return [_only(mention) for mention in phrase.value]
        if found := list(phrase.value or (each for each in self.scene.people if each.in_party)):
            return found
        raise RuleError("Nobody is in the party.")

    def _check_targets(self, phrases: Sequence[Phrase]) -> None:
        if not phrases:
            raise IncompleteError('Say who, as in "ann 5 cut".')
        between = (each for each in self.phrases if phrases[0].start < each.start < phrases[-1].start)
        if any(each not in phrases and each.role not in (Role.AND, Role.FILLER) for each in between):
            raise NonsenseError(
                'Keep the targets together, as in "ann and bob 5 cut", or say "orc hits ann".'
            )

    def _targets(self, phrases: Sequence[Phrase]) -> tuple[Person, ...]:
        self._check_targets(phrases)
        people = [person for phrase in phrases for person in self._people(phrase)]
        if len(set(people)) < len(people):
            raise NonsenseError("The line names somebody twice.")
        return tuple(people)

    def _one(self, phrases: Sequence[Phrase]) -> Person:
        first, *others = self._targets(phrases)
        if others:
            raise RuleError("That takes one character at a time.")
        return first

    def _lacking(self, advice: str, phrases: Sequence[Phrase]) -> IncompleteError:
        """While the line is unfinished, it says whom it has so far."""
        try:
            return IncompleteError(f"{listed([each.name for each in self._targets(phrases)])}: {advice}")
        except IncompleteError as error:
            return error
        except RuleError as error:
            return IncompleteError(str(error))

    # Rolls, healing and fatigue

    def _roll(self) -> Command:
        if self._has(Role.ALL):
            self._allow(Role.ROLL, Role.ALL)
            return RollAll(self._one(self.who) if self.who else None)
        self._allow(Role.ROLL, Role.RULING if self._has(Role.RULING) else Role.AMOUNT)
        total = self._whole_number("Give what the dice came to.") if self._has(Role.AMOUNT) else None
        return AnswerRoll(self._one(self.who) if self.who else None, total, self._value(Role.RULING))

    def _whole_number(self, otherwise: str) -> int:
        if not self._value(Role.AMOUNT).isdecimal():
            raise NonsenseError(otherwise)
        return int(self._value(Role.AMOUNT))

    def _adjust(self) -> Command:
        if self._has(Role.FP) or self._value(Role.TYPE) is DamageType.FATIGUE:
            regains = self._has(Role.HEAL, Role.REGAIN)
            unit = Role.FP if self._has(Role.FP) else Role.TYPE
            self._allow(Role.AMOUNT, unit, *((Role.HEAL, Role.REGAIN) if regains else (Role.SPEND,)))
            how = Adjustment.REGAIN_FP if regains else Adjustment.SPEND_FP
        elif self._has(Role.HEAL) or (self._has(Role.REGAIN) and self._has(Role.HP)):
            self._allow(Role.AMOUNT, Role.HEAL, Role.REGAIN, Role.HP)
            how = Adjustment.HEAL
        else:
            raise self._lacking('say what, as in "3 fp", "heals 4" or "5 cut".', self.who)
        if not self._has(Role.AMOUNT):
            raise self._lacking("say how much.", self.who)
        return Adjust(self._one(self.who), how, Damage.parse(self._value(Role.AMOUNT)).amount)

    # Effects

    def _preset(self) -> str | None:
        if not (typed := self._value(Role.EFFECT)):
            return None
        names = [(key, name) for key, label in self.scene.presets.items() for name in (label, key)]
        quality, found = best(typed, names, lambda each: each[1])
        if quality is not Match.EXACT:
            found = [each for each in found if _leads(typed, each[1])] or (found if found[2:] else [])
        keys = list(dict.fromkeys(key for key, _ in found))
        if not keys:
            raise IncompleteError(f"No effect is called {quote(spaced(typed))}.")
        if keys[1:]:
            raise ambiguous(spaced(typed), [self.scene.presets[key] for key in keys])
        return keys[0]

    def _start_effect(self) -> Command:
        self._allow(Role.EFFECT, Role.LASTS)
        self._check_targets(self.who)
        preset = self._preset()
        assert preset
        return StartEffect(self._targets(self.who), preset, self._value(Role.LASTS))

    def _end_effect(self) -> Command:
        self._allow(Role.EFFECT, Role.END)
        typed = self._value(Role.EFFECT)
        for_party = [(each.role, each.value) for each in self.who] == [(Role.GROUP, None)]
        people = self._targets(self.who) if for_party else [self._one(self.who)]
        running = list(dict.fromkeys(name for person in people for name in person.effects))
        # A preset's key stands for its label, as `no sleep` does for Missed sleep.
        labels = [label for key, label in self.scene.presets.items() if match(typed, key) is Match.EXACT]
        names = best(typed, running, str)[1] or [name for name in running if name in labels]
        if not names:
            nobody = "Nobody in the party is" if for_party else f"{people[0].name} is not"
            others = f" Running now: {listed(running)}." if running else ""
            raise RuleError(f"{nobody} under {quote(spaced(typed))}.{others}")
        if names[1:]:
            raise ambiguous(spaced(typed), names)
        return EndEffect(None if for_party else people[0], names[0])

    # Blows

    def _fall(self) -> Command:
        if not self._has(Role.AMOUNT):
            raise self._lacking('say how far, as in "falls 10 yards".', self.who)
        if self._has(Role.TYPE) and not self._has(Role.YARDS):
            self._allow(Role.FALL, *NOTATION, Role.LOCATION, Role.RANDOM)
            return Strike(self._placed(self.who), self._damage(), flags=frozenset({"fall"}))
        self._allow(Role.FALL, Role.AMOUNT, Role.YARDS, Role.FLAG, Role.LOCATION, Role.RANDOM)
        amount = self.by_role[Role.AMOUNT][0]
        if [each.text for each in self.tokens[amount.end : amount.end + 1]] == ["foot"]:
            raise NonsenseError("Give the height in yards.")
        yards = self._whole_number("Give the height in yards.")
        return Strike(self._placed(self.who), yards=yards, flags=self._flags() | {"fall"})

    def _strikes(self) -> Iterator[Command]:
        self._allow(*OF_A_BLOW, Role.HITS, Role.BY, Role.ATTACK, Role.ROLL, Role.ROLLED)
        for attacking in self._attackers():
            hit = [each for each in self.who if each is not attacking]
            self._check_targets(hit)
            if attacking and (self._has(Role.ATTACK) or not self._has(Role.TYPE)):
                yield self._saved_attack(attacking, hit)
                continue
            if not self._has(Role.AMOUNT):
                raise self._lacking('say what happens, as in "5 cut left arm" or "on fire".', hit)
            if not self._has(Role.TYPE):
                amount = self._value(Role.AMOUNT)
                raise self._lacking(f"give a type for the {amount} damage: {', '.join(DamageType)}.", hit)
            yield Strike(
                self._placed(hit),
                self._damage(),
                rolled=self._value(Role.ROLLED),
                flags=self._flags(),
                attacker=self._one([attacking]) if attacking else None,
                preset=self._preset(),
            )

    def _attackers(self) -> Sequence[Phrase | None]:
        """Each name that could be the attacker's."""
        if self._has(Role.BY):
            after = [each for each in self.who if each.start > self.by_role[Role.BY][0].start]
            if not after:
                raise IncompleteError("Say who the attacker is.")
            return after[:1]
        for marker in (*self.by_role[Role.HITS], *self.by_role[Role.ATTACK]):
            before = [each for each in self.who if each.start < marker.start]
            if before and len(before) < len(self.who):
                if before[1:]:
                    raise NonsenseError("A hit has one attacker.")
                return before
        if not (typed := self._value(Role.ATTACK)):
            return [None]
        armed = [
            phrase
            for phrase in self.by_role[Role.NAME]
            if any(match(typed, name) for each in phrase.value[0].candidates for name, _ in each.attacks)
        ]
        if not armed or len(self.who) < 2:
            raise IncompleteError(f'Say who attacks whom, as in "orc {spaced(typed)} ann".')
        return [each for each in armed if self._typed(each).endswith("'s")] or armed

    def _saved_attack(self, attacking: Phrase, hit: Sequence[Phrase]) -> Command:
        attacker, typed = self._one([attacking]), self._value(Role.ATTACK)
        places = list(range(len(attacker.attacks)))
        if typed:
            places = best(typed, places, lambda place: attacker.attacks[place][0])[1]
        if not places or (not typed and self._has(Role.AMOUNT)):
            known = listed([name for name, _ in attacker.attacks], "or")
            advice = f", or one of {attacker.name}'s attacks: {known}" if known else ""
            raise self._lacking(f"give the damage and its type{advice}.", hit)
        if type := self._value(Role.TYPE):
            places = [each for each in places if Damage.parse(attacker.attacks[each][1]).type in (type, None)]
            if not places:
                raise RuleError(f"{attacker.name}'s {quote(spaced(typed))} is not {type.label.lower()}.")
        if places[1:]:
            said = spaced(typed) if typed else f"{attacker.name} hits"
            raise ambiguous(said, ["{} ({})".format(*attacker.attacks[each]) for each in places])
        if self._has(Role.ROLLED):
            raise NonsenseError("A saved attack takes one number: what its dice came to.")
        damage, rolled = Damage.parse(attacker.attacks[places[0]][1]), None
        if self._has(Role.DIVISOR, Role.MODIFIER, Role.FOLLOW_UP):
            raise RuleError("A saved attack has its own damage. Leave out its name to give another.")
        if self._has(Role.AMOUNT):
            amount = Damage.parse(self._value(Role.AMOUNT)).amount
            if damage.amount.dice and not amount.dice:
                rolled = amount.adds
            else:
                damage = replace(damage, amount=amount)
        return Strike(
            self._placed(hit),
            replace(damage, type=damage.type or type),
            rolled=rolled,
            flags=self._flags(),
            attacker=attacker,
            attack=places[0],
            preset=self._preset(),
        )

    def _flags(self) -> frozenset[str]:
        return frozenset(each.value for each in self.by_role[Role.FLAG])

    def _damage(self) -> Damage:
        damage = Damage.parse(" ".join(each.value for role in NOTATION for each in self.by_role[role]))
        follow_up = self._value(Role.FOLLOW_UP)
        return damage.followed_by(Damage.parse(follow_up)) if follow_up else damage

    def _placed(self, phrases: Sequence[Phrase]) -> tuple[tuple[Person, str], ...]:
        return tuple((person, self._location(person)) for person in self._targets(phrases))

    def _location(self, person: Person) -> str:
        typed = [token for phrase in self.by_role[Role.LOCATION] for token in phrase.value]
        body, label = person.body, attrgetter("label")
        if self._has(Role.RANDOM) and typed:
            raise NonsenseError("Give a location or say random, not both.")
        if not typed:
            return RANDOM if self._has(Role.RANDOM) else body.center.key
        quality, found = best(typed, body.locations, label)
        if quality is Match.WORDS:
            found = [each for each in found if match(typed, each.label) is Match.WORDS]
        found = found or [each for each in body.locations if each.kind in OTHER_NAMES.get(spaced(typed), ())]
        if not found:
            # A body may have one Eye for both.
            quality, found = best(
                [each for each in typed if each.text not in SIDES.values()], body.locations, label
            )
            found = found if quality is Match.EXACT and len(typed) == 2 else []
        if not found:
            known = listed([str(each) for each in body.locations[:MOST_LISTED]], "or")
            raise IncompleteError(f"{person.name} has no {quote(spaced(typed))}. Use {known}.")
        if found[1:]:
            raise ambiguous(spaced(typed), [str(each) for each in found])
        return found[0].key


def _only(mention: Mention) -> Person:
    if mention.candidates[1:]:
        raise ambiguous(spaced(mention.typed), [each.name for each in mention.candidates])
    return mention.candidates[0]


def _leads(typed: Sequence[Token], name: str) -> bool:
    """`fire` starts On fire, but `sleep` does not start Missed sleep."""
    first = next((word for word in words_of(name) if word not in KEYWORDS), None)
    return match(typed, name) >= Match.WORDS and any(token.word == first for token in typed)
