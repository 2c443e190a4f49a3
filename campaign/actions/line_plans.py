"""Turns a quick line into a call of one of the actions. Only what the viewer may see can be named."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from campaign.access import Sight, Viewer
from campaign.actions import fights, rolls, undo
from campaign.actions.errors import Conflict
from campaign.actions.seen import fingerprint
from campaign.history.dependents import latest_undo
from campaign.history.descriptions import describe_entries
from campaign.inputs.effects import as_choice
from campaign.models import Character
from campaign.quickline.commands import (
    Adjust,
    Adjustment,
    AnswerRoll,
    EndEffect,
    GiveTurn,
    PassTime,
    Person,
    RollAll,
    Scene,
    Simple,
    StartEffect,
    Strike,
)
from campaign.quickline.parser import parse
from campaign.quickline.reading import ambiguous
from campaign.quickline.wording import describe
from campaign.readmodel.effects import read_attacks
from campaign.readmodel.items import read_roll
from campaign.readmodel.presets import presets_for
from campaign.roster import open_cases
from campaign.turn_order import turn_order
from injuries.rules.dice import Dice
from injuries.rules.errors import RuleError

# The kinds of treatment that each may be. A ruleset has one of them.
TREATMENTS = {
    Adjustment.HEAL: ("heal",),
    Adjustment.SPEND_FP: ("spend_fatigue", "spend_effort"),
    Adjustment.REGAIN_FP: ("regain_fatigue", "regain_effort"),
}


class Verb(StrEnum):
    HIT = auto()
    TREAT = auto()
    START_EFFECT = auto()
    START_GROUP_EFFECT = auto()
    END_EFFECT = auto()
    END_PARTY_EFFECT = auto()
    ANSWER_ROLL = auto()
    ROLL_ALL = auto()
    PASS_TIME = auto()
    START_FIGHT = auto()
    NEXT_TURN = auto()
    GIVE_TURN = auto()
    END_FIGHT = auto()
    UNDO = auto()
    REDO = auto()


class Call(Struct, omit_defaults=True):
    """An action, what it is about, and its input."""

    verb: Verb
    data: dict[str, Any] = {}
    character: str | None = None
    number: int | None = None
    """Of the character's roll or effect."""
    entry: str | None = None
    seen: str = ""


@dataclass
class Plan:
    call: Call
    reading: str
    """The line in full."""
    detail: str = ""


