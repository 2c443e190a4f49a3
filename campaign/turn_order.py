"""The fight under way, as one viewer may know it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain, groupby, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from campaign.access import Viewer
from campaign.models import Campaign, Character
from campaign.models.character import CharacterQuerySet
from campaign.models.snapshots import Fight
from campaign.roster import open_cases
from injuries.rules.case import Case
from injuries.rules.turns import needs_turn

TURNS_LOOKED_AHEAD = 5


class NextUp(NamedTuple):
    number: int
    new_round: bool


@dataclass(frozen=True)
class TurnOrder:
    """During the turn of a hidden character, the viewer is shown the next turn that they can see."""

    round: int
    clock: int
    order: list[Character]
    up: list[Character]
    """Those who are taking the turn. Empty when nobody whom the viewer can see is left to take one."""
    shared: list[list[Character]]
    """The groups of two or more who take one turn together."""

    @property
    def turn(self) -> Character | None:
        return self.up[0] if self.up else None

    @property
    def up_ids(self) -> set[str]:
        return {each.public_id for each in self.up}

    @property
    def name(self) -> str:
        """Of whoever is up: `Barney`, `Goblin ×6`."""
        return group_name(self.up) if self.up else ""

    @property
    def turns(self) -> list[list[Character]]:
        """The order, with those who share a turn together."""
        groups = {each: group for group in self.shared for each in group}
        return [group for each in self.order if (group := groups.get(each, [each]))[0] == each]


class FighterCases(Mapping[int, Case[Any]]):
    """The fighters' cases, by number. Those that are still shut are opened together, if one is needed."""

    def __init__(
        self, campaign: Campaign, fighters: Iterable[Character], opened: Mapping[Character, Case[Any]]
    ) -> None:
        self._campaign, self._opened = campaign, dict(opened)
        self._fighters = {each.number: each for each in fighters}

    def __getitem__(self, number: int) -> Case[Any]:
        if (fighter := self._fighters[number]) not in self._opened:
            shut = (each for each in self._fighters.values() if each not in self._opened)
            self._opened |= open_cases(self._campaign, shut)
        return self._opened[fighter]

    def __iter__(self) -> Iterator[int]:
        return iter(self._fighters)

    def __len__(self) -> int:
        return len(self._fighters)


def group_name(group: Sequence[Character]) -> str:
    """`Goblin ×6`"""
    return f"{group[0].base_name} ×{len(group)}" if len(group) > 1 else group[0].name


def likeness(character: Character) -> tuple[str, Decimal] | int:
    """Equal for like NPCs, such as the copies of one template: one name but for its number, and one speed."""
    return character.number if character.on_players_side else (character.base_name, character.basic_speed)


def by_speed(characters: Iterable[Character]) -> list[Character]:
    """The fastest first. Of equals, player characters lead, and like NPCs stay together."""
    characters = sorted(characters, key=lambda each: each.number)
    first = {likeness(each): each.number for each in reversed(characters)}
    return sorted(characters, key=lambda each: (-each.basic_speed, each.npc, first[likeness(each)]))


def like_neighbors(order: Iterable[Character]) -> list[list[Character]]:
    """The runs of two or more like NPCs, who can share a turn."""
    return [run for _, alike in groupby(order, likeness) if len(run := list(alike)) > 1]


def up_after(fight: Fight, cases: Mapping[int, Case[Any]], *, new_round: bool = False) -> NextUp | None:
    """The first fighter who is still to have a turn, or with `new_round` the first of a round."""
    for each in _turns_to_come(fight):
        if (each.new_round or not new_round) and each.number in cases and needs_turn(cases[each.number]):
            return each
    # With everyone out cold, the rounds still go by.
    living = (number for number in fight.order if number in cases and not cases[number].dead)
    return next((NextUp(number, new_round=True) for number in living), None)


def _turns_to_come(fight: Fight) -> list[NextUp]:
    """The rest of this round and all of the next, whether or not each fighter can act."""
    had_theirs = {*fight.done, *fight.group_of(fight.turn)}
    this_round = [NextUp(number, new_round=False) for number in fight.order if number not in had_theirs]
    return this_round + [NextUp(number, new_round=True) for number in fight.order]


def up_soon(campaign: Campaign, visible: Iterable[Character]) -> list[Character]:
    """Those of the next few turns. Their cases are nearly always enough to tell who is next."""
    if not (fight := campaign.current_fight):
        return []
    seen = {each.number: each for each in visible}
    turns = dict.fromkeys(
        tuple(fight.group_of(each.number)) for each in _turns_to_come(fight) if each.number in seen
    )
    return [seen[number] for number in chain(*islice(turns, TURNS_LOOKED_AHEAD)) if number in seen]


def taking_turn(fight: Fight, number: int, cases: Mapping[int, Case[Any]]) -> list[int]:
    """Who would be up if this fighter had the turn: they, and those of their group who can act."""
    others = (each for each in fight.group_of(number) if each != number and each in cases)
    return [number, *(each for each in others if needs_turn(cases[each]))]


def turn_order(
    campaign: Campaign, visible: Iterable[Character], cases: Mapping[Character, Case[Any]] | None = None
) -> TurnOrder | None:
    """`visible` are the characters in play from `viewer.characters()`. The rest leave no gap.

    Give the cases that are open already.
    """
    if not (fight := campaign.current_fight):
        return None
    by_number = {character.number: character for character in visible}

    def seen(numbers: Iterable[int]) -> list[Character]:
        return [by_number[number] for number in numbers if number in by_number]

    order, up, ahead = seen(fight.order), seen(fight.up), False
    if not up:
        numbered = FighterCases(campaign, order, cases or {})
        if following := up_after(fight, numbered):
            up, ahead = seen(taking_turn(fight, following.number, numbered)), following.new_round
    shared = [group for group in map(seen, fight.shared) if len(group) > 1]
    return TurnOrder(fight.round + ahead, campaign.clock + ahead, order, up, shared)


def next_up(campaign: Campaign, shown: TurnOrder, cases: Mapping[Character, Case[Any]]) -> list[Character]:
    """Those who follow the turn that a viewer is shown, among the fighters whom they can see."""
    fight = campaign.current_fight
    if not (fight and shown.turn):
        return []
    numbered = FighterCases(campaign, shown.order, cases)
    done = [*fight.done, *fight.group_of(fight.turn)] if shown.round == fight.round else []
    following = up_after(replace(fight, turn=shown.turn.number, done=done), numbered)
    numbers = taking_turn(fight, following.number, numbered) if following else []
    return [each for each in shown.order if each.number in numbers and each not in shown.up]


def possible_fighters(viewer: Viewer) -> CharacterQuerySet:
    """Those in play whom they can see, with only the columns that a turn order needs."""
    return viewer.characters().active().only("number", "public_id", "patient_id", "name", "owner_id", "npc")


def present_turn_order(viewer: Viewer) -> TurnOrder | None:
    return turn_order(viewer.campaign, possible_fighters(viewer)) if viewer.campaign.fight else None
