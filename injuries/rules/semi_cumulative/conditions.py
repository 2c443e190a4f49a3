"""The states that a patient can be in."""

from injuries.rules.gurps import effects
from injuries.rules.summary import ConditionKind, State

BLEEDING = "bleeding"
HEMORRHAGE = "hemorrhage"
IMPAIRED = "impaired"
CRIPPLED = "crippled"
DISMEMBERED = "dismembered"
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
    ConditionKind(CRIPPLED, "Useless until its wounds heal.", State.WOUNDED, located=True, broken=True),
    ConditionKind(
        DISMEMBERED, "Gone for good, and takes no more damage.", located=True, lasting=True, broken=True
    ),
    ConditionKind(HEADLESS, "The head is gone, and takes no more damage.", lasting=True),
    ConditionKind(BROKEN, "Incapacitated, or useless for an object.", State.DOWN),
    ConditionKind(PARALYZED, "Permanently.", State.DOWN, lasting=True),
    ConditionKind(POISONED, "Its symptoms show once it has done enough harm.", name="Poisoned or sick"),
)
