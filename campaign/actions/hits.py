"""Hits: one, a burst, several targets or an explosion, each as one entry."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace
from rest_framework.exceptions import ValidationError

from campaign.access import Sight, Viewer
from campaign.actions.change import Change, plain_input
from campaign.actions.effects import carried_effect, require_may_start
from campaign.actions.errors import Unseen
from campaign.actions.write import writes
from campaign.inputs.base import invalid
from campaign.inputs.hits import MOST_HITS, BlowInput, hit_input
from campaign.models import Character, Kind
from campaign.readmodel.effects import find_attack, has_secret_effect, read_attacks
from injuries import services
from injuries.rules import play
from injuries.rules.body import RANDOM
from injuries.rules.case import Case
from injuries.rules.damage import Damage, DamageType
from injuries.rules.effect import Effect
from injuries.rules.effects.course import has_room
from injuries.rules.errors import RuleError, quote
from injuries.rules.facts import Landed
from injuries.rules.fields import build, fields_of
from injuries.rules.hit import NO_DAMAGE, Hit

PLAY = (Kind.HIT, Kind.ROLL, Kind.TURN)
SAME_MOMENT = timedelta(seconds=5)


class HitPreview(Struct):
    apply: dict[str, Any]
    """The input that gives exactly what the preview showed."""
    attacker: Character | None
    weapon: str


@writes(Kind.HIT)
def apply_hit(change: Change, character: Character) -> HitPreview | None:
    return land_hits(change, character)


def land_hits(change: Change, character: Character) -> HitPreview | None:
    """Apply the hits in the change's input. Only a preview has a reply."""
    character = change.reopen(character)
    change.viewer.require_hit(character)
    values = change.read(hit_input(change.campaign.engine.hit_options))
    rows = _rows(change, values)
    targets = change.find([row.get("character", character.public_id) for row in rows], "character")
    _require_as_previewed(change, targets)
    if attacker := values.get("attacker"):
        [change.entry.actor] = change.find([attacker], "attacker")
    change.entry.text, change.entry.note = values.get("attack", ""), values.get("note", "")

    carried = {} if change.form else _saved_effect(change)
    unseen = _unseen_effect(change)
    struck = []
    for target, row in zip(targets, rows, strict=True):
        change.viewer.require_hit(target)
        for hit in _hits(change, target, carried | row):
            if unseen and not hit.effect and has_room(change.case(target), unseen):
                hit = replace(hit, effect=unseen)
            landed = services.apply_hit(
                patient=target.patient_id, hit=hit, within=change.unit, leave_rolls=True
            )
            struck.append((target, hit, landed))
    if not change.preview:
        # Only now, so that rolls for an earlier hit cannot make a later one differ from its preview.
        for case in change.cases(dict.fromkeys(targets)):
            play.settle(case)
        return None
    extras = {name: values[name] for name in ("attacker", "attack", "note") if values.get(name)}
    if carried:
        # Each hit spells out its own, if it has one.
        extras["effect"] = None
    apply = extras | {"hits": [_as_input(*each) for each in struck]}
    return HitPreview(apply, change.entry.actor, change.entry.text)


def _saved_effect(change: Change) -> dict[str, Any]:
    """The effect of the saved attack that the hit names, if the sender can see it. A form sends its own."""
    attacker = change.entry.actor
    if not (attacker and change.viewer.sight(attacker) is Sight.FULL):
        return {}
    effect = find_attack(read_attacks(change.viewer, attacker), change.entry.text).get("effect")
    return {"effect": effect} if effect else {}


def _unseen_effect(change: Change) -> Effect | None:
    """The secret effect of the saved attack that a player's hit names. Their preview leaves it out."""
    if change.viewer.is_gm or change.preview or not change.entry.actor:
        return None
    attack = find_attack(change.entry.actor.attacks, change.entry.text)
    return convert(attack["effect"], Effect) if has_secret_effect(attack) else None


def newest_entry(viewer: Viewer) -> str | None:
    """The id that a preview sends back with Apply, to tell what has happened since."""
    return viewer.entries().values_list("public_id", flat=True).first()


