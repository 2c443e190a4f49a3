"""The lines of a campaign file, which docs/campaign-file.md describes.

A field is named after the column that it comes from, and limited to what that column can hold.
"""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from campaign.models import Audience, Kind
from campaign.models.snapshots import Card, Play, Rules
from injuries.rules.facts import Log
from injuries.rules.profile import Profile
from injuries.rules.summary import State

PROGRAM = "woundbook"
VERSION = 2
HIGHEST_CHARACTER = 1_000_000_000

Whole = Annotated[int, Meta(ge=0)]
EntryNumber = Annotated[int, Meta(ge=1)]
CharacterNumber = Annotated[int, Meta(ge=1, le=HIGHEST_CHARACTER)]
Timestamp = Annotated[datetime, Meta(tz=True)]
LongText = Annotated[str, Meta(max_length=20_000)]


class Line(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="line"):
    pass


class Header(Line, tag="campaign"):
    program: str
    version: int
    last_character: Annotated[int, Meta(ge=0, le=HIGHEST_CHARACTER)]
    archived: bool = False
    session: Whole | None = None
    """The one under way."""


class SessionLine(Line, tag="session"):
    """Sessions go by their places in the file, from 0."""

    name: Annotated[str, Meta(max_length=100)]
    started: Timestamp
    ended: Timestamp | None = None


class PortraitLine(Line, tag="portrait"):
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    image: bytes


class EntryLine(Line, tag="entry"):
    number: EntryNumber
    format: int
    kind: Kind
    audience: Audience
    author: Annotated[str, Meta(max_length=40)]
    created: Timestamp
    clock: Whole
    elapsed: int = 0
    session: Whole | None = None
    fight: EntryNumber | None = None
    text: LongText = ""
    note: LongText = ""
    actor: CharacterNumber | None = None
    input: dict[str, Any] = {}
    holds_roll: bool = False
    play: Play | None = None
    rules: Rules | None = None
    target: EntryNumber | None = None
    undone_by: EntryNumber | None = None


class RecordLine(Line, tag="record"):
    """One character's part in the entry above it."""

    character: CharacterNumber
    log: Log
    overt: bool
    state: State
    injury: int
    bloodloss: Whole
    fatigue: Whole
    injuries: dict[str, Any]
    """Its shape depends on the ruleset."""
    profile: Profile | None = None
    card: Card | None = None
    secret: bool = False


class End(Line, tag="end"):
    lines: int
    """How many came before it."""


AnyLine = Header | SessionLine | PortraitLine | EntryLine | RecordLine | End


class FileError(ValueError):
    """A campaign file that cannot be imported. The message says why."""


def require(true: object, otherwise: str) -> None:
    if not true:
        raise FileError(otherwise)
