"""The states that a patient can be in."""

from injuries.rules.gurps import death, effects, parts
from injuries.rules.summary import ConditionKind, State

BLEEDING = "bleeding"
HEMORRHAGE = "hemorrhage"
IMPAIRED = "impaired"
HEADLESS = "headless"
BROKEN = "broken"
PARALYZED = "paralyzed"
POISONED = "poisoned"

FROM_WOUNDS = 1
"""The value of a condition that ends as wounds heal. One added by hand stays until it is removed."""

CONDITIONS = (
    *effects.CONDITIONS,
    ConditionKind(BLEEDING, "Costs FP until it slows to a stop or is treated.", State.HURT, bleeding=True),
    ConditionKind(
        HEMORRHAGE, "Costs FP every second. Only surgery or magic stops it.", State.DYING, bleeding=True
    ),
    ConditionKind(IMPAIRED, "In pain until the wound is less than Moderate.", State.HURT, name="In pain"),
    *parts.CONDITIONS,
    ConditionKind(HEADLESS, "The head is gone, and takes no more damage.", lasting=True),
    ConditionKind(BROKEN, "Incapacitated, or useless for an object.", State.DOWN),
    ConditionKind(PARALYZED, "Permanently.", State.DOWN, lasting=True),
    ConditionKind(POISONED, "Its symptoms show once it has done enough harm.", name="Poisoned or sick"),
    *(kind for kind in death.CONDITIONS if kind.key == death.DESTROYED),
)
