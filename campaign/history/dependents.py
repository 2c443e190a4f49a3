"""The later entries that depend on an entry, and so must be undone with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from django.db.models import Prefetch, QuerySet

from campaign.access import Viewer
from campaign.history.snapshots import campaign_at
from campaign.models import FINAL_KINDS, Entry, Kind, Record

BATCH = 25
NEVER_DEPENDENT = (*FINAL_KINDS, Kind.NOTE)


@dataclass(frozen=True)
class Scope:
    """What some entries changed. Whatever changes any of it later depends on them."""

    characters: frozenset[int]
    parts: frozenset[str]
    everything: bool

    @classmethod
    def of(cls, entry: Entry) -> Self:
        characters = frozenset(record.character_id for record in entry.records.all())
        return cls(characters, parts_of(entry), _affects_everything(entry))

    def __or__(self, other: "Scope") -> "Scope":
        if self.everything:
            return self
        return Scope(self.characters | other.characters, self.parts | other.parts, other.everything)


def dependents(entry: Entry, *, secret: bool = True) -> Iterator[Entry]:
    """Its dependents that are not undone, oldest first. Indexes find them, however long the history.

    Without `secret`, a record that is only about secret effects makes no entry a dependent,
    unless it passed time.
    """
    scope, last = Scope.of(entry), entry
    while batch := _next_within(scope, last, secret=secret):
        for last in batch:
            yield last
            if (wider := scope | Scope.of(last)) != scope:
                scope = wider
                break


def latest_undo(viewer: Viewer) -> Entry | None:
    """The newest undo that they can see and that has not been redone."""
    return viewer.entries().filter(kind=Kind.UNDO, undone_by=None).first()


def parts_of(entry: Entry) -> frozenset[str]:
    """The names of the campaign snapshots that the entry holds: `play`, `rules`, both or neither."""
    return frozenset(part for part in ("play", "rules") if getattr(entry, part) is not None)


def _affects_everything(entry: Entry) -> bool:
    """Whether every later entry depends on it, as on a clock step or a change of ruleset."""
    if entry.rules and not entry.elapsed and entry.number > 1:
        return bool(
            entry.rules["ruleset"] != campaign_at(entry.campaign, "rules", entry.number - 1)["ruleset"]
        )
    return bool(entry.elapsed)


def _next_within(scope: Scope, after: Entry, *, secret: bool) -> list[Entry]:
    entries = Entry.objects.filter(campaign_id=after.campaign_id)
    numbers = sorted(
        {
            number
            for rows in _touching(scope, entries, secret=secret)
            for number in rows.filter(number__gt=after.number)
            .order_by("number")
            .values_list("number", flat=True)[:BATCH]
        }
    )
    records = Prefetch("records", Record.objects.only("entry", "character"))
    return list(entries.filter(number__in=numbers[:BATCH]).order_by("number").prefetch_related(records))


def _touching(
    scope: Scope, entries: QuerySet[Entry], *, secret: bool
) -> list[QuerySet[Entry] | QuerySet[Record]]:
    """Querysets that together find the live entries within the scope. Each can use one index."""
    live = entries.filter(undone_by=None).exclude(kind__in=NEVER_DEPENDENT)
    if scope.everything:
        return [live]
    records = Record.objects.filter(character_id__in=scope.characters, entry__undone_by=None)
    records = records if secret else records.exclude(secret=True, entry__elapsed=0)
    return [
        records.exclude(entry__kind__in=NEVER_DEPENDENT),
        *(live.filter(**{f"{part}__isnull": False}) for part in scope.parts),
    ]
