"""Putting names to fates. Nobody's gender is known, so a name is said again where a pronoun would go."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from campaign.history.story.fates import Blow, Fate
from campaign.models import Character
from campaign.turn_order import group_name
from injuries.rules.words import listed

MOST_NAMED_ALIKE = 3
"""More like NPCs than this are `Goblin ×6`."""

CharacterFate = tuple[Character, Fate]

_SHORT = re.compile(r"was [a-z]+")
_COMPOUND = re.compile(r",| and ")
_MEASURED = re.compile(r"took (?!no harm)|\d")
_NUMBER_OR_ARTICLE = re.compile(r"\S+ (?:\d|an? )")


def tell(fates: Iterable[CharacterFate], *, source: str = "") -> list[str]:
    """A line for each character, or for each set with a like fate. `source` is what dealt the blows.

    The party comes first, and the source is named once.
    """
    ordered = sorted(
        ((character, fate) for character, fate in fates if fate.blow or fate.phrases),
        key=lambda told: (not told[0].on_players_side, not told[1].blow, told[0].number),
    )
    groups = _grouped(ordered, _shared_by)
    first_hit = next((group for group in groups if group[0][1].blow), None)
    return [_line(group, source if group is first_hit else "") for group in groups]


def source_of(attacker: str, weapon: str) -> str:
    """`Ogre's club`. Either may be missing."""
    attacker = attacker[:1].upper() + attacker[1:] if attacker == "someone" else attacker
    if not weapon:
        return attacker
    weapon = weapon.lower() if weapon[1:].islower() else weapon
    return f"{attacker}'s {weapon}" if attacker else f"The {weapon}"


def _shared_by(told: CharacterFate) -> Hashable:
    """The party's members have lines of their own, unless there is only a word to say."""
    character, fate = told
    if not fate.blow and len(fate.phrases) == 1 and _SHORT.fullmatch(fate.phrases[0]):
        return fate
    return character.public_id if character.on_players_side else fate.blow or fate


def _grouped(
    fates: Iterable[CharacterFate], key: Callable[[CharacterFate], Hashable]
) -> list[list[CharacterFate]]:
    groups = defaultdict(list)
    for told in fates:
        groups[key(told)].append(told)
    return list(groups.values())


def _line(group: Sequence[CharacterFate], source: str) -> str:
    everyone, fate = [character for character, _ in group], group[0][1]
    blow, openings = fate.blow or Blow("", "", ""), []
    if source and len(everyone) > 1 and _MEASURED.search(blow.alone):
        openings = [f"{source} hit {names_of(everyone)}.", f"Each {blow.alone}."]
    elif source:
        openings = [f"{source} {blow.verb} {names_of(everyone)}{blow.rest}."]
    elif blow.alone and len(group) == len(fate.phrases) == 1 and not _COMPOUND.search(blow.alone):
        return _sentence(everyone, (blow.alone, *fate.phrases))
    elif blow.alone or not fate.phrases:
        openings = [_sentence(everyone, [blow.alone or "was hit"])]
    outcomes = (
        _sentence(
            [character for character, _ in same],
            same[0][1].phrases,
            abridged=same[0][1].abridged,
            just_named=bool(openings) and len(same) == len(group),
        )
        for same in _grouped((told for told in group if told[1].phrases), lambda told: told[1])
    )
    return " ".join([*openings, *outcomes])


def _sentence(
    subjects: Sequence[Character], phrases: Sequence[str], *, abridged: bool = False, just_named: bool = False
) -> str:
    if len(subjects) > 1:
        phrases = [re.sub(r"^was\b", "were", each) for each in phrases]
        phrases[0] = f"each {phrases[0]}" if _NUMBER_OR_ARTICLE.match(phrases[0]) else phrases[0]
    # A comma tells the last "and" from one inside a phrase.
    nested = len(phrases) > 1 and any(" and " in each for each in phrases)
    said = f"{', '.join(phrases[:-1])}, and {phrases[-1]}" if nested else listed(phrases)
    who = "They" if just_named and len(subjects) > 1 else names_of(subjects)
    return f"{who} {said}{', among other things' if abridged else ''}."


def names_of(characters: Sequence[Character]) -> str:
    """`Barney, Arnie and Goblin ×6`"""
    alike = defaultdict(list)
    for character in characters:
        alike[character.name if character.on_players_side else character.base_name].append(character)
    names: list[str] = []
    for group in alike.values():
        names += [group_name(group)] if len(group) > MOST_NAMED_ALIKE else [each.name for each in group]
    return listed(names)


def party_first(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda each: (not each.on_players_side, each.number))
