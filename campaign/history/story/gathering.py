"""Sorting entries into episodes, and each fact into the episode that it belongs to.

Only what the viewer may see is read, so nothing hidden can shape an episode.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, takewhile

from django.db.models import IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from campaign.access import Sight
from campaign.history.descriptions import DESCRIBED_COLUMNS, UNUSED_COLUMNS, known_log
from campaign.history.search import LONGEST_OWED
from campaign.history.selection import Selection
from campaign.history.timeline import MOST_PARTS
from campaign.models import Character, Entry, Kind, Record
from injuries.rules.facts import Log, Weight
from injuries.rules.summary import State

TOLD_KINDS = (
    *(Kind.HIT, Kind.ROLL, Kind.TREATMENT, Kind.EFFECT, Kind.BY_HAND),
    *(Kind.CLOCK, Kind.FIGHT, Kind.TURN, Kind.NOTE),
)


@dataclass
class Thread:
    """One character's part in an episode."""

    record: Record
    """The latest that it draws on."""
    log: Log = field(default_factory=Log)
    """Empty, if the viewer knows only the character's state."""
    hit: bool = False
    in_a_word: bool = False

    @property
    def is_eventful(self) -> bool:
        return self.in_a_word or any(fact.weight > Weight.ROUTINE for fact in self.log.facts)

    @property
    def unhurt_since(self) -> int:
        """When they last came to be unhurt, or 0 if that was not kept."""
        unhurt = takewhile(lambda each: each.state is State.UNHURT, reversed(self.log.readings))
        return min((each.at for each in unhurt), default=0)

    def extend(self, later: "Thread") -> None:
        self.record = max(self.record, later.record, key=lambda record: record.number)
        self.hit |= later.hit
        self.log.hits += later.log.hits
        self.log.facts += later.log.facts
        self.log.rolls += later.log.rolls
        self.log.readings += later.log.readings
        self.log.more_facts += later.log.more_facts
        self.log.more_rolls += later.log.more_rolls


@dataclass
class Episode:
    """An entry and what came of it, or a run of entries that are told as one."""

    run: list[Entry]
    """Oldest first."""
    records: list[Record]
    """The first entry's."""
    threads: dict[Character, Thread] = field(default_factory=dict)
    late: list[Entry] = field(default_factory=list)
    """The entries that hold its late rolls."""

    @property
    def head(self) -> Entry:
        return self.run[0]

    @property
    def entries(self) -> list[Entry]:
        return sorted({*self.run, *self.late}, key=lambda entry: entry.number)

    @property
    def elapsed(self) -> int:
        return self.run[-1].clock - self.head.clock + self.head.elapsed

    @property
    def is_eventful(self) -> bool:
        """Whether the story has anything to say of it."""
        head = self.head
        if head.kind not in TOLD_KINDS:
            facts = (fact for thread in self.threads.values() for fact in thread.log.facts)
            return head.target is None and any(fact.weight is Weight.EMERGENCY for fact in facts)
        if head.kind in (Kind.ROLL, Kind.TURN, Kind.CLOCK):
            passed = head.kind == Kind.CLOCK and self.elapsed > 0
            return passed or any(thread.is_eventful for thread in self.threads.values())
        return True

    def add(self, thread: Thread) -> None:
        character = thread.record.character
        if character in self.threads:
            self.threads[character].extend(thread)
        else:
            self.threads[character] = thread


