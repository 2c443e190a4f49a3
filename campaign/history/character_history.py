"""One character's history in figures: totals over time, hits by location, and each injury's course."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet
from msgspec import Struct

from campaign.access import Viewer
from campaign.history.course import Course, Peak, TurningPoint
from campaign.history.injury_history import InjuryHistory, InjuryTracker
from campaign.history.parts import read_parts
from campaign.history.phrases import NO_LOCATION
from campaign.history.snapshots import with_true_injuries
from campaign.models import Audience, Character, Record
from campaign.readmodel.characters import VisibleSheet
from injuries.rules.case import Case
from injuries.rules.summary import State
from injuries.rules.words import label_of

LATEST = 100
MOST = 10_000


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

    id: str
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
    turning_points: list[TurningPoint]
    """The totals at each change, those inside a step of the clock included."""
    peaks: list[Peak]
    struck: list[LocationHits]
    lives: list[InjuryHistory]
    marks: list[LastingCondition]


def history_of(
    viewer: Viewer, character: Character, case: Case[Any], *, whole: bool = False
) -> CharacterHistory:
    sheet = VisibleSheet(viewer, character, case)
    most = MOST if whole else LATEST
    records = _records(viewer, character)
    left_out = with_true_injuries(records).order_by("-number").values_list("number", flat=True)[most:].first()
    places: dict[str | None, str] = {each.key: each.label for each in case.body.locations}

    def place(key: str | None) -> str:
        return places.get(key) or label_of(key or "")

    tracker, readings, course = InjuryTracker(viewer, character.id_of, place), list[Reading](), Course()
    damage: dict[str | None, list[int]] = defaultdict(list)
    for part in read_parts(viewer.campaign, records.filter(number__gt=left_out or 0), marks=True):
        log, end = viewer.share_of(part.log), part.end
        tracker.follow(part, log)
        course.follow(part)
        for hit in log.hits:
            damage[hit.location].append(hit.damage + hit.follow_up_damage)
        totals = (end.injury, end.bloodloss, end.fatigue)
        if not readings or totals != readings[-1].totals:
            since, destroyed = part.clock - part.elapsed, log.inanimate and end.state is State.DEAD
            readings.append(Reading(part.entry.id, since, part.clock, end.state.key, *totals, destroyed))
    struck = [
        LocationHits(key, place(key) or NO_LOCATION, len(hits), sum(hits)) for key, hits in damage.items()
    ]
    struck.sort(key=lambda each: (-each.hits, -each.damage))
    marks = [
        LastingCondition(
            each.id, each.kind, each.label, place(each.location), each.since, each.detail, each.note
        )
        for each in sheet.conditions
        if each.lasting
    ]
    return CharacterHistory(
        complete=left_out is None,
        unit=case.ruleset.unit,
        readings=readings,
        turning_points=course.points,
        peaks=course.peaks(),
        struck=struck,
        lives=tracker.newest_first(),
        marks=marks,
    )


def _records(viewer: Viewer, character: Character) -> QuerySet[Record]:
    records = Record.objects.filter(character=character)
    return records if viewer.is_gm else records.exclude(entry__audience=Audience.GM)
