"""What any change means for others: a healer who falls leaves their patients, and a turn is passed on."""

from collections.abc import Collection

from campaign.actions.change import Change
from campaign.actions.turns import pass_vacant_turn
from campaign.models import Character, Kind
from injuries.rules import healers, play
from injuries.services import treated_by


def apply_consequences(change: Change) -> None:
    subjects = set(change.characters)
    _pass_vacant_turn(change)
    _collect_charges(change)
    _update_treatments(change)
    change.bystanders = change.characters.keys() - subjects


def dismiss_healer(change: Change, healer: Character) -> None:
    """Stop the treatments given by a character who is about to be deleted."""
    for patient in _open_patients_of(change, [healer]):
        if patient != healer:
            play.dismiss_healers(change.case(patient), {healer.number})


def _collect_charges(change: Change) -> None:
    """Make healers pay for the remedies that have been rolled."""
    for case in change.cases(change.in_play()):
        if numbers := {each.healer for each in case.charges if each.healer}:
            play.collect_charges(case, change.cases(change.open_numbered(numbers).values()))


def _update_treatments(change: Change) -> None:
    """Stop the work of healers who cannot go on, and tell each healer how their rolls went."""
    if not change.everyone_is_open:
        unable = [each for each in change.characters.values() if not _can_treat(change, each)]
        _open_patients_of(change, unable)
    for patient in change.in_play():
        case = change.case(patient)
        at_work = healers.healers_of(case)
        found = change.open_numbered(at_work | {number for number, _, _ in case.healers_rolls})
        play.dismiss_healers(case, at_work - {key for key, each in found.items() if _can_treat(change, each)})
        # A healer's player reads this even with no sight of the patient's sheet.
        for healer in found.values() if not patient.hidden else ():
            if healer != patient:
                healers.report_rolls(case, change.case(healer))


def _can_treat(change: Change, character: Character) -> bool:
    return character.is_active and change.case(character).can_treat


def _open_patients_of(change: Change, gone: Collection[Character]) -> list[Character]:
    if not gone:
        return []
    theirs = treated_by([each.number for each in gone])
    return change.open(change.campaign.characters.active().filter(theirs))


def _pass_vacant_turn(change: Change) -> None:
    """Pass the turn on if the character who has it has just been archived."""
    fight = change.campaign.current_fight if change.entry.kind == Kind.CHARACTER else None
    if fight and any(each.number in fight.up and not each.is_active for each in change.characters.values()):
        pass_vacant_turn(change, fight)