def for_gathering(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """With only the columns that a story needs, and each entry's `round`."""
    played = Entry.objects.filter(campaign=OuterRef("campaign"), play__isnull=False)
    latest = played.filter(number__lte=OuterRef("number")).order_by("-number")
    return entries.defer(*UNUSED_COLUMNS).annotate(
        round=Subquery(latest.values(round=Cast(KT("play__fight__round"), IntegerField()))[:1])
    )


class Gathering:
    """The episodes of some entries, and those of the earlier entries that their rolls go back to."""

    def __init__(self, selection: Selection, entries: Sequence[Entry], *, in_order: bool = False) -> None:
        """Give the entries newest first. If they are about too many characters, the oldest are left out.

        With `in_order`, no other entry is read, and a roll joins its blow only if nothing came between them.
        """
        self.selection, self.viewer = selection, selection.viewer
        records = self._read_own(entries)
        reached = records[-1].number if len(records) > MOST_PARTS else 0
        self.entries = [each for each in entries if each.number > reached] or list(entries[:1])
        """Those that were read."""
        by_number = {each.number: each for each in self.entries}
        records = [each for each in records if each.number in by_number]
        records += [] if in_order else self._read_causes(records, by_number)
        heads = dict(by_number)
        records += [] if in_order else self._read_late_rolls(records, by_number)
        records.sort(key=lambda record: (record.number, record.pk))
        self.cast = self._read_cast(records, heads.values())
        """Those in the episodes, by key, their healers, and the fighters of any fight that begins in one."""
        own = defaultdict(list)
        for record in records:
            record.entry, record.character = by_number[record.number], self.cast[record.character_id]
            own[record.number].append(record)
        for entry in by_number.values():
            entry.actor = self.cast.get(entry.actor_id or 0)
        self.episodes = {number: Episode([heads[number]], own[number]) for number in sorted(heads)}
        """One for each entry, oldest first."""
        self._sort_facts(records, in_order=in_order)

    @cached_property
    def _records(self) -> QuerySet[Record]:
        records = self.viewer.records().only(
            "entry", "character", "number", "log", "secret", "follows", "state"
        )
        return records.filter(character=self.selection.character) if self.selection.character else records

    def _read_own(self, entries: Sequence[Entry]) -> list[Record]:
        # The numbers say nothing more, but without them SQLite may read all of a character's records.
        own = {each.pk: each.number for each in entries if not each.target}
        records = self._records.filter(entry__in=own, number__in=own.values())
        return list(records.order_by("-number")[: MOST_PARTS + 1])

    def _read_causes(self, records: Sequence[Record], entries: dict[int, Entry]) -> list[Record]:
        """Adds their entries to `entries`."""
        numbers = {number for record in records for number in _causes_of(record)} - entries.keys()
        if not (numbers := {each for each in numbers if each >= self.selection.first}):
            return []
        # One that is hidden has no records for this viewer, so no roll goes back to it.
        causes = list(for_gathering(Entry.objects.filter(campaign=self.viewer.campaign, number__in=numbers)))
        entries |= {each.number: each for each in causes}
        return self._read_own(causes)

    def _read_late_rolls(self, records: Sequence[Record], entries: dict[int, Entry]) -> list[Record]:
        """Those in other entries, which it adds to `entries`."""
        characters, near = {each.character_id for each in records}, Q()
        for first, last in _spans(sorted({each.number for each in records})):
            # A record is indexed by its earliest cause, which may come before the one that is wanted.
            reach = {
                "follows__range": (first - LONGEST_OWED, last),
                "number__range": (first, last + LONGEST_OWED),
            }
            near |= Q(character__in=characters, **reach)
        if not near:
            return []
        rolls = self._records.filter(near, entry__undone_by=None).exclude(number__in=list(entries))
        late = [each for each in rolls[:MOST_PARTS] if entries.keys() & _causes_of(each)]
        holders = Entry.objects.filter(pk__in={each.entry_id for each in late})
        entries |= {each.number: each for each in holders.defer(*UNUSED_COLUMNS)}
        return late

    def _read_cast(self, records: Sequence[Record], entries: Iterable[Entry]) -> dict[int, Character]:
        keys = {each.character_id for each in records}
        numbers = {number for each in records for number in healers_of(each)}
        for entry in entries:
            keys.add(entry.actor_id or 0)
            numbers.update(fighters_at_start(entry))
        cast = Character.objects.filter(Q(pk__in=keys) | Q(number__in=numbers), campaign=self.viewer.campaign)
        return {each.pk: each for each in cast.only(*DESCRIBED_COLUMNS)}

    def _sort_facts(self, records: Sequence[Record], *, in_order: bool) -> None:
        present = {(each.character_id, each.number) for each in records if not each.entry.undone}
        for record in records:
            causes = {each for each in _causes_of(record) if (record.character_id, each) in present}
            if in_order:
                causes &= {self._event_before(record.number)}
            for number, thread in self._threads_of(record, set() if record.entry.undone else causes).items():
                if episode := self.episodes.get(number):
                    episode.add(thread)
                    episode.late += [record.entry] if number != record.number else []

    def _event_before(self, number: int) -> int:
        """The number of the latest earlier entry that is told and is neither a roll nor a turn, or 0."""
        kinds = set(TOLD_KINDS) - {Kind.ROLL, Kind.TURN}
        earlier = (each for each in self.entries if each.number < number and not each.undone)
        return next((each.number for each in earlier if each.kind in kinds), 0)

    def _threads_of(self, record: Record, causes: set[int]) -> dict[int, Thread]:
        """A record's share of each episode, by the number of the episode's entry."""
        hit = bool(record.log.get("hits"))
        if self.viewer.sight(record.character) is not Sight.FULL:
            home = max(causes) if causes and record.entry.kind == Kind.ROLL else record.number
            return {home: Thread(record, hit=hit, in_a_word=True)}
        log = known_log(self.viewer, record.entry, record)
        own = Log(log.hits, more_facts=log.more_facts, more_rolls=log.more_rolls, readings=log.readings)
        threads = {record.number: Thread(record, own, hit)}

        def log_for(follows: int | None) -> Log:
            home = follows if follows and follows in causes else record.number
            return threads.setdefault(home, Thread(record)).log

        for fact in log.facts:
            log_for(fact.follows).facts.append(fact)
        for roll in log.rolls:
            log_for(roll.follows).rolls.append(roll)
        return threads


def round_of(entry: Entry) -> int | None:
    """For an entry from `for_gathering`. A fight's start and end are in no round."""
    return None if entry.kind == Kind.FIGHT else getattr(entry, "round", None)


def fighters_at_start(entry: Entry) -> list[int]:
    """The numbers of those in the fight that this entry began, if it began one."""
    return list(entry.play["fight"]["order"]) if entry.number == entry.fight and entry.play else []


def healers_of(record: Record) -> set[int]:
    """The numbers of those whose treatments worked in it."""
    return {healer for share in record.log.get("shares", ()) if (healer := share["agent"].get("healer"))}


def _causes_of(record: Record) -> set[int]:
    """The numbers of the entries that its rolls were owed from, unless that was too long ago."""
    if not record.follows or record.number - record.follows > LONGEST_OWED:
        return set()
    lines = chain(record.log.get("facts", ()), record.log.get("rolls", ()))
    return {line["follows"] for line in lines if line.get("follows")}


def _spans(numbers: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each cluster of rising numbers."""
    first = 0
    for index, number in enumerate(numbers):
        if index + 1 == len(numbers) or numbers[index + 1] - number > LONGEST_OWED:
            yield numbers[first], number
            first = index + 1
