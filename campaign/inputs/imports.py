from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaign.inputs.base import Input, flag

MOST_FILES = 50


@extend_schema_field(OpenApiTypes.BINARY)
class Upload(serializers.CharField):
    """Sent as a file. By the time an action reads its input, the file's digest stands in its place."""


class UpdateInput(Input):
    file = serializers.ListField(child=Upload(), help_text="From GCS, GCA5 or Foundry VTT.")
    preview = flag("Preview", "Work it out and save nothing.")


class ImportInput(UpdateInput):
    npc = flag("NPC", "For the GM, whose imports are NPCs if this is left out.")
    hidden = flag("Hidden from players", "NPCs are, if this is left out.")
    wounds = flag("Keep injuries", "Make a wound of lost HP, and fatigue of lost FP.", default=False)


class CampaignFileInput(Input):
    file = Upload(help_text="As Woundbook exported it.")
