"""Saving a campaign file's lines in many short transactions, so that other tables can play meanwhile."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec
from django.db.models import Model
from msgspec.structs import asdict

from campaign.actions.transactions import writing
from campaign.models import Campaign, Character, Entry, GameSession, Portrait, Record, Status
from campaign.transfer.lines import EntryLine, FileError, Line, PortraitLine, RecordLine, SessionLine
from campaign.transfer.validation import FileValidator, LatestSnapshots
from injuries.models import Patient
from injuries.rules.play import accepted_by
from injuries.services import UnitOfWork
from injuries.sheets import SheetError
from injuries.sheets.portrait import reencode

LINES_AT_ONCE = 50
SHEETS_AT_ONCE = 5


class Loader:
    """Fills a campaign that has no members yet, which nobody can see."""

    def __init__(self, campaign: Campaign, validator: FileValidator) -> None:
        self.campaign, self.validator = campaign, validator
        self.sessions: list[GameSession] = []
        self.characters: dict[int, Character] = {}
        # In an order in which each row's references are saved before it.
        self.unsaved: dict[type[Model], list[Any]] = {
            model: [] for model in (GameSession, Portrait, Patient, Character, Entry, Record)
        }

    def load(self, lines: Iterable[Line]) -> None:
        for count, line in enumerate(lines, start=1):
            self._take(line)
            if count % LINES_AT_ONCE == 0:
                self._flush()
        self._flush()
        numbers = iter(self.characters)
        while some := list(islice(numbers, SHEETS_AT_ONCE)):
            self._fill_sheets(some)
        validator, campaign = self.validator, self.campaign
        campaign.restore(validator.campaign)
        campaign.version, campaign.archived = validator.entry.number, validator.header.archived
        campaign.last_character = validator.header.last_character
        campaign.session = self._session(validator.header.session)

    def _take(self, line: Line) -> None:
        match line:
            case SessionLine():
                self.sessions.append(GameSession(campaign=self.campaign, **asdict(line)))
                self._queue(self.sessions[-1])
            case PortraitLine():
                self._queue(Portrait(campaign=self.campaign, digest=line.digest, image=_clean(line.image)))
            case EntryLine():
                links = {
                    "session": self._session(line.session),
                    "actor": self.characters.get(line.actor or 0),
                }
                self.entry = Entry(campaign=self.campaign, **_columns(line, "play", "rules") | links)
                self._queue(self.entry)
            case RecordLine():
                columns = _columns(line, "log", "profile", "card")
                columns["character"] = self._character(line.character)
                columns["injuries"] = msgspec.to_builtins(self.validator.world.ruleset.load(line.injuries))
                self._queue(
                    Record(entry=self.entry, number=self.entry.number, follows=line.log.follows, **columns)
                )

    def _session(self, place: int | None) -> GameSession | None:
        return None if place is None else self.sessions[place]

    def _character(self, number: int) -> Character:
        """Blank until the whole history has been read."""
        if number not in self.characters:
            patient = Patient(body="humanoid")
            self.characters[number] = Character(campaign=self.campaign, number=number, patient=patient)
            self._queue(patient)
            self._queue(self.characters[number])
        return self.characters[number]

    def _queue(self, row: Model) -> None:
        self.unsaved[type(row)].append(row)

    def _flush(self) -> None:
        with writing():
            for model, rows in self.unsaved.items():
                model._default_manager.bulk_create(rows)
                rows.clear()

    def _fill_sheets(self, numbers: list[int]) -> None:
        unit = UnitOfWork(self.validator.world)
        characters = list(self.campaign.characters.filter(number__in=numbers))
        unit.open(character.patient_id for character in characters)
        for character in characters:
            self._fill_sheet(unit, character, self.validator.cast[character.number])
        with writing():
            unit.save()
            for character in characters:
                character.save()

    def _fill_sheet(self, unit: UnitOfWork, character: Character, latest: LatestSnapshots) -> None:
        profile, injuries = latest.profile, latest.injuries
        if latest.card.status == Status.REMOVED:
            # It may have been left behind under another ruleset.
            profile = accepted_by(profile, unit.world.ruleset)
            injuries = {"track": {}, "counter": injuries.get("counter", 0)}
        unit.replace(character.patient_id, profile=profile, injuries=injuries)
        character.restore(msgspec.to_builtins(latest.card))
        character.revision = latest.revision


def _columns(line: Line, *structs: str) -> dict[str, Any]:
    return asdict(line) | {name: msgspec.to_builtins(getattr(line, name)) for name in structs}


def _clean(image: bytes) -> bytes:
    try:
        return reencode(image)
    except SheetError as error:
        raise FileError(f"This file is damaged. {error}") from None
