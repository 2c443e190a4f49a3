"""Undo and redo. Both put back snapshots, so no rule needs an inverse."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from campaign.access import Viewer
from campaign.actions.change import Change
from campaign.actions.errors import Conflict, UndoBlocked
from campaign.actions.ownership import around_claims, card_edits, only_changes_owners, owners_before
from campaign.actions.write import writes
from campaign.history.dependents import dependents, latest_undo, parts_of
from campaign.history.snapshots import campaign_at, characters_at
from campaign.inputs.base import Input
from campaign.inputs.play import UndoInput
from campaign.models import FINAL_KINDS, Audience, Campaign, Character, Entry, Kind, Record, Status
from injuries.rules import play
from injuries.rules.effects.secrecy import with_secrets_of
from injuries.rules.profile import Profile

MOST_AT_ONCE = 500
MOST_SHEETS_AT_ONCE = 5000


@writes(Kind.UNDO)
def undo(change: Change, entry: Entry) -> None:
    """Raises UndoBlocked, which lists the later entries that must go too, unless `cascade` agrees to it."""
    viewer, entry = change.viewer, Entry.objects.get(pk=entry.pk)
    values = change.read(UndoInput)
    if entry.kind in FINAL_KINDS:
        viewer.require(viewer.is_author_or_gm(entry), "Only the GM can undo that.")
        raise Conflict("That kind of entry cannot be undone.")
    viewer.require(
        viewer.may_undo(entry), "Only the GM can undo other people's entries, and any that hold a roll."
    )
    if entry.undone:
        raise Conflict("That has been undone already.")
    later = going_along(viewer, entry)
    if not all(map(viewer.may_undo, later)):
        raise Conflict("More has happened since, so only the GM can undo this now.")
    if later and not values["cascade"]:
        raise UndoBlocked(later)
    change.require_seen([each.number for each in later], "More has happened since you looked.")
    going = [entry, *later]
    _restore(change, going)
    undone = Entry.objects.filter(pk__in=[each.pk for each in going])
    change.on_save(lambda: undone.update(undone_by=change.entry.number))
    change.entry.target = entry.number


@writes(Kind.REDO)
def redo(change: Change, entry: Entry) -> None:
    """Take back the latest undo. The entry may be that undo, or anything that it undid."""
    viewer, entry = change.viewer, Entry.objects.get(pk=entry.pk)
    change.read(Input)
    last = latest_undo(viewer)
    if not last or last.number != (entry.number if entry.kind == Kind.UNDO else entry.undone_by):
        raise Conflict("Only the latest undo can be redone.")
    undone = change.campaign.entries.filter(
        number__gte=last.target, number__lt=last.number, undone_by=last.number
    )
    mine = last.user_id == viewer.user.pk and all(map(viewer.may_undo, undone))
    viewer.require(viewer.is_gm or mine, "Only the GM can redo that.")
    if any(_in_the_way(viewer, last)) or _ruleset_changed_since(change.campaign, last):
        raise Conflict("Too much has happened since that undo to redo it.")
    _restore(change, [last])
    change.on_save(lambda: undone.update(undone_by=None))
    change.on_save(lambda: Entry.objects.filter(pk=last.pk).update(undone_by=change.entry.number))
    change.entry.target = last.target


def last_action(viewer: Viewer, *, undos: bool = True) -> Entry | None:
    """What Undo or Redo on the board is about: the newest thing that the GM, or this player, did or undid."""
    passed_over = set(FINAL_KINDS) - {Kind.UNDO} if undos else FINAL_KINDS
    entries = viewer.entries().filter(undone_by=None).exclude(kind__in=passed_over)
    if not viewer.is_gm:
        # Bounded, so that a player who never writes does not read the whole history each time.
        entries = entries.filter(user=viewer.user, number__gt=viewer.campaign.version - MOST_AT_ONCE)
    return entries.first()


def going_along(viewer: Viewer, entry: Entry) -> list[Entry]:
    """The later entries that an undo of this one would take with it, oldest first."""
    later, sheets = [], 0
    for each in _in_the_way(viewer, entry):
        later.append(each)
        sheets += len(each.records.all())
        if len(later) > MOST_AT_ONCE:
            raise Conflict(f"Over {MOST_AT_ONCE} later entries depend on that one. Change the sheet by hand.")
        if sheets > MOST_SHEETS_AT_ONCE:
            raise Conflict(
                f"Over {MOST_SHEETS_AT_ONCE:,} later changes to sheets depend on that entry. "
                "Undo a later one first, and go back in steps."
            )
    return later


def _in_the_way(viewer: Viewer, entry: Entry) -> Iterator[Entry]:
    """Its dependents. A player's undo goes around those that are all secret, or it would reveal them."""
    return around_claims(entry, dependents(entry, secret=viewer.is_gm))


