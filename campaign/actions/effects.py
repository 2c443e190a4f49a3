"""Starting and ending effects, and the presets that a GM saves."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from rest_framework.exceptions import ValidationError

from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.base import WHOLE, Input, invalid
from campaign.inputs.effects import EffectInput, NamedEffectInput, PresetKeyInput
from campaign.inputs.play import GroupEffectInput
from campaign.models import Audience, Campaign, Character, Kind
from campaign.models.campaign import MOST_SAVED_EFFECTS
from campaign.readmodel.effects import has_secret_effect
from campaign.readmodel.presets import effect_from
from injuries import services
from injuries.rules.effect import ActiveEffect, Effect
from injuries.rules.effects.course import namesake
from injuries.rules.effects.presets import carried_over
from injuries.rules.errors import RuleError, quote
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import loose_key


@writes(Kind.EFFECT)
def start_effect(change: Change, character: Character) -> None:
    character = change.reopen(character)
    change.viewer.require_hit(character)
    _start(change, [character], effect_from(change.viewer, change.read(EffectInput)))


@writes(Kind.EFFECT)
def start_group_effect(change: Change) -> None:
    """On the `characters`, or else the whole party. The dead are passed over."""
    change.viewer.require_gm("put an effect on a group")
    values = change.read(GroupEffectInput)
    if "characters" in values:
        group = change.find(list(dict.fromkeys(values["characters"])), "characters")
    else:
        group = _party(change)
    if not (living := [each for each in group if not change.case(each).dead]):
        raise invalid("Nobody there is alive to be affected.", "characters")
    _start(change, living, effect_from(change.viewer, values))


@writes(Kind.EFFECT)
def end_effect(change: Change, character: Character, number: int) -> None:
    character = change.reopen(character)
    change.viewer.require(
        change.viewer.may_edit(character), f"Only the GM can end an effect on {character.name}."
    )
    change.read(Input)
    _end(change, [(character, _running(change, character, number))])


@writes(Kind.EFFECT)
def end_party_effect(change: Change) -> None:
    """End every effect of this name in the party, as when everyone eats."""
    change.viewer.require_gm("act for the whole party")
    name = change.read(NamedEffectInput)["name"]
    found = [
        (character, effect)
        for character in _party(change)
        for effect in change.case(character).effects
        if loose_key(effect.definition.name) == loose_key(name)
    ]
    if not found:
        raise Conflict(f"Nobody in the party is under {quote(name)} now.")
    _end(change, found)


@writes(Kind.EFFECT)
def try_to_end_effect(change: Change, character: Character, number: int) -> None:
    character = change.reopen(character)
    change.viewer.require(
        change.viewer.controls(character), f"Only the GM and {character.name}'s player can try that."
    )
    change.read(Input)
    _running(change, character, number)
    services.try_to_end_effect(patient=character.patient_id, number=number, within=change.unit)
    change.entry.text = "called for a roll to end an effect"


@writes(Kind.EFFECT)
def save_preset(change: Change) -> None:
    """It replaces a saved one of the same name."""
    change.viewer.require_gm("save a preset")
    effect = effect_from(change.viewer, change.read(EffectInput))
    if not (key := loose_key(effect.name)):
        raise invalid("Give it a name with a letter or a digit.", "name")
    saved = change.campaign.saved_effects | {key: effect}
    if len(saved) > MOST_SAVED_EFFECTS:
        raise invalid(f"A campaign saves at most {MOST_SAVED_EFFECTS} presets. Delete some first.")
    change.campaign.saved_effects = saved
    change.announce(f"saved the preset {effect.name}", Audience.GM)


@writes(Kind.EFFECT)
def delete_preset(change: Change) -> None:
    change.viewer.require_gm("delete a preset")
    saved = change.campaign.saved_effects
    if not (effect := saved.pop(loose_key(change.read(PresetKeyInput)["preset"]), None)):
        raise Conflict("No preset of that name is saved now.")
    change.campaign.saved_effects = saved
    change.announce(f"deleted the preset {effect.name}", Audience.GM)


def require_may_start(change: Change, character: Character, effect: Effect) -> None:
    """Healing, a bonus, and replacing what is there all make a sheet better, so they need leave to edit."""
    viewer = change.viewer
    if effect.secret:
        viewer.require_gm("start a secret effect")
    earlier = namesake(change.case(character), effect)
    # One that has ended still holds FP, which would come back on the new one's terms.
    replaces = earlier and not (earlier.ended and earlier.definition == effect)
    if effect.heal or effect.penalty > 0 or replaces:
        viewer.require(viewer.may_edit(character), f"Only the GM can give {character.name} that effect.")


def carried_effect(change: Change, values: Mapping[str, Any], *path: str) -> Effect:
    """The effect of a hit or an attack, with any error placed at `path`."""
    try:
        effect = effect_from(change.viewer, values)
    except RuleError as error:
        detail: Any = {error.field or WHOLE: [str(error)]}
        for step in reversed(path):
            detail = {step: detail}
        raise ValidationError(detail) from None
    if effect.secret:
        change.viewer.require_gm("use a secret effect")
    return effect


def attacks_to_save(
    change: Change, character: Character, attacks: Sequence[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """Each with its effect spelled out. A player's edit leaves alone a secret one, which they cannot see."""
    unseen = [] if change.viewer.is_gm else filter(has_secret_effect, character.attacks)
    kept = {attack["name"]: attack["effect"] for attack in unseen}
    saved = []
    for place, attack in enumerate(map(dict, attacks)):
        if given := attack.pop("effect", None):
            effect = carried_effect(change, given, "attacks", str(place), "effect")
            attack["effect"] = msgspec.to_builtins(effect)
        elif attack["name"] in kept:
            attack["effect"] = kept[attack["name"]]
        saved.append(attack)
    return saved


