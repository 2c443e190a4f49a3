"""The fight under way, as one viewer may know it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from campaign.access import Viewer
from campaign.models import Campaign, Character
from campaign.models.snapshots import Fight
from campaign.roster import open_cases
from injuries.rules.case import Case
from injuries.rules.turns import needs_turn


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
    def name(self) -> str:
        """Of whoever is up: `Barney`, `Goblin ×6`."""
        return group_name(self.up) if self.up else ""

    @property
    def turns(self) -> list[list[Character]]:
        """The order, with those who share a turn together."""
        groups = {each: group for group in self.shared for each in group}
        return [group for each in self.order if (group := groups.get(each, [each]))[0] == each]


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
    living = [number for number in fight.order if number in cases and not cases[number].dead]
    ready = [number for number in living if needs_turn(cases[number])]
    had_theirs = {*fight.done, *fight.group_of(fight.turn)}
    if not new_round and (this_round := [number for number in ready if number not in had_theirs]):
        return NextUp(this_round[0], new_round=False)
    # With everyone out cold, the rounds still go by.
    return NextUp((ready or living)[0], new_round=True) if living else None


def taking_turn(fight: Fight, number: int, cases: Mapping[int, Case[Any]]) -> list[int]:
    """Who would be up if this fighter had the turn: they, and those of their group who can act."""
    others = (each for each in fight.group_of(number) if each != number and each in cases)
    return [number, *(each for each in others if needs_turn(cases[each]))]


def turn_order(
    campaign: Campaign, visible: Iterable[Character], cases: Mapping[Character, Case[Any]] | None = None
) -> TurnOrder | None:
    """`visible` are the characters in play from `viewer.characters()`. The rest leave no gap.

    Give their cases if they are open already.
    """
    if not (fight := campaign.current_fight):
        return None
    by_number = {character.number: character for character in visible}

    def seen(numbers: Iterable[int]) -> list[Character]:
        return [by_number[number] for number in numbers if number in by_number]

    order, up, ahead = seen(fight.order), seen(fight.up), False
    if not up:
        cases = cases or open_cases(campaign, order)
        numbered = {each.number: cases[each] for each in order}
        if following := up_after(fight, numbered):
            up, ahead = seen(taking_turn(fight, following.number, numbered)), following.new_round
    shared = [group for group in map(seen, fight.shared) if len(group) > 1]
    return TurnOrder(fight.round + ahead, campaign.clock + ahead, order, up, shared)


def next_up(
    campaign: Campaign, shown: TurnOrder, cases: Mapping[Character, Case[Any]] | None = None
) -> list[Character]:
    """Those who follow the turn that a viewer is shown, among the fighters whom they can see."""
    fight = campaign.current_fight
    if not (fight and shown.turn):
        return []
    cases = cases or open_cases(campaign, shown.order)
    numbered = {each.number: cases[each] for each in shown.order}
    done = [*fight.done, *fight.group_of(fight.turn)] if shown.round == fight.round else []
    following = up_after(replace(fight, turn=shown.turn.number, done=done), numbered)
    numbers = taking_turn(fight, following.number, numbered) if following else []
    return [each for each in shown.order if each.number in numbers and each not in shown.up]


def present_turn_order(viewer: Viewer) -> TurnOrder | None:
    columns = ("number", "public_id", "patient_id", "name", "owner_id")
    return turn_order(viewer.campaign, viewer.characters().active().only(*columns))
