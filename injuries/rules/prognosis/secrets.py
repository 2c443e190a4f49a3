"""A patient as the players know them."""

from typing import Any

from injuries.rules.care import hired_healer
from injuries.rules.case import Case
from injuries.rules.dice import HighestDice
from injuries.rules.events import Treatment
from injuries.rules.fields import Role, fields_of
from injuries.rules.prognosis.plans import PROFESSIONAL
from injuries.rules.settling import tidy

_AIMS = (Role.WOUND, Role.LOCATION, Role.CHOICE)


def without_secrets(case: Case[Any]) -> Case[Any]:
    """With no secret effect, and with a professional's skill in place of any healer's that is secret.

    The harm that a secret effect has done stays, since the sheet shows it.
    """
    state = case.injuries
    secret_due = any(due.secret or due.event.as_players_know_it() is not due.event for due in state.dues)
    if not (secret_due or any(each.definition.secret for each in state.effects)):
        return case
    known = case.copy(HighestDice())
    state = known.injuries
    hidden = [each for each in state.effects if each.definition.secret]
    state.effects = [each for each in state.effects if each not in hidden]
    for due in state.dues:
        due.event = due.event.as_players_know_it()
        if due.secret and isinstance(work := due.event, Treatment) and due.at > case.now:
            aims = {
                each.attribute: getattr(work, each.attribute)
                for each in fields_of(type(work))
                if each.role in _AIMS
            }
            due.event = type(work)(**aims).by(hired_healer(known.world, PROFESSIONAL), own=False)
    # Work that is still under way is there for all to see. Every other secret item is the GM's alone.
    state.dues = [due for due in state.dues if not due.secret or (due.event.by_healer and due.at > case.now)]
    tidy(known)
    return known
