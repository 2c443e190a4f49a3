"""A form control for an input that no ruleset declares."""

from collections.abc import Mapping
from typing import Any

from django import template

register = template.Library()

INPUT_MODES = {"number": "numeric", "decimal": "decimal"}


@register.inclusion_tag("setup/_box.html", takes_context=True)
def box(context: Mapping[str, Any], name: str, label: str, kind: str = "text", **more: Any) -> dict[str, Any]:
    """Its value comes from the page's `values`, unless one is given, and its error from its `refusal`."""
    return {
        "name": name,
        "label": label,
        "kind": kind,
        "mode": INPUT_MODES.get(kind),
        "value": context["values"].get(name, ""),
        "error": context["refusal"].fields.get(name),
        # The template asks for each of these, and a missing variable costs an exception.
        **dict.fromkeys(("help", "placeholder", "longest", "required"), ""),
        **more,
    }
