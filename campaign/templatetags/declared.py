"""Form controls for the fields that a ruleset declares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django import template

from injuries.rules.duration import parse_duration, spoken
from injuries.rules.fields import Field, Role

register = template.Library()

MOST_CHIPS = 7
SHORT_HELP = 60


@dataclass(frozen=True)
class Control:
    field: Field
    name: str
    value: str
    options: dict[str, str]
    error: str

    @property
    def id(self) -> str:
        return f"field-{self.name}"

    @property
    def chips(self) -> bool:
        return 0 < len(self.options) <= MOST_CHIPS

    @property
    def short(self) -> bool:
        return self.field.role in (Role.NUMBER, Role.DURATION) and len(self.field.help) <= SHORT_HELP

    @property
    def digits(self) -> bool:
        """A phone's number pad has no minus sign."""
        return self.field.role is Role.NUMBER and self.field.low is not None and self.field.low >= 0


@register.inclusion_tag("forms/declared.html")
def declared(
    fields: Iterable[Field],
    prefix: str = "",
    values: Mapping[str, Any] | None = None,
    errors: Mapping[str, str] | None = None,
    options: Mapping[str, Mapping[str, str]] | None = None,
) -> dict[str, list[Control]]:
    """The mappings go by full name, as in `stats.hp`. `options` are for fields that point at something."""
    controls = []
    for field in fields:
        name = f"{prefix}.{field.key}" if prefix else field.key
        choices = _choices(field, (options or {}).get(name, field.choices))
        value = as_typed(field, (values or {}).get(name, field.default))
        if choices and value not in choices:
            value = next(iter(choices))
        controls.append(Control(field, name, value, choices, (errors or {}).get(name, "")))
    return {"controls": controls}


def _choices(field: Field, given: Mapping[Any, str]) -> dict[str, str]:
    if field.role is Role.FLAG and field.nullable:
        given = {"true": "Yes", "false": "No"}
    blank = {"": "Not set"} if given and field.nullable else {}
    return blank | {str(value): label for value, label in given.items()}


def as_typed(field: Field, value: Any) -> str:
    if value is None:
        return ""
    if field.role is Role.DURATION and isinstance(value, int):
        # Spoken time keeps only two units, and saving a form must not round anything.
        return spoken(value) if parse_duration(spoken(value)) == value else f"{value} seconds"
    return str(value).lower() if field.role is Role.FLAG else str(value)
