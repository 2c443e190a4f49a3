from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaign.inputs.base import Id, Input, Items, flag

MOST_FILES = 50
NPC, PC = "npc", "pc"


@extend_schema_field(OpenApiTypes.BINARY)
class Upload(serializers.CharField):
    """Sent as a file. By the time an action reads its input, the file's digest stands in its place."""


class UpdateInput(Input):
    file = Items(child=Upload(), help_text="From GCS, GCA5 or Foundry VTT.")
    preview = flag("Preview", "Work it out and save nothing.")


class ImportInput(UpdateInput):
    npc = flag("NPC", "For the GM, whose imports are NPCs if this is left out.")
    hidden = flag("Hidden from players", "NPCs are, if this is left out.")
    characters = Items(
        child=Id(),
        max_length=MOST_FILES,
        help_text='For each sheet in turn: "npc", "pc", or the id of a character to update. Overrules `npc`.',
        required=False,
    )
    encounter = Id(help_text="For the GM: keep the sheets as templates in this encounter.", required=False)
    wounds = flag("Keep injuries", "Make a wound of lost HP, and fatigue of lost FP.", default=False)


class CampaignFileInput(Input):
    file = Upload(help_text="As Woundbook exported it.")
