"""The presets that one viewer may use, and the effect that their input describes."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from campaign.access import Viewer
from campaign.inputs.effects import as_choice
from injuries.rules.effect import Effect
from injuries.rules.effects.course import check_usable
from injuries.rules.effects.presets import FIRE, POISON, Preset, presets
from injuries.rules.errors import RuleError, quote
from injuries.rules.fields import build
from injuries.rules.words import loose_key

SAVED = "Saved for this campaign"


def presets_for(viewer: Viewer) -> dict[str, Preset]:
    """By key, the campaign's own first. One of those takes the place of the stock preset with its key."""
    stock = presets(viewer.campaign.engine.case)
    saved = {
        key: Preset(effect.name, SAVED, effect)
        for key, effect in viewer.campaign.saved_effects.items()
        if viewer.is_gm or (key in stock and not effect.secret)
    }
    return saved | {key: each for key, each in stock.items() if key not in saved}


def effect_choices(viewer: Viewer, in_use: Iterable[str]) -> dict[str, str]:
    """A form's choices for the effect of an attack: those `in_use`, and the presets that suit one."""
    suitable = (each for each in presets_for(viewer).values() if each.group in (SAVED, FIRE, POISON))
    choices = {"": "No effect"} | {as_choice(each.effect): each.label for each in suitable}
    for value in filter(None, in_use):
        choices.setdefault(value, f"{msgspec.json.decode(value)['name']}, as before")
    return choices


def effect_from(viewer: Viewer, values: Mapping[str, Any]) -> Effect:
    """`values` are an `EffectInput`'s. Raises RuleError."""
    fields: dict[str, Any] = {"name": ""}
    if typed := str(values.get("preset", "")):
        known = presets_for(viewer)
        if not (preset := known.get(loose_key(typed))):
            raise RuleError(
                f"{quote(typed)} is not a preset. Use one of: {', '.join(known)}.", field="preset"
            )
        fields = msgspec.to_builtins(preset.effect)
        # A preset that waits one interval before it starts still does.
        if values.get("every") and preset.effect.waits_one_interval:
            fields["delay"] = values["every"]
    effect = build(Effect, {**fields, **values})
    check_usable(viewer.campaign.engine.case, effect)
    return effect
