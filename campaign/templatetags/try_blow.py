from typing import Any

from django import template

from campaign.inputs.prognosis import TryBlowInput

register = template.Library()


@register.inclusion_tag("setup/_try_blow.html")
def try_blow(address: str, purpose: str) -> dict[str, Any]:
    """The folded panel, which asks `address` for its answers. The page extends setup/trying.html."""
    inputs = TryBlowInput().fields
    values = {name: str(inputs[name].default) for name in ("blow", "location", "hp", "ht")}
    return {"address": address, "purpose": purpose, "inputs": inputs, "values": values}
