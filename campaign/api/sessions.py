"""Game sessions and notes."""

from datetime import datetime

from msgspec import Struct
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions import notes, sessions
from campaign.api.base import Endpoint, Page, paged
from campaign.api.replies import Change, change_response
from campaign.api.schema import AFTER, documented
from campaign.inputs.history import NoteInput, SessionNameInput, StartSessionInput


class GameSession(Struct):
    id: str
    name: str
    started: datetime
    ended: datetime | None
    """Null while it is under way."""


class SessionChange(Change):
    session: str


class Sessions(Endpoint):
    @documented("List the game sessions", gives=Page[GameSession], parameters=[AFTER])
    def get(self, request: Request, campaign_id: str) -> Response:
        played = self.viewer(campaign_id).campaign.sessions.all()
        rows = played.values_list("public_id", "name", "started", "ended", named=True)
        return Response(paged(request, rows, lambda page: [GameSession(*row) for row in page]))

    @documented("Start a game session", takes=StartSessionInput, gives=SessionChange, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = sessions.start_session(self.viewer(campaign_id), self.submission())
        return change_response(result, SessionChange, status=status.HTTP_201_CREATED)


class SessionEnd(Endpoint):
    @documented("End the game session that is under way", gives=SessionChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = sessions.end_session(self.viewer(campaign_id), self.submission())
        return change_response(result, SessionChange)


class OneSession(Endpoint):
    @documented("Rename a game session", takes=SessionNameInput, gives=SessionChange)
    def patch(self, request: Request, campaign_id: str, session_id: str) -> Response:
        result = sessions.rename_session(self.viewer(campaign_id), self.submission(), session_id)
        return change_response(result, SessionChange)


class Notes(Endpoint):
    @documented("Add a note to the history", takes=NoteInput, gives=Change, status=201)
    def post(self, request: Request, campaign_id: str) -> Response:
        result = notes.add_note(self.viewer(campaign_id), self.submission())
        return change_response(result, status=status.HTTP_201_CREATED)
