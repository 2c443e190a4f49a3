"""A patient's queue of rolls and timers."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from types import EllipsisType
from typing import TYPE_CHECKING, Any, TypeVar

from injuries.rules.case.base import D
from injuries.rules.case.conditions import ConditionsMixin
from injuries.rules.case.reporting import ReportingMixin
from injuries.rules.duration import spoken
from injuries.rules.errors import RuleError
from injuries.rules.state import Due

if TYPE_CHECKING:
    from injuries.rules.events import Event

E = TypeVar("E", bound="Event[Any]")

_NUMBER = attrgetter("number")


class QueueMixin(ConditionsMixin[D], ReportingMixin[D]):
    def owe(self, event: Event[Any], *, after: int = 0, secret: bool = False) -> None:
        """Queue a roll or a timer. Nothing falls due for the dead. Players never learn of a `secret` one."""
        if not (self.dead or event.is_moot(self)):
            number = self.next_number(secret=secret)
            secret |= self._secret and (event.uses_skill or not after)
            healer = self._healer if event.by_healer else None
            insort(self.injuries.dues, Due(number, self.now + after, event, secret, healer), key=_NUMBER)

    @contextmanager
    def tended_by(self, healer: int | None, *, secret: bool) -> Iterator[None]:
        """Meanwhile, new work is this healer's. `secret` covers it and the rolls that follow at once."""
        self._healer, self._secret = healer, secret
        try:
            yield
        finally:
            self._healer, self._secret = None, False

    def keep(self, event: Event[Any], *, after: int = 0) -> None:
        """Queue it if it applies, unless one of its kind is already waiting for the same wound."""
        kind = type(event)
        for due in self.injuries.dues:
            if isinstance(due.event, kind) and due.event.subject == event.subject:
                return
        if event.applies(self):
            self.owe(event, after=after)

    def keep_only(self, kind: type[Event[Any]], wanted: Sequence[tuple[Event[Any], int]]) -> None:
        """Make the queue hold just these events of a kind, each with the wait that it has if it is new.

        One pass serves any number of wounds. An event whose fields have changed starts its wait over.
        """
        waiting = self.pending(kind)
        if len(waiting) == len(wanted) <= 1 and (not wanted or waiting[0].event == wanted[0][0]):
            return
        missing = {(type(event), event.subject): (event, wait) for event, wait in wanted}
        for due in waiting:
            key = type(due.event), due.event.subject
            if key in missing and missing[key][0] == due.event:
                del missing[key]
            else:
                self.injuries.dues.remove(due)
        for event, wait in missing.values():
            self.owe(event, after=wait)

    def start(self, treatment: Event[Any], seconds: int) -> None:
        if self.dormant:
            raise RuleError("There is nothing to treat until the body comes back.")
        if self.pending(type(treatment), wound=treatment.subject):
            raise RuleError(f"{treatment.title()} is already under way.")
        self.owe(treatment, after=seconds)
        takes = f", {spoken(seconds)}" if seconds else ""
        self.tell(f"began treatment ({treatment.title()}{takes})", wound=treatment.subject)

    def pending(self, kind: type[E], *, wound: int | EllipsisType | None = ...) -> list[Due[E]]:
        found = []
        for due in self.injuries.dues:
            if isinstance(due.event, kind) and (wound is ... or wound == due.event.subject):
                found.append(due)
        return found

    def cancel(self, kind: type[Event[Any]], *, wound: int | EllipsisType | None = ...) -> None:
        for due in self.pending(kind, wound=wound):
            self.injuries.dues.remove(due)
