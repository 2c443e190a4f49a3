from collections.abc import Mapping
from functools import partial
from typing import Any

from campaign.access import Sight, Viewer
from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.play import RollAllInput, RollInput
from campaign.models import Character, Kind
from injuries import services
from injuries.rules import settling
from injuries.rules.case import Case
from injuries.rules.rolls import Answer, Ruling
from injuries.services import due_by


@writes(Kind.ROLL)
def answer_roll(change: Change, character: Character, number: int) -> None:
    viewer, character = change.viewer, change.reopen(character)
    case = change.case(character)
    due = next((due for due in viewer.owed(case) if due.number == number), None)
    # With a one-word view, a refusal must not tell whether there is such a roll.
    if due or viewer.sight(character) is not Sight.FULL:
        who = "healer" if due and due.healer and viewer.sight(character) is Sight.FULL else "character"
        viewer.require(
            due is not None and viewer.answers(character, due),
            f"Only the GM and the {who}'s player can answer this roll, if it is still owed.",
        )
    values = change.read(RollInput)
    if "ruling" in values or "choice" in values:
        viewer.require_gm("make a ruling")
    if due is None:
        raise Conflict("That roll is not owed now. It may have just been settled.")
    target = due.event.check(case).target
    if values.get("target", target) != target:
        raise Conflict(f"The target has changed to {target}. Look again before you answer.")
    ruling = Ruling(values["ruling"]) if "ruling" in values else None
    answer = Answer(
        total=values.get("total"), ruling=ruling, choice=values.get("choice"), effort=values["effort"]
    )
    services.answer_roll(patient=character.patient_id, number=number, answer=answer, within=change.unit)


def answerable(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> list[str]:
    """The ids of the rolls that Roll all would make for these characters."""
    return sorted(
        each.id_of(due.number) for each, case in cases.items() for due in viewer.to_answer(each, case)
    )


@writes(Kind.ROLL)
def roll_all(change: Change) -> None:
    """The app makes every roll that the viewer may answer, and those that follow from them."""
    viewer, values = change.viewer, change.read(RollAllInput)
    if "character" in values:
        characters = change.find([values["character"]], "character")
    else:
        characters = change.open(viewer.characters().active().filter(due_by(change.world.now)))
    owing = {each: change.case(each) for each in characters if viewer.to_answer(each, change.case(each))}
    if not owing:
        raise Conflict("No rolls of yours are owed now.")
    change.require_seen(
        answerable(viewer, owing), "The rolls owed have changed, so none was made. Look again."
    )
    for character, case in owing.items():
        settling.roll_owed(case, partial(viewer.answers, character))
