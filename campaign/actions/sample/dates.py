"""The real dates of the sample's sessions, which are all of it that is not played."""

from datetime import datetime, time, timedelta, tzinfo
from itertools import accumulate

from django.utils import timezone

from campaign.actions.transactions import writing
from campaign.models import Campaign, Entry, GameSession, Kind

START = time(19)
LENGTH = timedelta(hours=3)
PREPARATION = timedelta(minutes=30)
BETWEEN_SESSIONS = timedelta(weeks=1)
LAST_PLAYED = timedelta(days=2)
# How many parts of an evening go by before an entry: few in a fight, and many while people talk.
PAUSES = {Kind.ROLL: 1, Kind.TURN: 2, Kind.CHARACTER: 2, Kind.HIT: 4, Kind.TREATMENT: 4}
TALK, TALK_IN_A_FIGHT = 20, 3


def backdate(campaign: Campaign, zone: tzinfo) -> None:
    """Spread each session's entries over an evening. Those in no session are the GM's preparation."""
    sessions = list(campaign.sessions.order_by("pk"))
    entries = list(campaign.entries.order_by("number").only("campaign", "kind", "session", "fight"))
    last_day = timezone.localdate(timezone=zone) - LAST_PLAYED
    for weeks_before, session in enumerate(reversed(sessions)):
        session.started = datetime.combine(last_day - weeks_before * BETWEEN_SESSIONS, START, zone)
        session.ended = session.started + LENGTH
        _spread([each for each in entries if each.session_id == session.pk], session.started)
    for entry in entries:
        if not entry.session_id:
            entry.created = sessions[0].started - PREPARATION
    with writing():
        GameSession.objects.bulk_update(sessions, ["started", "ended"])
        Entry.objects.bulk_update(entries, ["created"])


def _spread(entries: list[Entry], start: datetime) -> None:
    pauses = [PAUSES.get(Kind(each.kind), TALK_IN_A_FIGHT if each.fight else TALK) for each in entries[1:]]
    for entry, passed in zip(entries, accumulate(pauses, initial=0), strict=True):
        entry.created = start + LENGTH * passed / sum(pauses)
