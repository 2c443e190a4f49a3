"""Form fields, with the label, help and limits of their declarations.

A field's value comes from the page's `values` and its error from the page's `refusal`, by its full name.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from django import forms, template
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from rest_framework import serializers

from campaign.inputs.base import AnyField, Text
from campaign.inputs.declared import Duration, as_text, input_field
from injuries.rules.fields import Field, Role

register = template.Library()

MOST_CHIPS = 7
SHORT_HELP = 60
OPTION_LISTS_KEPT = 50

Options = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Control:
    """What templates/forms/fields.html draws."""

    name: str
    label: str
    help: str
    value: str
    error: str
    widget: str
    """One of "input", "textarea", "checkbox", "select" and "chips"."""
    choices: Mapping[str, str]
    attrs: Mapping[str, Any]
    wide: bool = False
    """It takes a whole row of a `.fields` grid."""

    @property
    def options(self) -> Options:
        """In a template, `choices.items` would find a player who is named "items"."""
        return tuple(self.choices.items())

    @property
    def form(self) -> str:
        """The id of its form, if it stands outside it."""
        return str(self.attrs.get("form", ""))

    @property
    def flat_attrs(self) -> str:
        return flatatt({name: value for name, value in self.attrs.items() if value})


@register.inclusion_tag("forms/fields.html", takes_context=True)
def field(context: Mapping[str, Any], declared: AnyField, name: str = "", **overrides: Any) -> dict[str, Any]:
    """One field of an input: `{% field inputs.name placeholder="e.g. Orc" %}`.

    Keywords replace parts of the `Control`. Any others are attributes of the HTML element.
    """
    return {"controls": [_control(context, declared, name or str(declared.field_name), **overrides)]}


@register.inclusion_tag("forms/fields.html", takes_context=True)
def ruleset_fields(
    context: Mapping[str, Any],
    fields: Iterable[Field],
    prefix: str = "",
    options: Mapping[str, Mapping[str, str]] | None = None,
) -> dict[str, Any]:
    """The fields of an engine declaration. `options` has the choices of those that point at something."""
    controls = []
    for each in fields:
        name = f"{prefix}.{each.key}" if prefix else each.key
        choices = _choices(each, (options or {}).get(name, each.choices))
        value = context.get("values", {}).get(name, as_text(each.default, each))
        control = _control(
            context,
            input_field(each),
            name,
            help=each.help + (" The default is Woundbook's own." if each.ours else ""),
            value=next(iter(choices)) if choices and value not in choices else value,
            choices=choices,
            wide=each.role not in (Role.NUMBER, Role.DURATION) or len(each.help) > SHORT_HELP,
        )
        controls.append(replace(control, widget="chips") if 0 < len(choices) <= MOST_CHIPS else control)
    return {"controls": controls}


@register.inclusion_tag("forms/fields.html")
def form_fields(form: forms.BaseForm) -> dict[str, Any]:
    """The fields of a Django form, as the account pages have. A password is never sent back."""
    controls = []
    for each in form:
        attrs = {"type": each.widget_type, "required": each.field.required, **each.field.widget.attrs}
        value = "" if each.widget_type == "password" else each.value() or ""
        error = " ".join(map(str, each.errors))
        label, help = str(each.label), str(each.help_text)
        controls.append(Control(each.name, label, help, value, error, "input", {}, attrs))
    return {"controls": controls}


@register.inclusion_tag("forms/shown.html")
def shown(values: Mapping[str, str] | None = None, **more: str) -> dict[str, str]:
    """The values that a form starts with, so that campaign/views/editing.py can tell what was changed."""
    return {"json": json.dumps({**(values or {}), **more}, ensure_ascii=False)}


@register.simple_tag
def select_options(control: Control) -> str:
    return _render_options(control.options, control.value if control.value in control.choices else None)


@lru_cache(OPTION_LISTS_KEPT)
def _render_options(options: Options, chosen: str | None) -> str:
    """Kept, since a form with rows has the same long list in each."""
    return render_to_string("forms/options.html", {"options": options, "chosen": chosen})


def _control(context: Mapping[str, Any], declared: AnyField, name: str, **overrides: Any) -> Control:
    choices = overrides.get("choices", getattr(declared, "choices", {}))
    refusal = context.get("refusal")
    parts = {
        "name": name,
        "label": declared.label,
        "help": declared.help_text or "",
        "value": context.get("values", {}).get(name, "true" if declared.default is True else ""),
        "error": refusal.fields.get(name, "") if refusal else "",
        "widget": "select" if choices else _widget(declared),
        "choices": choices,
        "wide": False,
    }
    parts |= {key: overrides.pop(key) for key in parts.keys() & overrides.keys()}
    return Control(**parts, attrs={"autocomplete": "off"} | _attrs(declared) | overrides)


def _widget(declared: AnyField) -> str:
    if isinstance(declared, serializers.BooleanField):
        return "checkbox"
    return "textarea" if isinstance(declared, Text) and declared.lines else "input"


def _attrs(declared: AnyField) -> dict[str, Any]:
    match declared:
        case Text():
            return {"maxlength": declared.max_length, "required": declared.required}
        case Duration():
            return {"placeholder": "3d 4h", "autocapitalize": "none"}
        case serializers.DecimalField():
            return {"inputmode": "decimal"}
        # A phone's number pad has no minus sign.
        case serializers.IntegerField(min_value=int(lowest)) if lowest >= 0:
            return {"inputmode": "numeric"}
    return {}


def _choices(declared: Field, given: Mapping[Any, str]) -> dict[str, str]:
    if declared.role is Role.FLAG and declared.nullable:
        given = {"true": "Yes", "false": "No"}
    blank = {"": "Not set"} if given and declared.nullable else {}
    return blank | {str(value): label for value, label in given.items()}