def adapt_saved_effects(campaign: Campaign, characters: Sequence[Character], old: Ruleset[Any]) -> None:
    """After a change of ruleset, put the rolls of presets and attacks in terms of its stats."""

    def adapted(stored: dict[str, Any]) -> Any:
        effect = carried_over(msgspec.convert(stored, Effect), old.case, campaign.engine.case)
        return msgspec.to_builtins(effect)

    campaign.effects = [adapted(each) for each in campaign.effects]
    for character in characters:
        character.attacks = [
            each | {"effect": adapted(each["effect"])} if "effect" in each else each
            for each in character.attacks
        ]


def _party(change: Change) -> list[Character]:
    return change.open(change.campaign.characters.party())


def _start(change: Change, characters: Sequence[Character], effect: Effect) -> None:
    for character in characters:
        require_may_start(change, character, effect)
        try:
            services.start_effect(patient=character.patient_id, effect=effect, within=change.unit)
        except RuleError as error:
            whose = f"{character.name}: " if len(characters) > 1 else ""
            raise invalid(f"{whose}{error}", error.field) from None
    change.entry.text = _naming("applied", [effect])


def _end(change: Change, effects: Sequence[tuple[Character, ActiveEffect]]) -> None:
    for character, effect in effects:
        # Ending one may have ended another.
        if effect in change.case(character).effects:
            services.end_effect(patient=character.patient_id, number=effect.number, within=change.unit)
    change.entry.text = _naming("ended", [effect.definition for _, effect in effects])


def _naming(verb: str, effects: Sequence[Effect]) -> str:
    """Players read the entry of a secret effect that does something at once."""
    return next((f"{verb} {each.name}" for each in effects if not each.secret), "")


def _running(change: Change, character: Character, number: int) -> ActiveEffect:
    for effect in change.viewer.effects(change.case(character)):
        if effect.number == number:
            return effect
    raise Conflict("That effect is not on the sheet now. It may have just ended.")
