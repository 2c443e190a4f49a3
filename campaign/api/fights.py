from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions import fights
from campaign.actions.write import Result
from campaign.api.base import Endpoint
from campaign.api.replies import Change, Fight, change_response, show_fight
from campaign.api.schema import documented
from campaign.inputs.play import EndFightInput, FightOrderInput, GiveTurnInput, StartFightInput
from campaign.turn_order import present_turn_order


class FightChange(Change):
    clock: int
    fight: Fight | None


def fight_change(result: Result[Any]) -> Response:
    viewer = result.viewer
    fight = show_fight(present_turn_order(viewer))
    return change_response(result, FightChange, clock=viewer.campaign.clock, fight=fight)


class TheFight(Endpoint):
    @documented("Start a fight", takes=StartFightInput, gives=FightChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return fight_change(fights.start_fight(self.viewer(campaign_id), self.submission()))

    @documented("Set who is in the fight, and their order", takes=FightOrderInput, gives=FightChange)
    def patch(self, request: Request, campaign_id: str) -> Response:
        return fight_change(fights.reorder_fight(self.viewer(campaign_id), self.submission()))


class NextTurn(Endpoint):
    @documented("Go to the next turn", gives=FightChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return fight_change(fights.next_turn(self.viewer(campaign_id), self.submission()))


class GivenTurn(Endpoint):
    @documented("Give the turn to a fighter", takes=GiveTurnInput, gives=FightChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return fight_change(fights.give_turn(self.viewer(campaign_id), self.submission()))


class FightEnd(Endpoint):
    @documented("End the fight", takes=EndFightInput, gives=FightChange)
    def post(self, request: Request, campaign_id: str) -> Response:
        return fight_change(fights.end_fight(self.viewer(campaign_id), self.submission()))
