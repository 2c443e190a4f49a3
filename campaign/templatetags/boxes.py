"""A form control for an input that no ruleset declares, and the record of what a form's boxes held."""

import json
from collections.abc import Mapping
from typing import Any

from django import template
from django.utils.html import format_html

register = template.Library()

INPUT_MODES = {"number": "numeric", "decimal": "decimal"}


@register.simple_tag
def shown(boxes: Mapping[str, str] | None = None, **more: str) -> str:
    """For campaign/views/editing.py to tell what the user changed."""
    text = json.dumps({**(boxes or {}), **more}, ensure_ascii=False)
    return format_html('<input type="hidden" name="_shown" value="{}" autocomplete="off">', text)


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
