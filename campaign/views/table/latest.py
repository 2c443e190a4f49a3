"""The last thing that happened, for the foot of the board and of a sheet."""

from dataclasses import dataclass

from campaign.access import Viewer
from campaign.actions.undo import last_action
from campaign.history.descriptions import EntryDescription, describe_entries, describe_entry
from campaign.models import Character, Entry, Kind, Record

MOST_LINES = 40
# Only what a description needs. The three tables have 60 columns, which take long to name in a query.
_ENTRY_COLUMNS = (
    *("public_id", "kind", "audience", "user", "author", "created", "clock", "elapsed", "text", "note"),
    *("holds_roll", "play", "rules", "target", "undone_by"),
    *("actor__name", "actor__owner", "actor__npc", "actor__hidden", "actor__status"),
)
_NEWEST_RECORDS = (
    Record.objects.select_related("entry__actor")
    .only("character", "log", "overt", "secret", "state", *(f"entry__{name}" for name in _ENTRY_COLUMNS))
    .order_by("-number")
)


@dataclass(frozen=True)
class LatestEntry:
    entry: EntryDescription
    may_redo: bool
    ended_fight: bool = False
    earlier: "LatestEntry | None" = None
    """After an undo, what one more would take back."""

    @property
    def sentences(self) -> list[str]:
        """The outcome goes first, since a phone has room for only the start."""
        entry = self.entry
        if entry.kind in (Kind.UNDO, Kind.REDO):
            return [f"{'Undone' if entry.kind == Kind.UNDO else 'Redone'}: {entry.summary}"]
        rolls = [roll for part in entry.parts for roll in part.rolls]
        if entry.kind == Kind.ROLL and len(rolls) == 1:
            return [*entry.sentences(), f"{rolls[0].label}: {rolls[0].text}."]
        if entry.summary and entry.kind not in (Kind.CLOCK, Kind.FIGHT):
            return entry.sentences()
        return [f"{entry.headline}.", *entry.sentences()]

    @property
    def lines(self) -> list[str]:
        return [line for part in self.entry.parts for line in part.lines()][:MOST_LINES]


def latest_on_board(viewer: Viewer) -> LatestEntry | None:
    """A player's own last action may be long past, so they get the newest entry that they can see."""
    entry = last_action(viewer) if viewer.is_gm else viewer.entries().filter(undone_by=None).first()
    if entry is None:
        return None
    ended_fight = entry.kind == Kind.FIGHT and bool(entry.fight) and not viewer.campaign.fight
    may_redo = _may_redo(viewer, entry)
    standing = last_action(viewer, undos=False) if may_redo else None
    described, *others = describe_entries(viewer, filter(None, [entry, standing]))
    earlier = next((LatestEntry(each, may_redo=False) for each in others if each.may_undo), None)
    return LatestEntry(described, may_redo, ended_fight, earlier)


def latest_on_sheet(viewer: Viewer, character: Character) -> LatestEntry | None:
    records = _NEWEST_RECORDS.filter(character=character)
    records = records if viewer.is_gm else records.filter(secret=False)
    if record := records.first():
        record.character = character
        described = describe_entry(viewer, record.entry, [record])
        # With no summary for this character, the headline is about somebody else's turn or treatment.
        if described.kind in (Kind.TURN, Kind.TREATMENT) and not described.summary:
            return None
        if viewer.is_gm or (viewer.sees(record) and not described.secret):
            return LatestEntry(described, _may_redo(viewer, record.entry))
    return None


def _may_redo(viewer: Viewer, entry: Entry) -> bool:
    return entry.kind == Kind.UNDO and viewer.is_author_or_gm(entry)
