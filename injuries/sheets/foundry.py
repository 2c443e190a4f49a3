"""Actors exported from Foundry VTT's GURPS Game Aid."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.sheets.anatomy import MOST_ROWS
from injuries.sheets.draft import Draft, Row, Trait, Weapon
from injuries.sheets.protection import Protection
from injuries.sheets.values import LONGEST_TEXT, Scalar, folded, number, rolls, text, whole

MOST_BONUSES = 200

_STATS = {"st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "WILL", "perception": "PER"}


class _Score(Struct, frozen=True):
    value: Scalar = None
    max: Scalar = None
    imported: Scalar = field(name="import", default=None)

    @property
    def level(self) -> int | None:
        return whole(self.value) or whole(self.imported)

    @property
    def lost(self) -> int:
        most, left = whole(self.max), whole(self.value)
        return 0 if most is None or left is None else most - left

    @property
    def is_low(self) -> bool:
        """Below a third, where Foundry halves Dodge."""
        return 3 * self.lost > 2 * (whole(self.max) or 0)


class _Entry(Struct):
    """A line in any of an actor's lists."""

    name: Scalar = None
    notes: Scalar = None
    mode: Scalar = None
    damage: list[Scalar] | Scalar = None
    where: Scalar = None
    roll: Scalar = None
    dodge: Scalar = None
    current: Scalar = None
    imported: Scalar = field(name="import", default=None)
    split: dict[str, Scalar] | None = None
    contains: "dict[str, _Entry] | None" = None
    collapsed: "dict[str, _Entry] | None" = None


class _Identity(Struct, frozen=True):
    player: Scalar = None
    techlevel: Scalar = None


class _System(Struct):
    attributes: dict[str, _Score] = {}
    hp: _Score = field(name="HP", default=_Score())
    fp: _Score = field(name="FP", default=_Score())
    basicspeed: _Score = _Score()
    basicmove: _Score = _Score()
    currentdodge: Scalar = None
    thrust: Scalar = None
    swing: Scalar = None
    traits: _Identity = _Identity()
    ads: dict[str, _Entry] | None = None
    skills: dict[str, _Entry] | None = None
    melee: dict[str, _Entry] | None = None
    ranged: dict[str, _Entry] | None = None
    hitlocations: dict[str, _Entry] | None = None
    encumbrance: dict[str, _Entry] | None = None


class _Gear(Struct):
    bonuses: str | None = None
    equipped: Scalar = None
    carried: Scalar = True


class _Item(Struct):
    system: _Gear | None = None
    data: _Gear | None = None


class _Actor(Struct):
    name: Scalar = None
    img: Scalar = None
    items: list[_Item] | None = None


def recognizes(document: dict[str, Any]) -> bool:
    """Actors of other games have the same outline, without these keys."""
    system = _system(document)
    return isinstance(system, dict) and "HP" in system and "attributes" in system


def read(document: dict[str, Any]) -> Draft:
    actor, system = msgspec.convert(document, _Actor), msgspec.convert(_system(document), _System)
    bonuses = list(islice(_dr_bonuses(actor), MOST_BONUSES))
    locations = (each for each in _walk(system.hitlocations) if text(each.where))
    draft = Draft(
        source="Foundry VTT",
        name=text(actor.name),
        player=text(system.traits.player),
        tech_level=text(system.traits.techlevel),
        basic_speed=number(system.basicspeed.value),
        stats={
            **{ours: system.attributes.get(theirs, _Score()).level for ours, theirs in _STATS.items()},
            "hp": whole(system.hp.max),
            "fp": whole(system.fp.max),
            "move": whole(system.basicmove.value),
            "dodge": _dodge(system),
        },
        traits=[
            Trait(text(each.name, 200), None, [str(each.notes or "")[:LONGEST_TEXT]])
            for each in _walk(system.ads)
        ],
        skills=[(text(each.name), whole(each.imported)) for each in _walk(system.skills)],
        weapons=[
            Weapon(text(each.name), text(each.mode), _damage(each, system))
            for each in (*_walk(system.melee), *_walk(system.ranged))
        ],
        rows=[_row(each, bonuses) for each in islice(locations, MOST_ROWS + 1)],
        hp_lost=system.hp.lost,
        fp_lost=system.fp.lost,
    )
    if actor.img:
        draft.notes.skipped.append("The portrait is not in the file, which has only its address.")
    return draft


def _system(document: dict[str, Any]) -> Any:
    return document.get("system") or document.get("data")


def _walk(entries: dict[str, _Entry] | None) -> Iterator[_Entry]:
    for _, entry in sorted((entries or {}).items()):
        yield entry
        yield from _walk(entry.contains)
        yield from _walk(entry.collapsed)


def _dodge(system: _System) -> int | None:
    if system.hp.is_low or system.fp.is_low:
        return next((whole(each.dodge) for each in _walk(system.encumbrance) if each.current), None)
    return whole(system.currentdodge)


def _damage(weapon: _Entry, system: _System) -> str:
    """Gear gives its damage as `sw+2 cut`, which the actor's own swing turns into dice."""
    damage = weapon.damage
    written = text(", ".join(map(text, damage[:5])) if isinstance(damage, list) else damage)
    found = re.fullmatch(r"(sw|thr)(?:ing|ust)? ?([+-][0-9]+)?(.*)", written.lower())
    if not found:
        return written
    try:
        amount = Damage.parse(text(system.swing if found[1] == "sw" else system.thrust)).amount
    except RuleError:
        return written
    return text(f"{replace(amount, adds=amount.adds + int(found[2] or 0))}{found[3]}")


def _dr_bonuses(actor: _Actor) -> Iterator[tuple[int, list[str]]]:
    """Lines such as `DR +2 *torso "left arm"`, as points and places. With no places, it is everywhere."""
    for item in actor.items or ():
        gear = item.system or item.data
        if gear and gear.equipped and gear.carried:
            for line in (gear.bonuses or "").splitlines()[:MOST_BONUSES]:
                if found := re.fullmatch(r"\[?dr ?([+-][0-9]{1,7})(.*?)\]?", folded(line)):
                    places = re.findall(r"\"[^\"]+\"|'[^']+'|[^\s,]+", found[2])
                    yield int(found[1]), [place.strip("\"'*") for place in places]


def _row(entry: _Entry, bonuses: list[tuple[int, list[str]]]) -> Row:
    label = text(entry.where)
    # The entry's `dr` is a stale copy: Foundry works it out again on loading, as is done here.
    base = Protection.parse(text(entry.imported))
    where = label.casefold()
    bonus = sum(points for points, places in bonuses if not places or any(each in where for each in places))
    split = {name: dr for name, value in (entry.split or {}).items() if (dr := whole(value)) is not None}
    against = split or {name: dr + bonus for name, dr in base.against.items()}
    doubt = "" if split and base.against else base.doubt
    return Row(label, rolls(entry.roll), Protection(base.total + bonus, against, base.flexible, doubt))
