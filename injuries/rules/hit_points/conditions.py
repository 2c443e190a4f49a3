"""The states that a patient can be in."""

from injuries.rules.gurps import death, effects, parts
from injuries.rules.summary import ConditionKind, State

BLEEDING = "bleeding"
COMA = "coma"
STILL = "keeping_still"
DISABLED = "permanently_crippled"

CONDITIONS = (
    *effects.CONDITIONS,
    *parts.CONDITIONS,
    *death.CONDITIONS,
    ConditionKind(DISABLED, "The part is useless for good.", located=True, lasting=True, broken=True),
    ConditionKind(BLEEDING, "An HT roll each minute, until it stops or is bandaged.", bleeding=True),
    ConditionKind(
        COMA,
        "An HT roll against death every 12 hours, until surgery.",
        State.DYING,
        out_cold=True,
        part_of=effects.UNCONSCIOUS,
    ),
    ConditionKind(STILL, "Neither acts nor defends, and so needs no rolls to stay conscious."),
)
