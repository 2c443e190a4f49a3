"""A campaign to look around in, made by playing real actions."""

from typing import Any

from campaign.access import Viewer
from campaign.actions.campaigns import begin_campaign, create_and_fill
from campaign.actions.characters import create_character
from campaign.actions.clock import pass_time
from campaign.actions.fights import end_fight, next_turn, start_fight
from campaign.actions.hits import apply_hit
from campaign.actions.treatments import treat
from campaign.actions.write import Submission
from campaign.models import User
from injuries.rules.dice import RandomDice

CAST: list[dict[str, Any]] = [
    {
        "name": "Brannoch",
        "npc": False,
        "stats": {"hp": 13, "ht": 12, "fp": 12, "dx": 12},
        "traits": {"high_pain_threshold": True},
        "armor": {"torso": "2/3", "skull": "4", "arms": "1/1", "legs": "1/1"},
        "basic_speed": "6",
        "attacks": [{"name": "Broadsword", "damage": "2d+1 cut"}],
    },
    {
        "name": "Ilsabet",
        "npc": False,
        "stats": {"hp": 10, "ht": 11, "fp": 13, "dx": 11},
        "skills": {"first_aid": 15, "physician": 14, "surgery": 13},
        "armor": {"torso": "0/1"},
        "basic_speed": "5.5",
    },
    {
        "name": "Wick",
        "npc": False,
        "stats": {"hp": 10, "ht": 12, "dx": 14, "move": 6},
        "skills": {"first_aid": 11},
        "armor": {"torso": "1/1"},
        "basic_speed": "6.5",
        "attacks": [{"name": "Shortbow", "damage": "1d+1 imp"}],
    },
    {
        "name": "Raider",
        "count": 2,
        "stats": {"hp": 12, "ht": 11},
        "armor": {"torso": "1/1"},
        "attacks": [{"name": "Axe", "damage": "2d cut"}, {"name": "Shield bash", "damage": "1d cr"}],
    },
]


def create_sample(user: User, submission: Submission) -> Viewer:
    return create_and_fill(user, submission, "sample", _play)


def _play(gm: Viewer) -> None:
    """A skirmish yesterday, and a fight that is still going on."""
    dice = RandomDice(seed=3)

    def sent(**data: Any) -> Submission:
        return Submission(data, dice=dice)

    begin_campaign(gm, sent(name="The Salt Road (sample)", tech_level=3))
    pass_time(gm, sent(seconds="14h"))
    brannoch, ilsabet, wick, first, second = (
        each for sheet in CAST for each in create_character(gm, sent(**sheet)).cases
    )

    apply_hit(gm, sent(damage="4 cr", location="left_leg", fall=True, note="The rope bridge gave way."), wick)
    apply_hit(gm, sent(damage="3 cut", location="right_arm"), ilsabet)
    treat(gm, sent(kind="first_aid", healer=ilsabet.public_id), ilsabet)
    end_fight(gm, sent())
    pass_time(gm, sent(seconds="1d 2h", halt="never"))

    start_fight(gm, sent(reveal=True))
    create_character(
        gm, sent(name="The Toll-Keeper", stats={"hp": 18, "ht": 13}, gm_notes="Waits at the ford.")
    )
    apply_hit(
        gm, sent(damage="5 imp", location="left_arm", attacker=wick.public_id, attack="Shortbow"), first
    )
    next_turn(gm, sent())
    apply_hit(
        gm, sent(damage="7 cut", location="torso", attacker=brannoch.public_id, attack="Broadsword"), second
    )
    next_turn(gm, sent())
    next_turn(gm, sent())
    apply_hit(gm, sent(damage="11 cut", location="torso", attacker=first.public_id, attack="Axe"), brannoch)
