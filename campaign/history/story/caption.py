"""One entry in the story's words, for stepping through the past. It tells nothing that came later."""

from dataclasses import replace

from campaign.access import Viewer
from campaign.history.descriptions import describe_entries, describe_log, whose_turn
from campaign.history.selection import select
from campaign.history.story.gathering import TOLD_KINDS, Episode, Gathering
from campaign.history.story.runs import is_plain_time
from campaign.history.story.telling import lines_of, opening_of
from campaign.models import Character, Entry, Kind


def caption_of(viewer: Viewer, entry: Entry, only: Character | None = None) -> list[str]:
    """Its sentences, without its note. With `only`, they tell what happened to that character alone."""
    told = _as_told(viewer, entry, only) if entry.kind in TOLD_KINDS else []
    return told or _as_listed(viewer, entry, only)


def _as_told(viewer: Viewer, entry: Entry, only: Character | None) -> list[str]:
    gathering = Gathering(replace(select(viewer, {}), character=only), [entry], in_order=True)
    episode = gathering.episodes[entry.number]
    opening = _own_opening(viewer, entry) or opening_of(viewer, episode, gathering.cast)
    lines = lines_of(viewer, episode)
    if entry.kind == Kind.ROLL:
        lines = [*(lines or _uneventful(episode)), *_lone_roll(episode)]
    return [opening, *lines] if opening else lines


def _as_listed(viewer: Viewer, entry: Entry, only: Character | None) -> list[str]:
    """For what is no part of the story, such as a change to the cast."""
    [listed] = describe_entries(viewer, [entry], only=only)
    if entry.target:
        return [f"{'Undone' if entry.kind == Kind.UNDO else 'Redone'}: {listed.summary}"]
    sentences = listed.sentences()
    return sentences if sentences and not entry.text else [f"{listed.headline}.", *sentences]


def _own_opening(viewer: Viewer, entry: Entry) -> str:
    """For what the story tells by its layout, or not at all."""
    if entry.kind == Kind.NOTE:
        return f"{entry.author} wrote:"
    if is_plain_time(entry) and not entry.elapsed:
        return "No time passed."
    if entry.kind != Kind.TURN:
        return ""
    if not entry.actor:
        return "The turn order changed."
    name = whose_turn(viewer, entry)
    return f"It was {name}'s turn." if name else "The turn passed."


def _uneventful(episode: Episode) -> list[str]:
    """`Ann broke no bone in the torso.` A roll that changed nothing still has a step of its own."""
    parts = (describe_log(character, thread.log) for character, thread in episode.threads.items())
    return [part.sentence for part in parts if part.sentence]


def _lone_roll(episode: Episode) -> list[str]:
    rolls = [roll for thread in episode.threads.values() for roll in thread.log.rolls]
    return [f"{roll.label}: {roll.text}." for roll in rolls] if len(rolls) == 1 else []
