"""Passing the turn in a fight."""

from campaign.actions.change import Change
from campaign.models import Character
from campaign.models.snapshots import Fight
from campaign.turn_order import up_after
from injuries.rules import turns
from injuries.rules.clock import Halt
from injuries.services import due_by


def pass_turn(change: Change, fight: Fight) -> Character | None:
    """Returns whose turn it is now. If nobody is left to take one, the turn stays where it is."""
    fighters = change.open_numbered(fight.order)
    cases = {number: change.case(each) for number, each in fighters.items()}
    if fight.turn in cases:
        turns.end_turn(cases[fight.turn])
    following = up_after(fight, cases)
    if following is None:
        return None
    if following.new_round:
        change.open(change.campaign.characters.active().filter(due_by(change.world.now + 1)))
        everyone = change.in_play()
        watched = [each for each in everyone if _is_watched(change, each)]
        turns.next_round(change.world, change.cases(everyone), cases.values(), watched=change.cases(watched))
        fight.round += 1
        # The second that has passed may have changed who can act.
        following = up_after(fight, cases, new_round=True) or following
    fight.turn = following.number
    begin_turn(change, fighters[fight.turn])
    change.campaign.current_fight = fight
    return fighters[fight.turn]


def begin_turn(change: Change, character: Character) -> None:
    turns.begin_turn(change.case(character), watched=_is_watched(change, character))


def _is_watched(change: Change, character: Character) -> bool:
    """Whether what could kill them waits, so that the table can act first."""
    return not character.npc and change.campaign.halt != Halt.NEVER
