"""A character before and after an update, side by side."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from campaign.readmodel.reminders import reminders_in
from injuries.rules.armor import DR
from injuries.rules.case import Case
from injuries.rules.fields import fields_of, spell
from injuries.rules.profile import PARTS
from injuries.rules.remedies.wording import summary_of
from injuries.rules.words import listed

NONE = "none"


class Difference(Struct):
    label: str
    old: str
    new: str


def compare(
    old: Case[Any], new: Case[Any], old_card: dict[str, Any], new_card: dict[str, Any]
) -> list[Difference]:
    rows = [
        *_values(old, new),
        *_body(old, new),
        *_armor(old, new),
        *_remedies(old, new),
        *_cards(old_card, new_card),
    ]
    return [row for row in rows if row.old != row.new]


def _values(old: Case[Any], new: Case[Any]) -> Iterator[Difference]:
    for part in PARTS:
        for field in fields_of(getattr(new.ruleset, part)):
            before, after = (getattr(getattr(case, part), field.attribute) for case in (old, new))
            yield Difference(field.label, spell(field, before), spell(field, after))


def _body(old: Case[Any], new: Case[Any]) -> Iterator[Difference]:
    yield Difference("Body", old.body.name, new.body.name)
    gone = [str(each) for each in old.body.locations if each.key not in new.body.by_key]
    added = [str(each) for each in new.body.locations if each.key not in old.body.by_key]
    yield Difference("Hit locations", listed(gone) or NONE, listed(added) or NONE)


def _armor(old: Case[Any], new: Case[Any]) -> Iterator[Difference]:
    """One row for the locations that change alike. A joint that changes as its limb does is left out."""
    changes = {key: (_dr(old, key), _dr(new, key)) for key in new.body.by_key}
    alike = defaultdict(list)
    for location in new.body.locations:
        if changes[location.key] != changes.get(location.parent or ""):
            alike[changes[location.key]].append(str(location))
    for (before, after), places in alike.items():
        yield Difference(f"DR: {', '.join(places)}", before, after)


def _dr(case: Case[Any], key: str) -> str:
    """A location's DR before any wear, including the skull's own."""
    worn, show = case.profile.worn(case.body[key]), case.ruleset.show_dr
    natural = case.body[key].natural if case.ruleset.natural_dr else 0
    against = (f"{name} {show(DR(dr.hard + natural, dr.soft))}" for name, dr in sorted(worn.against.items()))
    return ", ".join([show(DR(worn.dr.hard + natural, worn.dr.soft)), *worn.qualities, *against])


def _remedies(old: Case[Any], new: Case[Any]) -> Iterator[Difference]:
    before, after = (
        {each.name: summary_of(each, case.fatigue_unit) for each in case.profile.remedies}
        for case in (old, new)
    )
    for name in before | after:
        yield Difference(f"Remedy: {name}", before.get(name, NONE), after.get(name, NONE))


def _cards(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Difference]:
    yield Difference("Basic Speed", str(old["basic_speed"]), str(new["basic_speed"]))
    before, after = (
        {each["name"]: each["damage"] or "no damage" for each in card["attacks"]} for card in (old, new)
    )
    for name in before | after:
        yield Difference(f"Attack: {name}", before.get(name, NONE), after.get(name, NONE))
    had, has = reminders_in(old["notes"]), reminders_in(new["notes"])
    gone, added = [each for each in had if each not in has], [each for each in has if each not in had]
    yield Difference("Reminders", " ".join(gone) or NONE, " ".join(added) or NONE)
    if old["portrait"] != new["portrait"]:
        yield Difference("Portrait", "the old one" if old["portrait"] else NONE, "the file's")
