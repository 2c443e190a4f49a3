"""A ruleset's settings, in its own sections."""

from dataclasses import dataclass

from msgspec import Struct

from campaign.views.setup.values import noted
from injuries.rules.fields import Field, fields_of, spell


@dataclass(frozen=True)
class HouseRule:
    field: Field
    value: str
    changed: bool

    @property
    def note(self) -> str:
        return f"Default: {spell(self.field, self.field.default)}" if self.changed else ""


@dataclass(frozen=True)
class Section:
    title: str
    rules: list[HouseRule]

    @property
    def changed(self) -> int:
        return sum(rule.changed for rule in self.rules)

    @property
    def fields(self) -> list[Field]:
        return [noted(rule.field, rule.note) for rule in self.rules]


def sections_of(settings: Struct) -> list[Section]:
    sections: dict[str, list[HouseRule]] = {}
    for field in fields_of(type(settings)):
        value = getattr(settings, field.attribute)
        rule = HouseRule(field, spell(field, value), value != field.default)
        sections.setdefault(field.section or "General", []).append(rule)
    return [Section(title, rules) for title, rules in sections.items()]
