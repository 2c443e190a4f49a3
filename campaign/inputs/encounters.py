from typing import Any

from campaign.inputs.base import Id, Input, Items, Number, Text, flag, optional_text
from campaign.inputs.characters import MOST_COPIES
from campaign.inputs.declared import Declared

MOST_LOTS = 50
MOST_IN_AN_ENCOUNTER = 100


class LotInput(Input):
    template = Id(help_text="A template, or any NPC with no player.", required=False)
    name = optional_text(100, "Name", help_text="In place of `template`: makes a new one.")
    stats = Declared("stats")
    count = Number(0, MOST_COPIES, label="How many", default=1)
    mook = flag("Mooks", "They drop at their first serious injury, with no rolls.", default=False)

    def to_internal_value(self, data: Any) -> Any:
        """On a page, an emptied count beside a template means none of them."""
        if self.context.get("form") and isinstance(data, dict) and data.get("template"):
            data = data | {"count": str(data.get("count", "")).strip() or "0"}
        return super().to_internal_value(data)


class EncounterInput(Input):
    name = Text(100, label="Name", required=False)
    members = Items(child=LotInput(), help_text="All of them. A count of 0 leaves one out.", required=False)


class NewEncounterInput(EncounterInput):
    name = Text(100, label="Name")


class PlayEncounterInput(Input):
    hidden = flag("Hidden from players", default=True)
    again = flag("Add them even if it is in play", default=False)
