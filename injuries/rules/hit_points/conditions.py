"""The states that a patient can be in."""

from injuries.rules.gurps import death, effects, parts
from injuries.rules.summary import ConditionKind, State

BLEEDING = "bleeding"
COMA = "coma"
STILL = "keeping_still"
DISABLED = "permanently_crippled"
INCAPACITATED = "incapacitated"
LOST_HT = "lost_ht"  # How many points.
COLLAPSED = "collapsed"
HEART_ATTACK = "heart_attack"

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
    ConditionKind(INCAPACITATED, "Past a mortal wound, but helpless until above 0 HP.", State.DOWN),
    ConditionKind(
        LOST_HT,
        "Counted in every HT roll here. Remove it if you lower HT itself.",
        name="Lost HT",
        badge=False,
        lasting=True,
    ),
    ConditionKind(COLLAPSED, "Helpless until their FP are above 0.", State.DOWN),
    ConditionKind(HEART_ATTACK, "Kills in HT/3 minutes, unless they are resuscitated.", State.DYING),
)
