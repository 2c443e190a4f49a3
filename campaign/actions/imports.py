"""Importing characters, updating one from a newer file, and importing a whole campaign."""

import hashlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from msgspec import Struct, structs
from rest_framework.exceptions import ValidationError

from campaign.access import Viewer
from campaign.accounts.throttle import IMPORTS
from campaign.actions.arrivals import create_unseen
from campaign.actions.capacity import require_playable
from campaign.actions.change import Change
from campaign.actions.characters import add_characters, reprofile
from campaign.actions.encounters import add_templates
from campaign.actions.loading import Loader
from campaign.actions.transactions import writing
from campaign.actions.write import Result, Submission, writes
from campaign.config.limits import MEGABYTE
from campaign.inputs.base import invalid
from campaign.inputs.imports import MOST_FILES, NPC, PC, CampaignFileInput, ImportInput, UpdateInput
from campaign.models import Campaign, Character, Kind, Portrait, Status, User
from campaign.roster import open_cases
from campaign.transfer.comparing import Difference, compare
from campaign.transfer.conversion import LONGEST_NAME, Report, fill_card, mark_losses, profile_from
from campaign.transfer.lines import FileError
from campaign.transfer.offers import Offer, kinds, namesakes
from campaign.transfer.reading import read_lines
from campaign.transfer.validation import FileValidator
from injuries import sheets
from injuries.rules.case import Case
from injuries.rules.errors import quote
from injuries.rules.profile import Profile
from injuries.rules.typed import comparable
from injuries.rules.words import plural
from injuries.sheets import ImportedSheet, SheetError

Files = Sequence[UploadedFile]

STALE_REVIEW = "Somebody has changed a character since you looked this over. Look again before you go on."


class ImportReport(Struct):
    sheets: list[Report]
    notes: list[str]
    offers: list[Offer] = []


class UpdateReport(Struct):
    sheets: list[Report]
    notes: list[str]
    differences: list[Difference]


def import_characters(viewer: Viewer, submission: Submission, files: Files) -> Result[ImportReport]:
    """Import all of the sheets, or none."""
    return _import_characters(viewer, _with_digests(submission, files), _read_sheets(files))


def update_character(
    viewer: Viewer, submission: Submission, character: Character, files: Files
) -> Result[UpdateReport]:
    require_may_update(viewer, character)
    found = _read_sheets(files)
    named = [sheet for sheet in found if comparable(sheet.name) == comparable(character.name)]
    if len(found) > 1 and len(named) != 1:
        raise invalid(f"That is {len(found)} characters. Choose a file with only the one.", "file")
    return _update_character(viewer, _with_digests(submission, files), character, (named or found)[0])


def require_may_update(viewer: Viewer, character: Character) -> None:
    viewer.require(viewer.may_edit(character), f"Only the GM can update {character.name}.")


