"""The base of all inputs, and the fields that read what people type."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.fields import empty
from rest_framework.settings import api_settings

from injuries.rules.errors import RuleError, quote
from injuries.rules.typed import NUMBER, parse_number, plain
from injuries.rules.words import key_of, loose_key

AnyField = serializers.Field[Any, Any, Any, Any]
WHOLE = str(api_settings.NON_FIELD_ERRORS_KEY)
MOST_VALUES = 5000
LONGEST_KEY = 200
LONGEST_NOTATION = 1000


class Input(serializers.Serializer[Any]):
    """Refuses fields that it does not know. In a page's form, a blank that is not text means "not given"."""

    @classmethod
    def read(cls, data: Any, **context: Any) -> dict[str, Any]:
        """The checked values. Raises ValidationError."""
        form = cls(data=data, context=context)
        form.is_valid(raise_exception=True)
        return dict(form.validated_data)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            fields = self.fields
            data = {name if name in fields else key_of(name): value for name, value in data.items()}
            if unknown := [name for name in data if name not in fields]:
                known = f"Use: {', '.join(fields)}." if fields else "This takes none."
                raise ValidationError(
                    {_printable(name): [f"There is no such field. {known}"] for name in unknown[:10]}
                )
            if self.context.get("form"):
                data = {
                    name: kept
                    for name, value in data.items()
                    if (kept := _unless_blank(fields[name], value)) is not empty
                }
        return super().to_internal_value(data)


def _unless_blank(field: AnyField, value: Any) -> Any:
    if not isinstance(value, str) or value.strip() or getattr(field, "allow_blank", False):
        return value
    return None if field.allow_null else empty


def require_modest(data: Any) -> None:
    """Refuse input by its size alone, before any of it is read."""
    room = MOST_VALUES
    level: list[tuple[str | None, Any]] = [(None, data)]
    while level := [(field, each) for field, each in level if isinstance(each, Mapping | list)]:
        inner: list[tuple[str | None, Any]] = []
        for field, values in level:
            if (room := room - len(values)) < 0:
                raise invalid(f"That is too much: a request holds at most {MOST_VALUES:,} values.", field)
            if isinstance(values, list):
                inner += ((field, each) for each in values)
            elif any(len(name) > LONGEST_KEY for name in values):
                raise invalid(f"The name of a field has at most {LONGEST_KEY} characters.", field)
            else:
                inner += ((field or _printable(name), each) for name, each in values.items())
        level = inner


def _printable(name: str) -> str:
    return ascii(name[:40])[1:-1]


class Items(serializers.ListField):
    """A list that is counted before its items are read."""

    def run_child_validation(self, data: list[Any]) -> Any:
        if self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().run_child_validation(data)


def invalid(message: str, field: str | None = None) -> ValidationError:
    return ValidationError({field or WHOLE: [message]})


class Number(serializers.IntegerField):
    default_error_messages = {
        "invalid": "Give a whole number.",
        "max_value": "Give at most {max_value}.",
        "min_value": "Give at least {min_value}.",
    }

    def __init__(self, low: int | None, high: int | None, **options: Any) -> None:
        options |= {"min_value": low, "max_value": high}
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value(_plain_number(data))


class DecimalNumber(serializers.DecimalField):
    default_error_messages = {
        "invalid": 'Give a number, such as "5.25".',
        "max_decimal_places": "Give at most {max_decimal_places} decimal places.",
    }

    def to_internal_value(self, data: Any) -> Decimal:
        return super().to_internal_value(_plain_number(data))


def _plain_number(data: Any) -> Any:
    """A typed number, as DRF reads them. Anything else goes on as it is, for the field to judge."""
    is_typed = isinstance(data, str) and len(data) <= LONGEST_NOTATION
    if not (is_typed and re.fullmatch(rf"[-+]? ?(?:{NUMBER})", plain(data))):
        return data
    try:
        number = parse_number(data)
    except RuleError as error:
        raise ValidationError(str(error)) from None
    return str(Decimal(number.numerator) / number.denominator)


class Text(serializers.CharField):
    """One line, with runs of spaces closed up. With `lines`, line breaks stay."""

    default_error_messages = {"max_length": "Keep this to {max_length} characters.", "blank": "Fill this in."}

    def __init__(self, longest: int, *, lines: bool = False, **options: Any) -> None:
        self.lines = lines
        super().__init__(max_length=longest, **options)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data).replace("\ufeff", "")
        text = "\n".join(text.splitlines()).strip() if self.lines else " ".join(text.split())
        if not (text or self.allow_blank):
            self.fail("blank")
        return text


class Choice(serializers.ChoiceField):
    """Takes a key or its label, in any letter case."""

    def __init__(self, options: Mapping[Any, str], **more: Any) -> None:
        super().__init__(list(options.items()), **more)

    def to_internal_value(self, data: Any) -> Any:
        typed = str(data)[:100]
        for key, label in self.choices.items():
            if loose_key(typed) in (key_of(str(key)), loose_key(label)):
                return key
        raise ValidationError(
            f"{quote(typed)} is not a choice. Use one of: {', '.join(map(str, self.choices))}."
        )


class Notation(serializers.CharField):
    """Text, or a number, that one of the engine's parsers reads."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        self.parse = parse
        options.setdefault("max_length", LONGEST_NOTATION)
        super().__init__(**options)

    def run_validation(self, data: Any = empty) -> Any:
        text = super().run_validation(data)
        try:
            return self.parse(text) if isinstance(text, str) and data is not empty else text
        except RuleError as error:
            raise ValidationError(str(error)) from None


class Id(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=40, **options)


def flag(label: str, help: str = "", **options: Any) -> serializers.BooleanField:
    return serializers.BooleanField(label=label, help_text=help, required=False, **options)


def optional_text(longest: int, label: str, **options: Any) -> Text:
    return Text(longest, label=label, required=False, allow_blank=True, **options)
