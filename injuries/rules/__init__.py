"""The rules engine. Plain Python, with no Django and no database. See docs/engine.md."""

from injuries.rules import registry
from injuries.rules.armor import Armor
from injuries.rules.case import Case, World, open_world
from injuries.rules.clock import Halt, pass_time
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice, ScriptedDice
from injuries.rules.errors import RuleError
from injuries.rules.hit import Hit
from injuries.rules.play import answer_roll, apply_hit, perform
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, owed

__all__ = [
    "Answer",
    "Armor",
    "Case",
    "Damage",
    "Halt",
    "Hit",
    "Profile",
    "RandomDice",
    "RuleError",
    "ScriptedDice",
    "World",
    "answer_roll",
    "apply_hit",
    "open_world",
    "owed",
    "pass_time",
    "perform",
    "registry",
]
