"""What mechanics declare about a patient's care. `care.py` puts it together."""

from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.events import Action


class Urgency(IntEnum):
    """Roughly how soon something can kill."""

    MINUTES = 0
    HOURS = 1
    DAYS = 2

    @classmethod
    def of_losses(cls, every: int) -> "Urgency":
        """For something that takes a little at this interval."""
        return cls.MINUTES if every <= 2 * MINUTE else cls.HOURS if every <= HOUR else cls.DAYS


class Risk(NamedTuple):
    """Something that may kill the patient if they are left alone."""

    urgency: Urgency
    name: str
    """`shock`, `blood loss`"""
    secret: bool = False
    effect: int | None = None
    """The number of the effect that it comes from. Ending that ends it."""


class Priority(IntEnum):
    """What a treatment is for, from what saves most."""

    REVIVE = 0
    STANCH = 1
    STABILIZE = 2
    OPERATE = 3
    MEND = 4
    """It speeds recovery, and no life depends on it."""


class Need(NamedTuple):
    """A treatment that the patient should have. It is passed over unless the sheet offers it."""

    priority: Priority
    treatment: Action[Any]
    daily: bool = False
    """The rules set no limit on attempts and it takes no time, so it is tried once a day."""


class Activity(StrEnum):
    RESTING = "resting"
    LIGHT = "light"
    STRENUOUS = "strenuous"


class Regimen(NamedTuple):
    """How a patient is looked after from day to day, in terms that fit any ruleset."""

    activity: Activity = Activity.RESTING
    physician: int | None = None
    """The skill of their physician, if they have one."""
    life_support: bool = False

    @property
    def resting(self) -> bool:
        return self.activity is Activity.RESTING
