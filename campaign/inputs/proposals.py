from functools import cache

from msgspec import Struct

from campaign.inputs.base import Id, Input, optional_text
from campaign.inputs.hits import BlowInput, hit_input
from injuries.rules.fields import fields_of
from injuries.rules.hit import IMPACT, Hit


class ProposalInput(BlowInput):
    attacker = Id(label="Attacker", help_text="Your character, if you have several.", required=False)
    attack = optional_text(100, "Weapon", help_text="A saved attack's name brings its damage and effect.")
    note = optional_text(500, "Note")


@cache
def proposal_input(options: type[Struct]) -> type[Input]:
    """A hit on one target, without what only the GM can judge: its armor, and falls."""
    left_out = ["character", "dr", "fall", *(each.key for each in fields_of(Hit) if each.section == IMPACT)]
    whole = hit_input(options, ProposalInput)
    return type(whole.__name__, (whole,), dict.fromkeys(left_out))
