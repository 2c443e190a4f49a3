"""Large deletions, made in many short transactions so that other campaigns can play meanwhile."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone

from campaign.actions.transactions import writing
from campaign.models import Audience, Campaign, Character, Entry, GameSession, Kind, Portrait, Record
from injuries.models import Patient

ROWS_AT_ONCE = 200
SHEETS_AT_ONCE = 10
# An import or a deletion that has taken this long ended with its process.
ABANDONED_AFTER = timedelta(hours=6)


def discard(campaign: Campaign) -> None:
    """Delete a campaign that has no members."""
    _delete_slowly(Record.objects.filter(character__campaign=campaign), ROWS_AT_ONCE)
    _delete_slowly(Entry.objects.filter(campaign=campaign), ROWS_AT_ONCE)
    _delete_slowly(GameSession.objects.filter(campaign=campaign), ROWS_AT_ONCE)
    _delete_slowly(Portrait.objects.filter(campaign=campaign), ROWS_AT_ONCE)
    _delete_slowly(Patient.objects.filter(character__campaign=campaign), SHEETS_AT_ONCE)
    with writing():
        Campaign.objects.filter(pk=campaign.pk).delete()


def discard_abandoned() -> None:
    for campaign in Campaign.objects.filter(arriving_since__lt=timezone.now() - ABANDONED_AFTER):
        discard(campaign)


def shorten_history(character: Character) -> None:
    """Erase all but the start of a character's history. Newest first, so what is left is always whole."""
    newest_first = character.records.order_by("-number").values_list("number", flat=True)
    while edge := newest_first[ROWS_AT_ONCE:].first():
        with writing():
            Campaign.objects.select_for_update().filter(pk=character.campaign_id).first()
            erase_records(character, character.records.filter(number__gt=edge))
    acted_in = Entry.objects.filter(actor=character).values_list("pk", flat=True)
    while keys := list(acted_in[:ROWS_AT_ONCE]):
        with writing():
            forget_actor(Entry.objects.filter(pk__in=keys))


def erase_records(character: Character, records: QuerySet[Record]) -> None:
    """Delete these records, and the entries and portraits that are about nobody else."""
    portraits = _portraits_in(records)
    entries = Entry.objects.filter(pk__in=records.values("entry"), play__isnull=True, rules__isnull=True)
    unshared = entries.exclude(audience=Audience.TABLE).annotate(parts=Count("records")).filter(parts=1)
    unshared.only("pk").delete()
    records.delete()
    if portraits:
        portraits -= _portraits_in(Record.objects.filter(character__campaign=character.campaign_id))
        Portrait.objects.filter(campaign=character.campaign_id, digest__in=portraits).delete()


def forget_actor(entries: QuerySet[Entry]) -> None:
    # Who sees a weapon's name depends on its attacker, so without one everyone would.
    entries.filter(kind=Kind.HIT).update(text="")
    entries.update(actor=None)


def _portraits_in(records: QuerySet[Record]) -> set[str]:
    """The digests of those that these characters have, or that an undo could give back to them."""
    digests = records.filter(card__isnull=False).values_list("card__portrait", flat=True)
    return set(filter(None, digests))


def _delete_slowly(rows: QuerySet[Any], at_once: int) -> None:
    while keys := list(rows.values_list("pk", flat=True)[:at_once]):
        with writing():
            rows.model.objects.filter(pk__in=keys).only("pk").delete()
