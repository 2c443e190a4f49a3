"""Telling what has happened to a patient."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from injuries.rules.case.base import CaseBase, D
from injuries.rules.facts import Fact, Rolled, Weight
from injuries.rules.state import Bruise, Wound
from injuries.rules.words import article


class ReportingMixin(CaseBase[D]):
    def named(self, injury: Wound[D] | Bruise) -> str:
        """`a Serious wound to the torso`"""
        return article(self.ruleset.name_injury(injury)) + self.where(injury.location)

    def marked(self, kind: str, location: str | None, note: str = "") -> str:
        """`crippled (left arm)`"""
        details = ", ".join(filter(None, [location and str(self.body[location]), note]))
        return self.ruleset.condition_kinds[kind].label.lower() + (f" ({details})" if details else "")

    def where(self, location: str | None) -> str:
        """` to the left arm`, or nothing for no location."""
        return f" to the {self.body[location]}" if location else ""

    def tell(
        self,
        text: str,
        *working: str,
        wound: int | None = None,
        weight: Weight = Weight.NOTABLE,
        secret: bool = False,
    ) -> None:
        if not self.world.reports:
            return
        self.log.add(Fact(text, self.now, weight, wound, working, secret=secret, follows=self.follows))
        if not secret and weight > self.weightiest:
            self.weightiest, self.headline = weight, text

    def aside(self, text: str, *working: str, wound: int | None = None, secret: bool = False) -> None:
        """Report something routine."""
        self.tell(text, *working, wound=wound, weight=Weight.ROUTINE, secret=secret)

    def alarm(self, text: str, *working: str, wound: int | None = None) -> None:
        """Report an emergency, such as falling unconscious."""
        self.tell(text, *working, wound=wound, weight=Weight.EMERGENCY)

    def tally(self, text: str, count: int = 1) -> None:
        """Report something that adds up over a clock step: "lost {} IP of blood"."""
        if self.world.reports:
            self.log.add(Fact(text, self.now, count=count, follows=self.follows))

    def roll(self, label: str, count: int = 1, sides: int = 6) -> int:
        """Roll dice that decide a detail and are not worth asking the table for."""
        total = self.world.dice.roll(count, sides)
        if self.world.reports:
            text = f"rolled {total} on {count}d{sides}"
            self.log.add_roll(Rolled("dice", label, text, self.now, total=total, follows=self.follows))
        return total

    @contextmanager
    def dice_in_secret(self, secret: bool) -> Iterator[None]:
        """If `secret`, the dice that are rolled meanwhile are for the GM alone."""
        earlier = len(self.log.rolls)
        yield
        for roll in self.log.rolls[earlier:] if secret else ():
            roll.secret = True
