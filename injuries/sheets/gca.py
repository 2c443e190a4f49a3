"""GURPS Character Assistant 5 files, each of which holds one or more characters."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from injuries.rules.bodies import SKULL_DR
from injuries.rules.body import Kind
from injuries.rules.threats import threats
from injuries.rules.words import listed
from injuries.sheets import encumbrance
from injuries.sheets.anatomy import MOST_ROWS, PAIRED, SIDES, humanoid_rows, key_for, kind_of
from injuries.sheets.draft import Draft, Modifier, Notes, Row, Trait, Weapon
from injuries.sheets.natural_dr import tough_skin
from injuries.sheets.protection import EVERYTHING, Protection, stacked
from injuries.sheets.qualities import qualities_in
from injuries.sheets.sheet import SheetError
from injuries.sheets.values import folded, number, prose, rolls, sentences, text, whole

MOST_CHARACTERS = 20
MOST_PIECES = 50

_STATS = {
    **{key: key for key in ("st", "dx", "iq", "ht", "will", "perception", "dodge")},
    "hp": "hit points",
    "fp": "fatigue points",
    "move": "basic move",
}
# Spells are left out, since some are named like advantages.
_TRAIT_LISTS = ("advantages", "perks", "disadvantages", "quirks", "features", "templates")
_GROUPINGS = ("all", "body", "full_suit", "head", "skin")
_SPLIT = re.compile(r"\b(first|higher|second|lower)\b[^;]*? dr (?:only )?(?:against|vs\.?|versus) (.+)")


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
    current = text(character.findtext("currentloadout"))
    loadouts = character.iterfind("loadouts/loadout")
    loadout = next((each for each in loadouts if text(each.findtext("name")) == current), character)
    traits = [_trait(each) for name in _TRAIT_LISTS for each in character.iterfind(f"traits/{name}/trait")]
    notes = Notes()
    return Draft(
        source="GURPS Character Assistant 5",
        name=text(character.findtext("name")),
        player=text(character.findtext("player")),
        tech_level=text(scores.get("tech level") or character.findtext("campaign/basetl")),
        basic_speed=number(scores.get("basic speed")),
        stats={ours: whole(scores.get(theirs)) for ours, theirs in _STATS.items()},
        traits=traits,
        skills=_levels(character, "skills"),
        spells=_levels(character, "spells"),
        weapons=[weapon for each in character.iterfind("traits/*/trait") for weapon in _weapons(each)],
        rows=_Outfit(character, loadout, tough_skin(traits), notes).rows(),
        body_name=text(character.findtext("bodytype")),
        portrait=character.findtext("vitals/portraitimage") or "",
        encumbrance=encumbrance.level_for(
            number(loadout.findtext("weight")), number(scores.get("basic lift"))
        ),
        notes=notes,
    )


def _levels(character: Element, kind: str) -> list[tuple[str, int | None]]:
    return [
        (text(each.findtext("name")), whole(each.findtext("level")))
        for each in character.iterfind(f"traits/{kind}/trait")
    ]


def _trait(trait: Element) -> Trait:
    name, extension = text(trait.findtext("name"), 200), text(trait.findtext("nameext"), 200)
    modifiers = [
        Modifier(
            text(each.findtext("name"), 200),
            text(each.findtext("nameext"), 200),
            whole(text(each.findtext("value")).removesuffix("%")) or 0,
        )
        for each in trait.iterfind("modifiers/modifier")
    ]
    notes = prose(trait.findtext("ref/usernotes") or trait.findtext("usernotes"))
    return Trait(
        f"{name} ({extension})" if extension else name, whole(trait.findtext("level")), modifiers, notes
    )


def _weapons(trait: Element) -> Iterator[Weapon]:
    name = ", ".join(filter(None, [text(trait.findtext("name")), text(trait.findtext("nameext"))]))
    notes = prose("\n".join(each.name for each in _trait(trait).modifiers))
    for mode in trait.iterfind("attackmodes/attackmode"):
        amount, type = text(mode.findtext("chardamage")), text(mode.findtext("chardamtype"))
        divisor, usage = text(mode.findtext("chararmordivisor")), text(mode.findtext("name"))
        # Defenses and powers are listed as modes too, with no dice.
        if amount not in ("", "0d"):
            damage = f"{amount}({divisor}) {type}" if divisor else f"{amount} {type}"
            yield Weapon(text(name), "" if usage.startswith("[") else usage, text(damage), notes=notes)


class _Outfit:
    """The body and armor of one loadout, or of the character who has none."""

    def __init__(self, character: Element, loadout: Element, tough_skin: int, notes: Notes) -> None:
        self.tough_skin, self.notes = tough_skin, notes
        table = "hitlocationtable/hitlocationline"
        self.lines = (loadout.findall(table) or character.findall(table))[: MOST_ROWS + 1]
        items = loadout.findall("body/bodyitem") or character.findall("body/bodyitem")
        self.items = {key_for(text(each.findtext("name"))): each for each in items}
        worn = {each.get("idkey") for each in loadout.iterfind("armoritems/*")}
        self.pieces = [
            each
            for each in character.iterfind("traits/*/trait")
            if each.findtext("armordata/drnotes") and (loadout is character or each.get("idkey") in worn)
        ][:MOST_PIECES]
        self.bare: list[Row] = []

    def rows(self) -> list[Row]:
        rows = [
            replace(side, protection=self._protection(side))
            for row in self._table()
            for side in self._sides(row)
        ]
        if self.bare:
            places = [
                row.label.lower() for row in sorted(self.bare, key=lambda row: kind_of(row) is not Kind.TORSO)
            ]
            self.notes.assume(f"The file gives no DR for the {listed(places, 'or')}, so the skin's is used.")
        for piece in self.pieces:
            if not (against := _split(piece)) or threats("".join(against)).switches:
                note = text(_dr_notes(piece), 400)
                self.notes.skip(f'{text(piece.findtext("name"))} has a note on its DR: "{note}"')
        return rows

    def _table(self) -> list[Row]:
        if self.lines or not self.items:
            return [
                Row(text(line.findtext("location")), rolls(line.findtext("roll")), Protection())
                for line in self.lines
            ]
        self.notes.assume("The file has no hit table, so the humanoid one is used.")
        rows = humanoid_rows()
        known = {kind_of(row) for row in rows} - {Kind.TORSO}
        others = (
            Row(text(item.findtext("name")), (), Protection())
            for key, item in self.items.items()
            if key not in (*_GROUPINGS, "torso") and f"left_{key}" not in self.items
        )
        return rows + [row for row in others if kind_of(row) not in known]

    def _sides(self, row: Row) -> list[Row]:
        sides = [replace(row, label=f"{side} {row.label}") for side in SIDES]
        apart = kind_of(row) in PAIRED and all(key_for(each.label) in self.items for each in sides)
        return sides if apart else [row]

    def _protection(self, row: Row) -> Protection:
        kind = kind_of(row)
        keys = [key_for(row.label), "torso" if kind is Kind.VITALS else kind.value if kind in PAIRED else ""]
        item = next((self.items[key] for key in keys if key and key in self.items), None)
        natural = SKULL_DR if kind is Kind.SKULL else 0
        if item is None:
            self.bare.append(row)
            skin = self.items.get("skin")
            found = Protection.parse("" if skin is None else text(skin.findtext("dr")))
            found = replace(found, layer=stacked([found.layer, {EVERYTHING: natural}]))
        else:
            places = _keys(item.findtext("name")) | _keys(item.findtext("group"))
            covering = [
                each for each in self.pieces if places & _keys(each.findtext("armordata/charlocation"))
            ]
            splits = set(filter(None, map(_split, covering)))
            found = Protection.parse(text(item.findtext("dr")), *(splits.pop() if len(splits) == 1 else ()))
            found = found.having(map(_special, covering))
        bare_skin = self.tough_skin and found.total <= self.tough_skin + natural
        skin_deep = found.flexible or stacked([{EVERYTHING: self.tough_skin}])
        return replace(found, flexible=found.layer if bare_skin else skin_deep)


def _keys(places: str | None) -> set[str]:
    return {key_for(each) for each in text(places, 200).split(",")} - {""}


def _dr_notes(piece: Element) -> str:
    return prose(piece.findtext("armordata/drnotes")).strip("{}")


def _special(piece: Element) -> tuple[str, int]:
    return qualities_in([_dr_notes(piece)]), Protection.parse(text(piece.findtext("armordata/chardr"))).total


def _split(piece: Element) -> tuple[str, str] | None:
    """What the first and what the second figure of a DR such as `12/5` is against. One of them is blank."""
    if "/" not in text(piece.findtext("armordata/chardr")):
        return None
    notes = _dr_notes(piece).lower()
    for found in filter(None, map(_SPLIT.search, sentences(notes))):
        first, against = found[1] in ("first", "higher"), threats(found[2])
        if against.types and not against.switches:
            return (against.name, "") if first else ("", against.name)
        if not first and "other" in found[2]:
            return "toe" if re.search(r"\btoe\b", notes) else "higher dr", ""
    return None
