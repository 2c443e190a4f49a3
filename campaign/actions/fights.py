"""Fights: who is in, whose turn it is, and the second that each round takes."""

from collections.abc import Collection, Sequence

from campaign.actions.change import Change
from campaign.actions.characters import set_status
from campaign.actions.errors import Conflict
from campaign.actions.turns import hand_turn, pass_turn, pass_vacant_turn
from campaign.actions.write import writes
from campaign.inputs.base import Input, invalid
from campaign.inputs.play import EndFightInput, FightOrderInput, GiveTurnInput, StartFightInput
from campaign.models import Campaign, Character, Kind, Status
from campaign.models.snapshots import Fight
from campaign.opponents import enemies, likely_fighters
from campaign.turn_order import by_speed, like_neighbors, likeness
from injuries.rules import play, turns
from injuries.rules.overview import state_of
from injuries.rules.summary import State
from injuries.rules.words import plural


def fight_as_shown(campaign: Campaign) -> object:
    """What a page shows of the fight, for the forms that start one, pass the turn and end it."""
    if fight := campaign.current_fight:
        return fight.number, fight.round, fight.turn, fight.done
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
        fighters = _default_fighters(change, values.get("encounter"))
    if not fighters:
        raise invalid("Add a character first.", "characters")
    fighters = by_speed(fighters)
    for fighter in fighters:
        turns.join_fight(change.case(fighter))
        if values["reveal"] and fighter.hidden:
            fighter.hidden = False
            change.case(fighter).aside("was revealed")
    change.entry.fight = change.entry.number
    fight = Fight(change.entry.number, [each.number for each in fighters], fighters[0].number)
    sharing = values.get("share_turns", any(each.encounter for each in fighters))
    fight.shared, fight.begun = _groups(fighters, split=[] if sharing else fighters), []
    hand_turn(change, fight, _first_able(change, fighters))
    change.announce("started a fight")


def _default_fighters(change: Change, encounter_id: str | None) -> list[Character]:
    """The party and the encounter, if there is one. Otherwise everyone alive."""
    cases = {each: change.case(each) for each in change.open_everyone()}
    encounter = change.viewer.encounters().get(encounter_id or "")
    if encounter_id and not (encounter and any(each.encounter == encounter.number for each in cases)):
        raise invalid("There is no such encounter in play.", "encounter")
    likely = likely_fighters(change.campaign, cases, encounter.number if encounter else None)
    if any(each.encounter for each in likely):
        return likely
    return [each for each, case in cases.items() if not case.dead]


def join_fight(change: Change, newcomers: Sequence[Character]) -> None:
    """If a fight is under way, each joins it after those like them, or else after those as fast."""
    if not (fight := change.campaign.current_fight):
        return
    present = change.open_numbered(fight.order)
    order = [present[number] for number in fight.order if number in present]
    for newcomer in newcomers:
        alike = [each for each in order if likeness(each) == likeness(newcomer)]
        ahead = alike or [each for each in order if each.basic_speed >= newcomer.basic_speed]
        order.insert(order.index(ahead[-1]) + 1 if ahead else 0, newcomer)
    _set_order(change, fight, order)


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
    if not (order := change.find(ids, "order")):
        raise invalid("Nobody would be left in the fight.", "order")
    _set_order(change, fight, order, change.find(values["split"], "split") if "split" in values else None)
    change.entry.text = "changed the turn order"


