"""The hits and falls that a reading can mean."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec.structs import replace

from campaign.quickline.commands import Command, Person, Strike
from campaign.quickline.effects import preset_in
from campaign.quickline.matching import Match, best, match
from campaign.quickline.phrases import OTHER_NAMES, SIDES, Phrase, Role, spaced
from campaign.quickline.reading import MOST_LISTED, IncompleteError, NonsenseError, Reading, ambiguous
from injuries.rules.body import RANDOM
from injuries.rules.damage import Damage, DamageType
from injuries.rules.errors import RuleError, quote
from injuries.rules.words import listed

NOTATION = (Role.AMOUNT, Role.DIVISOR, Role.TYPE, Role.MODIFIER)
OF_A_BLOW = (*NOTATION, Role.FOLLOW_UP, Role.FLAG, Role.LOCATION, Role.RANDOM, Role.EFFECT)


def fall(reading: Reading) -> Command:
    if not reading.has(Role.AMOUNT):
        raise reading.lacking('say how far, as in "falls 10 yards".', reading.who)
    if reading.has(Role.TYPE) and not reading.has(Role.YARDS):
        reading.allow(Role.FALL, *NOTATION, Role.LOCATION, Role.RANDOM)
        return Strike(_placed(reading, reading.who), _damage(reading), flags=frozenset({"fall"}))
    reading.allow(Role.FALL, Role.AMOUNT, Role.YARDS, Role.FLAG, Role.LOCATION, Role.RANDOM)
    amount = reading.by_role[Role.AMOUNT][0]
    if [each.text for each in reading.tokens[amount.end : amount.end + 1]] == ["foot"]:
        raise NonsenseError("Give the height in yards.")
    yards = reading.whole_number("Give the height in yards.")
    return Strike(_placed(reading, reading.who), yards=yards, flags=_flags(reading) | {"fall"})


def strikes(reading: Reading) -> Iterator[Command]:
    reading.allow(*OF_A_BLOW, Role.HITS, Role.BY, Role.ATTACK, Role.ROLL, Role.ROLLED)
    for attacking in _attackers(reading):
        hit = [each for each in reading.who if each is not attacking]
        reading.check_targets(hit)
        if attacking and (reading.has(Role.ATTACK) or not reading.has(Role.TYPE)):
            yield _saved_attack(reading, attacking, hit)
            continue
        if not reading.has(Role.AMOUNT):
            raise reading.lacking('say what happens, as in "5 cut left arm" or "on fire".', hit)
        if not reading.has(Role.TYPE):
            amount = reading.value(Role.AMOUNT)
            raise reading.lacking(f"give a type for the {amount} damage: {', '.join(DamageType)}.", hit)
        yield Strike(
            _placed(reading, hit),
            _damage(reading),
            rolled=reading.value(Role.ROLLED),
            flags=_flags(reading),
            attacker=reading.one([attacking]) if attacking else None,
            preset=preset_in(reading),
        )


def _attackers(reading: Reading) -> Sequence[Phrase | None]:
    """Each name that could be the attacker's."""
    if reading.has(Role.BY):
        after = [each for each in reading.who if each.start > reading.by_role[Role.BY][0].start]
        if not after:
            raise IncompleteError("Say who the attacker is.")
        return after[:1]
    for marker in (*reading.by_role[Role.HITS], *reading.by_role[Role.ATTACK]):
        before = [each for each in reading.who if each.start < marker.start]
        if before and len(before) < len(reading.who):
            if before[1:]:
                raise NonsenseError("A hit has one attacker.")
            return before
    if not (typed := reading.value(Role.ATTACK)):
        return [None]
    armed = [
        phrase
        for phrase in reading.by_role[Role.NAME]
        if any(match(typed, name) for each in phrase.value[0].candidates for name, _ in each.attacks)
    ]
    if not armed or len(reading.who) < 2:
        raise IncompleteError(f'Say who attacks whom, as in "orc {spaced(typed)} ann".')
    return [each for each in armed if reading.typed(each).endswith("'s")] or armed


def _saved_attack(reading: Reading, attacking: Phrase, hit: Sequence[Phrase]) -> Command:
    attacker, typed = reading.one([attacking]), reading.value(Role.ATTACK)
    places = list(range(len(attacker.attacks)))
    if typed:
        places = best(typed, places, lambda place: attacker.attacks[place][0])[1]
    if not places or (not typed and reading.has(Role.AMOUNT)):
        known = listed([name for name, _ in attacker.attacks], "or")
        advice = f", or one of {attacker.name}'s attacks: {known}" if known else ""
        raise reading.lacking(f"give the damage and its type{advice}.", hit)
    if type := reading.value(Role.TYPE):
        places = [each for each in places if Damage.parse(attacker.attacks[each][1]).type in (type, None)]
        if not places:
            raise RuleError(f"{attacker.name}'s {quote(spaced(typed))} is not {type.label.lower()}.")
    if places[1:]:
        said = spaced(typed) if typed else f"{attacker.name} hits"
        raise ambiguous(said, ["{} ({})".format(*attacker.attacks[each]) for each in places])
    if reading.has(Role.ROLLED):
        raise NonsenseError("A saved attack takes one number: what its dice came to.")
    damage, rolled = Damage.parse(attacker.attacks[places[0]][1]), None
    if reading.has(Role.DIVISOR, Role.MODIFIER, Role.FOLLOW_UP):
        raise RuleError("A saved attack has its own damage. Leave out its name to give another.")
    if reading.has(Role.AMOUNT):
        amount = Damage.parse(reading.value(Role.AMOUNT)).amount
        if damage.amount.dice and not amount.dice:
            rolled = amount.adds
        else:
            damage = replace(damage, amount=amount)
    return Strike(
        _placed(reading, hit),
        replace(damage, type=damage.type or type),
        rolled=rolled,
        flags=_flags(reading),
        attacker=attacker,
        attack=places[0],
        preset=preset_in(reading),
    )


def _flags(reading: Reading) -> frozenset[str]:
    return frozenset(each.value for each in reading.by_role[Role.FLAG])


def _damage(reading: Reading) -> Damage:
    damage = Damage.parse(" ".join(each.value for role in NOTATION for each in reading.by_role[role]))
    follow_up = reading.value(Role.FOLLOW_UP)
    return damage.followed_by(Damage.parse(follow_up)) if follow_up else damage


def _placed(reading: Reading, phrases: Sequence[Phrase]) -> tuple[tuple[Person, str], ...]:
    return tuple((person, _location(reading, person)) for person in reading.targets(phrases))


def _location(reading: Reading, person: Person) -> str:
    typed = [token for phrase in reading.by_role[Role.LOCATION] for token in phrase.value]
    body, label = person.body, attrgetter("label")
    if reading.has(Role.RANDOM) and typed:
        raise NonsenseError("Give a location or say random, not both.")
    if not typed:
        return RANDOM if reading.has(Role.RANDOM) else body.center.key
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
