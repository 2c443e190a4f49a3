"""Rolls, treatments, time, fights and undo."""

from campaign.inputs.base import Choice, Id, Input, Items, Number, Text, flag
from campaign.inputs.campaigns import HALTS
from campaign.inputs.characters import MOST_IN_PLAY
from campaign.inputs.declared import Duration
from campaign.inputs.effects import EffectInput
from injuries.rules.party_care import HIGHEST_SKILL, LABELS
from injuries.rules.rolls import Ruling
from injuries.rules.words import label_of

STAFF_ID = "staff"
"""In place of a character's id, the healer who comes with the party's care."""


def characters(**options: object) -> Items:
    return Items(child=Id(), min_length=1, max_length=MOST_IN_PLAY, **options)  # type: ignore[arg-type]


class RollInput(Input):
    """With nothing given, the app rolls."""

    total = Number(
        None, None, label="Total", help_text="What the dice show.", required=False, allow_null=True
    )
    ruling = Choice({each.value: label_of(each) for each in Ruling}, label="GM's ruling", required=False)
    choice = Text(60, label="GM's choice", required=False)
    effort = Number(0, 1000, label="Effort", default=0)
    target = Number(
        None, None, help_text="The one that you saw. A conflict if it has changed.", required=False
    )


class RollAllInput(Input):
    character = Id(help_text="Only this one's rolls.", required=False)


class ActionInput(Input):
    """The fields that the kind needs stand beside these."""

    kind = Text(60)


class TreatmentInput(ActionInput):
    healer = Id(label="Healer", required=False, allow_null=True)
    wait = flag(
        "Pass the time that it takes", "For the GM. The healer's roll is owed at the end.", default=False
    )
    take_over = flag("Take it over", "If it is under way already, it passes to this healer.", default=False)
    rescue = flag(
        "Leave other work",
        "For the GM. The healer leaves less urgent work for it. A conflict if theirs is as urgent.",
    )


class GroupEffectInput(EffectInput):
    characters = characters(help_text="The whole party if left out.", required=False)


class ClockInput(Input):
    seconds = Duration(label="How long", help_text='Seconds, or text such as "3d 4h".', required=False)
    until_news = flag("Until something happens", default=False)
    halt = Choice(HALTS, label="Halt the clock", required=False)


class TriageInput(Input):
    healers = characters(
        help_text=f'Characters, or "{STAFF_ID}". If left out, the able party and any staff.',
        required=False,
        error_messages={"min_length": "Choose at least one healer."},
    )
    characters = characters(
        help_text="Who is treated. The party and the healers if left out.",
        required=False,
        error_messages={"min_length": "Choose at least one patient."},
    )
    players_roll = flag("Players roll their healers' dice", "The work halts for each roll.", default=False)
    halt = Choice(HALTS, label="Halt the clock", required=False)


class CareInput(Input):
    preset = Choice({each.value: label for each, label in LABELS.items()}, label="The party is")
    skill = Number(
        1,
        HIGHEST_SKILL,
        label="Skill of the medic or surgeon",
        help_text="For an ambulance or a hospital. 12 is a professional.",
        required=False,
    )
    characters = characters(help_text="NPCs who share it.", required=False)


class StartFightInput(Input):
    characters = characters(
        help_text="Who is in. If left out, the party and the newest encounter, or with none, everyone alive.",
        required=False,
    )
    encounter = Id(help_text="In place of `characters`: the party and this encounter.", required=False)
    reveal = flag("Reveal the hidden NPCs in it", default=False)
    share_turns = flag("Like NPCs share a turn", "If left out, they do only where an encounter fights.")


class FightOrderInput(Input):
    order = characters(help_text="Everyone who is in, first to last.")
    was = characters(
        help_text="The order that you saw. What others have changed since is kept.", required=False
    )
    split = Items(
        child=Id(),
        max_length=MOST_IN_PLAY,
        help_text="NPCs who, with all like them, take separate turns. Other like neighbors share one.",
        required=False,
    )


class GiveTurnInput(Input):
    character = Id(help_text="Any who share their turn are up too.")


class EndFightInput(Input):
    put_away = flag("Put away the dead NPCs and dropped mooks", default=True)
    put_away_fallen = flag("Put away all NPCs who are down", default=False)
    put_away_enemies = flag(
        "Put away every enemy", "The NPCs in the fight who have no player.", default=False
    )
    keep = Items(child=Id(), max_length=MOST_IN_PLAY, help_text="NPCs to leave in play.", required=False)


class UndoInput(Input):
    cascade = flag("Also undo the later entries that depend on it", default=False)
