"""The rulesets, by key. A new one is a package with a `RULESET` in it, and a line here."""

from functools import cache
from importlib import import_module
from typing import Any

from injuries.rules.errors import RuleError, quote
from injuries.rules.ruleset import Ruleset

KEYS = (
    "injury_points",
    "semi_cumulative",
    "conditional",
    "endless_horizons",
    "hit_points",
)
DEFAULT = KEYS[0]


@cache
def ruleset(key: str) -> Ruleset[Any]:
    if key not in KEYS:
        raise RuleError(f"{quote(key)} is not a ruleset. Use one of: {', '.join(KEYS)}.", field="ruleset")
    found: Ruleset[Any] = import_module(f"injuries.rules.{key}").RULESET
    return found


def rulesets() -> list[Ruleset[Any]]:
    return [ruleset(key) for key in KEYS]
