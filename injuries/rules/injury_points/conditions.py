"""The states that a patient can be in. Where a condition has a value, the comment says what it means."""

from injuries.rules.gurps import effects, parts
from injuries.rules.summary import ConditionKind, State

BLEEDING = "bleeding"
SEVERE_BLEEDING = "severe_bleeding"  # The step on its table, from 1 for the slowest.
INTERNAL_BLEEDING = "internal_bleeding"  # The same.
PRESSURE = "direct_pressure"  # How many steps it slows the bleeding.
TOURNIQUET = "tourniquet"
CLOTTED = "clotted"

CRIPPLED = parts.CRIPPLED  # 1 once only permanent harm keeps it so.
FRACTURE = "fracture"  # Its Severity.
SPLINTED = "splinted"
BONE_SET = "bone_set"
AMPUTATED = "amputated"
LOST_FINGERS = "lost_fingers"  # How many.
PERMANENT = "permanent_injury"  # The character points that it costs.
PARALYZED = "paralyzed"
PUNCTURED_LUNG = "punctured_lung"

SHOCK = "shock"  # The penalty to everything, which is 0 while the adrenaline lasts.
SEMI_CONSCIOUS = "semi_conscious"  # 1 until the first roll is made.
UNCONSCIOUS = effects.UNCONSCIOUS  # The minutes between the two heart rolls, once the first is made.
COMA = "coma"  # Its Depth.
STABLE = "stable"  # 1 if treatment did it.
CARDIAC_ARREST = "cardiac_arrest"
RESPIRATION_LOSS = "respiration_loss"
CPR = "cpr"

KINDS = (
    ConditionKind(
        BLEEDING, "A roll each minute, or 1 IP of blood is lost. First aid stops it.", bleeding=True
    ),
    ConditionKind(
        SEVERE_BLEEDING,
        "Pressure slows it. A tourniquet on a limb, surgery or magic stops it.",
        State.WOUNDED,
        located=True,
        bleeding=True,
    ),
    ConditionKind(
        INTERNAL_BLEEDING, "Only surgery or magic stops it.", State.WOUNDED, located=True, bleeding=True
    ),
    ConditionKind(
        PRESSURE, "Slows severe bleeding while somebody keeps it up.", badge=False, located=True, kept_up=True
    ),
    ConditionKind(TOURNIQUET, "It has stopped the severe bleeding.", badge=False, located=True),
    ConditionKind(CLOTTED, "Strenuous activity may start the bleeding again.", badge=False, located=True),
    ConditionKind(
        CRIPPLED, "Useless until wound and bone have healed.", State.WOUNDED, located=True, broken=True
    ),
    ConditionKind(FRACTURE, "A broken bone.", State.HURT, located=True, broken=True),
    ConditionKind(SPLINTED, "The break is held still.", badge=False, located=True),
    ConditionKind(BONE_SET, "Set by surgery or magic.", badge=False, located=True),
    ConditionKind(AMPUTATED, "Gone for good.", badge=False, located=True, lasting=True, broken=True),
    ConditionKind(LOST_FINGERS, name="Lost fingers or toes", badge=False, located=True, lasting=True),
    ConditionKind(PERMANENT, "The GM says what form it takes.", badge=False, located=True, lasting=True),
    ConditionKind(PARALYZED, "From the break down. The GM says whether it ever mends.", State.DOWN),
    ConditionKind(PUNCTURED_LUNG, "The GM judges its course. Surgery or magic repairs it.", State.WOUNDED),
    ConditionKind(SHOCK, "Treat it before it deepens.", State.WOUNDED),
    ConditionKind(SEMI_CONSCIOUS, "Can mumble, and perhaps crawl.", State.DOWN, name="Semi-conscious"),
    ConditionKind(UNCONSCIOUS, "Helpless.", State.DOWN, out_cold=True),
    ConditionKind(COMA, "An HT roll to come round.", State.DOWN, out_cold=True),
    ConditionKind(STABLE, "Recovering, unless they take a new wound or lose more blood."),
    ConditionKind(CARDIAC_ARREST, "Kills in minutes. CPR buys time for a physician.", State.DYING),
    ConditionKind(RESPIRATION_LOSS, "Kills in minutes. CPR buys time for a physician.", State.DYING),
    ConditionKind(CPR, "Holds off death for as long as somebody keeps it up.", name="CPR", kept_up=True),
    ConditionKind("infection", "The GM judges its course.", State.HURT),
    ConditionKind("organ_damage", "The GM judges its effects.", State.HURT, located=True),
    *(kind for kind in effects.CONDITIONS if kind.key in (effects.STUNNED, effects.PRONE)),
)
