"""What every endpoint shares."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaign import access
from campaign.access import Viewer
from campaign.actions.write import Submission
from campaign.inputs.base import invalid
from campaign.models import Character, User

T = TypeVar("T")
Row = TypeVar("Row")

PAGE_SIZE = 100


class Page(Struct, Generic[T]):
    results: list[T]
    next: str | None = None


class Endpoint(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client may ask for a download's own type. Everything else is JSON, whatever it asks for."""
        return super().perform_content_negotiation(request, force=True)

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user

    def viewer(self, campaign_id: str) -> Viewer:
        return access.viewer_of(self.user, campaign_id)

    def character(self, character_id: str) -> tuple[Viewer, Character]:
        return access.character_of(self.user, character_id)

    def submission(self, *, preview: bool = False) -> Submission:
        # An empty body parses to an empty QueryDict.
        data = {} if self.request.stream is None else self.request.data
        return Submission(data, self.request.headers.get("Idempotency-Key", ""), preview=preview)


def paged(
    request: Request,
    rows: QuerySet[Any, Row],
    show: Callable[[Sequence[Row]], list[T]],
    *,
    cursor: str = "public_id",
) -> Page[T]:
    """Oldest first. A page is named by the public id before it, since a position would count hidden rows."""
    rows = rows.order_by("pk")
    if after := request.query_params.get("after"):
        last: Any = (
            rows.filter(**{cursor: after}).values_list("pk", flat=True).first() if after.isalnum() else None
        )
        if last is None:
            raise invalid("That page is no longer there. Start again from the first.", "after")
        rows = rows.filter(pk__gt=last)
    found = list(rows[: PAGE_SIZE + 1])
    page = Page(show(found[:PAGE_SIZE]))
    if len(found) > PAGE_SIZE:
        page.next = replace_query_param(
            request.build_absolute_uri(), "after", getattr(found[PAGE_SIZE - 1], cursor)
        )
    return page
