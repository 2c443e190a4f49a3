"""GURPS Character Assistant 5 files, each of which holds one or more characters."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from injuries.sheets.anatomy import PAIRED, SIDES, key_for, kind_of
from injuries.sheets.draft import Draft, Row, Trait, Weapon
from injuries.sheets.protection import Protection
from injuries.sheets.sheet import SheetError
from injuries.sheets.values import folded, number, rolls, text, whole

MOST_CHARACTERS = 20

_STATS = {
    **{key: key for key in ("st", "dx", "iq", "ht", "will", "perception", "dodge")},
    "hp": "hit points",
    "fp": "fatigue points",
    "move": "basic move",
}
# Spells are left out, since some are named like advantages.
_TRAIT_LISTS = ("advantages", "perks", "disadvantages", "quirks", "features", "templates")


def read(root: Element) -> list[Draft]:
    characters = root.findall("character")
    if not characters:
        raise SheetError("This GCA5 file is empty: it holds no character.")
    if len(characters) > MOST_CHARACTERS:
        raise SheetError(f"This file is too large: the limit is {MOST_CHARACTERS} characters.")
    return [_character(each) for each in characters]


def _character(character: Element) -> Draft:
    scores = {
        folded(each.findtext("name")): each.findtext("score")
        for each in character.iterfind("traits/attributes/trait")
    }
    return Draft(
        source="GURPS Character Assistant 5",
        name=text(character.findtext("name")),
        player=text(character.findtext("player")),
        tech_level=text(scores.get("tech level") or character.findtext("campaign/basetl")),
        basic_speed=number(scores.get("basic speed")),
        stats={ours: whole(scores.get(theirs)) for ours, theirs in _STATS.items()},
        traits=[_trait(each) for name in _TRAIT_LISTS for each in character.iterfind(f"traits/{name}/trait")],
        skills=[
            (text(each.findtext("name")), whole(each.findtext("level")))
            for each in character.iterfind("traits/skills/trait")
        ],
        weapons=[weapon for each in character.iterfind("traits/*/trait") for weapon in _weapons(each)],
        rows=list(_rows(character)),
        body_name=text(character.findtext("bodytype")),
        portrait=character.findtext("vitals/portraitimage") or "",
    )


def _trait(trait: Element) -> Trait:
    details = [trait.findtext("nameext"), *(each.text for each in trait.iterfind("modifiers/modifier/name"))]
    name, level = text(trait.findtext("name"), 200), whole(trait.findtext("level"))
    return Trait(name, level, [text(each, 200) for each in details])


def _weapons(trait: Element) -> Iterator[Weapon]:
    name = ", ".join(filter(None, [text(trait.findtext("name")), text(trait.findtext("nameext"))]))
    for mode in trait.iterfind("attackmodes/attackmode"):
        amount, type = text(mode.findtext("chardamage")), text(mode.findtext("chardamtype"))
        divisor, usage = text(mode.findtext("chararmordivisor")), text(mode.findtext("name"))
        # Defenses and powers are listed as modes too, with no dice.
        if amount not in ("", "0d"):
            damage = f"{amount}({divisor}) {type}" if divisor else f"{amount} {type}"
            yield Weapon(text(name), "" if usage.startswith("[") else usage, text(damage))


def _rows(character: Element) -> Iterator[Row]:
    current = text(character.findtext("currentloadout"))
    loadouts = character.iterfind("loadouts/loadout")
    worn = next((each for each in loadouts if text(each.findtext("name")) == current), character)
    items = worn.findall("body/bodyitem") or character.findall("body/bodyitem")
    table = "hitlocationtable/hitlocationline"
    dr = {key_for(text(each.findtext("name"))): text(each.findtext("dr")) for each in items}
    for line in worn.findall(table) or character.findall(table):
        row = Row(text(line.findtext("location")), rolls(line.findtext("roll")), Protection())
        labels = [f"{side} {row.label}" for side in SIDES]
        if kind_of(row) not in PAIRED or not all(key_for(label) in dr for label in labels):
            labels = [row.label]
        for label in labels:
            row = replace(row, label=label)
            yield replace(row, protection=_protection(row, dr))


def _protection(row: Row, dr: dict[str, str]) -> Protection:
    written = dr.get(key_for(row.label))
    if written is not None:
        return Protection.parse(written)
    doubt = f"The file gives no DR for the {row.label.lower()}, so it has that of the skin."
    return replace(Protection.parse(dr.get("skin", "")), doubt=doubt)
