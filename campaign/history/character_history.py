"""One character's history in figures: totals over time, hits by location, and each injury's course."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet
from msgspec import Struct

from campaign.access import Viewer
from campaign.history.injury_history import InjuryHistory, InjuryTracker
from campaign.models import Audience, Character, Kind, Record
from campaign.readmodel.characters import VisibleSheet
from injuries.rules.case import Case
from injuries.rules.summary import State
from injuries.rules.words import label_of

LATEST = 100
MOST = 10_000
ROWS_AT_ONCE = 100


class Reading(Struct, omit_defaults=True):
    """The totals after an entry. If it was a step of the clock, they were changing from `since` on."""

    entry: str
    since: int
    clock: int
    state: str
    injury: int
    bloodloss: int
    fatigue: int
    destroyed: bool = False
    """True for an object whose state is `dead`."""

    @property
    def totals(self) -> tuple[int, int, int]:
        return self.injury, self.bloodloss, self.fatigue


class LocationHits(Struct):
    location: str | None
    label: str
    hits: int
    damage: int
    """The total, before armor and with any follow-ups."""


class LastingCondition(Struct):
    """A scar or permanent effect."""

    kind: str
    label: str
    place: str
    since: int
    detail: str
    note: str


class CharacterHistory(Struct):
    complete: bool
    """False when there were earlier changes than these. Marks are always complete."""
    unit: str
    readings: list[Reading]
    struck: list[LocationHits]
    lives: list[InjuryHistory]
    marks: list[LastingCondition]


def history_of(
    viewer: Viewer, character: Character, case: Case[Any], *, whole: bool = False
) -> CharacterHistory:
    sheet = VisibleSheet(viewer, character, case)
    most = MOST if whole else LATEST
    records = _records(viewer, character)
    latest = list(records.order_by("-number").values_list("number", "entry__actor")[: most + 1])
    actors = Character.objects.filter(pk__in={actor for _, actor in latest} - {None})
    names: dict[int | None, str] = {each.pk: viewer.name_of(each) for each in actors}
    places: dict[str | None, str] = {each.key: each.label for each in case.body.locations}

    def place(key: str | None) -> str:
        return places.get(key) or label_of(key or "")

    tracker, readings = InjuryTracker(case.ruleset, place), list[Reading]()
    damage: dict[str | None, list[int]] = defaultdict(list)
    attacker = ""
    covered = records.filter(number__gt=latest[most][0]) if len(latest) > most else records
    rows = covered.select_related("entry").defer("profile", "card", "entry__input", "entry__reply")
    # Streamed, since each holds a whole snapshot.
    for record in rows.order_by("number").iterator(ROWS_AT_ONCE):
        entry, log = record.entry, viewer.log_of(record)
        # A blow may become a wound only when a later roll is answered.
        if entry.kind != Kind.ROLL:
            attacker = names.get(entry.actor_id, "") if log.hits else ""
        tracker.follow(entry.public_id, entry.clock, record.injuries, log, attacker)
        for hit in log.hits:
            damage[hit.location].append(hit.damage + hit.follow_up_damage)
        totals = (record.injury, record.bloodloss, record.fatigue)
        if not readings or totals != readings[-1].totals:
            since, state = entry.clock - entry.elapsed, State(record.state).key
            destroyed = log.inanimate and record.state == State.DEAD
            readings.append(Reading(entry.public_id, since, entry.clock, state, *totals, destroyed))
    struck = [
        LocationHits(key, place(key) or "No location", len(hits), sum(hits)) for key, hits in damage.items()
    ]
    marks = [
        LastingCondition(each.kind, each.label, place(each.location), each.since, each.detail, each.note)
        for each in sheet.conditions
        if each.lasting
    ]
    struck.sort(key=lambda each: (-each.hits, -each.damage))
    return CharacterHistory(
        len(latest) <= most, case.ruleset.unit, readings, struck, tracker.newest_first(), marks
    )


def _records(viewer: Viewer, character: Character) -> QuerySet[Record]:
    """The character's records, without undone entries or the undos and redos themselves."""
    records = Record.objects.filter(character=character, entry__undone_by=None).exclude(
        entry__kind__in=(Kind.UNDO, Kind.REDO)
    )
    return records if viewer.is_gm else records.filter(secret=False).exclude(entry__audience=Audience.GM)
