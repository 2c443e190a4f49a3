"""The keys of the conditions, which the mechanics declare and share."""

BLEEDING = "bleeding"
COMA = "coma"
STILL = "keeping_still"
DISABLED = "permanently_crippled"
INCAPACITATED = "incapacitated"
LOST_HT = "lost_ht"  # How many points.
COLLAPSED = "collapsed"
HEART_ATTACK = "heart_attack"
