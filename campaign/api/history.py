"""Reading the history: the timeline, the past, a character's history, recaps and CSV."""

from typing import Any

from django.http import HttpResponseBase
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from campaign import access
from campaign.access import Viewer
from campaign.api.base import PAGE_SIZE, Endpoint, Page
from campaign.api.character_replies import CharacterReply, FullCharacter, show_characters
from campaign.api.replies import Fight, show_fight
from campaign.api.schema import documented
from campaign.history import downloads, past
from campaign.history.causes import InjuryCause, find_cause
from campaign.history.character_history import CharacterHistory, history_of
from campaign.history.descriptions import EntryDescription, describe_entries
from campaign.history.overview.reading import Overview, read_overview
from campaign.history.recap import Recap, recap
from campaign.history.selection import Selection, select
from campaign.history.story.reading import Passage, read_story
from campaign.history.timeline import TimelineEntry, read_page
from campaign.inputs.base import Input
from campaign.inputs.history import CauseInput, CharacterHistoryInput, FilterInput, RecapInput
from campaign.models import Character, Entry
from campaign.roster import open_case
from campaign.turn_order import turn_order


class Past(Struct):
    """How things stood just after an entry. `back` and `forward` name the entries on either side."""

    entry: EntryDescription
    back: str | None
    forward: str | None
    ruleset: str
    clock: int
    characters: list[CharacterReply]
    fight: Fight | None = None


class Reader(Endpoint):
    def query(self, declaration: type[Input]) -> dict[str, Any]:
        return declaration.read(self.request.query_params.dict(), form=True)

    def selection(self, campaign_id: str) -> Selection:
        return select(self.viewer(campaign_id), self.query(FilterInput))

    def recap(self, campaign_id: str) -> Recap:
        viewer, values = self.viewer(campaign_id), self.query(RecapInput)
        return recap(select(viewer, values), for_players=values["for_players"])


class History(Reader):
    @documented("Read the history, newest first", gives=Page[TimelineEntry], parameters=[FilterInput])
    def get(self, request: Request, campaign_id: str) -> Response:
        """A page may be short, and one of a search empty. There is more for as long as there is a `next`."""
        page = read_page(self.selection(campaign_id), PAGE_SIZE)
        return Response(Page(page.entries, _next_page(request, page.last_read)))


class Story(Reader):
    @documented("Read the history as a story, newest first", gives=Page[Passage], parameters=[FilterInput])
    def get(self, request: Request, campaign_id: str) -> Response:
        """A page may be short or empty. There is more for as long as there is a `next`."""
        page = read_story(self.selection(campaign_id), PAGE_SIZE)
        return Response(Page(page.passages, _next_page(request, page.last_read)))


class HistoryFile(Reader):
    @documented("Download the history as CSV", file="text/csv", parameters=[FilterInput])
    def get(self, request: Request, campaign_id: str) -> HttpResponseBase:
        return downloads.history_file(self.selection(campaign_id))


class OneRecap(Reader):
    @documented("Recap a session, a fight or some days", gives=Recap, parameters=[RecapInput])
    def get(self, request: Request, campaign_id: str) -> Response:
        return Response(self.recap(campaign_id))


class RecapFile(Reader):
    @documented("Download a recap as Markdown", file="text/markdown", parameters=[RecapInput])
    def get(self, request: Request, campaign_id: str) -> HttpResponseBase:
        return downloads.recap_file(self.recap(campaign_id))


class CampaignOverview(Endpoint):
    @documented("See the campaign at a glance", gives=Overview)
    def get(self, request: Request, campaign_id: str) -> Response:
        return Response(read_overview(self.viewer(campaign_id)))


class OneCharacterHistory(Reader):
    @documented(
        "Read a character's story in figures", gives=CharacterHistory, parameters=[CharacterHistoryInput]
    )
    def get(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        case = open_case(viewer.campaign, character)
        return Response(history_of(viewer, character, case, **self.query(CharacterHistoryInput)))


class OneCause(Reader):
    @documented("Find what made a wound, bruise or condition", gives=InjuryCause, parameters=[CauseInput])
    def get(self, request: Request, character_id: str, injury_id: str) -> Response:
        return Response(find_cause(*self.character(character_id), injury_id, **self.query(CauseInput)))


class PastBoard(Endpoint):
    @documented("See the board as it was after an entry", gives=Past)
    def get(self, request: Request, entry_id: str) -> Response:
        viewer, entry = access.entry_of(self.user, entry_id)
        then = past.board_at(viewer, entry)
        shown = _show_past(viewer, entry, then)
        shown.fight = show_fight(turn_order(then.campaign, then.cases, then.cases))
        return Response(shown)


class PastSheet(Endpoint):
    @documented("See a sheet as it was after an entry", gives=Past)
    def get(self, request: Request, entry_id: str, character_id: str) -> Response:
        """The steps lead to the entries in which something happened to this character."""
        viewer, entry = access.entry_of(self.user, entry_id)
        character = past.character_in(viewer, character_id)
        return Response(_show_past(viewer, entry, past.sheet_at(viewer, entry, character), character))


def _next_page(request: Request, last_read: Entry | None) -> str | None:
    here = request.build_absolute_uri()
    return replace_query_param(here, "before", last_read.public_id) if last_read else None


def _show_past(
    viewer: Viewer, entry: Entry, then: past.PastState, character: Character | None = None
) -> Past:
    steps, characters = past.steps_from(viewer, entry, character), show_characters(viewer, then.cases)
    for each in characters:
        if isinstance(each, FullCharacter):
            each.treatments = []
    [described] = describe_entries(viewer, [entry])
    return Past(described, steps.back, steps.forward, then.campaign.ruleset, then.campaign.clock, characters)
