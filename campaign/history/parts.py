"""Reading characters' records in bulk, for whatever adds them up: charts, recaps and the overview.

Nothing here is filtered for a viewer. Records of format 1 get only the wounds and shares that they can prove.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

import msgspec
from django.db.models import BooleanField, Case, ExpressionWrapper, Q, QuerySet, TextField, When
from django.db.models.functions import Cast
from msgspec import Struct

from campaign.history.snapshots import (
    CARD_ONLY,
    Marks,
    name_in_snapshot,
    read_marks,
    standing,
    with_true_injuries,
)
from campaign.models import Campaign, Entry, Kind, Record
from campaign.models.history import FIRST_WITH_CHRONICLE
from injuries.rules.causes import NOBODY, Agent
from injuries.rules.facts import Log, Wounded
from injuries.rules.readings import Reading
from injuries.rules.summary import Grade, State

ROWS_AT_ONCE = 200
_read_log = msgspec.json.Decoder(Log).decode
_NO_MARKS = Marks()


class Origin(Struct, frozen=True):
    """An entry that something goes back to."""

    number: int
    id: str
    kind: str
    actor: int | None
    """The key of the attacker or healer."""
    text: str
    """For a hit, the weapon."""


class Part(Struct):
    """One character's part in an entry that still stands."""

    character: int
    entry: Origin
    clock: int
    elapsed: int
    fight: int | None
    exact: bool
    """False if it is not known what happened between the start of a step of the clock and its end."""
    overt: bool
    status: str | None
    """The character's, if the entry changed their card."""
    log: Log
    end: Reading
    origins: Mapping[int, Origin]
    marks: Marks = _NO_MARKS
    """What was on the sheet afterward. Empty unless it was asked for."""
    card_only: bool = False
    """An undo may have gone around it, so its totals and its time prove nothing."""

    @property
    def readings(self) -> list[Reading]:
        """The turning points within it, and then its end."""
        kept = self.log.readings
        return kept if kept and kept[-1].values == self.end.values else [*kept, self.end]

    def origin_of(self, agent: Agent) -> Origin | None:
        return self.origins.get(agent.change or 0)


def read_parts(
    campaign: Campaign,
    records: QuerySet[Record],
    *,
    marks: bool = False,
    cards: bool = False,
) -> Iterator[Part]:
    """Those of the records that still stand, oldest first. They are streamed, a few queries to a batch.

    Any that an undo can leave stale are left out, but `cards` keeps those that changed only a card.
    """
    old = Q(entry__format__lt=FIRST_WITH_CHRONICLE)
    stored = Cast("injuries", TextField())
    wanted = standing(records).filter(secret=False) if cards else with_true_injuries(records)
    rows = (
        wanted.order_by("number")
        .values_list(
            "character_id",
            *("entry__clock", "entry__elapsed", "entry__fight", "overt", "card__status"),
            ExpressionWrapper(CARD_ONLY, BooleanField()),
            Cast("log", TextField()),
            stored if marks else Case(When(old, then=stored)),
            "entry__format",
            *("state", "injury", "bloodloss", "fatigue"),
            *("number", "entry__public_id", "entry__kind", "entry__actor", "entry__text"),
        )
        .iterator(ROWS_AT_ONCE)
    )
    older = OlderRecords(campaign)
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        origins: dict[int, Origin] = {}
        parts = []
        for character, clock, elapsed, fight, overt, status, card_only, *rest in batch:
            log, snapshot, format, state, *rest = rest
            entry, end = Origin(*rest[3:]), Reading(clock, State(state), *rest[:3])
            origins[entry.number] = entry
            exact = format >= FIRST_WITH_CHRONICLE
            part = Part(
                character,
                entry,
                clock,
                elapsed,
                fight,
                exact,
                overt,
                status,
                _read_log(log),
                end,
                origins,
                read_marks(snapshot) if snapshot else _NO_MARKS,
                card_only,
            )
            if not (exact or card_only):
                older.complete(part)
            parts.append(part)
        origins |= find_origins(
            campaign, {number for part in parts for number in _cited(part.log)} - origins.keys()
        )
        yield from parts


def find_origins(campaign: Campaign, numbers: set[int]) -> dict[int, Origin]:
    entries = Entry.objects.filter(campaign=campaign, number__in=numbers)
    rows = entries.values_list("number", "public_id", "kind", "actor", "text") if numbers else ()
    return {row[0]: Origin(*row) for row in rows}


def _cited(log: Log) -> Iterator[int]:
    return (each.agent.change for kind in (log.shares, log.wounds) for each in kind if each.agent.change)


class OlderRecords:
    """Fills in a format 1 log by comparing its snapshot with the one before."""

    def __init__(self, campaign: Campaign) -> None:
        self.ruleset = campaign.engine
        self.latest: dict[int, tuple[int, int]] = {}
        """Each character's counter, and the points of their wounds."""

    def complete(self, part: Part) -> None:
        entry, log = part.entry, part.log
        counter, points = self.latest.get(part.character) or self._before(part)
        self.latest[part.character] = _, now = _measure(part.marks)
        # A wound that a roll made may have been any earlier blow's.
        agent = Agent(entry.number) if entry.kind in (Kind.HIT, Kind.BY_HAND) else NOBODY
        for wound in part.marks.wounds:
            if wound["number"] > counter:
                name, grade = name_in_snapshot(self.ruleset, wound), self.ruleset.levels.get(wound["level"])
                where, size = wound["location"], wound["points"]
                log.add_wound(
                    Wounded(wound["number"], where, name, grade or Grade.NONE, size, wound["at"], agent)
                )
        if now > points:
            log.add_share(agent, taken=now - points)
        elif now < points:
            treated = entry.kind == Kind.TREATMENT and not part.elapsed
            log.add_share(Agent(entry.number, treatment=True) if treated else agent, healed=points - now)

    def _before(self, part: Part) -> tuple[int, int]:
        earlier = Record.objects.filter(character=part.character, number__lt=part.entry.number)
        stored = with_true_injuries(earlier).order_by("-number").values_list("injuries", flat=True).first()
        return _measure(msgspec.convert(stored or {}, Marks))


def _measure(marks: Marks) -> tuple[int, int]:
    return marks.counter, sum(wound["points"] for wound in marks.wounds)
