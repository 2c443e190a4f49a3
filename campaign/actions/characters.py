"""Making, editing, copying, claiming and deleting characters."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from campaign.access import Viewer
from campaign.actions import purge
from campaign.actions.change import Change
from campaign.actions.consequences import dismiss_healer
from campaign.actions.effects import attacks_to_save
from campaign.actions.errors import Conflict
from campaign.actions.profiles import differences, edited, relocated
from campaign.actions.write import Result, Submission, earlier_attempt, require_open, writes
from campaign.inputs.base import Input, invalid, require_modest
from campaign.inputs.campaigns import ConfirmInput
from campaign.inputs.characters import (
    GM_ONLY,
    CopyInput,
    EditCharacterInput,
    HandOutInput,
    NewCharacterInput,
)
from campaign.models import Audience, Character, Kind, Status, User
from injuries.rules import play
from injuries.rules.corrections import Correction
from injuries.rules.profile import Profile
from injuries.rules.typed import comparable
from injuries.rules.wear import kept_through

PLAIN_FIELDS = ("name", "npc", "hidden", "basic_speed", "attacks", "notes", "gm_notes")


@writes(Kind.CHARACTER, under_lock=True)
def create_character(change: Change) -> None:
    """A player's is their own. The GM's is an NPC unless it has an owner, and an NPC starts hidden."""
    values = change.read(NewCharacterInput)
    model = Character(
        owner=None if change.viewer.is_gm else change.viewer.user, status=values.get("status", Status.ACTIVE)
    )
    _require_rights(change, model, values)
    change.viewer.require(
        change.viewer.is_gm or values["count"] == 1, "Only the GM can make several at once."
    )
    if change.viewer.is_gm:
        values.setdefault("npc", not values.get("owner"))
        values.setdefault("hidden", values["npc"] and not values.get("owner"))
    _fill(change, model, values)
    profile = edited(Profile(auto_roll=model.npc), values, change.campaign.engine)
    names = [model.name] if values["count"] == 1 else numbered_names(change, model, values["count"])
    add_characters(change, [(copy_of(model, name, owner=model.owner), profile) for name in names])


@writes(Kind.CHARACTER)
def edit_character(change: Change, character: Character) -> None:
    character = change.reopen(character, active=False)
    change.viewer.require_edit(character)
    values = change.read(EditCharacterInput)
    _require_rights(change, character, values)
    if values.get("revision", character.revision) != character.revision:
        raise Conflict(
            f"Somebody has edited {character.name} since you opened this. Look again before you save."
        )
    before = character.card()
    _fill(change, character, values)
    edits = [*_card_differences(before, character.card())]
    profile = edited(change.case(character).profile, values, change.campaign.engine)
    edits += reprofile(change, character, profile, values.get("renamed"), corrects=change.viewer.is_gm)
    _tell_edits(change, character, edits)
    case = change.case(character)
    set_status(change, character, Status(values.get("status", character.status)))
    if not case.log.facts:
        change.entry.audience = Audience.GM if before["gm_notes"] != character.gm_notes else Audience.INVOLVED
        case.tell(
            "had the GM's notes edited" if before["gm_notes"] != character.gm_notes else "was saved unchanged"
        )


@writes(Kind.CHARACTER, under_lock=True)
def copy_character(change: Change, character: Character) -> None:
    """Copies are unhurt and have no owner. They start hidden, since the original's notes come along."""
    change.viewer.require_gm("copy characters")
    model = change.reopen(character, active=False)
    values = change.read(CopyInput)
    profile = change.case(model).profile
    if values["template"]:
        copies = [copy_of(model, model.base_name, status=Status.TEMPLATE, hidden=True)]
    else:
        copies = [
            copy_of(model, name, status=Status.ACTIVE, hidden=values["hidden"])
            for name in numbered_names(change, model, values["count"])
        ]
    add_characters(change, [(copy, profile) for copy in copies])


@writes(Kind.CHARACTER)
def claim_character(change: Change, character: Character) -> None:
    character = change.reopen(character)
    change.viewer.require(not character.npc, "Only a player character can be claimed.")
    change.read(Input)
    if not change.viewer.may_claim(character):
        raise Conflict(f"{character.name} is not free to claim.")
    character.owner = change.viewer.user
    change.case(character).tell(f"was claimed by {character.owner_name}")


@writes(Kind.CHARACTER)
def hand_out(change: Change) -> None:
    """Give each character to a member, or to nobody."""
    change.viewer.require_gm("hand out characters")
    owners = change.read(HandOutInput)["characters"]
    for character in change.find(list(owners), "characters"):
        before = character.card()
        _fill(change, character, {"owner": owners[character.public_id]})
        _tell_edits(change, character, [*_card_differences(before, character.card())])
    change.entry.text = "chose who plays whom"


def delete_character(viewer: Viewer, submission: Submission, character: Character) -> Result[None]:
    """Delete it for good, with its part of the history. A long history is erased first, in batches."""
    viewer.require_gm("delete a character")
    confirm(submission.data, character.name)
    require_open(viewer.campaign)
    earlier_attempt(viewer.user, submission, digest="")  # Refuses a key that the last step would.
    purge.shorten_history(character)
    return _delete_character(viewer, submission, character)


