"""Checks, line by line, that a campaign file holds a history which Woundbook could have written."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec

from campaign.inputs.characters import MOST_IN_PLAY
from campaign.models import FINAL_KINDS, Kind, Status
from campaign.models.snapshots import FORMAT, Card
from campaign.transfer import snapshot_checks
from campaign.transfer.lines import (
    End,
    EntryLine,
    FileError,
    Header,
    Line,
    PortraitLine,
    RecordLine,
    SessionLine,
    require,
)
from campaign.transfer.sheet_checks import check_playable
from injuries.rules.case import World
from injuries.rules.effects.course import check_usable
from injuries.rules.profile import Profile

MOST_CHARACTERS = 20_000
MOST_SESSIONS = 10_000
MOST_RULESET_CHANGES = 100
YEARS = range(1970, 9000)


@dataclass
class LatestSnapshots:
    """One character's newest card, profile and injuries so far."""

    card: Card
    profile: Profile
    injuries: dict[str, Any]
    entry: int
    revision: int = 0
    has_live_entry: bool = False
    """Whether an undo could still bring back an earlier sheet."""


class FileValidator:
    """Checks each line against those before it. After the last, it holds the campaign's final state."""

    header: Header
    entry: EntryLine
    world: World

    def __init__(self) -> None:
        self.cast: dict[int, LatestSnapshots] = {}
        self.campaign: dict[str, Any] = {}
        """The latest `play` and `rules`, by column."""
        self._lines = self._sessions = self._ruleset_changes = 0
        self._portraits = {""}
        self._ruleset_changed = False
        self._live_ruleset = ""
        self._redo_is_safe = True

    def check(self, line: Line) -> None:
        require(isinstance(line, Header) == (self._lines == 0), "a file has one campaign line, at the top")
        self._lines += 1
        match line:
            case Header():
                self.header = line
            case SessionLine():
                self._sessions += 1
                require(self._sessions <= MOST_SESSIONS, f"a file holds at most {MOST_SESSIONS:,} sessions")
                _check_dates(line.started, line.ended)
            case PortraitLine():
                require(line.digest not in self._portraits, "that portrait is in the file twice")
                require(len(self._portraits) <= MOST_CHARACTERS, "there are too many portraits")
                self._portraits.add(line.digest)
            case EntryLine():
                self._close_entry()
                self._open_entry(line)
            case RecordLine():
                self._check_record(line)
            case End():
                self._close_entry()
                self._check_ending()

    def _open_entry(self, entry: EntryLine) -> None:
        if self.campaign:
            require(entry.number > self.entry.number, "the entries are out of order")
        else:
            opening = entry.number == 1 and entry.kind == Kind.CAMPAIGN and entry.play and entry.rules
            require(opening, "the first entry must begin the campaign")
        self.entry = entry
        require(1 <= entry.format <= FORMAT, "the entry is in a format that this Woundbook does not know")
        _check_dates(entry.created)
        self._check_references(entry)
        snapshot_checks.check_entry(entry)
        before = self.campaign.get("ruleset", "")
        self.campaign |= msgspec.to_builtins(entry.play) or {}
        self.campaign |= msgspec.to_builtins(entry.rules) or {}
        if entry.play or entry.rules:
            self.world = snapshot_checks.world_of(self.campaign)
        require(entry.clock == self.world.now, "the entry's game time is not the clock's")
        self._follow_ruleset(entry, before or self.world.ruleset.key, self.world.ruleset.key)

    def _check_references(self, entry: EntryLine) -> None:
        """An entry that is named may be missing, since deleting a character takes its entries along."""
        self._check_session(entry.session)
        require(entry.actor is None or entry.actor in self.cast, "there is no such attacker or healer")
        turns_back = entry.kind in (Kind.UNDO, Kind.REDO)
        require(
            turns_back == (entry.target is not None), "an undo or redo has a target, and nothing else does"
        )
        require((entry.target or 0) < entry.number, "the target must be an earlier entry")
        require((entry.fight or 0) <= entry.number, "a fight must start before what happens in it")
        if entry.fight == entry.number:
            require(entry.play and entry.play.fight, "the start of a fight has no turn order")
        require(entry.undone_by is None or entry.undone_by > entry.number, "an undo must be a later entry")

    def _follow_ruleset(self, entry: EntryLine, before: str, after: str) -> None:
        """No undo or redo may bring back a sheet that was kept under another ruleset."""
        self._live_ruleset = self._live_ruleset or before
        self._ruleset_changed = before != after
        self._ruleset_changes += self._ruleset_changed
        require(self._ruleset_changes <= MOST_RULESET_CHANGES, "the ruleset changes too often")
        if self._is_live(entry):
            require(before == self._live_ruleset, "the entry stands on a change of ruleset that was undone")
            self._live_ruleset = after
        elif entry.kind == Kind.UNDO and entry.undone_by is None:
            self._redo_is_safe = after == self._live_ruleset

    @staticmethod
    def _is_live(entry: EntryLine) -> bool:
        return entry.undone_by is None and entry.kind not in (*FINAL_KINDS, Kind.NOTE)

    def _check_record(self, record: RecordLine) -> None:
        require(self.campaign, "a record must follow an entry")
        latest = self.cast.get(record.character)
        if latest:
            require(latest.entry < self.entry.number, "the character is in this entry twice")
            latest.revision += bool(record.card or record.profile)
        elif record.card and record.profile:
            require(record.character <= self.header.last_character, "the number is beyond last_character")
            require(len(self.cast) < MOST_CHARACTERS, f"a file holds at most {MOST_CHARACTERS:,} characters")
            latest = self.cast[record.character] = LatestSnapshots(record.card, record.profile, {}, 0)
        else:
            raise FileError("a character's first record needs a card and a profile")
        snapshot_checks.check_record(record, self.entry)
        if record.card:
            require(record.card.portrait in self._portraits, "there is no such portrait")
            record.card.owner_name = ""
        latest.card, latest.profile = record.card or latest.card, record.profile or latest.profile
        if latest.card.status != Status.REMOVED:
            for effect in filter(None, (attack.effect for attack in latest.card.attacks)):
                check_usable(self.world.ruleset.case, effect)
        latest.entry = self.entry.number
        latest.has_live_entry |= self._is_live(self.entry) and not self._ruleset_changed
        if record.profile or record.injuries != latest.injuries or self._ruleset_changed:
            latest.injuries = record.injuries
            check_playable(self.world, latest.profile, latest.injuries)

    def _close_entry(self) -> None:
        if not self._ruleset_changed:
            return
        for latest in self.cast.values():
            if latest.entry != self.entry.number:
                gone = latest.card.status == Status.REMOVED and not latest.has_live_entry
                require(
                    gone or not self._is_live(self.entry),
                    "the change of ruleset above leaves out a character",
                )
                if latest.card.status != Status.REMOVED:
                    check_playable(self.world, latest.profile, latest.injuries)

    def _check_ending(self) -> None:
        require(self.campaign, "there are no entries")
        self._check_session(self.header.session)
        agreed = self._redo_is_safe and self._live_ruleset == self.world.ruleset.key
        require(agreed, "the ruleset is not the one that the history leads to")
        in_play = [each for each in self.cast.values() if each.card.status == Status.ACTIVE]
        require(len(in_play) <= 2 * MOST_IN_PLAY, "too many characters are in play")
        for latest in self.cast.values():
            if latest.card.status != Status.REMOVED:
                check_playable(self.world, latest.profile, latest.injuries, thoroughly=True)

    def _check_session(self, place: int | None) -> None:
        require(place is None or place < self._sessions, "there is no such session")


def _check_dates(*dates: datetime | None) -> None:
    require(all(date.year in YEARS for date in dates if date), "a date is out of range")
