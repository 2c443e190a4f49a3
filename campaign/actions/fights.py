"""Fights: who is in, whose turn it is, and the second that each round takes."""

from campaign.actions.change import Change
from campaign.actions.characters import set_status
from campaign.actions.clock import affected_by
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.play import EndFightInput, FightOrderInput, StartFightInput
from campaign.models import Audience, Character, Kind, Status
from campaign.models.snapshots import Fight
from injuries.rules import play, turns
from injuries.rules.overview import state_of
from injuries.rules.summary import State
from injuries.rules.words import plural


@writes(Kind.FIGHT)
def start_fight(change: Change) -> None:
    change.viewer.require_gm("start a fight")
    values = change.read(StartFightInput)
    if change.campaign.fight:
        raise Conflict("A fight is under way. End it first.")
    if "characters" in values:
        fighters = change.find(list(dict.fromkeys(values["characters"])), "characters")
    else:
        fighters = [
            each for each in change.open(change.campaign.characters.active()) if not change.case(each).dead
        ]
    if not fighters:
        raise invalid("Add a character first.", "characters")
    fighters.sort(key=lambda each: (-each.basic_speed, each.npc, each.number))
    for fighter in fighters:
        turns.join_fight(change.case(fighter))
        if values["reveal"] and fighter.hidden:
            fighter.hidden = False
            change.case(fighter).aside("was revealed")
    change.entry.fight = change.entry.number
    change.campaign.current_fight = Fight(
        change.entry.number, [each.number for each in fighters], fighters[0].number
    )
    turns.begin_turn(change.case(fighters[0]))
    change.entry.audience, change.entry.text = Audience.TABLE, "started a fight"


@writes(Kind.TURN)
def reorder_fight(change: Change) -> None:
    """Also how characters join and leave."""
    fight = _under_way(change)
    order = [
        each.number
        for each in change.find(list(dict.fromkeys(change.read(FightOrderInput)["order"])), "order")
    ]
    for character in change.characters.values():
        if character.number not in fight.order:
            turns.join_fight(change.case(character))
    if fight.turn not in order:
        later = fight.order[fight.order.index(fight.turn) :]
        fight.turn = next((number for number in later if number in order), order[-1])
        for character in change.characters.values():
            if character.number == fight.turn:
                turns.begin_turn(change.case(character))
    fight.order = order
    change.campaign.current_fight = fight
    change.entry.text = "changed the turn order"


@writes(Kind.TURN)
def next_turn(change: Change) -> None:
    """Players see the entry only for what it did to characters: a list of turns would count hidden NPCs."""
    fight = _under_way(change)
    change.read(Input)
    fighters = _fighters(change, fight)
    if fight.turn in fighters:
        turns.end_turn(change.case(fighters[fight.turn]))
    cases = {number: change.case(fighters[number]) for number in fight.order if number in fighters}
    living = [number for number, case in cases.items() if not case.dead]
    if not living:
        raise Conflict("Nobody is left to take a turn. End the fight.")

    def waiting(numbers: list[int]) -> list[int]:
        return [number for number in numbers if number in cases and turns.needs_turn(cases[number])]

    later = waiting(fight.order[fight.order.index(fight.turn) + 1 :])
    if not later:
        everyone = affected_by(change, change.world.now + 1)
        turns.next_round(change.world, change.cases(everyone), cases.values())
        fight.round += 1
    # With everyone out cold, the rounds still go by.
    fight.turn = (later or waiting(living) or living)[0]
    turns.begin_turn(change.case(fighters[fight.turn]))
    change.campaign.current_fight = fight
    change.entry.actor = fighters[fight.turn]
    change.entry.text = "passed the turn" if later else f"began round {fight.round}"


@writes(Kind.FIGHT)
def end_fight(change: Change) -> None:
    """Owes the rolls that wait for a fight's end. It needs no turn order: many fights never have one."""
    change.viewer.require_gm("end a fight")
    values = change.read(EndFightInput)
    for character in change.open(change.campaign.characters.active()):
        case = change.case(character)
        turns.end_turn(case)
        play.end_fight(case)
        fallen = values["put_away_fallen"] and state_of(case) >= State.DOWN
        if character.npc and (fallen or (values["put_away"] and case.dead)):
            set_status(change, character, Status.ARCHIVED)
    fight, change.campaign.current_fight = change.campaign.current_fight, None
    change.entry.audience = Audience.TABLE
    change.entry.text = "ended the fight" + (f" after {plural(fight.round, 'round')}" if fight else "")


def _under_way(change: Change) -> Fight:
    change.viewer.require_gm("run a fight")
    if not (fight := change.campaign.current_fight):
        raise Conflict("No fight is under way.")
    return fight


def _fighters(change: Change, fight: Fight) -> dict[int, Character]:
    return {
        each.number: each
        for each in change.open(change.campaign.characters.active().filter(number__in=fight.order))
    }
