"""The interface between a ruleset and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cached_property, reduce
from operator import or_
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from injuries.rules.armor import DR
from injuries.rules.body import Location
from injuries.rules.case import DEAD, Case
from injuries.rules.common import common_mechanics
from injuries.rules.damage import MOST_DAMAGE, Damage, DamageType, Unarmed
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Event
from injuries.rules.fields import Nothing, Role, build, fields_of
from injuries.rules.hit import Blow, Dose, Hit
from injuries.rules.mechanics import Mechanic, combine
from injuries.rules.origins import Aftereffect, Ledger
from injuries.rules.state import Bruise, Condition, Injuries, Wound
from injuries.rules.summary import Chart, ConditionKind, Description, Grade, Summary
from injuries.rules.words import label_of

C = TypeVar("C", bound=Case[Any])
HP_TO_DESTROY = 11
Injury = Any
"""A Wound, or a Bruise in a ruleset that makes them."""


class Ruleset(ABC, Generic[C]):
    key: ClassVar[str]
    name: ClassVar[str]
    blurb: ClassVar[str]
    """A sentence or two for the GM who is choosing a ruleset."""
    credit: ClassVar[str]
    unit: ClassVar[str]
    """What a wound's points are: `IP`, `HP`."""
    natural_dr: ClassVar[bool] = True
    """Whether the skull has DR of its own."""
    soft_dr: ClassVar[bool] = False
    """Whether soft DR works apart from hard DR. If not, any of it makes the whole armor flexible."""

    toxins_tire: ClassVar[bool] = False
    """Whether an effect's toxic damage costs FP, unless it destroys flesh."""

    case: type[C]
    stats: ClassVar[type[Struct]]
    traits: ClassVar[type[Struct]] = Nothing
    skills: ClassVar[type[Struct]] = Nothing
    settings: ClassVar[type[Struct]] = Nothing
    hit_options: ClassVar[type[Struct]] = Nothing
    detail: ClassVar[type[Struct]] = Nothing
    """What the ruleset keeps with each wound."""
    track: ClassVar[type[Struct]] = Ledger
    """What it keeps with each patient. Its defaults are somebody unhurt, whatever their stats."""

    levels: ClassVar[Mapping[str, Grade]]
    """Its wound levels, from the mildest."""
    serious: ClassVar[Grade] = Grade.SEVERE
    """The grade of injury at which a mook drops."""
    mechanics: ClassVar[Sequence[Mechanic]] = ()
    """In the order in which they reconcile. The ruleset may also define any field of a mechanic itself."""

    # The rules

    @abstractmethod
    def strike(self, case: C, blow: Blow) -> str:
        """Apply a blow, report it and owe its rolls. Gives the result in a few words: `Serious wound`."""

    @abstractmethod
    def write_wound(self, case: C, location: str | None, type: DamageType, points: int) -> Wound[Any] | None:
        """Put a wound of so many points on the sheet, with no armor and no rolls. None if it is too small."""

    def aggravate(self, case: C, dose: Dose, /) -> Wound[Any] | None:
        """Add an effect's injury to its wound, or make one, and owe what follows. None if it is too small."""
        if dose.wound is None:
            return self.write_wound(case, None, dose.type, dose.points)
        self.resize(case, dose.wound, dose.wound.points + dose.points)
        return dose.wound

    def heal(self, case: C, hit_points: int) -> bool:
        """Heal by magic, with the ruleset's `heal` action. Says whether that healed anything."""
        action = self.action_kinds.get("heal")
        if not (action and hit_points and action.offered(case)):
            return False
        try:
            build(action, {"kind": action.key(), "points": hit_points}).perform(case)
        except RuleError:
            return False
        return True

    def hp_missing(self, case: C) -> int:
        """How hurt the patient is, in the hit points that `heal` takes."""
        return self.injury_total(case)

    def hindrance_of(self, healer: C) -> int:
        """What a healer's own state adds to their roll for a remedy."""
        return healer.hindrance

    def heal_all(self, case: C) -> None:
        """Restore every hit point by magic."""
        self.heal(case, min(self.hp_missing(case), MOST_DAMAGE))

    def stop_bleeding(self, case: C) -> None:
        """A remedy stops the bleeding of a patient who has some."""
        for kind in self.condition_kinds.values():
            if kind.bleeding:
                case.cure(kind.key)
        case.tell("had the bleeding stopped")

    def stabilize(self, case: C) -> None:
        """A remedy ends the danger of a mortal wound, if the patient has one."""

    def resize(self, case: C, injury: Injury, points: int, /) -> None:
        """The GM has changed an injury's points by hand."""
        injury.points = points

    def erase(self, case: C, injury: Injury, /) -> None:
        """The GM has removed an injury by hand."""
        case.remove(injury)

    def could_cause(self, case: C, injury: Injury | None, effect: Aftereffect, by: str | None, /) -> bool:
        """Whether an injury as it now stands could have led to this condition or event. Changes nothing.

        With no injury, it asks about lost blood and fatigue. `by` is what brought the effect about, where
        that is known: `BLOW`, `HAND` or a roll's key. A change by hand withdraws what has lost its causes.
        """
        return False

    def amend(self, case: C, withdrawn: list[Condition]) -> None:
        """A change by hand has withdrawn these conditions, if any. Put right what is left."""

    def set_bloodloss(self, case: C, points: int) -> None:
        """Record the total, with nothing following from it. Needed only where bleeding calls `spill`."""
        case.set_blood_lost(points)

    def impose(self, case: C, kind: str, location: str | None, note: str) -> None:
        """The GM has added a condition by hand."""
        case.afflict(kind, location=location, note=note)

    def lift(self, case: C, condition: Condition) -> None:
        """The GM has removed a condition by hand."""
        case.injuries.conditions.remove(condition)
        for each in list(case.injuries.conditions):
            if self.condition_kinds[each.kind].part_of == condition.kind:
                case.injuries.conditions.remove(each)

    def random_location(self, case: C) -> Location:
        return case.body.random(case.world.dice)

    def is_large_area(self, hit: Hit, options: Any) -> bool:
        """Whether a hit that is aimed at no one part is a large-area injury without being marked as one."""
        return False

    def needs_damage(self, options: Any) -> bool:
        """Whether a hit with these options needs an amount of damage too."""
        return True

    def rolls_damage(self, case: C) -> bool:
        """Whether damage dice are rolled. If not, a blow's amount is their average."""
        return True

    def penetrates(self, case: C, blow: Blow, /) -> bool:
        """Whether any of a blow gets through armor. If a roll is yet to say, on an average one."""
        return blow.amount > blow.dr.total_against(blow.divisor)

    def rolls_to_penetrate(self, case: C, blow: Blow, /) -> bool:
        """Whether `strike` leaves that to a roll, which then starts the hit's effect itself."""
        return False

    def points_for(self, case: C, hit_points: int) -> int:
        """So many hit points of injury, as the points of a wound."""
        return hit_points

    def is_destroyed(self, case: C) -> bool:
        """Whether the body is as far gone as at -10×HP, which even the Unkillable do not live through."""
        return self.injury_total(case) >= self.points_for(case, HP_TO_DESTROY * case.full_hp)

    def unarmed_damage(self, blow: Unarmed, damage: Damage) -> Damage:
        """What a punch or kick does here, given what a character file says that it does in standard GURPS."""
        return damage

    def stats_like(self, hp: int, ht: int) -> dict[str, int]:
        """The stats of somebody who is as sturdy as this HP and HT make them in GURPS."""
        like = {"hp": hp, "ht": ht}
        return {field.key: like[field.key] for field in fields_of(self.stats) if field.key in like}

    def healer_skills(self, level: int) -> dict[str, int]:
        """The skills of an all-round healer, given their level as GURPS would have it."""
        return {field.key: level for field in fields_of(self.skills) if field.role is Role.NUMBER}

    # What it says about a patient

    def grade(self, case: C) -> Grade:
        """How badly hurt the patient is overall. Every write asks, before and after, so it must be quick."""
        levels = (each.level for kind in (case.wounds, case.injuries.bruises) for each in kind)
        return max((self.levels[level] for level in levels), default=Grade.NONE)

    @abstractmethod
    def summarize(self, case: C) -> Summary:
        """The board asks this of everyone, so it must be quick."""

    @abstractmethod
    def describe(self, case: C, injury: Injury, /) -> Description: ...

    def explain(self, case: C, condition: Condition) -> str:
        """The particulars of a condition: `1 IP every 30 minutes`."""
        return ""

    def advise(self, case: C, condition: Condition) -> str:
        """What a condition means for this patient now. Of the dead, only what is for good is still true."""
        kind = self.condition_kinds[condition.kind]
        return kind.help if not case.dead or kind.lasting or kind.part_of == DEAD else ""

    def chart(self, case: C) -> Chart | None:
        return None

    def cause_of_death(self, before: C, after: C) -> str:
        """What a prognosis blames, given the patient now and dead in a future. It reads after "die"."""
        names = (each.definition.name for each in before.effects)
        return next((f"from “{name}”" for name in names if after.died == f"of {name}"), after.died)

    def injury_total(self, case: C) -> int:
        """One figure for how hurt the patient is, to chart over time."""
        return sum(wound.points for wound in case.wounds)

    def name_injury(self, injury: Injury) -> str:
        """`Serious wound`"""
        return f"{label_of(injury.level)} {'bruise' if isinstance(injury, Bruise) else 'wound'}"

    def show_dr(self, dr: DR) -> str:
        return f"{dr.total}*" if dr.is_flexible else str(dr.total)

    def show_damage(self, damage: Damage) -> str:
        return str(damage)

    def stat_notes(self, case: C) -> dict[str, str]:
        """What to show beside a stat, by its key: `{"hp": "Robustness 4"}`."""
        return {}

    # Derived from the declarations

    @cached_property
    def combined(self) -> Mechanic:
        """Its own fields, its mechanics and those common to all rulesets, as one mechanic."""
        own = {each.name: getattr(self, each.name) for each in fields(Mechanic) if hasattr(self, each.name)}
        return combine([Mechanic(**own), *self.mechanics, *common_mechanics(self.unit)])

    @cached_property
    def condition_kinds(self) -> dict[str, ConditionKind]:
        return {kind.key: kind for kind in self.combined.conditions}

    @cached_property
    def action_kinds(self) -> dict[str, type[Action[Any]]]:
        return {action.key(): action for action in self.combined.actions}

    @cached_property
    def injuries_type(self) -> type[Injuries[Any, Any, Any]]:
        """The exact type of this ruleset's state, for msgspec."""
        events = [*self.combined.events, *(each for each in self.combined.actions if issubclass(each, Event))]
        generic: Any = Injuries
        exact: type[Injuries[Any, Any, Any]] = generic[self.detail, self.track, reduce(or_, events)]
        return exact

    def unhurt(self) -> Injuries[Any, Any, Any]:
        return Injuries(track=self.track())

    def duplicate(self, injuries: Injuries[Any, Any, Any]) -> Injuries[Any, Any, Any]:
        return self._decoder.decode(msgspec.msgpack.encode(injuries))

    @cached_property
    def _decoder(self) -> msgspec.msgpack.Decoder[Injuries[Any, Any, Any]]:
        return msgspec.msgpack.Decoder(self.injuries_type)

    def load(self, saved: Any) -> Injuries[Any, Any, Any]:
        """The state that `msgspec.to_builtins` saved."""
        injuries: Injuries[Any, Any, Any] = msgspec.convert(saved, self.injuries_type)
        return injuries
