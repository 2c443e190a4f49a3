"""Characters together with their cases."""

from collections.abc import Iterable, Mapping
from typing import Any

from campaign.models import Campaign, Character
from injuries.rules.case import Case
from injuries.services import read_cases


def open_cases(campaign: Campaign, characters: Iterable[Character]) -> dict[Character, Case[Any]]:
    """For reading, in a fixed number of queries."""
    characters = list(characters)
    cases = read_cases(campaign.world(), [character.patient_id for character in characters])
    for character in characters:
        cases[character.patient_id].number = character.number
    return {character: cases[character.patient_id] for character in characters}


def open_case(campaign: Campaign, character: Character) -> Case[Any]:
    return open_cases(campaign, [character])[character]


def party_cases(cases: Mapping[Character, Case[Any]]) -> list[Case[Any]]:
    """Those of the player characters."""
    return [case for character, case in cases.items() if not character.npc]