@writes(Kind.CAMPAIGN, under_lock=True)
def _delete_character(change: Change, character: Character) -> None:
    character = change.reopen(character, active=False)
    purge.erase_records(character, character.records.all())
    purge.forget_actor(change.campaign.entries.filter(actor=character))
    dismiss_healer(change, character)
    character.patient.delete()
    change.announce("deleted a character for good", Audience.GM)


def confirm(data: Any, name: str) -> None:
    require_modest(data)
    if comparable(ConfirmInput.read(data)["name"]) != comparable(name):
        raise invalid(f'Type "{name}" to confirm.', "name")


def add_characters(change: Change, newcomers: Sequence[tuple[Character, Profile]]) -> None:
    """Number and save unsaved characters."""
    campaign = change.campaign
    for character, profile in newcomers:
        character.number = campaign.last_character = campaign.last_character + 1
        case = change.case(change.add(character, profile))
        case.tell("was kept as a template" if character.status == Status.TEMPLATE else "was added")
    campaign.save(update_fields=["last_character"])


def reprofile(
    change: Change,
    character: Character,
    profile: Profile,
    renamed: Mapping[str, str] | None = None,
    *,
    corrects: bool = False,
) -> list[str]:
    """Give a character other stats, body or armor, and say what differs. Injuries follow `renamed` places."""
    old = change.case(character)
    injuries = relocated(msgspec.to_builtins(old.injuries), renamed) if renamed else None
    new = change.unit.replace(character.patient_id, profile=profile, injuries=injuries)
    new.injuries.wear = kept_through(old.injuries.wear, old.profile, profile, renamed or {})
    if corrects and new.stats != old.stats:
        # What the injuries could not have done to somebody with these stats is withdrawn.
        Correction(old).follow_through(new)
    if character.is_active:
        play.settle(new)
    return [*differences(old, new, renamed or {})]


def set_status(change: Change, character: Character, status: Status) -> None:
    """Out of play a character is frozen, and on return picks up where they left off."""
    if status == character.status:
        return
    case = change.case(character)
    if status == Status.TEMPLATE:
        character.owner = None
    if status == Status.ACTIVE:
        play.thaw(case, case.now - (case.now if character.frozen_at is None else character.frozen_at))
        character.frozen_at = None
    elif character.is_active:
        character.frozen_at = case.now
    character.status = status
    case.tell(
        {Status.ACTIVE: "came back into play", Status.ARCHIVED: "was archived"}.get(
            status, "became a template"
        )
    )


def _require_rights(change: Change, character: Character, values: dict[str, Any]) -> None:
    """A player may send the GM's fields only as they already stand."""
    if not change.viewer.is_gm:
        mook = bool(character.pk) and change.case(character).profile.mook
        standing = {"npc": character.npc, "hidden": False, "mook": mook, "status": character.status}
        for name in values.keys() & GM_ONLY:
            own = name == "owner" and User.objects.named(values[name] or "").first() == change.viewer.user
            if not own and (name not in standing or values[name] != standing[name]):
                change.viewer.require_gm(f"set {name}")


def _fill(change: Change, character: Character, values: dict[str, Any]) -> None:
    if "attacks" in values:
        values = values | {"attacks": attacks_to_save(change, character, values["attacks"])}
    for name in values.keys() & PLAIN_FIELDS:
        setattr(character, name, values[name])
    if "owner" in values:
        character.owner = _member(change, values["owner"]) if values["owner"] else None
        if character.owner and "hidden" not in values:
            character.hidden = False
    if character.hidden and character.owner:
        raise invalid("A character with a player cannot be hidden.", "hidden")
    if character.owner and values.get("status", character.status) == Status.TEMPLATE and "owner" in values:
        raise invalid("A template cannot have a player.", "owner")


def _member(change: Change, name: str) -> User:
    if user := change.campaign.member_named(name):
        return user
    raise invalid(f'Nobody called "{name}" is in this campaign. Invite them first.', "owner")


def _tell_edits(change: Change, character: Character, edits: list[str]) -> None:
    if edits:
        change.case(character).tell(f"was edited: {'; '.join(edits)}")


def _card_differences(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    """An earlier name is left out, since it may have been a secret."""
    said = {
        "name": "renamed",
        "npc": "now an NPC" if new["npc"] else "now a player character",
        "hidden": "hidden" if new["hidden"] else "revealed",
        "owner_name": f"played by {new['owner_name'] or 'nobody'}",
        "basic_speed": f"Basic Speed {old['basic_speed']} → {new['basic_speed']}",
        "attacks": "attacks",
        "notes": "notes",
    }
    return (text for name, text in said.items() if old[name] != new[name])


def copy_of(model: Character, name: str, **changes: Any) -> Character:
    copied = {each: getattr(model, each) for each in (*PLAIN_FIELDS, "portrait", "status")}
    return Character(**copied | {"name": name} | changes)


def numbered_names(change: Change, model: Character, count: int) -> list[str]:
    """`Orc 3`, `Orc 4`, going on from the highest in play. A plain `Orc` counts as the first."""
    stem = model.base_name
    taken = change.campaign.characters.active().filter(name__startswith=stem).values_list("name", flat=True)
    last = max(
        (
            int(each[len(stem) :] or 1)
            for each in taken
            if re.fullmatch(rf"{re.escape(stem)}( [0-9]{{1,6}})?", each)
        ),
        default=0,
    )
    return [f"{stem} {number}" for number in range(last + 1, last + 1 + count)]
