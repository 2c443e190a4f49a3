"""The keys of the conditions, which the mechanics declare and share. A comment says what number it keeps."""

from injuries.rules.gurps import footing, parts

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
UNCONSCIOUS = footing.UNCONSCIOUS  # The minutes between the two heart rolls, once the first is made.
COMA = "coma"  # Its Depth.
STABLE = "stable"  # 1 if treatment did it.
CARDIAC_ARREST = "cardiac_arrest"
RESPIRATION_LOSS = "respiration_loss"
CPR = "cpr"
