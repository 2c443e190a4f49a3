"""The pieces that rulesets are made of: timers, rolls, actions and treatments.

Each is a small struct. Its fields are the data that is stored (or typed), and its methods are the rule.
Its key is its class name in lower case: `InternalBleeding` is `internal_bleeding`.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from injuries.rules.body import Location
from injuries.rules.case import Case
from injuries.rules.checks import Check, Outcome
from injuries.rules.fields import Role, fields_of
from injuries.rules.state import Bruise, Wound
from injuries.rules.words import label_of

C = TypeVar("C", bound=Case[Any])


class Turn(Enum):
    """In a fight, when in the patient's own next turn an event comes up. Outside one, a turn is a second."""

    START = auto()
    END = auto()


class Danger(NamedTuple):
    """Why the clock should halt before an event."""

    reason: str
    """Reads after the name: "is about to bleed to death"."""
    fatal: bool = False
    """It can kill outright, so the clock halts every time, and not just the first."""
    to_the_undying: bool = False
    """It holds even for somebody who is not `killable`."""
    treatable: bool = False
    """The worst that comes of it leaves time for a healer, so it is no reason to halt one who is at work."""


class Who(Enum):
    ANYONE = auto()
    """Any player may do it for any player's character."""
    OWNER = auto()
    GM = auto()


def _key(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


class Piece(Struct, Generic[C], omit_defaults=True, tag_field="kind", tag=_key):
    label: ClassVar[str] = ""
    """Its name on the page, where the class name will not do."""
    needs: ClassVar[Sequence[str]] = ()
    """The conditions of which the patient must have one, if it depends on any."""
    by_healer: ClassVar[bool] = False
    """It is a healer's work: any roll is theirs, and it stops if they fall."""

    @classmethod
    def key(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def title(cls) -> str:
        return cls.label or label_of(cls.key())

    @property
    def subject(self) -> int | None:
        """The wound or bruise that it is about, kept in a field named `wound`."""
        return getattr(self, "wound", None)


class Event(Piece[C]):
    """Something that falls due. It is withdrawn when its wound is gone or the patient is dead."""

    order: ClassVar[int] = 50
    """Among one patient's events in the same second, lower comes first."""
    turn: ClassVar[Turn | None] = None
    listed: ClassVar[bool] = True
    """Whether the sheet shows it under what comes next."""
    uses_skill: ClassVar[bool] = False
    """Whether its target shows a healer's skill."""
    deadly: ClassVar[bool] = False
    """It is only a way to die, so it is never owed by somebody who is not `killable`."""
    staggering: ClassVar[bool] = False
    """It is only a way to be shocked, stunned or knocked out, which the `unshakable` never are."""

    def caption(self, case: C) -> str:
        """Its name on this patient's sheet."""
        return self.title()

    def applies(self, case: C) -> bool:
        """Whether it still makes sense. Once it does not, it is withdrawn."""
        return not self.needs or case.has(*self.needs)

    def is_moot(self, case: C) -> bool:
        """Whether the patient's nature keeps it out of the queue."""
        if case.dropped and not self.by_healer:
            return True
        return (self.deadly and not case.killable) or (self.staggering and case.unshakable) or case.dormant

    def as_players_know_it(self) -> Self:
        """Itself, unless it carries something secret."""
        return self

    def danger(self, case: C) -> Danger | None:
        return None

    def warning(self, case: C) -> Danger | None:
        """The danger, unless it is of a death that cannot happen."""
        danger = self.danger(case)
        return danger if danger and (danger.to_the_undying or case.killable) else None


class Timer(Event[C]):
    """Happens by itself, with nothing asked of the table."""

    def fire(self, case: C) -> None:
        raise NotImplementedError


class Roll(Event[C]):
    """Owed from the moment it falls due until somebody answers it."""

    def check(self, case: C) -> Check:
        """The target, worked out from the patient's state as it is now. Changes nothing."""
        raise NotImplementedError

    def resolve(self, case: C, outcome: Outcome) -> None:
        raise NotImplementedError

    def waive(self, case: C) -> None:
        """The GM lets it go unrolled. A roll that others wait for owes them here."""


class Action(Piece[C]):
    """A button on the sheet. Its `about(...)` fields are the form."""

    who: ClassVar[Who] = Who.OWNER
    help: ClassVar[str] = ""
    for_party: ClassVar[bool] = False
    """Whether the GM can also do it for the whole party at once."""
    heals_freely: ClassVar[bool] = False
    """It makes a sheet better with no roll and no time, so a player needs leave to edit."""
    drastic: ClassVar[bool] = False
    """It does lasting harm, or may, so pages set it apart from ordinary treatment."""

    @classmethod
    def offered(cls, case: C) -> bool:
        """Whether it applies to this patient now."""
        if cls.needs:
            return not case.dead and case.has(*cls.needs)
        needs_wound = any(field.role is Role.WOUND and field.required for field in fields_of(cls))
        return not case.dead and (not needs_wound or bool(cls.subjects(case)))

    @classmethod
    def subjects(cls, case: C) -> Sequence[Wound[Any] | Bruise]:
        """The injuries that its `wound` field may name."""
        return case.wounds

    @classmethod
    def places(cls, case: C) -> Sequence[Location]:
        """The locations that its `location` field may name."""
        return case.body.locations

    @classmethod
    def initial(cls, case: C) -> dict[str, Any]:
        """What its form starts with, where that is not the fields' defaults."""
        return {}

    @classmethod
    def initial_for(cls, case: C, number: int) -> dict[str, Any]:
        """What its form starts with for the injury or condition with this number."""
        return {}

    def aimed(self, case: C) -> Self:
        """A copy with what was left blank filled in, where the patient's state decides it."""
        return self

    def repeats(self, event: Event[Any]) -> bool:
        """Whether something in the queue is this same work, under way already."""
        return event.key() == self.key() and event.subject == self.subject

    def staves_off(self, event: Event[Any]) -> bool:
        """Whether an event that is a danger when this work begins waits until it is done."""
        return False

    def perform(self, case: C) -> None:
        raise NotImplementedError


class FreeHealing(Action[C]):
    """Magic, a potion or a drug, which anyone may give with no roll and in no time."""

    who = Who.ANYONE
    heals_freely = True


class Treatment(Roll[C], Action[C]):
    """Started as an action, it waits in the queue for as long as it takes, and ends in the healer's roll."""

    who = Who.ANYONE
    order = 10
    by_healer = uses_skill = True

    def takes(self, case: C) -> int:
        """How many seconds it takes."""
        raise NotImplementedError

    def by(self, healer: C | None, *, own: bool) -> Self:
        """A copy that carries the healer's skill, unless one was typed. `own` is treating oneself.

        Raises RuleError where there is no skill to roll against.
        """
        raise NotImplementedError

    def charge(self, healer: C) -> None:
        """Take from the healer whatever it costs them."""

    def perform(self, case: C) -> None:
        case.start(self, self.takes(case))
