"""How rulesets declare what people type: stats, traits, settings, hit options and actions.

Each is a flat struct. A field annotated with `about(...)` is input, and forms and the API are built from it.
"""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, StrEnum
from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from injuries.rules.duration import LONGEST_STEP, spoken
from injuries.rules.errors import RuleError
from injuries.rules.words import label_of

S = TypeVar("S", bound=Struct)


class Role(StrEnum):
    NUMBER = "number"
    FLAG = "flag"
    TEXT = "text"
    AMOUNT = "amount"
    """A number or dice, kept as text."""
    CHOICE = "choice"
    DURATION = "duration"
    WOUND = "wound"
    """The number of one of the patient's wounds or bruises."""
    LOCATION = "location"
    CONDITION = "condition"
    """The number of one of the patient's conditions."""
    CONDITION_KIND = "condition_kind"


class Field(Struct, frozen=True):
    key: str
    attribute: str
    label: str
    help: str
    role: Role
    required: bool
    nullable: bool
    default: Any
    low: int | None
    high: int | None
    """For text, the most characters."""
    choices: dict[Any, str]
    section: str
    ours: bool
    dice: bool = False


def about(
    label: str,
    help: str = "",
    *,
    low: int | None = None,
    high: int | None = None,
    longest: int | None = None,
    role: Role | None = None,
    choices: dict[Any, str] | None = None,
    section: str = "",
    ours: bool = False,
    dice: bool = False,
) -> msgspec.Meta:
    """Declare an input field.

    `section` groups the fields of a long form. `ours` marks a setting whose default is Woundbook's own,
    because the ruleset's text gives none. `choices` labels a choice that is more than an enum.
    With `dice`, an action's number may be typed as dice, which are rolled before the action is built.
    """
    role = Role.CHOICE if choices else role
    extra = {
        "label": label,
        "help": help,
        "role": role,
        "choices": choices,
        "section": section,
        "ours": ours,
        "dice": dice,
    }
    if longest:
        return msgspec.Meta(max_length=longest, extra=extra)
    return msgspec.Meta(ge=low, le=high, extra=extra)


def duration(label: str, help: str = "", *, section: str = "", ours: bool = False) -> msgspec.Meta:
    """Declare a length of game time, which is typed as "3d 4h" and kept in seconds."""
    return about(label, help, low=1, high=LONGEST_STEP, role=Role.DURATION, section=section, ours=ours)


def hp_healed(label: str, *, low: int = 1, high: int) -> msgspec.Meta:
    """Declare the hit points of a ruleset's `heal` action."""
    return about(label, 'A number, or dice such as "2d+1".', low=low, high=high, dice=True)


WoundNumber = Annotated[int, about("Injury", role=Role.WOUND)]
LocationKey = Annotated[str, about("Location", role=Role.LOCATION)]
Note = Annotated[str, about("Note", longest=200)]


class Nothing(Struct):
    """For a ruleset with nothing to declare."""


@cache
def fields_of(declaration: type[Struct]) -> tuple[Field, ...]:
    """The input fields of a struct. Its other fields are the rules' own business."""
    info = inspect.type_info(declaration)
    assert isinstance(info, inspect.StructType)
    return tuple(field for each in info.fields if (field := _describe(each)))


def build(declaration: type[S], values: Mapping[str, Any]) -> S:
    """Check plain values against a declaration. Keys that it does not know are passed over."""
    try:
        return msgspec.convert(values, declaration)
    except msgspec.ValidationError as error:
        # A declaration's own check has the better message.
        cause = error.__cause__
        raise cause if isinstance(cause, RuleError) else RuleError(str(error)) from None


def accepted_values(declaration: type[Struct], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values, less each that the declaration refuses."""
    kept: dict[str, Any] = {}
    for key, value in values.items():
        with suppress(RuleError):
            build(declaration, kept | {key: value})
            kept[key] = value
    return kept


def spell(field: Field, value: Any) -> str:
    """A field's value in words."""
    if value is None or value == "":
        return "not set"
    match field.role:
        case Role.FLAG:
            return "yes" if value else "no"
        case Role.CHOICE:
            return field.choices[value]
        case Role.DURATION:
            return spoken(value)
    return str(value)


def _describe(field: inspect.Field) -> Field | None:
    options = field.type.types if isinstance(field.type, inspect.UnionType) else (field.type,)
    declared = next((each for each in options if isinstance(each, inspect.Metadata)), None)
    if declared is None or not declared.extra:
        return None
    inner = declared.type
    members = list(inner.cls) if isinstance(inner, inspect.EnumType) else []
    default = None if field.required else field.default
    return Field(
        key=field.encode_name,
        attribute=field.name,
        label=declared.extra["label"],
        help=declared.extra["help"],
        role=declared.extra["role"] or _ROLES[type(inner)],
        required=field.required,
        nullable=len(options) > 1,
        default=default.value if isinstance(default, Enum) else default,
        low=getattr(inner, "ge", None),
        high=getattr(inner, "le", getattr(inner, "max_length", None)),
        choices=declared.extra["choices"]
        or {each.value: getattr(each, "label", None) or label_of(each.name) for each in members},
        section=declared.extra["section"],
        ours=declared.extra["ours"],
        dice=declared.extra["dice"],
    )


_ROLES: dict[type[inspect.Type], Role] = {
    inspect.IntType: Role.NUMBER,
    inspect.BoolType: Role.FLAG,
    inspect.StrType: Role.TEXT,
    inspect.EnumType: Role.CHOICE,
}
