"""How an action says no, besides DRF's ValidationError (bad input) and Django's PermissionDenied."""

from rest_framework import status
from rest_framework.exceptions import APIException

from campaign.models import Entry


class Conflict(APIException):
    """The request was stale, or has been settled already."""

    status_code = status.HTTP_409_CONFLICT


class Unseen(Conflict):
    """The data has changed since the page with the form was drawn."""


class UndoBlocked(Conflict):
    def __init__(self, later: list[Entry]) -> None:
        super().__init__("Later entries depend on this one, and would be undone with it.")
        self.later = later


class WriteFailed(APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE
    default_detail = "The database failed, so this change was not saved. It is safe to try again."
