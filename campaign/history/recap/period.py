"""The entries and records that a recap covers, and how things stood on either side of them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from campaign.history.parts import Part, read_parts
from campaign.history.past import PastState, state_at
from campaign.history.selection import Selection
from campaign.history.snapshots import standing, with_true_injuries
from campaign.models import Character, Record
from campaign.models.history import UNDO_KINDS
from injuries.rules.readings import Reading
from injuries.rules.summary import State

MOST_ENTRIES = 5000
MOST_RECORDS = 10_000


class CoveredEntry(NamedTuple):
    number: int
    public_id: str
    kind: str
    clock: int
    elapsed: int
    fight: int | None
    actor: int | None
    created: datetime
    author: str
    audience: str
    note: str


class Outset(NamedTuple):
    """How a character came to a period."""

    reading: Reading = Reading(0, State.UNHURT, 0, 0, 0)
    counter: int = 0
    """Whatever is on their sheet with a higher number came later."""


class Period:
    """The newest of a selection's entries that still stand, within the limits. Its viewer sees them all."""

    def __init__(self, selection: Selection) -> None:
        self.selection, self.viewer = selection, selection.viewer
        self._records = self.viewer.records()
        live = selection.entries().filter(undone_by=None).exclude(kind__in=UNDO_KINDS)
        found = [CoveredEntry(*row) for row in live.values_list(*CoveredEntry._fields)[: MOST_ENTRIES + 1]]
        kept, touched = found[:MOST_ENTRIES], []
        if kept:
            records = standing(self._records_from(kept[-1].number)).order_by("-number")
            touched = list(records.values_list("number", "character")[: MOST_RECORDS + 1])
        if len(touched) > MOST_RECORDS:
            kept = [each for each in kept if each.number > touched[-1][0]] or kept[:1]
        self.entries = kept[::-1]
        self.complete = len(kept) == len(found)
        self.ids = {each.number: each.public_id for each in kept}
        self.characters = {character for number, character in touched if number in self.ids}
        """The keys of those who have a part in it."""

    def parts(self) -> Iterator[Part]:
        """With logs that hold only what the viewer may know."""
        records = self._records_from(self.entries[0].number)
        for part in read_parts(self.viewer.campaign, records):
            if part.entry.number in self.ids:
                part.log = self.viewer.share_of(part.log)
                yield part

    def outsets(self, characters: Iterable[Character]) -> dict[int, Outset]:
        """By key. Any who were made since are left out."""
        first = self.entries[0]
        earlier = with_true_injuries(Record.objects.filter(character=OuterRef("pk"), number__lt=first.number))
        newest = Character.objects.filter(pk__in=[each.pk for each in characters]).values(
            record=Subquery(earlier.order_by("-number").values("pk")[:1])
        )
        rows = Record.objects.filter(pk__in=newest).values_list(
            "character", "injuries__counter", "state", "injury", "bloodloss", "fatigue"
        )
        return {
            key: Outset(Reading(first.clock - first.elapsed, State(state), *totals), counter or 0)
            for key, counter, state, *totals in rows
        }

    def state_after(self, characters: Iterable[Character]) -> PastState:
        """How it left them, without whatever has been undone since."""
        whole = Character.objects.filter(pk__in=[each.pk for each in characters])
        last, undos = self.selection.last, self.viewer.campaign.entries.filter(kind__in=UNDO_KINDS)
        # For `exists`, PostgreSQL expects an early match and reads the whole table in place of the index.
        revised = undos.filter(number__gt=last, target__lte=last).count() > 0
        return state_at(self.viewer, last, whole, hindsight=revised)

    def starts(self, end: int) -> list[int]:
        """The game time at which each entry began, given the time at the end.

        A note that outlasted an undone step of the clock is stamped too late. The next entry corrects it.
        """
        stamps = (each.clock - each.elapsed for each in reversed(self.entries))
        return list(accumulate(stamps, min, initial=end))[:0:-1]

    def _records_from(self, number: int) -> QuerySet[Record]:
        numbers = (number, self.selection.last)
        return self._records.filter(entry__campaign=self.viewer.campaign, entry__number__range=numbers)
