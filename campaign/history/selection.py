"""Which part of the history somebody has asked for."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any, Self, TypeVar

from django.db.models import F, Model, QuerySet

from campaign.access import Sight, Viewer
from campaign.history.vocabulary import Term, read_terms
from campaign.inputs.base import invalid
from campaign.models import Character, Entry, GameSession, Kind

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Selection:
    """The filters on a history. A session, fight or date becomes a range of entry numbers."""

    viewer: Viewer
    zone: tzinfo
    first: int
    last: int
    session: GameSession | None = None
    fight: int | None = None
    character: Character | None = None
    kind: str = ""
    words: tuple[Term, ...] = ()
    blows: frozenset[str] = frozenset()
    """The ids of the hits that the words find by what came of them later. See `search.with_blows`."""

    def within(self, first: int | None = None, last: int | None = None) -> Self:
        return replace(
            self, first=max(self.first, first or 0), last=self.last if last is None else min(self.last, last)
        )

    def for_players(self) -> Self:
        return replace(self, viewer=Viewer.spectator(self.viewer.campaign))

    def indexed(self) -> QuerySet[Entry]:
        """The entries that one index can find, newest first. `entries` may still have to filter by kind."""
        entries, numbers = self.viewer.entries(), (self.first, self.last)
        if self.fight:
            entries = entries.filter(fight=self.fight)
        if not self.character:
            entries = entries.filter(number__range=numbers)
            return entries.filter(kind=self.kind) if self.kind and not self._scans_for_kind else entries
        overt = {} if self.viewer.sight(self.character) is Sight.FULL else {"records__overt": True}
        known = overt if self.viewer.is_gm else overt | {"records__secret": False}
        theirs = entries.filter(records__character=self.character, records__number__range=numbers, **known)
        return theirs.alias(place=F("records__number")).order_by("-place")

    def entries(self) -> QuerySet[Entry]:
        """All that is selected, before any search for words."""
        return self.indexed().filter(kind=self.kind) if self._scans_for_kind else self.indexed()

    @property
    def needs_scan(self) -> bool:
        return bool(self.words) or self._scans_for_kind

    @property
    def _scans_for_kind(self) -> bool:
        # Players see hardly any turns, so the index of turns could be read to its end for one page.
        rarely_seen = self.kind == Kind.TURN and not self.viewer.is_gm
        return rarely_seen or bool(self.kind and self.character)


def select(viewer: Viewer, values: dict[str, Any], zone: tzinfo = UTC) -> Selection:
    """Build a selection from a FilterInput's or RecapInput's values. What is hidden counts as missing."""
    campaign, zone = viewer.campaign, values.get("tz", zone)
    chosen = Selection(
        viewer,
        zone,
        first=1,
        last=campaign.version,
        kind=values.get("kind", ""),
        words=read_terms(values.get("q", ""), campaign.engine),
    )
    if "character" in values:
        chosen = replace(chosen, character=_named(viewer.characters(), values, "character"))
    if "session" in values:
        session = _named(campaign.sessions.all(), values, "session")
        chosen = replace(chosen, session=session).within(*_ends(Entry.objects.filter(session=session)))
    if "fight" in values:
        fight = _named(viewer.entries().filter(fight__isnull=False), values, "fight").fight
        chosen = replace(chosen, fight=fight).within(*_ends(campaign.entries.filter(fight=fight)))
    numbers = campaign.entries.values_list("number", flat=True)
    if "since" in values:
        later = numbers.filter(created__gte=_midnight(values["since"], zone)).order_by("created")
        chosen = chosen.within(first=later.first() or campaign.version + 1)
    if "until" in values:
        end = _midnight(values["until"] + timedelta(days=1), zone)
        chosen = chosen.within(last=numbers.filter(created__lt=end).order_by("-created").first() or 0)
    if "before" in values:
        chosen = chosen.within(last=bookmark(viewer, values, "before").number - 1)
    return chosen


def bookmark(viewer: Viewer, values: dict[str, Any], field: str) -> Entry:
    """The entry at which a page begins or ends."""
    if found := viewer.entries().filter(public_id=values[field]).first():
        return found
    raise invalid("That page is no longer there. Start again from the first.", field)


def _named(rows: QuerySet[M], values: dict[str, Any], field: str) -> M:
    if found := rows.filter(public_id=values[field]).first():
        return found
    raise invalid(f"There is no such {field} in this campaign.", field)


def _ends(entries: QuerySet[Entry]) -> tuple[int, int]:
    numbers = entries.order_by("number").values_list("number", flat=True)
    return numbers.first() or 0, numbers.last() or 0


def _midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone)
