"""Careers, read from where the last reading left off, so that a campaign's age costs nothing."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from django.db import DatabaseError, transaction

from campaign.history.credit import Cast
from campaign.history.overview.career import Career, CareerWriter
from campaign.history.parts import read_parts
from campaign.models import Campaign, Character, Checkpoint, Record
from campaign.models.history import UNDO_KINDS

LAG = 100
"""A checkpoint stays so many entries behind, out of the reach of everyday undos, and moves by as many."""


def read_careers(campaign: Campaign, cast: Cast, characters: Collection[Character]) -> dict[int, Career]:
    """By key."""
    saved = _still_true(campaign, characters)
    reached = {each.pk: saved[each.pk].through if each.pk in saved else 0 for each in characters}
    writers = {
        key: CareerWriter(msgspec.convert(saved[key].career, Career) if key in saved else Career(), cast)
        for key in reached
    }

    def read_to(number: int) -> None:
        for start in {each for each in reached.values() if each < number}:
            keys = [key for key in reached if reached[key] == start]
            records = Record.objects.filter(character__in=keys, number__range=(start + 1, number))
            for part in read_parts(campaign, records, cards=True):
                writers[part.character].add(part)
            reached.update(dict.fromkeys(keys, number))

    settled = campaign.version - LAG
    if min(reached.values(), default=settled) + LAG <= settled:
        read_to(settled)
        _save(
            [
                Checkpoint(
                    character_id=key,
                    through=reached[key],
                    version=campaign.version,
                    career=msgspec.to_builtins(writer.career()),
                )
                for key, writer in writers.items()
            ]
        )
    read_to(campaign.version)
    return {key: writer.career() for key, writer in writers.items()}


def _still_true(campaign: Campaign, characters: Collection[Character]) -> dict[int, Checkpoint]:
    """Their checkpoints, less any that an undo or a redo has reached back into since it was made."""
    saved = list(Checkpoint.objects.filter(character__in=characters, version__lte=campaign.version))
    since = min((each.version for each in saved), default=campaign.version)
    later = campaign.entries.filter(kind__in=UNDO_KINDS, number__gt=since)
    undos = list(later.values_list("number", "target"))
    return {
        each.character_id: each
        for each in saved
        if not any(number > each.version and (target or 0) <= each.through for number, target in undos)
    }


def _save(checkpoints: list[Checkpoint]) -> None:
    # A full disk, or a character who has just been deleted, must not keep anyone from reading.
    with suppress(DatabaseError), transaction.atomic():
        Checkpoint.objects.bulk_create(
            checkpoints,
            update_conflicts=True,
            unique_fields=["character"],
            update_fields=["through", "version", "career"],
        )
