"""Saved values as the text in a form's fields."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.inputs.declared import as_text
from injuries.rules.fields import Field, fields_of


def declared_values(part: str, values: Struct) -> dict[str, str]:
    """By field name: `stats.hp`."""
    return {
        f"{part}.{field.key}": as_text(getattr(values, field.attribute), field)
        for field in fields_of(type(values))
    }


def declared_choices(part: str, declaration: type[Struct]) -> dict[str, dict[Any, str]]:
    return {f"{part}.{field.key}": field.choices for field in fields_of(declaration)}


def noted(field: Field, note: str) -> Field:
    """The field, with a note ahead of its help."""
    if note and field.help:
        note = f"{note[0].upper()}{note[1:]}. {field.help}"
    return replace(field, help=note) if note else field