def _require_as_previewed(change: Change, targets: list[Character]) -> None:
    """Refuse if a target has changed since the preview, unless by other play in the last few seconds."""
    if change.preview or not change.seen:
        return
    seen = change.campaign.entries.filter(public_id=change.seen[:40].replace("\0", ""))
    previewed = seen.values_list("number", flat=True).first()
    if previewed is None or previewed == change.entry.number - 1:
        return
    since = change.viewer.records().filter(character__in=targets, number__gt=previewed)
    if not change.retry:
        since = since.exclude(entry__kind__in=PLAY, entry__created__gt=change.entry.created - SAME_MOMENT)
    if name := since.values_list("character__name", flat=True).first():
        raise Unseen(f"{name}'s sheet has changed since the preview.")


def _rows(change: Change, values: dict[str, Any]) -> list[dict[str, Any]]:
    """The values for each hit in the list, over those given for all."""
    rows = [values]
    if "hits" in values:
        form = hit_input(change.campaign.engine.hit_options, BlowInput)(
            data=values["hits"], many=True, context={"form": change.form}
        )
        if not form.is_valid():
            raise ValidationError({"hits": form.errors})
        change.keep({"hits": form.validated_data})
        rows = [values | row for row in form.validated_data]
    if sum(row.get("count", 1) + row.get("fragments", 0) for row in rows) > MOST_HITS:
        raise invalid(f"One entry holds at most {MOST_HITS} hits.", "hits")
    return rows


def hit_in(case: Case[Any], row: dict[str, Any]) -> Hit:
    """The hit that checked input describes, without its effect."""
    declared = case.ruleset.hit_options
    options = _values_of(declared, row)
    described = Hit(**_values_of(Hit, row))
    if "damage" not in row and (
        described.by_velocity or not case.ruleset.needs_damage(build(declared, options))
    ):
        row = row | {"damage": NO_DAMAGE}
    return replace(
        described,
        damage=_damage(row),
        location=row.get("location", case.body.center.key),
        switches=frozenset(name.lower() for name in row.get("switches", ())),
        ignites=row.get("ignites", False),
        options=options,
    )


def _hits(change: Change, target: Character, row: dict[str, Any]) -> Iterator[Hit]:
    hit = hit_in(change.case(target), row)
    if row.get("effect"):
        effect = carried_effect(change, row["effect"], "effect")
        require_may_start(change, target, effect)
        hit = replace(hit, effect=effect)
    yield from [hit] * row.get("count", 1)
    if count := row.get("fragments"):
        if not hit.damage.fragments:
            raise RuleError(
                'Give the fragments\' damage in brackets, as in "4d cr ex [2d]".', field="fragments"
            )
        fragment = Hit(
            damage=Damage(hit.damage.fragments, DamageType.CUTTING), location=RANDOM, switches=hit.switches
        )
        yield from [fragment] * count


def _values_of(declaration: type[Struct], row: dict[str, Any]) -> dict[str, Any]:
    return {field.key: row[field.key] for field in fields_of(declaration) if field.key in row}


def _damage(row: dict[str, Any]) -> Damage:
    """The typed damage, completed by the fields beside it. Where both speak they must agree."""
    if "damage" not in row:
        height = ", or the yards fallen" if row.get("fall") else ""
        raise RuleError(f'Give the damage: a number, or dice such as "2d+1"{height}.', field="damage")
    damage: Damage = row["damage"]
    for name in ("type", "divisor"):
        typed, chosen = getattr(damage, name), row.get(name)
        if typed and chosen and typed != chosen:
            raise RuleError(f"{quote(str(damage))} has a different {name}. Give only one.", field=name)
    if follow_up := row.get("follow_up"):
        damage = damage.followed_by(follow_up)
    return replace(
        damage,
        type=damage.type or row.get("type"),
        divisor=damage.divisor or row.get("divisor"),
        explosion=damage.explosion or row.get("explosion", False) or bool(row.get("distance")),
    )


def _as_input(target: Character, hit: Hit, landed: Landed) -> dict[str, Any]:
    """The input that repeats a hit, with its dice and location as they fell."""
    given = {
        field.key: value
        for field in fields_of(Hit)
        if (value := getattr(hit, field.attribute)) != field.default
    }
    given |= {name: value for name in ("effect", "ignites") if (value := getattr(hit, name))}
    if hit.switches:
        given["switches"] = sorted(hit.switches)
    fixed = {"damage": hit.damage, "location": landed.location, "rolled": landed.rolled}
    if hit.by_velocity and hit.damage == NO_DAMAGE:
        del fixed["damage"]
    if landed.follow_up_rolled is not None:
        fixed["follow_up_rolled"] = landed.follow_up_rolled
    return {"character": target.public_id, **plain_input(given | fixed), **hit.options}
