"""The actions that the sample's story is told in, with characters by name and dice as a table types them."""

from typing import Any, TypeVar

from campaign.access import Viewer
from campaign.actions.characters import create_character
from campaign.actions.clock import pass_time
from campaign.actions.fights import next_turn
from campaign.actions.hits import apply_hit
from campaign.actions.notes import add_note
from campaign.actions.remedies import use_remedy
from campaign.actions.rolls import answer_roll
from campaign.actions.treatments import treat
from campaign.actions.write import Action, Result, Submission
from campaign.models import Character
from injuries.rules.case import Case
from injuries.rules.injury_points.conditions import PERMANENT
from injuries.rules.rolls import owed

R = TypeVar("R")


class StoryError(RuntimeError):
    """The rules no longer give what the story expects."""


class AverageDice:
    """For the rolls that the app makes by itself, so that nothing hangs on luck."""

    def roll(self, count: int, sides: int = 6) -> int:
        return count * (sides + 1) // 2


class Table:
    def __init__(self, gm: Viewer) -> None:
        self.gm = gm
        self.characters: dict[str, Character] = {}
        self.cases: dict[str, Case[Any]] = {}

    def do(self, action: Action[..., R], *about: object, **data: Any) -> Result[R]:
        result = action(self.gm, Submission(data, dice=AverageDice()), *about)
        for character, case in result.cases.items():
            self.characters[character.name], self.cases[character.name] = character, case
        return result

    def id_of(self, name: str) -> str:
        return self.characters[name].public_id

    def add(self, *sheets: dict[str, Any]) -> None:
        for sheet in sheets:
            self.do(create_character, **sheet)

    def note(self, text: str, *, secret: bool = False) -> None:
        self.do(add_note, text=text, secret=secret)

    def wait(self, length: str, **more: Any) -> None:
        if halted := self.do(pass_time, seconds=length, **more).reply.halted:
            raise StoryError(f"The clock halted: {halted}")

    def wait_for_roll(self) -> None:
        """Pass time until the party has a roll to make, within the hour."""
        self.do(pass_time, seconds="1h", halt="rolls")

    def turn_to(self, name: str) -> None:
        """Pass the turn until this fighter is up."""
        for _ in self.characters:
            fight = self.do(next_turn).viewer.campaign.current_fight
            if fight and self.characters[name].number in fight.up:
                return
        raise StoryError(f"{name} gets no turn.")

    def hit(self, attacker: str, attack: str, target: str, location: str, rolled: int, **more: Any) -> None:
        """A blow with one of the attacker's saved attacks."""
        [damage] = (each["damage"] for each in self.characters[attacker].attacks if each["name"] == attack)
        blow = {"attack": attack, "damage": damage, "location": location, "rolled": rolled}
        self.do(apply_hit, self.characters[target], attacker=self.id_of(attacker), **blow, **more)

    def treat(self, healer: str, kind: str, patient: str) -> None:
        """Give a treatment, and pass the time that it takes."""
        self.do(treat, self.characters[patient], kind=kind, healer=self.id_of(healer), wait=True)

    def use(self, healer: str, remedy: str, patient: str, **more: Any) -> None:
        self.do(use_remedy, self.characters[healer], remedy=remedy, character=self.id_of(patient), **more)

    def describe_harm(self, name: str, note: str) -> None:
        """Say what form a character's one permanent injury takes."""
        [harm] = self.cases[name].conditions(PERMANENT)
        character = self.characters[name]
        self.do(
            treat, character, kind="describe_condition", condition=character.id_of(harm.number), note=note
        )

    def roll(self, name: str, **totals: int) -> None:
        """Type the totals for a character's owed rolls, by kind."""
        for kind, total in totals.items():
            waiting = {due.event.key(): due for due in reversed(owed(self.cases[name]))}
            if kind not in waiting:
                raise StoryError(f"{name} owes no roll for {kind}, but {list(waiting)}.")
            self.do(answer_roll, self.characters[name], waiting[kind].number, total=total)
