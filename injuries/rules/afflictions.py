"""The standard afflictions, which an effect can lay on a patient while it lasts."""

from enum import StrEnum
from typing import NamedTuple


class Affliction(StrEnum):
    COUGHING = "coughing"
    DROWSY = "drowsy"
    EUPHORIA = "euphoria"
    TIPSY = "tipsy"
    DRUNK = "drunk"
    NAUSEATED = "nauseated"
    MODERATE_PAIN = "moderate_pain"
    SEVERE_PAIN = "severe_pain"
    TERRIBLE_PAIN = "terrible_pain"
    AGONY = "agony"
    ECSTASY = "ecstasy"
    CHOKING = "choking"
    DAZE = "daze"
    HALLUCINATING = "hallucinating"
    PARALYSIS = "paralysis"
    RETCHING = "retching"
    SEIZURE = "seizure"
    UNCONSCIOUS = "unconscious"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def symptoms(self) -> "Symptoms":
        return SYMPTOMS[self]


class Symptoms(NamedTuple):
    penalty: int | None
    text: str
    """It reads after the penalty, or stands alone if there is none."""
    pain: bool = False
    """A high or low pain threshold changes the penalty."""
    helpless: bool = False
    fatigue_after: str = ""
    """The FP that it costs when it ends."""


_CLUMSY = "to DX, IQ and self-control"
_FLOORED = "No action, on the ground, and -4 to defend"

SYMPTOMS = {
    Affliction.COUGHING: Symptoms(-3, "to DX, with -1 to IQ and no Stealth"),
    Affliction.DROWSY: Symptoms(-2, _CLUMSY),
    Affliction.EUPHORIA: Symptoms(-3, _CLUMSY),
    Affliction.TIPSY: Symptoms(-1, "to DX and IQ, with -2 to self-control"),
    Affliction.DRUNK: Symptoms(-2, "to DX and IQ, with -4 to self-control"),
    Affliction.NAUSEATED: Symptoms(-2, "to attributes and skills, with -1 to defend"),
    Affliction.MODERATE_PAIN: Symptoms(-2, _CLUMSY, pain=True),
    Affliction.SEVERE_PAIN: Symptoms(-4, _CLUMSY, pain=True),
    Affliction.TERRIBLE_PAIN: Symptoms(-6, _CLUMSY, pain=True),
    Affliction.AGONY: Symptoms(None, _FLOORED, helpless=True),
    Affliction.ECSTASY: Symptoms(None, _FLOORED, helpless=True),
    Affliction.CHOKING: Symptoms(None, "No action, and -4 to defend", helpless=True),
    Affliction.DAZE: Symptoms(None, "No action until struck, and -4 to defend", helpless=True),
    Affliction.HALLUCINATING: Symptoms(None, "A Will roll to act: -2 if it is made, -5 if not. -4 to defend"),
    Affliction.PARALYSIS: Symptoms(None, "Cannot move", helpless=True),
    Affliction.RETCHING: Symptoms(-5, "to DX, IQ and Per, with -4 to defend", fatigue_after="1"),
    Affliction.SEIZURE: Symptoms(None, _FLOORED, helpless=True, fatigue_after="1d"),
    Affliction.UNCONSCIOUS: Symptoms(None, "No action or defense", helpless=True),
}
AGONY_BORNE = Symptoms(-3, "to everything they do")
"""What agony is to somebody with a high pain threshold."""
