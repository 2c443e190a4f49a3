from campaign.actions.change import Change
from campaign.actions.write import writes
from campaign.inputs.history import NoteInput
from campaign.models import Audience, Kind


@writes(Kind.NOTE)
def add_note(change: Change) -> None:
    values = change.read(NoteInput)
    if values["secret"]:
        change.viewer.require_gm("add a secret note")
    change.entry.note = values["text"]
    change.entry.audience = Audience.GM if values["secret"] else Audience.TABLE
