"""The facts, arithmetic and dice behind a passage."""

from typing import NamedTuple

from msgspec.structs import replace

from campaign.history.descriptions import EntryPart, describe_log
from campaign.history.story.gathering import Episode, Thread
from injuries.rules.facts import MOST_FACTS, MOST_ROLLS


class Working(NamedTuple):
    part: EntryPart
    entry: str
    """The id of the entry after which the character's sheet shows it all."""


def working_of(episode: Episode) -> list[Working]:
    """One for each character, the party first."""
    characters = sorted(episode.threads, key=lambda each: (not each.on_players_side, each.number))
    return [_working(episode.threads[each]) for each in characters]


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
