"""Joining neighboring episodes that are one thing to a reader, such as seven steps of a day."""

from collections.abc import Iterable
from datetime import date, tzinfo

from campaign.history.story.gathering import Episode, round_of
from campaign.models import Entry, Kind


def joined(episodes: Iterable[Episode], zone: tzinfo) -> list[Episode]:
    """Oldest first. One with nothing to tell never breaks a run, and is left out unless it joins one."""
    runs: list[Episode] = []
    for episode in episodes:
        if runs and _continues(runs[-1], episode, zone):
            runs[-1].run += episode.run
            runs[-1].late += episode.late
            for thread in episode.threads.values():
                runs[-1].add(thread)
        elif episode.is_eventful:
            runs.append(episode)
    return runs


def is_plain_time(entry: Entry) -> bool:
    """A step of the clock, and not a triage."""
    return entry.kind == Kind.CLOCK and entry.text.startswith("passed ")


def _continues(run: Episode, episode: Episode, zone: tzinfo) -> bool:
    head, entry = run.head, episode.head
    if head.undone or entry.undone or _chapter(head, zone) != _chapter(entry, zone):
        return False
    at_once = entry.clock == run.run[-1].clock
    if head.kind == Kind.FIGHT:
        # Some rolls wait for a fight's end.
        return at_once and entry.kind == Kind.ROLL and not entry.fight
    if (head.fight, round_of(head)) != (entry.fight, round_of(entry)):
        return False
    if is_plain_time(entry):
        return is_plain_time(head)
    if head.kind == Kind.TREATMENT:
        # A treatment ends with a roll.
        return at_once and entry.kind == Kind.ROLL and not run.threads.keys().isdisjoint(episode.threads)
    return (
        at_once and entry.kind in (Kind.ROLL, Kind.TURN) and head.kind in (Kind.CLOCK, Kind.ROLL, Kind.TURN)
    )


def _chapter(entry: Entry, zone: tzinfo) -> int | date:
    return entry.session_id or entry.created.astimezone(zone).date()
