from collections.abc import Mapping
from typing import Any

from rest_framework.exceptions import ValidationError

from campaign.inputs.base import Choice, Input, Number, Text, flag
from campaign.inputs.declared import Declared
from campaign.models import Member
from injuries.rules import registry
from injuries.rules.clock import Halt

HIGHEST_TECH_LEVEL = 20
HALTS = {
    Halt.EMERGENCIES.value: "At emergencies",
    Halt.ROLLS.value: "At every roll",
    Halt.NEVER.value: "Never",
}


class NewCampaignInput(Input):
    name = Text(100, label="Name")
    ruleset = Choice({each.key: each.name for each in registry.rulesets()}, label="Ruleset", required=False)
    tech_level = Number(
        0,
        HIGHEST_TECH_LEVEL,
        label="Tech level",
        help_text="What medicine can do: 3 is medieval, 8 is today.",
        required=False,
    )
    settings = Declared("settings", label="House rules")
    halt = Choice(
        HALTS,
        label="Passing time halts",
        help_text="An emergency is a player character about to die, pass out or bleed to death.",
        required=False,
    )
    players_edit = flag(
        "Players edit their own characters", "When off, only the GM heals without a roll or gives back FP."
    )
    players_hit = flag("Players record hits on their own characters")
    players_propose = flag(
        "Players propose hits on revealed NPCs", "The GM accepts, changes or declines each."
    )
    players_see_party = flag("Players see each other's sheets", "When off, they see a one-word state.")
    players_see_prognosis = flag(
        "Players see the prognosis", "The odds of dying, on sheets that they see in full."
    )

    def to_internal_value(self, data: Any) -> Any:
        # The settings are those of the ruleset that is sent with them.
        if isinstance(data, Mapping) and data.get("ruleset"):
            try:
                self.context["ruleset"] = registry.ruleset(
                    self.fields["ruleset"].run_validation(data["ruleset"])
                )
            except ValidationError as error:
                raise ValidationError({"ruleset": error.detail}) from None
        return super().to_internal_value(data)


class SettingsInput(NewCampaignInput):
    name = Text(100, label="Name", required=False)
    archived = flag("Archived", "An archived campaign can be read but not changed.")


class ConfirmInput(Input):
    name = Text(100, label="Type the name to confirm")


class RoleInput(Input):
    role = Choice(dict(Member.Role.choices), label="Role")
