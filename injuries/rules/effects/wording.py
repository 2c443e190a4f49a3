"""How sentences speak of an effect. A name such as "On fire" heads a list well, but is not a noun."""

from typing import NamedTuple

from injuries.rules.causes import UNKNOWN_EFFECT
from injuries.rules.effect import ActiveEffect, Effect, common_name


class Wording(NamedTuple):
    cause: str
    """It reads after "died of"."""
    began: str
    ended: str
    stop: str = ""
    """It reads after "tried to"."""


def _became(adjective: str, cause: str) -> Wording:
    return Wording(cause, f"became {adjective}", f"was no longer {adjective}")


_BY_NAME = {
    "On fire": Wording("burns", "caught fire", "stopped burning", "put out the flames"),
    "In acid": Wording("acid", "was in acid", "got out of the acid"),
    "Hardship": Wording("Hardship", "faced Hardship", "was spared Hardship"),
    "Cold": Wording("Cold", "was out in the cold", "got out of the cold"),
    "Heat": Wording("Heat", "was out in the heat", "got out of the heat"),
    "Hunger": Wording("Hunger", "began to go hungry", "had enough to eat again"),
    "Thirst": Wording("Thirst", "began to go thirsty", "had enough to drink again"),
    "No water": Wording("lack of water", "ran out of water", "had water again"),
    "Missed sleep": Wording("lack of sleep", "began to miss sleep", "got to sleep"),
    "Marching": Wording("Marching", "began to march", "stopped marching"),
    "Suffocation": Wording("Suffocation", "began to suffocate", "could breathe again"),
    "Drowning": Wording("Drowning", "was in danger of drowning", "was safe from drowning"),
    "Drowsy": _became("drowsy", "drowsiness"),
    "Drunk": _became("drunk", "drink"),
    "Tipsy": _became("tipsy", "drink"),
    "Nauseated": _became("nauseated", "nausea"),
}


def wording_of(effect: Effect) -> Wording:
    name = effect.name
    began = "was exposed to" if effect.resist or effect.hazard else "came under"
    usual = Wording(name, f"{began} {name}", f"was no longer under {name}", f"put an end to {name}")
    own = _BY_NAME.get(common_name(name), usual)
    return own._replace(stop=own.stop or usual.stop)


def public_cause(effect: ActiveEffect) -> str:
    """What anyone may be told that the harm is from."""
    definition = effect.definition
    return UNKNOWN_EFFECT.effect if definition.secret else wording_of(definition).cause