def _ruleset_changed_since(campaign: Campaign, entry: Entry) -> bool:
    """Such a change leaves out characters whose creation was undone, so `dependents` may not find it."""
    later = campaign.entries.filter(number__gt=entry.number, rules__isnull=False, undone_by=None)
    return later.exclude(rules__ruleset=campaign_at(campaign, "rules", entry.number)["ruleset"]).exists()


def _restore(change: Change, entries: Sequence[Entry]) -> None:
    """Put whatever these entries changed back as it was before the first of them to change it."""
    campaign = change.campaign
    # The rest of a claim's snapshot may hold something that has been undone since.
    of_sheets = [each for each in entries if not only_changes_owners(each)]
    records = list(Record.objects.filter(entry__in=of_sheets).order_by("-number").defer("injuries", "log"))
    owners = owners_before(card_edits(entries))
    first = {record.character_id: record.number for record in records}
    recarded = {record.character_id for record in records if record.card is not None}
    characters = change.open(campaign.characters.filter(pk__in={*first, *owners}))
    for part in ("play", "rules"):
        if changed := [entry.number for entry in entries if part in parts_of(entry)]:
            campaign.restore(campaign_at(campaign, part, min(changed) - 1))
    change.reload_rules()
    for number in set(first.values()):
        group = [each for each in characters if first.get(each.pk) == number]
        pasts = characters_at(group, number - 1)
        for character in group:
            if past := pasts.get(character.pk):
                profile = msgspec.convert(past.profile, Profile)
                injuries = _injuries_to_restore(change, character, past.injuries, records)
                change.unit.replace(character.patient_id, profile=profile, injuries=injuries)
                if character.pk in recarded:
                    character.restore(past.card)
            else:
                _remove(change, character)
                owners.pop(character.pk, None)
    for key, name in owners.items():
        change.characters[key].owner = campaign.member_named(name)
    audiences = {entry.audience for entry in entries}
    change.entry.audience = next(each for each in Audience if each in audiences)


def _injuries_to_restore(
    change: Change, character: Character, past: dict[str, Any], going: Sequence[Record]
) -> dict[str, Any]:
    """The past state, unless a player's undo has to go, or has gone, around a secret entry."""
    present = change.unit.stored(character.patient_id)
    if not present.get("secret_counter"):
        return past
    own = [record for record in going if record.character_id == character.pk]
    if not change.viewer.is_gm:
        since = character.records.filter(number__gt=own[-1].number, secret=True)
        return with_secrets_of(past, present) if since.exists() else past
    if not own[-1].secret:
        return past
    if known := [record.number for record in own if not record.secret]:
        present = characters_at([character], min(known) - 1)[character.pk].injuries
    return with_secrets_of(present, past)


def _remove(change: Change, character: Character) -> None:
    """Undo a character's creation. A template that never was in play stays out of the players' history."""
    profile, _ = play.carry_over(change.case(character), change.campaign.engine)
    unhurt = msgspec.to_builtins(change.campaign.engine.unhurt())
    change.unit.replace(character.patient_id, profile=profile, injuries=unhurt)
    character.hidden |= character.status == Status.TEMPLATE
    character.status = Status.REMOVED
