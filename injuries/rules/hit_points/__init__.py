"""Standard hit points: injury counts HP down, as most GURPS tables play it."""

from injuries.rules.hit_points.ruleset import HitPoints

RULESET = HitPoints()
