"""What the hit form offers."""

from collections.abc import Sequence
from typing import Any

from django.db.models import OuterRef, Subquery

from campaign.access import Viewer
from campaign.figures.shapes import figure_of
from campaign.inputs.hits import hit_input
from campaign.models import Character, Record
from campaign.readmodel.presets import effect_choices
from campaign.views.table.attacks import attack_fields, recent_attacks, saved_attacks
from injuries.rules.body import LIMBS, Body, Kind, Location
from injuries.rules.case import Case
from injuries.rules.damage import BESIDE_THE_TYPE, DamageType
from injuries.rules.fields import Role, fields_of
from injuries.rules.hit import IMPACT, Hit
from injuries.rules.summary import State
from injuries.rules.words import key_of

AMOUNTS = [str(amount) for amount in range(1, 25)]
HEIGHTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30)
QUICK_ATTACKS = 3


def hit_form(viewer: Viewer, target: Character, case: Case[Any]) -> dict[str, Any]:
    ruleset, body = case.ruleset, case.body
    newest = Record.objects.filter(character=OuterRef("pk")).order_by("-number")
    in_play = viewer.characters().active()
    down = in_play.alias(state=Subquery(newest.values("state")[:1])).filter(state__gte=State.DOWN)
    others = list(in_play.exclude(pk=target.pk).order_by("number"))
    fight = viewer.campaign.current_fight
    attacker = next((each for each in others if fight and each.number == fight.turn), None)
    # The likeliest first: whoever has the turn, then the other side.
    others.sort(key=lambda each: (each != attacker, each.npc == target.npc))
    fallen = set(down.values_list("pk", flat=True))
    standing = [each for each in others if each.pk not in fallen]
    saved = saved_attacks(viewer, standing, body)
    recent = recent_attacks(viewer, [] if attacker else standing, body)
    own = [each for each in saved if attacker and each.values["attacker"] == attacker.public_id]
    attacks = [*own[: QUICK_ATTACKS - 1], *recent[:1]]
    attacks += [each for each in (*saved, *recent) if each not in attacks]
    chips = [(each, ruleset.show_damage(each.damage) if each.damage else "") for each in attacks]
    quick = chips if len(chips) <= QUICK_ATTACKS + 1 else chips[:QUICK_ATTACKS]
    impact = [each for each in fields_of(Hit) if each.section == IMPACT]
    flags = [each for each in fields_of(Hit) if each.role is Role.FLAG and each not in impact]
    return {
        **_locations(body),
        "types": list(DamageType),
        "last_type": next((each.damage.type for each in recent if each.damage), None),
        "beside_the_type": BESIDE_THE_TYPE,
        "amounts": AMOUNTS,
        "center": body.center.key,
        "heights": HEIGHTS,
        "landings": [each for each in impact if each.role is Role.FLAG],
        "quick_attacks": quick,
        "attacks": chips if len(chips) > len(quick) else [],
        "attacker": attacker,
        "others": others,
        "targets": [target, *sorted(filter(viewer.may_hit, others), key=lambda each: each.npc != target.npc)],
        "switches": case.profile.switches,
        "inputs": hit_input(ruleset.hit_options)().fields,
        "effects": effect_choices(viewer, (each.values.get("effect", "") for each in attacks)).items(),
        "flags": flags,
        "options": [each for each in attack_fields(ruleset) if each not in flags + impact],
    }


def _locations(body: Body) -> dict[str, Any]:
    """Big parts are tapped on the figure. The rest have chips, which flank an upright figure."""
    figure = figure_of(body)
    if figure is None or len(body.locations) == 1:
        return {"flanks": [body.locations]}
    drawn = {part.key for part in figure.outer_parts}
    # A part with a name of its own, such as "Sword arm", needs a chip to show it.
    plain = [each for each in body.locations if each.key in drawn and key_of(each.label) == each.key]
    big = [each for each in plain if each.kind in LIMBS | {Kind.TORSO}]
    small = [each for each in body.locations if each not in big]
    return {
        "figure": figure,
        "location_keys": set(body.by_key),
        "on_figure": big,
        "flanks": _flanks(small) if figure.upright else [small],
    }


def _flanks(locations: Sequence[Location]) -> list[list[Location]]:
    right, left = ([each for each in locations if each.key.startswith(side)] for side in ("right", "left"))
    middle = [each for each in locations if each not in right + left]
    half = (len(middle) + 1) // 2
    return [middle[:half] + right, middle[half:] + left]
