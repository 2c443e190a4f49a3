"""Parts of a sheet, put into words. Nothing here decides who may see them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.text import capfirst
from msgspec import Struct

from injuries.rules.body import ALL
from injuries.rules.case import Case
from injuries.rules.duration import forecast
from injuries.rules.fields import Field, Role, fields_of, spell
from injuries.rules.summary import Description
from injuries.rules.threats import threats


def stat_lines(case: Case[Any]) -> list[tuple[str, str, str]]:
    """Each stat's label and value, and the ruleset's note on it."""
    notes = case.ruleset.stat_notes(case)
    values = [(field, getattr(case.stats, field.attribute)) for field in fields_of(case.ruleset.stats)]
    return [
        (field.label, "" if value is None else spell(field, value), notes.get(field.key, ""))
        for field, value in values
        if value is not None or field.key in notes
    ]


def non_defaults(values: Struct) -> list[str]:
    """The traits or skills that differ from their defaults."""
    return [
        _label_and_value(field, value)
        for field in fields_of(type(values))
        if (value := getattr(values, field.attribute)) != field.default
    ]


def _label_and_value(field: Field, value: Any) -> str:
    if field.role is Role.FLAG:
        return field.label
    if field.role is Role.TEXT:
        return f"{field.label}: {value}"
    # The grades of a flag are names in themselves: "Very Fit".
    return spell(field, value) if field.default is False else f"{field.label} {spell(field, value)}"


def armor_lines(case: Case[Any]) -> list[tuple[str, str]]:
    """What is worn, as it was entered: the locations, and the DR that they share. Then what has worn down."""
    show, worn = case.ruleset.show_dr, case.profile.armor
    everywhere = "Elsewhere" if len(worn) > 1 else "All over"
    places: dict[str, list[str]] = {}
    for key in sorted(worn, key=lambda key: key == ALL):
        exceptions = (
            f"{show(dr)} against {name}{' (a switch)' if threats(name).switches else ''}"
            for name, dr in worn[key].against.items()
        )
        text = ", ".join([" ".join([show(worn[key].dr), *worn[key].qualities]), *exceptions])
        places.setdefault(text, []).append(everywhere if key == ALL else case.body[key].label)
    for location in case.body.locations:
        if lost := case.injuries.wear.get(location.key):
            left = show(case.profile.worn(location).dr.less(lost))
            places.setdefault(f"{left} left, {lost} worn away", []).append(location.label)
    return [(", ".join(where).capitalize(), text) for text, where in places.items()]


def name_attack(attack: Mapping[str, Any]) -> str:
    """`Dart, with Blade venom`"""
    return ", with ".join([attack["name"], *([attack["effect"]["name"]] if "effect" in attack else [])])


def healing_forecast(injury: Description, now: int) -> str:
    """`0.71 IP a day. Should be gone by day 9`"""
    parts = [injury.outlook]
    if injury.healed_at is not None:
        when = forecast(injury.healed_at, now).replace("Day ", "day\N{NO-BREAK SPACE}")
        parts.append(f"Should be gone by {when}")
    return capfirst(". ".join(filter(None, parts)))


def at_location(case: Case[Any], name: str, location: str | None) -> str:
    return f"{name}, {case.body[location]}" if location else name


def abbreviate(level: str, levels: Iterable[str]) -> str:
    """The initial and, where that is shared, the letter that sets it apart: Sr for Serious, Sv for Severe."""
    rivals = [other for other in levels if other != level and other[0] == level[0]]
    own = (
        letter for at, letter in enumerate(level) if not any(each.startswith(letter, at) for each in rivals)
    )
    return (level[0] + (next(own, "") if rivals else "")).capitalize()
