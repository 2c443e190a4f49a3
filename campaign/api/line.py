"""The quick line."""

from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions.line import apply_line, preview_line
from campaign.api.base import Endpoint
from campaign.api.character_replies import show_characters
from campaign.api.replies import Change, Fight, change_response, show_fight
from campaign.api.schema import documented
from campaign.history.descriptions import EntryPart
from campaign.inputs.hits import wants_preview
from campaign.inputs.line import LineInput
from campaign.models import Kind
from campaign.turn_order import present_turn_order


class LineChange(Change, omit_defaults=True):
    """It has the further fields of the action that the line called.

    A preview has no entry, but the line's `reading` in full, and the body that will `apply` just that.
    """

    reading: str | None = None
    parts: list[EntryPart] | None = None
    apply: dict[str, Any] | None = None
    clock: int | None = None
    halted: str | None = None
    remaining: int | None = None
    fight: Fight | None = None


class Line(Endpoint):
    @documented("Apply or preview a quick line", takes=LineInput, gives=LineChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        viewer = self.viewer(campaign_id)
        if wants_preview(request.data):
            preview = preview_line(viewer, self.submission())
            reply = LineChange(
                entry=None,
                characters=show_characters(viewer, preview.after),
                unfinished=False,
                reading=f"{preview.plan.reading}. {preview.plan.detail}".strip(),
                parts=preview.parts,
                apply={"text": preview.text, "previewed": preview.previewed},
            )
            return Response(reply)
        result = apply_line(viewer, self.submission())
        if result.entry and result.entry.kind in (Kind.FIGHT, Kind.TURN):
            fight = show_fight(present_turn_order(result.viewer))
            return change_response(result, LineChange, clock=result.viewer.campaign.clock, fight=fight)
        return change_response(result, LineChange)
