from campaign.actions.change import Change
from campaign.actions.errors import Conflict
from campaign.actions.write import writes
from campaign.inputs.play import RollAllInput, RollInput
from campaign.models import Character, Kind
from injuries.rules import play
from injuries.rules.rolls import Answer, Ruling
from injuries.services import due_by


@writes(Kind.ROLL)
def answer_roll(change: Change, character: Character, number: int) -> None:
    viewer, character = change.viewer, change.reopen(character)
    viewer.require(viewer.controls(character), "Only the GM and the character's player can answer this roll.")
    values = change.read(RollInput)
    if "ruling" in values or "choice" in values:
        viewer.require_gm("make a ruling")
    case = change.case(character)
    due = next((due for due in viewer.owed(case) if due.number == number), None)
    if due is None:
        raise Conflict("That roll is not owed now. It may have just been settled.")
    target = due.event.check(case).target
    if values.get("target", target) != target:
        raise Conflict(f"The target has changed to {target}. Look again before you answer.")
    ruling = Ruling(values["ruling"]) if "ruling" in values else None
    answer = Answer(
        total=values.get("total"), ruling=ruling, choice=values.get("choice"), effort=values["effort"]
    )
    play.answer_roll(case, due, answer)


@writes(Kind.ROLL)
def roll_all(change: Change) -> None:
    """The app makes every roll that the viewer may answer, and those that follow from them."""
    values = change.read(RollAllInput)
    if "character" in values:
        characters = change.find([values["character"]], "character")
    else:
        characters = change.open(
            change.viewer.characters().active().filter(due_by(change.world.now, patient="patient"))
        )
    owing = [
        case for case in change.cases(filter(change.viewer.controls, characters)) if change.viewer.owed(case)
    ]
    if not owing:
        raise Conflict("No rolls of yours are owed now.")
    for case in owing:
        play.settle(case, roll=True)