class Planner:
    def __init__(self, viewer: Viewer, dice: Dice) -> None:
        self.viewer, self.dice = viewer, dice
        self.cases = open_cases(viewer.campaign, viewer.characters().active().with_owners())
        self.characters = {each.public_id: each for each in self.cases}

    def plan(self, text: str) -> Plan:
        """Raises RuleError."""
        labels = {key: each.label for key, each in presets_for(self.viewer).items()}
        scene = Scene([self._person(each) for each in self.cases], labels)
        command, detail = parse(text, scene), ""
        match command:
            case Simple.UNDO | Simple.REDO:
                call, detail = self._undo(redo=command is Simple.REDO)
            case Simple():
                call = self._fight(Verb[command.name])
            case GiveTurn(target):
                call = self._fight(Verb.GIVE_TURN, character=target.id)
            case PassTime(seconds):
                call = Call(Verb.PASS_TIME, {"seconds": seconds})
            case Strike():
                command = self._with_attacker(command)
                call = self._strike(command)
            case StartEffect():
                call = self._start_effect(command)
            case EndEffect():
                call = self._end_effect(command)
            case AnswerRoll():
                call, detail = self._answer(command)
            case RollAll():
                call, detail = self._roll_all(command)
            case Adjust():
                call, detail = self._adjust(command)
        reading = describe(command, scene)
        if isinstance(command, Adjust) and command.how is not Adjustment.HEAL:
            reading = f"{reading.removesuffix('FP')}{self.viewer.campaign.engine.case.fatigue_unit}"
        return Plan(call, reading, detail)

    def _person(self, character: Character) -> Person:
        viewer, case = self.viewer, self.cases[character]
        if viewer.sight(character) is not Sight.FULL:
            return Person(character.public_id, character.name, in_party=not character.npc)
        return Person(
            character.public_id,
            character.name,
            case.body,
            attacks=[(each["name"], each["damage"]) for each in character.attacks],
            effects=[each.definition.name for each in viewer.effects(case)],
            in_party=not character.npc,
        )

    def _fight(self, verb: Verb, **data: str) -> Call:
        self.viewer.require_gm("run a fight")
        if verb is Verb.START_FIGHT:
            shown = fights.start_as_shown(self.viewer.campaign)
            return Call(verb, {"share_turns": True}, seen=fingerprint(shown))
        return Call(verb, data, seen=fingerprint(fights.fight_as_shown(self.viewer.campaign)))

    def _undo(self, *, redo: bool) -> tuple[Call, str]:
        verb = Verb.REDO if redo else Verb.UNDO
        entry = latest_undo(self.viewer) if redo else undo.last_action(self.viewer, undos=False)
        if entry is None:
            raise Conflict(f"There is nothing to {verb}.")
        [described] = describe_entries(self.viewer, [entry])
        detail = described.summary if redo else f"{described.headline}. {described.summary}"
        return Call(verb, entry=entry.public_id), detail.strip()

    def _with_attacker(self, strike: Strike) -> Strike:
        """As in the hit form, a blow that names no attacker is by whoever has the turn."""
        fight = turn_order(self.viewer.campaign, self.cases, self.cases)
        if (
            strike.attacker
            or "fall" in strike.flags
            or strike.yards is not None
            or not (fight and fight.turn)
        ):
            return strike
        hit_too = any(person.id == fight.turn.public_id for person, _ in strike.targets)
        return strike if hit_too else replace(strike, attacker=self._person(fight.turn))

    def _strike(self, strike: Strike) -> Call:
        given = {
            "damage": strike.damage and str(strike.damage),
            "yards": strike.yards,
            "rolled": strike.rolled,
            "effect": strike.preset,
            "attacker": strike.attacker and strike.attacker.id,
        }
        data: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        data |= dict.fromkeys(sorted(strike.flags), True)
        if strike.attacker and strike.attack is not None:
            attack = read_attacks(self.viewer, self.characters[strike.attacker.id])[strike.attack]
            data["attack"] = attack["name"]
            if "effect" in attack:
                data.setdefault("effect", as_choice(attack["effect"]))
        data["hits"] = [{"character": person.id, "location": key} for person, key in strike.targets]
        return Call(Verb.HIT, data, strike.targets[0][0].id)

    def _start_effect(self, command: StartEffect) -> Call:
        data: dict[str, Any] = {"preset": command.preset} | (
            {"lasts": command.lasts} if command.lasts else {}
        )
        ids = [each.id for each in command.targets]
        if ids[1:]:
            return Call(Verb.START_GROUP_EFFECT, data | {"characters": ids})
        return Call(Verb.START_EFFECT, data, ids[0])

    def _end_effect(self, command: EndEffect) -> Call:
        if command.target is None:
            return Call(Verb.END_PARTY_EFFECT, {"name": command.name})
        character = self.characters[command.target.id]
        running = self.viewer.effects(self.cases[character])
        first, *others = (each for each in running if each.definition.name == command.name)
        if others:
            raise RuleError(
                f"{character.name} is under {command.name} more than once. Choose on their sheet."
            )
        return Call(Verb.END_EFFECT, character=character.public_id, number=first.number)

    def _answer(self, command: AnswerRoll) -> tuple[Call, str]:
        """A sheet's rolls are made in order, so it is the first. A treatment's is its healer's."""
        viewer = self.viewer
        owed = [(each, due) for each, case in self.cases.items() for due in viewer.to_answer(each, case)]
        if roller := command.roller:
            theirs = [
                (each, due) for each, due in owed if (viewer.healer_of(due) or each).public_id == roller.id
            ]
            owed = theirs or [(each, due) for each, due in owed if each.public_id == roller.id]
        firsts = dict(reversed(owed))
        found = [(each, due, read_roll(viewer, each, self.cases[each], due)) for each, due in firsts.items()]
        if not found:
            raise Conflict(
                f"{roller.name} owes no roll of yours now." if roller else "No rolls of yours are owed now."
            )
        if found[1:]:
            raise ambiguous("That roll", [f"{each.name}'s {roll.label}" for each, _, roll in reversed(found)])
        [(character, due, roll)] = found
        given = {"total": command.total, "ruling": command.ruling, "target": roll.target}
        data = {name: value for name, value in given.items() if value is not None}
        call = Call(Verb.ANSWER_ROLL, data, character.public_id, due.number)
        return call, f"{character.name}: {roll.label}. {roll.prompt}."

    def _roll_all(self, command: RollAll) -> tuple[Call, str]:
        only = command.target and command.target.id
        cases = {each: case for each, case in self.cases.items() if only in (None, each.public_id)}
        owed = Counter(
            f"{each.name}: {due.event.caption(case)}"
            for each, case in cases.items()
            for due in self.viewer.to_answer(each, case)
        )
        seen = fingerprint(rolls.answerable(self.viewer, cases))
        detail = " ".join(f"{roll}{f' ×{count}' if count > 1 else ''}." for roll, count in owed.items())
        return Call(Verb.ROLL_ALL, {"character": only} if only else {}, seen=seen), detail

    def _adjust(self, command: Adjust) -> tuple[Call, str]:
        kinds, amount = self.viewer.campaign.engine.action_kinds, command.amount
        if not (kind := next((each for each in TREATMENTS[command.how] if each in kinds), None)):
            raise RuleError("These rules have no such thing. Use the sheet.")
        points, detail = amount.total(0), ""
        if amount.dice:
            points = max(amount.total(self.dice.roll(amount.dice, amount.sides)), 1)
            detail = f"Rolled {points} on {amount}."
        return Call(Verb.TREAT, {"kind": kind, "points": points}, command.target.id), detail