def import_campaign(user: User, submission: Submission, files: Files, *, metered: bool = True) -> Viewer:
    if len(files) != 1:
        raise invalid("Choose one campaign file.", "file")
    CampaignFileInput.read(submission.data | {"file": "given"})

    def load(campaign: Campaign) -> None:
        if metered:
            with writing():
                IMPORTS.spend(user, 1 + (files[0].size or 0) // MEGABYTE)
        validator = FileValidator()
        Loader(campaign, validator).load(read_lines(files[0].open(), validator))
        if metered:
            require_playable(campaign)

    try:
        return create_unseen(user, submission, _with_digests(submission, files).digest("import"), load)
    except FileError as error:
        raise invalid(str(error), "file") from None


@writes(Kind.IMPORT, under_lock=True)
def _import_characters(change: Change, found: list[ImportedSheet]) -> ImportReport:
    viewer, values = change.viewer, change.read(ImportInput)
    if "encounter" in values:
        return _import_into_encounter(change, found, values["encounter"])
    choices = values.get("characters", [NPC if values.get("npc", viewer.is_gm) else PC] * len(found))
    updated = [choice for choice in choices if choice not in (NPC, PC)]
    if len(choices) != len(found) or len(set(updated)) != len(updated):
        raise invalid("Give one choice for each sheet, and update nobody twice.", "characters")
    if NPC in choices or values.get("hidden"):
        viewer.require_gm("import NPCs")
    reports = [Report.on(sheet, change.campaign) for sheet in found]
    offers = _offers(change, found, reports)
    change.require_seen(offers, STALE_REVIEW)
    known = {each.public_id: each for each in change.open(viewer.characters().filter(public_id__in=updated))}
    newcomers = []
    for sheet, report, choice in zip(found, reports, choices, strict=True):
        if choice in (NPC, PC):
            npc, owner = choice == NPC, None if viewer.is_gm else viewer.user
            name, hidden = sheet.name[:LONGEST_NAME], values.get("hidden", npc)
            character = Character(name=name, npc=npc, hidden=hidden, owner=owner)
            allowed = sheet if viewer.may_edit(character) else _without_remedies(sheet, report)
            newcomers.append((character, allowed, report))
        elif choice in known:
            _update(change, known[choice], sheet, report)
        else:
            raise invalid("There is no such character to update.", "characters")
    if not change.preview:
        _add(change, newcomers, wounds=values["wounds"])
    change.entry.text = "imported from a character file"
    return ImportReport(reports, _notes(reports), offers)


def _import_into_encounter(change: Change, found: list[ImportedSheet], encounter_id: str) -> ImportReport:
    """Every sheet becomes a new, unhurt template."""
    if not (encounter := change.viewer.encounters().get(encounter_id)):
        raise invalid("There is no such encounter.", "encounter")
    reports = [Report.on(sheet, change.campaign) for sheet in found]
    templates = [
        Character(name=sheet.name[:LONGEST_NAME], npc=True, hidden=True, status=Status.TEMPLATE)
        for sheet in found
    ]
    if not change.preview:
        _add(change, list(zip(templates, found, reports, strict=True)), wounds=False)
        add_templates(change, encounter, templates)
    return ImportReport(reports, _notes(reports), [Offer(NPC) for _ in found])


@writes(Kind.IMPORT)
def _update_character(change: Change, character: Character, sheet: ImportedSheet) -> UpdateReport:
    character = change.reopen(character, active=False)
    change.read(UpdateInput)
    report = Report.on(sheet, change.campaign)
    differences = _update(change, character, sheet, report)
    change.require_seen(differences, STALE_REVIEW)
    change.entry.text = "imported from a character file"
    return UpdateReport([report], _notes([report]), differences)


def _without_remedies(sheet: ImportedSheet, report: Report) -> ImportedSheet:
    """For a player who may not edit, since a file could give them any healing that they liked."""
    if sheet.remedies:
        report.skipped.append("Only the GM can add remedies here. Ask them to update from the same file.")
    return structs.replace(sheet, remedies=[])


def _offers(change: Change, found: list[ImportedSheet], reports: list[Report]) -> list[Offer]:
    """An update is offered only where there is no doubt whom it is for."""
    viewer, groups = change.viewer, namesakes(change.viewer, found)
    sole = [group[0] if len(group) == 1 and groups.count(group) == 1 else None for group in groups]
    cases = open_cases(change.campaign, [each for each in sole if each and viewer.may_edit(each)])
    offers = []
    for sheet, report, kind, group in zip(found, reports, kinds(viewer, found), groups, strict=True):
        if group and group[0] in cases:
            [known] = group
            suggested = known.public_id if known.is_active else kind
            offers.append(Offer(suggested, known.public_id, _differences(known, cases[known], sheet)))
        else:
            offers.append(Offer(kind))
            if group:
                report.assumed.append(f"This is somebody new, not the {group[0].name} who is here already.")
    return offers


def _add(change: Change, newcomers: list[tuple[Character, ImportedSheet, Report]], *, wounds: bool) -> None:
    ruleset = change.campaign.engine
    for character, sheet, _ in newcomers:
        fill_card(character, sheet, ruleset)
    add_characters(
        change,
        [(each, profile_from(sheet, ruleset, Profile(auto_roll=each.npc))) for each, sheet, _ in newcomers],
    )
    for character, sheet, report in newcomers:
        _keep_portrait(change, character, sheet)
        if wounds:
            mark_losses(change.case(character), sheet, report)
        elif report.losses:
            report.skipped.append(f"The {report.losses} lost on the sheet were not made into injuries.")


def _update(change: Change, character: Character, sheet: ImportedSheet, report: Report) -> list[Difference]:
    require_may_update(change.viewer, character)
    if sheet.name != character.name:
        report.skipped.append(
            f"The file's name for the character is {quote(sheet.name)}. The name here stays."
        )
    if report.losses:
        report.skipped.append(
            f"The {report.losses} lost on the sheet: an update leaves injuries as they are."
        )
    old = change.case(character)
    differences = _differences(character, old, sheet)
    fill_card(character, sheet, old.ruleset)
    reprofile(change, character, profile_from(sheet, old.ruleset, old.profile))
    working = (f"{each.label} {each.old} → {each.new}" for each in differences)
    change.case(character).tell(
        f"was updated from a file, with {plural(len(differences), 'change')}", *working
    )
    _keep_portrait(change, character, sheet)
    return differences


def _differences(character: Character, case: Case[Any], sheet: ImportedSheet) -> list[Difference]:
    after = copy(character)
    fill_card(after, sheet, case.ruleset)
    profile = profile_from(sheet, case.ruleset, case.profile)
    return compare(case, case.world.admit(profile, case.injuries), character.card(), after.card())


def _read_sheets(files: Files) -> list[ImportedSheet]:
    """Read the files before the campaign is locked, since a large one takes a while."""
    if not 1 <= len(files) <= MOST_FILES:
        raise invalid(f"Choose 1 to {MOST_FILES} character files.", "file")
    found, faults = [], []
    for file in files:
        try:
            found += sheets.read(file.open().read(sheets.MOST_BYTES + 1), file.name or "")
        except SheetError as error:
            faults.append(f"{file.name}: {error}")
    if faults:
        raise ValidationError({"file": faults})
    if len(found) > MOST_FILES:
        raise invalid(f"Import at most {MOST_FILES} characters at once.", "file")
    return found


def _with_digests(submission: Submission, files: Files) -> Submission:
    """Add the files' digests to the input, so that a retry must have the same bytes."""
    digests = []
    for file in files:
        digest = hashlib.sha256()
        for chunk in file.chunks():
            digest.update(chunk)
        digests.append(digest.hexdigest())
    return replace(submission, data=submission.data | {"file": digests})


def _keep_portrait(change: Change, character: Character, sheet: ImportedSheet) -> None:
    if sheet.portrait:
        portrait = Portrait(campaign=change.campaign, digest=character.portrait, image=sheet.portrait)
        change.size += len(sheet.portrait)
        change.on_save(lambda: Portrait.objects.bulk_create([portrait], ignore_conflicts=True))


def _notes(reports: list[Report]) -> list[str]:
    return [
        note if len(reports) == 1 else f"{report.name}: {note}"
        for report in reports
        for note in (*report.assumed, *report.skipped)
    ]
