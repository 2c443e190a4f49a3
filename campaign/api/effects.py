"""Effects and their presets."""

from dataclasses import replace

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import access
from campaign.actions import effects
from campaign.api.base import Endpoint, Page
from campaign.api.replies import Change, change_response
from campaign.api.schema import documented
from campaign.inputs.effects import EffectInput, NamedEffectInput
from campaign.inputs.play import GroupEffectInput
from campaign.readmodel.presets import SAVED, presets_for
from injuries.rules.effect import Effect


class Preset(Struct):
    key: str
    label: str
    group: str
    help: str
    saved: bool
    """It is the campaign's own."""
    effect: Effect


class Effects(Endpoint):
    @documented("Put an effect on a character", takes=EffectInput, gives=Change)
    def post(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        return change_response(effects.start_effect(viewer, self.submission(), character))


class OneEffect(Endpoint):
    @documented("End an effect", gives=Change)
    def delete(self, request: Request, character_id: str, effect_id: str) -> Response:
        viewer, character, number = access.effect_of(self.user, character_id, effect_id)
        return change_response(effects.end_effect(viewer, self.submission(), character, number))


class EffectAttempt(Endpoint):
    @documented("Call for the roll that ends an effect", gives=Change)
    def post(self, request: Request, character_id: str, effect_id: str) -> Response:
        viewer, character, number = access.effect_of(self.user, character_id, effect_id)
        return change_response(effects.try_to_end_effect(viewer, self.submission(), character, number))


class GroupEffects(Endpoint):
    @documented("Put an effect on several characters", takes=GroupEffectInput, gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(effects.start_group_effect(self.viewer(campaign_id), self.submission()))


class PartyEffectEnd(Endpoint):
    @documented("End an effect for the whole party", takes=NamedEffectInput, gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(effects.end_party_effect(self.viewer(campaign_id), self.submission()))


class Presets(Endpoint):
    @documented("List the presets of effects", gives=Page[Preset])
    def get(self, request: Request, campaign_id: str) -> Response:
        presets = [
            Preset(key, each.label, each.group, each.help, each.group == SAVED, each.effect)
            for key, each in presets_for(self.viewer(campaign_id)).items()
        ]
        return Response(Page(presets))

    @documented("Save a preset for the campaign", takes=EffectInput, gives=Change)
    def post(self, request: Request, campaign_id: str) -> Response:
        return change_response(effects.save_preset(self.viewer(campaign_id), self.submission()))


class OnePreset(Endpoint):
    @documented("Delete a saved preset", gives=Change)
    def delete(self, request: Request, campaign_id: str, preset: str) -> Response:
        sent = replace(self.submission(), data={"preset": preset})
        return change_response(effects.delete_preset(self.viewer(campaign_id), sent))
