"""The keys of the conditions, which the mechanics declare and share."""

BLEEDING = "bleeding"
HEMORRHAGE = "hemorrhage"
IMPAIRED = "impaired"
HEADLESS = "headless"
BROKEN = "broken"
PARALYZED = "paralyzed"
POISONED = "poisoned"

FROM_WOUNDS = 1
"""The cause of a condition that ends as wounds heal. One added by hand stays until it is removed."""
