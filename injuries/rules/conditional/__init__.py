"""Conditional Everything: damage, armor and toughness on one scale, and one severity in place of HP."""

from injuries.rules.conditional.ruleset import Conditional

RULESET = Conditional()
