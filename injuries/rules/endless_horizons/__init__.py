"""Endless Horizons: hit points under a maximum that wounds shrink, with d10 checks."""

from injuries.rules.endless_horizons.ruleset import EndlessHorizons

RULESET = EndlessHorizons()
