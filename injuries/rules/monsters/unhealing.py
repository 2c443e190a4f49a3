"""Partial Unhealing, which lifts for as long as its one rare condition is met."""

from typing import Any

from injuries.rules.case import ABLE_TO_HEAL, Case
from injuries.rules.events import Action, Who
from injuries.rules.mechanics import Mechanic
from injuries.rules.nature import Unhealing
from injuries.rules.summary import ConditionKind


class AllowHealing(Action[Case[Any]]):
    label = "Start or stop healing"
    help = "For when the condition of their Unhealing is met, and when it no longer is."
    who = Who.GM

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return not case.dead and case.nature.unhealing is Unhealing.PARTIAL

    def perform(self, case: Case[Any]) -> None:
        if case.cure(ABLE_TO_HEAL):
            case.tell("was no longer able to heal")
        else:
            case.afflict(ABLE_TO_HEAL)
            case.tell("was able to heal")


MECHANIC = Mechanic(
    conditions=(ConditionKind(ABLE_TO_HEAL, "Partial Unhealing is lifted for now.", badge=False),),
    actions=(AllowHealing,),
    order=60,
)
