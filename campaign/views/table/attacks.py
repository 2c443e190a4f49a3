"""Saved and recent attacks, as chips that fill in the hit form."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from campaign.access import Sight, Viewer
from campaign.actions.undo import MOST_AT_ONCE
from campaign.inputs.effects import as_choice
from campaign.models import Character, Kind
from campaign.readmodel.effects import read_attacks
from campaign.readmodel.presets import effect_from
from injuries.rules.body import RANDOM, Body
from injuries.rules.damage import Damage, DamageType
from injuries.rules.errors import RuleError
from injuries.rules.fields import Field, fields_of
from injuries.rules.hit import ONE_HIT, Hit
from injuries.rules.ruleset import Ruleset

HITS_READ = 12
MOST_RECENT = 4
MOST_SAVED = 40


@dataclass(frozen=True)
class AttackChip:
    name: str
    damage: Damage | None
    """None for a fall or a collision, whose name says how hard."""
    note: str
    """Whose it is, or where it landed."""
    values: dict[str, Any]
    """The form's other fields."""

    @property
    def form(self) -> str:
        if not self.damage:
            return json.dumps(self.values)
        damage = {"damage": str(replace(self.damage, type=None)), "type": self.damage.type}
        return json.dumps(self.values | damage | {"attack": self.name})


def attack_fields(ruleset: Ruleset[Any]) -> list[Field]:
    """The declared fields that describe an attack. The form offers them, and "Again" repeats them."""
    return [*fields_of(ruleset.hit_options), *(each for each in fields_of(Hit) if each.section != ONE_HIT)]


def saved_attacks(viewer: Viewer, characters: Sequence[Character], body: Body) -> list[AttackChip]:
    """Copies of one NPC share their chips, which go to the first of them."""
    found: dict[tuple[str, int], AttackChip] = {}
    for each in characters:
        for saved in read_attacks(viewer, each) if viewer.sight(each) is Sight.FULL else ():
            with suppress(RuleError):
                values = {"attacker": each.public_id, "location": body.center.key}
                if "effect" in saved:
                    values["effect"] = as_choice(saved["effect"])
                attack = AttackChip(saved["name"], Damage.parse(saved["damage"]), each.name, values)
                found.setdefault((as_choice(saved), 0 if each.npc else each.pk), attack)
    return list(found.values())[:MOST_SAVED]


def recent_attacks(viewer: Viewer, characters: Sequence[Character], body: Body) -> list[AttackChip]:
    """Newest first. Leave `characters` empty to have them name no attacker."""
    ids = {each.pk: each.public_id for each in characters}
    carried = ["divisor", "follow_up", *(field.key for field in attack_fields(viewer.campaign.engine))]
    found: dict[tuple[str, str], AttackChip] = {}
    for sent, name, actor in _recent_hits(viewer):
        with suppress(RuleError):
            # The input is as it was sent, by a page, a program or a campaign file.
            blow = sent | next((row for row in _rows(sent) if isinstance(row, dict)), {})
            if blow.get("yards") or blow.get("speed"):
                name = f"Fall, {blow['yards']} yd" if blow.get("yards") else f"Speed {blow['speed']}"
                damage = None
            else:
                damage = Damage.parse(str(blow.get("damage", "")))
                damage = replace(damage, type=damage.type or DamageType.parse(str(blow.get("type", ""))))
            where = str(sent.get("location", blow.get("location", body.center.key)) or "")
            where = where if where in (*body.by_key, RANDOM, "") else body.center.key
            values = {key: blow[key] for key in carried if key in blow} | {"location": where}
            if (count := str(sent.get("count") or blow.get("count") or 1).strip()) != "1":
                values["count"] = count
            if isinstance(effect := blow.get("effect"), dict):
                values["effect"] = as_choice(effect_from(viewer, effect))
            if actor in ids or not damage:
                values["attacker"] = ids.get(actor or 0, "")
            again = f"Again ×{count}" if "count" in values else "Again"
            note = f"{again}, {body[where]}" if where else again
            found.setdefault((name, str(damage)), AttackChip(name, damage, note, values))
    return list(found.values())[:MOST_RECENT]


def _recent_hits(viewer: Viewer) -> Iterator[tuple[dict[str, Any], str, int | None]]:
    hits = viewer.entries().filter(kind=Kind.HIT, number__gt=viewer.campaign.version - MOST_AT_ONCE)
    if not viewer.is_gm:
        hits = hits.filter(user=viewer.user)
    yield from hits.values_list("input", "text", "actor_id")[:HITS_READ]


def _rows(sent: dict[str, Any]) -> list[Any]:
    rows = sent.get("hits")
    return rows if isinstance(rows, list) else []
