"""An effect, given whole or as a preset with changes."""

from collections.abc import Mapping
from typing import Any

import msgspec
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.inputs.base import Input, Text
from campaign.inputs.declared import input_for
from injuries.rules.effect import Effect

_DeclaredEffect: Any = input_for(Effect)


class EffectInput(_DeclaredEffect):  # type: ignore[misc]
    name = Text(60, label="Name", help_text="Required without a preset.", required=False)
    preset = Text(200, help_text="A preset's key. Any other fields override its own.", required=False)


class NamedEffectInput(Input):
    name = Text(60)


class PresetKeyInput(Input):
    preset = Text(200)


class CarriedEffect(serializers.Field[Any, Any, Any, Any]):
    """The effect of a hit or an attack: an object, a preset's key, or what `as_choice` gives a form."""

    def __init__(self) -> None:
        help_text = "It starts if any damage gets through."
        super().__init__(label="Effect", help_text=help_text, required=False, allow_null=True)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, str):
            data = _decoded(data) if data.startswith("{") else {"preset": data}
        if not isinstance(data, Mapping):
            raise ValidationError("Give a preset's key, or an effect as an object.")
        values: dict[str, Any] = EffectInput().run_validation(data)
        return values


def as_choice(effect: Effect | Mapping[str, Any] | None) -> str:
    """The whole effect as one value of a form, so that it stays as shown whatever becomes of its preset."""
    return msgspec.json.encode(effect, order="sorted").decode() if effect else ""


def _decoded(text: str) -> Any:
    try:
        return msgspec.json.decode(text, type=dict[str, str | int | bool | None])
    except msgspec.DecodeError:
        raise ValidationError("Choose the effect again.") from None
