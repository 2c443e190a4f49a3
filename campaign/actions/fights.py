"""Fights: who is in, whose turn it is, and the second that each round takes."""

from campaign.actions.change import Change
from campaign.actions.characters import set_status
from campaign.actions.errors import Conflict
from campaign.actions.turns import begin_turn, pass_turn
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.play import EndFightInput, FightOrderInput, StartFightInput
from campaign.models import Campaign, Kind, Status
from campaign.models.snapshots import Fight
from injuries.rules import play, turns
from injuries.rules.overview import state_of
from injuries.rules.summary import State
from injuries.rules.words import plural


def fight_as_shown(campaign: Campaign) -> object:
    """What a page shows of the fight, for the forms that start one, pass the turn and end it."""
    if fight := campaign.current_fight:
        return fight.number, fight.round, fight.turn
    fights = campaign.entries.filter(kind=Kind.FIGHT, undone_by=None).order_by("-number")
    return campaign.clock, fights.values_list("number", flat=True).first()


def start_as_shown(campaign: Campaign) -> object:
    """With who is hidden, since starting may reveal them."""
    hidden = campaign.characters.active().filter(hidden=True).order_by("number")
    return fight_as_shown(campaign), list(hidden.values_list("number", flat=True))


@writes(Kind.FIGHT)
def start_fight(change: Change) -> None:
    change.viewer.require_gm("start a fight")
    values = change.read(StartFightInput)
    if change.campaign.fight:
        raise Conflict("A fight is under way. End it first.")
    change.require_seen(
        start_as_shown(change.campaign), "Play has moved on since then, so no fight was started."
    )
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
    begin_turn(change, fighters[0])
    change.announce("started a fight")


@writes(Kind.TURN)
def reorder_fight(change: Change) -> None:
    """Also how characters join and leave. A round's first turn goes to whoever is put first during it."""
    fight = _under_way(change)
    change.require_seen(fight.number, "That fight is over, and another has begun. Open its turn order again.")
    values = change.read(FightOrderInput)
    fighters = change.open_numbered(fight.order)
    ids = list(dict.fromkeys(values["order"]))
    if "was" in values:
        ids = _merged(
            ids,
            list(dict.fromkeys(values["was"])),
            [fighters[each].public_id for each in fight.order if each in fighters],
        )
    cases = {each.number: change.case(each) for each in change.find(ids, "order")}
    if not cases:
        raise invalid("Nobody would be left in the fight.", "order")
    for number, case in cases.items():
        if number not in fight.order:
            turns.join_fight(case)
    place, order, turn = fight.order.index(fight.turn), list(cases), fight.turn
    if not any(
        turns.needs_turn(change.case(fighters[each])) for each in fight.order[:place] if each in fighters
    ):
        fight.turn = next((number for number in order if turns.needs_turn(cases[number])), order[0])
    elif turn not in order:
        fight.turn = next((number for number in fight.order[place:] if number in order), order[-1])
    if fight.turn != turn:
        begin_turn(change, change.open_numbered([fight.turn])[fight.turn])
    fight.order = order
    change.campaign.current_fight = fight
    change.entry.text = "changed the turn order"


def _merged(sent: list[str], was: list[str], now: list[str]) -> list[str]:
    """A three-way merge of the order that was sent and the present one. `was` is what the sender saw."""
    order = [each for each in sent if each in now or each not in was]
    stayed = [each for each in order if each in was]
    if stayed == [each for each in was if each in stayed]:
        moved_elsewhere = (each for each in now if each in stayed)
        order = [next(moved_elsewhere) if each in stayed else each for each in order]
    for place, each in enumerate(now):
        if each not in was and each not in order:
            order.insert(place, each)
    return order


@writes(Kind.TURN)
def next_turn(change: Change) -> None:
    """Players see the entry only for what it did to characters: a list of turns would count hidden NPCs."""
    fight = _under_way(change)
    change.read(Input)
    change.require_seen(
        fight_as_shown(change.campaign), "The turn has moved on already. Look at whose it is now."
    )
    if fight.turn not in change.open_numbered(fight.order):
        # Its holder is gone for good, and pages show the next fighter as up.
        pass_turn(change, fight)
    round_before = fight.round
    change.entry.actor = pass_turn(change, fight)
    if change.entry.actor is None:
        raise Conflict("Nobody is left to take a turn. End the fight.")
    change.entry.text = "passed the turn" if fight.round == round_before else f"began round {fight.round}"


@writes(Kind.FIGHT)
def end_fight(change: Change) -> None:
    """Owes the rolls that wait for a fight's end. It needs no turn order: many fights never have one."""
    change.viewer.require_gm("end a fight")
    values = change.read(EndFightInput)
    change.require_seen(
        fight_as_shown(change.campaign), "Play has moved on since then, so no fight was ended."
    )
    for character in change.open(change.campaign.characters.active()):
        case = change.case(character)
        turns.end_turn(case)
        play.end_fight(case)
        fallen = values["put_away_fallen"] and state_of(case) >= State.DOWN
        if character.npc and (fallen or (values["put_away"] and case.dead)):
            set_status(change, character, Status.ARCHIVED)
    fight, change.campaign.current_fight = change.campaign.current_fight, None
    change.announce("ended the fight" + (f" after {plural(fight.round, 'round')}" if fight else ""))


def _under_way(change: Change) -> Fight:
    change.viewer.require_gm("run a fight")
    if not (fight := change.campaign.current_fight):
        raise Conflict("No fight is under way.")
    return fight
