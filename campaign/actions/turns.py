"""Passing the turn in a fight."""

from campaign.actions.change import Change
from campaign.models import Character
from campaign.models.snapshots import Fight
from campaign.turn_order import taking_turn, up_after
from injuries.rules import turns
from injuries.rules.clock import Halt
from injuries.services import due_by


def pass_turn(change: Change, fight: Fight) -> Character | None:
    """Returns whose turn it is now. If nobody is left to take one, the turn stays where it is."""
    fighters = change.open_numbered(fight.order)
    cases = {number: change.case(each) for number, each in fighters.items()}
    for number in fight.up:
        if number in cases and number not in fight.done:
            turns.end_turn(cases[number])
    following = up_after(fight, cases)
    if following is None:
        return None
    finished = {*fight.done, *fight.group_of(fight.turn)}
    if following.new_round:
        change.open(change.campaign.characters.active().filter(due_by(change.world.now + 1)))
        everyone = change.in_play()
        watched = [each for each in everyone if _is_watched(change, each)]
        turns.next_round(change.world, change.cases(everyone), cases.values(), watched=change.cases(watched))
        fight.round, fight.begun, finished = fight.round + 1, [], set()
        # The second that has passed may have changed who can act.
        following = up_after(fight, cases, new_round=True) or following
    fight.done = sorted(finished.union(fight.order[: fight.order.index(following.number)]))
    hand_turn(change, fight, following.number)
    return fighters[fight.turn]


def hand_turn(change: Change, fight: Fight, number: int) -> None:
    """Put this fighter up, with their group. In the rules, each one's turn begins only once a round."""
    group = change.open_numbered(fight.group_of(number))
    for each in taking_turn(fight, number, {key: change.case(member) for key, member in group.items()}):
        if each not in fight.begun:
            fight.begun.append(each)
            turns.begin_turn(change.case(group[each]), watched=_is_watched(change, group[each]))
    fight.turn = number
    change.campaign.current_fight = fight


def pass_vacant_turn(change: Change, fight: Fight) -> None:
    """Move the turn on if everyone who was taking it has left play."""
    if not change.open_numbered(fight.up):
        pass_turn(change, fight)


def _is_watched(change: Change, character: Character) -> bool:
    """Whether what could kill them waits, so that the table can act first."""
    return not character.npc and change.campaign.halt != Halt.NEVER
