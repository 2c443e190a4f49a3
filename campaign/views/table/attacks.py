"""Saved and recent attacks, as chips that fill in the hit form."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from campaign.access import Sight, Viewer
from campaign.actions.undo import MOST_AT_ONCE
from campaign.inputs.effects import as_choice
from campaign.models import Character, Kind
from campaign.readmodel.effects import read_attacks
from campaign.readmodel.presets import effect_from
from injuries.rules.body import RANDOM, Body
from injuries.rules.damage import Damage, DamageType
from injuries.rules.effect import Effect
from injuries.rules.errors import RuleError
from injuries.rules.fields import Field, fields_of
from injuries.rules.hit import ONE_HIT, Hit
from injuries.rules.ruleset import Ruleset

HITS_READ = 12
MOST_RECENT = 4
MOST_SAVED = 40
FIRST_OF_THE_ATTACKER = 2
# The board reads the same few dozen attacks at every refresh.
_parse = lru_cache(1024)(Damage.parse)


class AttackChip(NamedTuple):
    name: str
    damage: str
    note: str
    """Whose it is, or where it landed."""
    form: str
    """What it fills in, as JSON. Without a location, it lands on the target's center."""


class _RecentAttack(NamedTuple):
    name: str
    damage: Damage | None
    """None for a fall or a collision, whose name says how hard."""
    values: dict[str, Any]
    location: str | None
    actor: int | None


def attack_fields(ruleset: Ruleset[Any]) -> list[Field]:
    """The declared fields that describe an attack. The form offers them, and "Again" repeats them."""
    return [*fields_of(ruleset.hit_options), *(each for each in fields_of(Hit) if each.section != ONE_HIT)]


class Attacks:
    """The attacks of those who stand, and the latest hits. They are read once, for any number of targets."""

    def __init__(self, viewer: Viewer, standing: Sequence[Character]) -> None:
        self._viewer = viewer
        self.effects: dict[str, None] = {}
        """Those that the attacks carry, as choices of the form."""
        self._saved = {each.pk: dict(self._read_saved(each)) for each in standing}
        self._ids = {each.pk: each.public_id for each in standing}
        self._recent = self._read_recent()
        self._again = cache(self._chip_again)
        self.last_type = next((each.damage.type for each in self._recent if each.damage), None)

    def offered(self, others: Sequence[int], attacker: int | None, body: Body) -> list[AttackChip]:
        """The likeliest first. `others` are the keys of everyone but the target, in that order too."""
        saved: dict[tuple[str, int], AttackChip] = {}
        for other in others:
            # Copies of one NPC share their chips, which go to the first of them.
            for key, chip in self._saved.get(other, {}).items():
                saved.setdefault(key, chip)
        recent = []
        for index, each in enumerate(self._recent):
            where = each.location if each.location in ("", RANDOM, *body.by_key) else body.center.key
            actor = each.actor if not attacker and each.actor in others else None
            recent.append(self._again(index, where, where and str(body[where]), actor))
        own = list(self._saved.get(attacker or 0, {}).values())[:FIRST_OF_THE_ATTACKER]
        return list(dict.fromkeys([*own, *recent[:1], *islice(saved.values(), MOST_SAVED), *recent]))

    def _chip(self, name: str, damage: Damage | None, note: str, values: dict[str, Any]) -> AttackChip:
        if not damage:
            return AttackChip(name, "", note, json.dumps({"attacker": ""} | values))
        values = values | {"damage": str(replace(damage, type=None)), "type": damage.type, "attack": name}
        return AttackChip(name, self._viewer.campaign.engine.show_damage(damage), note, json.dumps(values))

    def _chip_again(self, index: int, where: str, label: str, actor: int | None) -> AttackChip:
        name, damage, values, *_ = self._recent[index]
        again = f"Again ×{values['count']}" if "count" in values else "Again"
        values = values | {"location": where} | ({"attacker": self._ids[actor]} if actor in self._ids else {})
        return self._chip(name, damage, f"{again}, {label}" if where else again, values)

    def _read_saved(self, character: Character) -> Iterator[tuple[tuple[str, int], AttackChip]]:
        if self._viewer.sight(character) is not Sight.FULL:
            return
        for saved in read_attacks(self._viewer, character):
            with suppress(RuleError):
                values = {"attacker": character.public_id}
                if "effect" in saved:
                    values["effect"] = self._carried(saved["effect"])
                chip = self._chip(saved["name"], _parse(saved["damage"]), character.name, values)
                yield (as_choice(saved), 0 if character.npc else character.pk), chip

    def _read_recent(self) -> list[_RecentAttack]:
        """Newest first."""
        viewer = self._viewer
        carried = ["divisor", "follow_up", *(field.key for field in attack_fields(viewer.campaign.engine))]
        found: dict[tuple[str, str], _RecentAttack] = {}
        for sent, weapon, actor in _recent_hits(viewer):
            with suppress(RuleError):
                # The input is as it was sent, by a page, a program or a campaign file.
                blow = sent | next((row for row in _rows(sent) if isinstance(row, dict)), {})
                name, damage = _name_and_damage(weapon, blow)
                if (name, str(damage)) in found:
                    continue
                place = sent if "location" in sent else blow
                where = str(place["location"] or "") if "location" in place else None
                values = {key: blow[key] for key in carried if key in blow}
                if (count := str(sent.get("count") or blow.get("count") or 1).strip()) != "1":
                    values["count"] = count
                if isinstance(effect := blow.get("effect"), dict):
                    values["effect"] = self._carried(effect_from(viewer, effect))
                found[name, str(damage)] = _RecentAttack(name, damage, values, where, actor)
            if len(found) == MOST_RECENT:
                break
        return list(found.values())

    def _carried(self, effect: Effect | dict[str, Any]) -> str:
        self.effects[choice := as_choice(effect)] = None
        return choice


def _name_and_damage(weapon: str, blow: dict[str, Any]) -> tuple[str, Damage | None]:
    if blow.get("yards") or blow.get("speed"):
        return f"Fall, {blow['yards']} yd" if blow.get("yards") else f"Speed {blow['speed']}", None
    damage = _parse(str(blow.get("damage", "")))
    return weapon, replace(damage, type=damage.type or DamageType.parse(str(blow.get("type", ""))))


def _recent_hits(viewer: Viewer) -> Iterator[tuple[dict[str, Any], str, int | None]]:
    hits = viewer.entries().filter(kind=Kind.HIT, number__gt=viewer.campaign.version - MOST_AT_ONCE)
    if not viewer.is_gm:
        hits = hits.filter(user=viewer.user)
    yield from hits.values_list("input", "text", "actor_id")[:HITS_READ]


def _rows(sent: dict[str, Any]) -> list[Any]:
    rows = sent.get("hits")
    return rows if isinstance(rows, list) else []
