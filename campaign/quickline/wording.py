"""A command in full, so that whoever typed it can see how it was read."""

from campaign.quickline.commands import (
    Adjust,
    Adjustment,
    AnswerRoll,
    Command,
    EndEffect,
    GiveTurn,
    PassTime,
    RollAll,
    Scene,
    Simple,
    StartEffect,
    Strike,
)
from injuries.rules.body import RANDOM
from injuries.rules.duration import spoken
from injuries.rules.words import label_of, listed, plural

_SIMPLE = {
    Simple.NEXT_TURN: "Next turn",
    Simple.START_FIGHT: "Start a fight",
    Simple.END_FIGHT: "End the fight",
    Simple.UNDO: "Undo",
    Simple.REDO: "Redo",
}
_ADJUSTMENTS = {
    Adjustment.HEAL: "heals {}",
    Adjustment.SPEND_FP: "spends {} FP",
    Adjustment.REGAIN_FP: "regains {} FP",
}


def describe(command: Command, scene: Scene) -> str:
    match command:
        case Simple():
            return _SIMPLE[command]
        case GiveTurn(target):
            return f"Give the turn to {target.name}"
        case PassTime(seconds):
            return f"Pass {spoken(seconds)}"
        case Strike():
            return _strike(command, scene)
        case StartEffect(targets, preset, lasts):
            time = f" for {spoken(lasts)}" if lasts else ""
            return f"{listed([each.name for each in targets])}: {scene.presets[preset]}{time}"
        case EndEffect(target, name):
            return f"End {name} for {target.name if target else 'the party'}"
        case AnswerRoll(roller, total, ruling):
            answer = label_of(ruling) if ruling else "The app rolls" if total is None else f"Rolled {total}"
            return f"{roller.name}: {answer}" if roller else answer
        case RollAll(target):
            return f"Roll all for {target.name}" if target else "Roll all"
        case Adjust(target, how, amount):
            return f"{target.name} {_ADJUSTMENTS[how].format(amount)}"


def _strike(strike: Strike, scene: Scene) -> str:
    names = listed([person.name for person, _ in strike.targets])
    if attacker := strike.attacker:
        weapon = "" if strike.attack is None else f" with {attacker.attacks[strike.attack][0]}"
        names = f"{attacker.name} hits {names}{weapon}"
    places = ("random location" if key == RANDOM else str(person.body[key]) for person, key in strike.targets)
    parts = (
        str(strike.damage) if strike.yards is None else f"a fall of {plural(strike.yards, 'yard')}",
        strike.rolled is not None and f"rolled {strike.rolled}",
        *(label_of(each).lower() for each in sorted(strike.flags) if each != "fall" or strike.damage),
        listed(list(dict.fromkeys(places))),
        strike.preset and scene.presets[strike.preset],
    )
    return f"{names}: {', '.join(part for part in parts if part)}"
