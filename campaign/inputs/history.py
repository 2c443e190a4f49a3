"""Game sessions, notes, and the ways to narrow the history."""

from datetime import date
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.inputs.base import Choice, Id, Input, Text, flag, invalid, optional_text
from campaign.models import Kind
from injuries.rules.errors import quote
from injuries.rules.typed import plain

LONGEST_NOTE = 2000
LONGEST_SEARCH = 100
FIRST_DAY, LAST_DAY = date(1970, 1, 1), date(9000, 1, 1)


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


class Zone(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        if zone := zone_named(name := super().to_internal_value(data)):
            return zone
        raise ValidationError(f'{quote(name)} is not a time zone. Try "Europe/Paris".')


class Day(serializers.DateField):
    default_error_messages = {"invalid": 'Give a date such as "2026-03-14".'}

    def to_internal_value(self, value: Any) -> date:
        day = super().to_internal_value(plain(str(value)))
        if not FIRST_DAY <= day <= LAST_DAY:
            self.fail("invalid")
        return day


class StartSessionInput(Input):
    name = optional_text(100, "Name", help_text='"Session 4" and so on, if left out.')


class SessionNameInput(Input):
    name = Text(100, label="Name")


class NoteInput(Input):
    text = Text(LONGEST_NOTE, lines=True, label="Note")
    secret = flag("Secret", "Only GMs see it.", default=False)


class PeriodInput(Input):
    session = Id(label="Session", required=False)
    fight = Id(help_text="The id of any entry in it.", required=False)
    since = Day(label="From", help_text="The first real day.", required=False)
    until = Day(label="To", help_text="The last real day.", required=False)
    tz = Zone(help_text='The time zone of days and times, such as "Europe/Paris".', required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("since", FIRST_DAY) > attrs.get("until", LAST_DAY):
            raise invalid("The last day comes before the first. Swap them.", "until")
        return attrs


class FilterInput(PeriodInput):
    character = Id(label="Character", help_text="Only what happened to this one.", required=False)
    kind = Choice(dict(Kind.choices), label="Kind", required=False)
    q = Text(
        LONGEST_SEARCH,
        help_text="Words that must all be in the entry, or what befell somebody: `broken arm`.",
        required=False,
    )
    before = Id(help_text="Set by the `next` address of the page before.", required=False)


class TimelineInput(FilterInput):
    start = Id(help_text="The entry from which to read the story forward.", required=False)


class PassageInput(Input):
    through = Id(help_text="The last of a run of entries.", required=False)
    character = Id(help_text="Only what happened to this one.", required=False)


class RecapInput(PeriodInput):
    for_players = flag("For the players", "Leaves out whatever any player may not see.", default=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"session", "fight", "since", "until"}:
            raise invalid("Choose a session, a fight or some days to recap.")
        return super().validate(attrs)


class CauseInput(Input):
    at = Id(help_text="The entry of the past sheet that shows it.", required=False)


class CharacterHistoryInput(Input):
    whole = flag("The whole campaign", "In place of the latest changes.", default=False)
