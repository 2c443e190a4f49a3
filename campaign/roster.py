"""Characters together with their cases."""

from collections.abc import Iterable
from typing import Any

from campaign.models import Campaign, Character
from injuries.rules.case import Case
from injuries.services import UnitOfWork


def open_cases(campaign: Campaign, characters: Iterable[Character]) -> dict[Character, Case[Any]]:
    """For reading, in a fixed number of queries."""
    characters = list(characters)
    unit = UnitOfWork(campaign.world())
    unit.open(character.patient_id for character in characters)
    return {character: unit.cases[character.patient_id] for character in characters}
