"""Inputs built from a ruleset's declarations."""

from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema_field
from msgspec import Struct
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.inputs.base import AnyField, Choice, Input, Notation, Number, Text
from campaign.models.ids import number_from
from injuries.rules.damage import DamageType
from injuries.rules.duration import LONGEST_STEP, parse_duration, spoken
from injuries.rules.effect import amount_of
from injuries.rules.errors import RuleError
from injuries.rules.fields import Field, Role, build, fields_of
from injuries.rules.words import key_of


class Duration(Number):
    """Seconds from a program, or "3d 4h" from a person."""

    def __init__(self, low: int = 1, **options: Any) -> None:
        super().__init__(low, LONGEST_STEP, **options)

    def to_internal_value(self, data: Any) -> int:
        if not isinstance(data, str):
            return super().to_internal_value(data)
        try:
            return parse_duration(data, allow_zero=self.min_value == 0)
        except RuleError as error:
            raise ValidationError(str(error)) from None


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string", "example": "2d+1"}]})
class NumberOrDice(serializers.Field[Any, Any, Any, Any]):
    """Gives a number, or an `Amount` for the action to roll."""

    def __init__(self, low: int | None, high: int | None, **options: Any) -> None:
        self.number = Number(low, high)
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> Any:
        if not (isinstance(data, str) and any(map(str.isalpha, data))):
            return self.number.run_validation(data)
        amount = Notation(amount_of).run_validation(data)
        return amount if amount.dice else self.number.run_validation(amount.total(0))


class GradedFlag(Choice):
    """True or false, or one of the further grades."""


def number_in(public_id: str) -> int:
    """The number of the wound or condition with this id."""
    if (number := number_from(public_id.rpartition("-")[2])) is None:
        raise RuleError("Choose one from the sheet.")
    return number


def checked(part: str, declaration: type[Struct], values: dict[str, Any]) -> Struct:
    """Run a declaration's checks across its fields, with any error placed inside `part`."""
    try:
        return build(declaration, values)
    except RuleError as error:
        raise ValidationError({part: {error.field: [str(error)]} if error.field else [str(error)]}) from None


def damage_type(**options: Any) -> Notation:
    return Notation(DamageType.parse, **options)


def as_text(value: Any, field: Field | None = None) -> str:
    """A saved value as a form shows it, and as its input reads it back."""
    if value is None:
        return ""
    if field and field.role is Role.DURATION and isinstance(value, int):
        # Spoken time keeps only two units, and saving a form must not round anything.
        return spoken(value) if parse_duration(spoken(value)) == value else f"{value} seconds"
    is_graded = field and field.role is Role.CHOICE
    return str(value).lower() if isinstance(value, bool) and not is_graded else str(value)


def input_field(field: Field, **overrides: Any) -> AnyField:
    options: dict[str, Any] = {
        "label": field.label,
        "help_text": field.help,
        "required": field.required,
        "allow_null": field.nullable,
        **overrides,
    }
    match field.role:
        case Role.NUMBER if field.dice:
            return NumberOrDice(field.low, field.high, **options)
        case Role.NUMBER:
            return Number(field.low, field.high, **options)
        case Role.FLAG:
            return serializers.BooleanField(**options)
        case Role.TEXT | Role.AMOUNT:
            return Text(field.high or 200, allow_blank=not field.required, **options)
        case Role.CHOICE if field.default is False:
            return GradedFlag(field.choices, **options)
        case Role.CHOICE:
            return (
                damage_type(**options)
                if set(field.choices) == set(DamageType)
                else Choice(field.choices, **options)
            )
        case Role.DURATION:
            return Duration(0 if field.low == 0 else 1, **options)
        case Role.WOUND | Role.CONDITION:
            return Notation(number_in, **options)
        case Role.LOCATION | Role.CONDITION_KIND:
            return Notation(key_of, max_length=80, **options)


@cache
def input_for(declaration: type[Struct], base: type[Input] = Input) -> type[Input]:
    """An input with the base's fields and the declaration's."""
    fields = {field.key: input_field(field) for field in fields_of(declaration)}
    return type(declaration.__name__, (base,), fields)


class Declared(serializers.DictField):
    """An object whose fields are the campaign's ruleset's `stats`, `traits`, `skills` or `settings`."""

    def __init__(self, part: str, **options: Any) -> None:
        self.part = part
        super().__init__(required=False, **options)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        declaration = getattr(self.context["ruleset"], self.part)
        values: dict[str, Any] = input_for(declaration)(context=self.context).run_validation(data)
        return values
