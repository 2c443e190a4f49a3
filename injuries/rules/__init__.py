"""The rules engine. Plain Python, with no Django and no database. See docs/engine.md.

These names are for playing it and for writing a ruleset. Its own modules import one another directly.
"""

from injuries.rules import registry
from injuries.rules.armor import DR, Armor
from injuries.rules.body import Kind, Location
from injuries.rules.case import Case, World, open_world
from injuries.rules.checks import Check, Modifier, Outcome, RollUnder
from injuries.rules.clock import Halt, pass_time
from injuries.rules.damage import Damage, DamageType
from injuries.rules.dice import RandomDice, ScriptedDice
from injuries.rules.effect import Effect
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Danger, Event, FreeHealing, Roll, Timer, Treatment, Turn, Who
from injuries.rules.fields import about
from injuries.rules.hit import Blow, Hit
from injuries.rules.mechanics import Mechanic
from injuries.rules.needs import Need, Priority, Regimen, Risk, Urgency
from injuries.rules.play import answer_roll, apply_hit, end_effect, perform, start_effect, use_remedy
from injuries.rules.profile import Profile
from injuries.rules.remedy import Remedy
from injuries.rules.rolls import Answer, owed
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Bruise, Condition, Wound
from injuries.rules.summary import Chart, ConditionKind, Description, Gauge, Grade, Penalty, State, Summary

__all__ = [
    "DR",
    "Action",
    "Answer",
    "Armor",
    "Blow",
    "Bruise",
    "Case",
    "Chart",
    "Check",
    "Condition",
    "ConditionKind",
    "Damage",
    "DamageType",
    "Danger",
    "Description",
    "Effect",
    "Event",
    "FreeHealing",
    "Gauge",
    "Grade",
    "Halt",
    "Hit",
    "Kind",
    "Location",
    "Mechanic",
    "Modifier",
    "Need",
    "Outcome",
    "Penalty",
    "Priority",
    "Profile",
    "RandomDice",
    "Regimen",
    "Remedy",
    "Risk",
    "Roll",
    "RollUnder",
    "RuleError",
    "Ruleset",
    "ScriptedDice",
    "State",
    "Summary",
    "Timer",
    "Treatment",
    "Turn",
    "Urgency",
    "Who",
    "World",
    "Wound",
    "about",
    "answer_roll",
    "apply_hit",
    "end_effect",
    "open_world",
    "owed",
    "pass_time",
    "perform",
    "registry",
    "start_effect",
    "use_remedy",
]
