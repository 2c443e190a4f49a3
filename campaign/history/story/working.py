"""The facts, arithmetic and dice behind a passage."""

from typing import NamedTuple

from msgspec.structs import replace

from campaign.history.descriptions import EntryPart, describe_log
from campaign.history.story.gathering import Episode, Thread
from campaign.history.story.sentences import party_first
from injuries.rules.facts import MOST_FACTS, MOST_ROLLS


class Working(NamedTuple):
    part: EntryPart
    entry: str
    """The id of the entry after which the character's sheet shows it all."""


def working_of(episode: Episode) -> list[Working]:
    """One for each character, the party first."""
    return [_working(episode.threads[each]) for each in party_first(episode.threads)]


def _working(thread: Thread) -> Working:
    """A run of steps is cut to the size of one."""
    log = thread.log
    shown = replace(
        log,
        facts=log.facts[:MOST_FACTS],
        rolls=log.rolls[:MOST_ROLLS],
        more_facts=log.more_facts + len(log.facts[MOST_FACTS:]),
        more_rolls=log.more_rolls + len(log.rolls[MOST_ROLLS:]),
    )
    return Working(describe_log(thread.record.character, shown), thread.record.entry.public_id)