def _set_order(
    change: Change, fight: Fight, fighters: Sequence[Character], split: Collection[Character] | None = None
) -> None:
    """Without `split`, like NPCs who take separate turns go on doing so."""
    before = change.open_numbered(fight.order)
    if split is None:
        runs = like_neighbors(before[number] for number in fight.order if number in before)
        split = [run[0] for run in runs if len(fight.group_of(run[0].number)) == 1]
    cases = {each.number: change.case(each) for each in fighters}
    order, joining = list(cases), [number for number in cases if number not in fight.order]
    for number in joining:
        turns.join_fight(cases[number])
    acted = (before[number] for number in fight.done if number in before and number in fight.begun)
    first = next((number for number in fight.order if number in before and number not in fight.done), None)
    if first in fight.up and not any(acted):
        turn = _first_able(change, fighters)
        fight.done = []
    else:
        waiting = (number for number in fight.order if number not in fight.done)
        turn = next((number for number in (*fight.up, *waiting) if number in order), order[-1])
        # Whoever joins ahead of the turn has missed this round.
        fight.done = sorted({*fight.done, *(each for each in order[: order.index(turn)] if each in joining)})
    fight.order, fight.shared = order, _groups(fighters, split=split)
    hand_turn(change, fight, turn)


def _first_able(change: Change, fighters: Sequence[Character]) -> int:
    return next((each for each in fighters if turns.needs_turn(change.case(each))), fighters[0]).number


def _groups(fighters: Sequence[Character], *, split: Collection[Character]) -> list[list[int]]:
    """Like NPCs who are next to each other share a turn, unless they are like one of the `split`."""
    apart = set(map(likeness, split))
    runs = (run for run in like_neighbors(fighters) if likeness(run[0]) not in apart)
    return [[each.number for each in run] for run in runs]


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
    change.open_numbered(fight.order)
    # If its holder is gone for good, pages show the next fighter as up.
    pass_vacant_turn(change, fight)
    round_before = fight.round
    change.entry.actor = pass_turn(change, fight)
    if change.entry.actor is None:
        raise Conflict("Nobody is left to take a turn. End the fight.")
    change.entry.text = "passed the turn" if fight.round == round_before else f"began round {fight.round}"


@writes(Kind.TURN)
def give_turn(change: Change) -> None:
    """It ends nobody's turn and passes no time. Next turn goes back to the first who has yet to finish."""
    fight = _under_way(change)
    [fighter] = change.find([change.read(GiveTurnInput)["character"]], "character")
    change.require_seen(
        fight_as_shown(change.campaign), "The turn has moved on already. Look at whose it is now."
    )
    if fighter.number not in fight.order:
        raise invalid(f"{fighter.name} is not in the fight. Add them to the turn order first.", "character")
    if change.case(fighter).dead:
        raise invalid(f"{fighter.name} is past taking a turn.", "character")
    if fighter.number == fight.turn:
        raise Conflict(f"It is {fighter.name}'s turn already.")
    hand_turn(change, fight, fighter.number)
    change.entry.actor, change.entry.text = fighter, "gave the turn"


@writes(Kind.FIGHT)
def end_fight(change: Change) -> None:
    """Owes the rolls that wait for a fight's end. It needs no turn order: many fights never have one."""
    change.viewer.require_gm("end a fight")
    values = change.read(EndFightInput)
    change.require_seen(
        fight_as_shown(change.campaign), "Play has moved on since then, so no fight was ended."
    )
    cases = {each: change.case(each) for each in change.open_everyone()}
    beaten = enemies(change.campaign, cases) if values["put_away_enemies"] else []
    kept = change.find(values.get("keep", []), "keep")
    for character, case in cases.items():
        turns.end_turn(case)
        play.end_fight(case)
        fallen = values["put_away_fallen"] and state_of(case) >= State.DOWN
        finished = values["put_away"] and (case.dead or case.dropped)
        if character.npc and character not in kept and (fallen or finished or character in beaten):
            set_status(change, character, Status.ARCHIVED)
    fight, change.campaign.current_fight = change.campaign.current_fight, None
    change.announce("ended the fight" + (f" after {plural(fight.round, 'round')}" if fight else ""))


def _under_way(change: Change) -> Fight:
    change.viewer.require_gm("run a fight")
    if not (fight := change.campaign.current_fight):
        raise Conflict("No fight is under way.")
    return fight
