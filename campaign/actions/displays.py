"""Links for shared screens. The history never holds a link's secret."""

from django.http import Http404
from msgspec import Struct

from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.base import Input
from campaign.models import Audience, Kind

MOST_DISPLAYS = 10


class NewDisplay(Struct):
    id: str


@writes(Kind.PEOPLE, under_lock=True)
def add_display(change: Change) -> NewDisplay:
    displays = change.viewer.displays()
    change.read(Input)
    if displays.count() >= MOST_DISPLAYS:
        raise Conflict(f"A campaign has at most {MOST_DISPLAYS} shared screens. Revoke one first.")
    change.announce("made a link for a shared screen", Audience.GM)
    return NewDisplay(displays.create(campaign=change.campaign).public_id)


@writes(Kind.PEOPLE, under_lock=True)
def revoke_display(change: Change, display_id: str) -> None:
    if not change.viewer.displays().filter(public_id=display_id).delete()[0]:
        raise Http404
    change.announce("revoked a link for a shared screen", Audience.GM)
