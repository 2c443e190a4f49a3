"""Which later entries stand on an entry, and so must go if it is undone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from django.db.models import Prefetch, QuerySet

from campaign.history.snapshots import campaign_at
from campaign.models import FINAL_KINDS, Campaign, Entry, Kind, Record

BATCH = 25
NEVER_IN_THE_WAY = (*FINAL_KINDS, Kind.NOTE)


@dataclass(frozen=True)
class Reach:
    """What some entries changed. Whatever changes any of it later depends on them."""

    characters: frozenset[int]
    parts: frozenset[str]
    everything: bool

    @classmethod
    def of(cls, entry: Entry) -> Self:
        characters = frozenset(record.character_id for record in entry.records.all())
        return cls(characters, parts_of(entry), _sweeping(entry))

    def __or__(self, other: "Reach") -> "Reach":
        if self.everything:
            return self
        return Reach(self.characters | other.characters, self.parts | other.parts, other.everything)


def dependents(entry: Entry) -> Iterator[Entry]:
    """The live ones, oldest first. Indexes find them, so the entries in between cost nothing."""
    reach, last = Reach.of(entry), entry
    while batch := _next_within(reach, last):
        for last in batch:
            yield last
            if (wider := reach | Reach.of(last)) != reach:
                reach = wider
                break


def latest_undo(campaign: Campaign) -> Entry | None:
    """The newest undo that has not been redone."""
    return campaign.entries.filter(kind=Kind.UNDO, undone_by=None).order_by("-number").first()


def parts_of(entry: Entry) -> frozenset[str]:
    """Which of the campaign's snapshots it holds."""
    return frozenset(part for part in ("play", "rules") if getattr(entry, part) is not None)


def _sweeping(entry: Entry) -> bool:
    """Everything after a clock step or a change of ruleset stands on it."""
    if entry.rules and not entry.elapsed and entry.number > 1:
        return bool(
            entry.rules["ruleset"] != campaign_at(entry.campaign, "rules", entry.number - 1)["ruleset"]
        )
    return bool(entry.elapsed)


def _next_within(reach: Reach, after: Entry) -> list[Entry]:
    entries = Entry.objects.filter(campaign_id=after.campaign_id)
    numbers = sorted(
        {
            number
            for rows in _touching(reach, entries)
            for number in rows.filter(number__gt=after.number)
            .order_by("number")
            .values_list("number", flat=True)[:BATCH]
        }
    )
    records = Prefetch("records", Record.objects.only("entry", "character"))
    return list(entries.filter(number__in=numbers[:BATCH]).order_by("number").prefetch_related(records))


def _touching(reach: Reach, entries: QuerySet[Entry]) -> list[QuerySet[Entry] | QuerySet[Record]]:
    """A query for each index that can find live entries within reach."""
    live = entries.filter(undone_by=None).exclude(kind__in=NEVER_IN_THE_WAY)
    if reach.everything:
        return [live]
    records = Record.objects.filter(character_id__in=reach.characters, entry__undone_by=None)
    return [
        records.exclude(entry__kind__in=NEVER_IN_THE_WAY),
        *(live.filter(**{f"{part}__isnull": False}) for part in reach.parts),
    ]
