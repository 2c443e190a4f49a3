from rest_framework.serializers import BooleanField

from campaign.inputs.base import Input
from campaign.inputs.declared import Duration


class QueryDuration(Duration):
    """In an address, where seconds come as text too."""

    def to_internal_value(self, data: object) -> int:
        return super().to_internal_value(f"{data}s" if str(data).isdecimal() else data)


class PrognosisInput(Input):
    within = QueryDuration(
        label="Look ahead", help_text="Blank is the time in which the danger plays out.", required=False
    )
    options = BooleanField(default=True, help_text="False leaves them out, which is quicker.")
