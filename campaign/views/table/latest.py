"""The last thing that happened, for the foot of the board and of a sheet."""

from dataclasses import dataclass

from campaign.access import Viewer
from campaign.actions.undo import last_action
from campaign.history.descriptions import EntryDescription, describe_entries, describe_entry
from campaign.models import Character, Entry, Kind, Record

MOST_LINES = 40


@dataclass(frozen=True)
class Latest:
    told: EntryDescription
    may_redo: bool
    ended_fight: bool = False

    @property
    def sentences(self) -> list[str]:
        """What came of it goes first, since a phone has room for only the start."""
        told = self.told
        if told.kind in (Kind.UNDO, Kind.REDO):
            return [f"{'Undone' if told.kind == Kind.UNDO else 'Redone'}: {told.summary}"]
        rolls = [roll for part in told.parts for roll in part.rolls]
        if told.kind == Kind.ROLL and len(rolls) == 1:
            return [*told.sentences(), f"{rolls[0].label}: {rolls[0].text}."]
        if told.summary and told.kind not in (Kind.CLOCK, Kind.FIGHT):
            return told.sentences()
        return [f"{told.headline}.", *told.sentences()]

    @property
    def lines(self) -> list[str]:
        return [line for part in self.told.parts for line in part.lines()][:MOST_LINES]


def latest_on_board(viewer: Viewer) -> Latest | None:
    """A player's own last action may be long past, so they get the newest news."""
    entry = last_action(viewer) if viewer.is_gm else viewer.entries().filter(undone_by=None).first()
    if entry is None:
        return None
    ended_fight = entry.kind == Kind.FIGHT and bool(entry.fight) and not viewer.campaign.fight
    return Latest(describe_entries(viewer, [entry])[0], _may_redo(viewer, entry), ended_fight)


def latest_on_sheet(viewer: Viewer, character: Character) -> Latest | None:
    records = Record.objects.filter(character=character).select_related("entry__actor")
    if record := records.defer("injuries", "profile", "card", "entry__input").order_by("-number").first():
        record.character = character
        told = describe_entry(viewer, record.entry, [record])
        # With nothing to tell of this character, the headline is about somebody else's turn or treatment.
        if told.kind in (Kind.TURN, Kind.TREATMENT) and not told.summary:
            return None
        if viewer.is_gm or (viewer.sees(record) and not told.secret):
            return Latest(told, _may_redo(viewer, record.entry))
    return None


def _may_redo(viewer: Viewer, entry: Entry) -> bool:
    return entry.kind == Kind.UNDO and viewer.answers_for(entry)
