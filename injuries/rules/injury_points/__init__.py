"""Injury Points: every wound is measured against the victim's HP, and bleeds, shocks and heals by itself."""

from injuries.rules.injury_points.ruleset import InjuryPoints

RULESET = InjuryPoints()
