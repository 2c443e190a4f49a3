"""A case is one patient at one moment, with everything that a rule may read or change."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from operator import attrgetter
from types import EllipsisType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules.afflictions import AGONY_BORNE, Affliction, Symptoms
from injuries.rules.armor import DR
from injuries.rules.bodies import OBJECT
from injuries.rules.body import Location
from injuries.rules.checks import Check, Modifier, RollUnder
from injuries.rules.damage import DamageType
from injuries.rules.dice import Dice
from injuries.rules.duration import spoken
from injuries.rules.effect import ActiveEffect, Effect, Hazard, StatRoll, damage_of
from injuries.rules.errors import RuleError, quote
from injuries.rules.facts import Fact, Log, Rolled, Weight
from injuries.rules.fields import build
from injuries.rules.nature import ORDINARY, Nature, Unhealing, resistances_in
from injuries.rules.profile import Profile
from injuries.rules.sources import Source, covering
from injuries.rules.state import SECRET_NUMBERS, Bloodloss, Bruise, Condition, Due, Injuries, Wound
from injuries.rules.summary import ConditionKind, State
from injuries.rules.words import article, listed

if TYPE_CHECKING:
    from injuries.rules.events import Event
    from injuries.rules.ruleset import Ruleset

D = TypeVar("D")
E = TypeVar("E", bound="Event[Any]")

DEAD = "dead"
SCAR = "scar"
DORMANT = "dormant"
DROPPED = "dropped"
ABLE_TO_HEAL = "able_to_heal"
INANIMATE = "inanimate"
DEFAULT_TECH_LEVEL = 8
AVERAGE = 10

_NUMBER, _FP = attrgetter("number"), attrgetter("fp")


class World(Struct):
    """What all of a campaign's patients share."""

    ruleset: Ruleset[Any]
    settings: Any
    dice: Dice
    tech_level: int = DEFAULT_TECH_LEVEL
    now: int = 0
    work: int = 0
    """How much the rules have done, in events. One on a crowded sheet counts for several."""
    most_work: int | None = None
    """Once so much is done, the clock halts and the app leaves rolls owed."""
    reports: bool = True
    """Whether to keep logs, and what only a change by hand needs. A future that nobody reads does not."""
    saved_effects: dict[str, Effect] = {}
    """The campaign's own presets, by key, for the effects that the rules start by themselves."""

    @property
    def spent(self) -> bool:
        return self.most_work is not None and self.work >= self.most_work

    def admit(
        self, profile: Profile, injuries: Injuries[Any, Any, Any] | None = None, *, number: int | None = None
    ) -> Case[Any]:
        """Open a case for a patient, who is unhurt unless injuries are given.

        Treatments remember their healer by `number`, which no two patients may share.
        """
        case: Case[Any] = self.ruleset.case(self, profile, injuries or self.ruleset.unhurt())
        case.number = number
        return case


class Charge(Struct, frozen=True):
    """Energy that a healer owes for a remedy."""

    healer: int | None
    points: int
    reserve: bool
    """Their Energy Reserve pays first."""


class Case(Generic[D]):
    """A ruleset's subclass narrows the types of `stats`, `traits`, `skills`, `settings` and `track`."""

    rolled_stats: ClassVar[Sequence[str]] = ()
    """The stats that an effect can call for a roll against, as they are typed."""
    stand_ins: ClassVar[Mapping[str, str]] = {}
    """What a preset rolls against here, in place of HT, DX or Will."""
    fatigue_unit: ClassVar[str] = "FP"

    stats: Any
    traits: Any
    skills: Any
    settings: Any
    track: Any

    def __init__(self, world: World, profile: Profile, injuries: Injuries[D, Any, Any]) -> None:
        self.world = world
        self.ruleset = ruleset = world.ruleset
        self.profile = profile
        self.body = profile.anatomy
        self.stats = build(ruleset.stats, profile.stats)
        implied = {INANIMATE: True} if self.body is OBJECT else {}
        self.traits = build(ruleset.traits, profile.traits | implied)
        self.nature: Nature = self.traits if isinstance(self.traits, Nature) else ORDINARY
        self.source: Source | None = None
        """What the harm that is being done comes from, while it is."""
        self.skills = build(ruleset.skills, profile.skills)
        self.settings = world.settings
        self.number: int | None = None
        self._open(injuries)

    def _open(self, injuries: Injuries[D, Any, Any]) -> None:
        self.injuries = injuries
        self.track = injuries.track
        self.log = Log()
        self.weightiest = Weight.ROUTINE
        self.headline = ""
        self.died = ""
        """How, if it was since the case was opened: "of blood loss"."""
        self.healers_rolls: list[tuple[int, Rolled, bool]] = []
        """For each roll in the log that a healer made: their number, the roll, and whether it succeeded."""
        self.charges: list[Charge] = []
        """What its healers have yet to pay. Whoever holds their cases calls `play.collect_charges`."""
        self.cut_short = False
        """The app left rolls owed that it was to make, because the world's work was spent."""
        self._healer: int | None = None
        self._secret = False

    def copy(self, dice: Dice, *, reports: bool = True) -> Self:
        """The same patient, in a world of their own with these dice, and with an empty log."""
        twin = copy(self)
        twin.world = replace(self.world, dice=dice, work=0, reports=reports)
        twin._open(self.ruleset.duplicate(self.injuries))
        return twin

    @property
    def now(self) -> int:
        return self.world.now

    @property
    def tech_level(self) -> int:
        return self.world.tech_level

    @property
    def inanimate(self) -> bool:
        """Whether it is a thing. Only a ruleset with this trait tells things from creatures."""
        return getattr(self.traits, INANIMATE, False)

    @property
    def full_hp(self) -> int:
        """The HP of the unhurt patient, which traits measure injury against."""
        return getattr(self.stats, "hp", AVERAGE)

    def clear_sheet(self, *, keep: list[Condition]) -> None:
        fresh = self.ruleset.unhurt()
        fresh.count_on_from(self.injuries)
        fresh.conditions = keep
        for condition in keep:
            condition.wound = None
        self.injuries, self.track = fresh, fresh.track

    def next_number(self, *, secret: bool = False) -> int:
        if secret:
            self.injuries.secret_counter += 1
            return SECRET_NUMBERS + self.injuries.secret_counter
        self.injuries.counter += 1
        return self.injuries.counter

    def dr(
        self, location: Location, type: DamageType | None = None, switches: frozenset[str] = frozenset()
    ) -> DR:
        """What protects a location, less any wear, and with its natural DR."""
        armor = self.profile.worn(location)
        worn = armor.facing(type, switches) if type else armor.dr
        if self.injuries.wear:
            worn = worn.less(self.wear_at(location))
        return DR(worn.hard + location.natural, worn.soft) if self.ruleset.natural_dr else worn

    def wear_at(self, location: Location) -> int:
        return self.injuries.wear.get(self.profile.wearer(location).key, 0)

    @property
    def mass(self) -> int:
        """The HP that a fall or a collision is worked out from, where a person has about 10."""
        return AVERAGE

    @property
    def against_knockback(self) -> tuple[str, int] | None:
        """The name and level of what resists it, where a person has about 10. None for no knockback."""
        return None

    # Wounds

    @property
    def wounds(self) -> list[Wound[D]]:
        """Oldest first."""
        return self.injuries.wounds

    @property
    def injuries_on_sheet(self) -> list[Wound[D] | Bruise]:
        return [*self.wounds, *self.injuries.bruises]

    def wound(self, number: int) -> Wound[D]:
        wound = self.injury(number)
        assert not isinstance(wound, Bruise)
        return wound

    def injury(self, number: int) -> Wound[D] | Bruise:
        wounds = self.injuries.wounds
        place = bisect_left(wounds, number, key=_NUMBER)
        if place < len(wounds) and wounds[place].number == number:
            return wounds[place]
        return next(each for each in reversed(self.injuries_on_sheet) if each.number == number)

    def add_wound(
        self, location: str | None, type: DamageType, level: str, points: int, detail: D
    ) -> Wound[D]:
        wound = Wound(self.next_number(), location, type, level, points, self.now, detail)
        self.wounds.append(wound)
        if self.source and (switches := self.source.switches & self.nature.switches):
            self.track.switches[str(wound.number)] = sorted(switches)
        return wound

    def source_of(self, injury: Wound[D] | Bruise) -> Source:
        if isinstance(injury, Bruise):
            return Source(DamageType.CRUSHING)
        return Source(injury.type, frozenset(self.track.switches.get(str(injury.number), ())))

    def bane_of(self, injury: Wound[D] | Bruise) -> str:
        """What keeps Regeneration from it, if anything does."""
        bane = self.nature.regeneration_bane if self.nature.regenerates else ""
        return bane and covering(bane, self.source_of(injury))

    def regenerates(self, injury: Wound[D] | Bruise) -> bool:
        return self.nature.regenerates and not self.bane_of(injury)

    @property
    def heals_by_rest(self) -> bool:
        unhealing = self.nature.unhealing
        lifted = unhealing is Unhealing.NONE or (unhealing is Unhealing.PARTIAL and self.has(ABLE_TO_HEAL))
        return lifted and not self.inanimate

    def can_be_crippled(self, by: Wound[D] | int) -> bool:
        """With Supernatural Durability, only by a wound, or new points, that leave them below 0 HP."""
        if not self.nature.supernatural_durability:
            return True
        if isinstance(by, int):
            total = by + sum(each.points for each in self.wounds)
        else:
            total = sum(each.points for each in self.wounds if each.number <= by.number)
        return total > self.ruleset.points_for(self, self.full_hp)

    def remove(self, injury: Wound[D] | Bruise) -> None:
        """Take a wound or bruise off the sheet, with the conditions and due items that hang on it."""
        state, number = self.injuries, injury.number
        state.wounds = [each for each in state.wounds if each.number != number]
        state.bruises = [each for each in state.bruises if each.number != number]
        state.conditions = [each for each in state.conditions if each.wound != number]
        state.dues = [each for each in state.dues if each.event.subject != number]

    # Blood

    @property
    def blood_lost(self) -> int:
        return self.injuries.bloodloss.points if self.injuries.bloodloss else 0

    def set_blood_lost(self, points: int) -> None:
        """Record the total, with nothing following from it."""
        self.injuries.bloodloss = Bloodloss(points, self.bloodloss_level(points)) if points > 0 else None

    def bloodloss_level(self, points: int) -> str:
        """For a ruleset that keeps bloodloss."""
        raise NotImplementedError

    # Fatigue. A ruleset that keeps it overrides these.

    @property
    def tires(self) -> bool:
        return not (self.dead or self.inanimate)

    @property
    def fp_lost(self) -> int:
        return 0

    @property
    def fp_left(self) -> int:
        return 0

    @property
    def most_fp_lost(self) -> int:
        """Beyond this, more fatigue takes no more FP."""
        return 0

    def set_fp_lost(self, lost: int) -> None:
        """Record the total, with nothing following from it."""

    def cost_of_exertion(self, points: int) -> int:
        """The FP that so much effort or weather takes now."""
        return points

    def deplete(self, points: int) -> int:
        """Lose FP to an effect. Gives the HP of injury that it is to do for those that they did not have."""
        overdrawn = past_zero(self.fp_left, points)
        self.set_fp_lost(min(self.fp_lost + points, self.most_fp_lost))
        return overdrawn

    @property
    def fp_spent_on_magic(self) -> int:
        """All that are lost, for a ruleset that does not tell them apart."""
        return self.fp_lost

    def spend_on_magic(self, points: int) -> None:
        before = self.fp_left
        self.tell(f"spent {points} {self.fatigue_unit} on a spell or power")
        self.deplete(points)
        self.ruleset.combined.after_fp_loss(self, before, points)

    def regain_fp(self, points: int, *, spent_on_magic: bool = False) -> int:
        """Gives how many came back. With `spent_on_magic`, only such FP do."""
        if points := min(points, self.fp_spent_on_magic if spent_on_magic else self.fp_lost):
            self.set_fp_lost(self.fp_lost - points)
            self.tell(f"regained {points} {self.fatigue_unit}")
        return points

    # Effects

    @property
    def effects(self) -> list[ActiveEffect]:
        """Those that have not ended."""
        effects = self.injuries.effects
        return [each for each in effects if not each.ended] if effects else []

    def effect(self, number: int) -> ActiveEffect:
        return next(each for each in self.injuries.effects if each.number == number)

    @property
    def fp_held(self) -> int:
        """The FP lost to effects, which rest does not bring back."""
        return sum(map(_FP, self.injuries.effects))

    def is_held(self, injury: Wound[D] | Bruise) -> bool:
        """Whether an effect, or their nature, keeps it from healing by rest."""
        effects = self.injuries.effects
        held = effects and any(each.wound == injury.number and not each.ended for each in effects)
        return bool(held) or not self.heals_by_rest

    @property
    def symptoms(self) -> dict[Affliction, Symptoms]:
        """What effects afflict them with now."""
        afflictions = filter(None, (each.affliction for each in self.injuries.effects))
        return {each: self._felt(each) for each in afflictions}

    def _felt(self, affliction: Affliction) -> Symptoms:
        usual = affliction.symptoms
        if affliction is Affliction.AGONY and self.felt_pain(2) < 2:
            return AGONY_BORNE
        return (
            usual._replace(penalty=-self.felt_pain(-usual.penalty)) if usual.pain and usual.penalty else usual
        )

    @property
    def incapacitated(self) -> bool:
        """Whether an effect leaves them helpless."""
        return bool(self.injuries.effects) and any(each.helpless for each in self.symptoms.values())

    @property
    def hindrance(self) -> int:
        """What effects add to everything that they do."""
        general = (each.definition for each in self.effects if each.felt and not each.definition.affects)
        return sum(each.penalty for each in general) + sum(
            each.penalty or 0 for each in self.symptoms.values()
        )

    def felt_pain(self, penalty: int) -> int:
        """The size of a penalty for pain, for somebody of their pain threshold."""
        return penalty

    def immunity_to(self, effect: Effect) -> str:
        """Why it can do nothing to them, or nothing if it can."""
        bodily = effect.hazard or effect.affliction or (effect.fatigue and not effect.damage)
        nature, hazard = self.nature, effect.hazard
        if self.inanimate and bodily:
            return "not alive"
        if self.dormant:
            return "nothing can harm what is left"
        if self.dropped:
            return "out of the fight already"
        if hazard is Hazard.AIR and nature.doesnt_breathe:
            return "does not breathe"
        if hazard and resistances_in(nature.resistant).get(hazard, 0) is None:
            return f"immune to {hazard.label.lower()}"
        name = nature.immunity and covering(nature.immunity, source_of_effect(effect))
        return name and f"immune to {name}"

    def resistance_to(self, hazard: Hazard | None) -> list[Modifier]:
        bonus = hazard and resistances_in(self.nature.resistant).get(hazard)
        return [Modifier(bonus, "being Resistant")] if bonus else []

    @classmethod
    def stat_named(cls, typed: str, *, field: str | None = None) -> str:
        """The rolled stat that was typed in any letter case. Nothing stays nothing, for a plain level."""
        for name in ("", *cls.rolled_stats):
            if name.casefold() == typed.casefold():
                return name
        stats = f"{listed(cls.rolled_stats, 'or')}, or " if cls.rolled_stats else ""
        raise RuleError(f'These rules keep no {quote(typed)}. Use {stats}a number such as "12".', field=field)

    @classmethod
    def stand_in(cls, roll: StatRoll) -> StatRoll:
        """A roll against HT, DX or Will, as these rules would make it."""
        stat = cls.stand_ins.get(roll.stat, roll.stat)
        return (
            StatRoll(stat, roll.number) if stat in cls.rolled_stats else StatRoll("", AVERAGE + roll.number)
        )

    def stat_roll(self, roll: StatRoll, *modifiers: Modifier) -> Check:
        if not roll.stat:
            return self.level_roll(roll.number, *modifiers)
        return self.roll_against(
            self.stat_named(roll.stat), Modifier(roll.number, "its strength"), *modifiers
        )

    def level_roll(self, level: int, *modifiers: Modifier) -> Check:
        return RollUnder("Level", level, *modifiers)

    def roll_against(self, stat: str, *modifiers: Modifier) -> Check:
        """For each of the `rolled_stats`."""
        return RollUnder(stat, getattr(self.stats, stat.lower()), *modifiers)

    # Conditions. In a search, `...` matches anything, and None matches none.
    # Rules search these and the queue constantly, and a plain loop is the fastest way through a short list.

    def conditions(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> list[Condition]:
        found = []
        for each in self.injuries.conditions:
            if each.kind == kind and location in (..., each.location) and wound in (..., each.wound):
                found.append(each)
        return found

    def condition(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> Condition | None:
        for each in self.injuries.conditions:
            if each.kind == kind and location in (..., each.location) and wound in (..., each.wound):
                return each
        return None

    def has(self, *kinds: str) -> bool:
        for each in self.injuries.conditions:  # noqa: SIM110
            if each.kind in kinds:
                return True
        return False

    def afflict(
        self,
        kind: str,
        *,
        location: str | None = None,
        wound: int | None = None,
        degree: int = 0,
        stage: int = 0,
        cause: int = 0,
        note: str = "",
    ) -> Condition:
        """Add a condition, or update the same one if it is there. Give the one number that its kind keeps."""
        value = degree or stage or cause
        if condition := self.condition(kind, location=location, wound=wound):
            condition.value, condition.note = value, note or condition.note
        else:
            condition = Condition(self.next_number(), kind, self.now, location, wound, value, note)
            self.injuries.conditions.append(condition)
        if self._healer and self.ruleset.condition_kinds[kind].kept_up:
            condition.healer = self._healer
        return condition

    def cure(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> bool:
        """End a condition, and say whether there was one."""
        if not self.has(kind):
            return False
        ended = self.conditions(kind, location=location, wound=wound)
        for condition in ended:
            self.injuries.conditions.remove(condition)
        return bool(ended)

    def cure_all(self, chosen: Callable[[ConditionKind], bool]) -> None:
        kinds, state = self.ruleset.condition_kinds, self.injuries
        state.conditions = [each for each in state.conditions if not chosen(kinds[each.kind])]

    @property
    def dead(self) -> bool:
        for each in self.injuries.conditions:  # noqa: SIM110
            if each.kind == DEAD:
                return True
        return False

    @property
    def out_cold(self) -> bool:
        kinds = self.ruleset.condition_kinds
        for each in self.injuries.conditions:
            if kinds[each.kind].out_cold:
                return True
        effects = self.injuries.effects
        return bool(effects) and any(each.affliction is Affliction.UNCONSCIOUS for each in effects)

    @property
    def can_treat(self) -> bool:
        """Nobody who is down, dying or dead can."""
        kinds = self.ruleset.condition_kinds
        return not self.incapacitated and all(
            kinds[each.kind].state < State.DOWN for each in self.injuries.conditions
        )

    @property
    def physician_level(self) -> int | None:
        """Their skill at the daily care of others, in a ruleset that has one."""
        return None

    @property
    def dormant(self) -> bool:
        """Whether the body is gone for now, as only that of the Unkillable can be."""
        return self.has(DORMANT)

    @property
    def dropped(self) -> bool:
        """Whether they are out of the fight as a mook is, with nothing left to roll."""
        return self.has(DROPPED)

    @property
    def killable(self) -> bool:
        """The undying are only by their weakness: while it strikes, and then while they bear its wound."""
        if not self.nature.undying:
            return True
        sources = [self.source] if self.source else map(self.source_of, self.wounds)
        return any(map(self.nature.can_die_of, sources))

    @property
    def unshakable(self) -> bool:
        """Whether injury never shocks, stuns or knocks them out."""
        return self.inanimate or self.nature.supernatural_durability

    def die(self, how: str, *, outright: bool = False) -> None:
        """`how` reads after "died": "of blood loss". A thing is destroyed instead.

        Whoever is not `killable` stops dying instead, unless it is `outright`.
        """
        if self.dead:
            return
        if outright or self.killable:
            self.afflict(DEAD)
            self.died = how
            self.injuries.dues.clear()
            self.alarm("was destroyed" if self.inanimate else f"died {how}")
            self.ruleset.combined.after_death(self)
            return
        self.aside("was past what would kill anyone else")
        self.cure_all(lambda kind: kind.state is State.DYING)

    # The queue

    def owe(self, event: Event[Any], *, after: int = 0, secret: bool = False) -> None:
        """Queue a roll or a timer. Nothing falls due for the dead. Players never learn of a `secret` one."""
        if not (self.dead or event.is_moot(self)):
            number = self.next_number(secret=secret)
            secret |= self._secret and (event.uses_skill or not after)
            healer = self._healer if event.by_healer else None
            insort(self.injuries.dues, Due(number, self.now + after, event, secret, healer), key=_NUMBER)

    @contextmanager
    def tended_by(self, healer: int | None, *, secret: bool) -> Iterator[None]:
        """Meanwhile, new work is this healer's. `secret` covers it and the rolls that follow at once."""
        self._healer, self._secret = healer, secret
        try:
            yield
        finally:
            self._healer, self._secret = None, False

    def keep(self, event: Event[Any], *, after: int = 0) -> None:
        """Queue it if it applies, unless one of its kind is already waiting for the same wound."""
        kind = type(event)
        for due in self.injuries.dues:
            if isinstance(due.event, kind) and due.event.subject == event.subject:
                return
        if event.applies(self):
            self.owe(event, after=after)

    def keep_only(self, kind: type[Event[Any]], wanted: Sequence[tuple[Event[Any], int]]) -> None:
        """Make the queue hold just these events of a kind, each with the wait that it has if it is new.

        One pass serves any number of wounds. An event whose fields have changed starts its wait over.
        """
        waiting = self.pending(kind)
        if len(waiting) == len(wanted) <= 1 and (not wanted or waiting[0].event == wanted[0][0]):
            return
        missing = {(type(event), event.subject): (event, wait) for event, wait in wanted}
        for due in waiting:
            key = type(due.event), due.event.subject
            if key in missing and missing[key][0] == due.event:
                del missing[key]
            else:
                self.injuries.dues.remove(due)
        for event, wait in missing.values():
            self.owe(event, after=wait)

    def start(self, treatment: Event[Any], seconds: int) -> None:
        if self.dormant:
            raise RuleError("There is nothing to treat until the body comes back.")
        if self.pending(type(treatment), wound=treatment.subject):
            raise RuleError(f"{treatment.title()} is already under way.")
        self.owe(treatment, after=seconds)
        takes = f", {spoken(seconds)}" if seconds else ""
        self.tell(f"began treatment ({treatment.title()}{takes})", wound=treatment.subject)

    def pending(self, kind: type[E], *, wound: int | EllipsisType | None = ...) -> list[Due[E]]:
        found = []
        for due in self.injuries.dues:
            if isinstance(due.event, kind) and (wound is ... or wound == due.event.subject):
                found.append(due)
        return found

    def cancel(self, kind: type[Event[Any]], *, wound: int | EllipsisType | None = ...) -> None:
        for due in self.pending(kind, wound=wound):
            self.injuries.dues.remove(due)

    # Reporting

    def named(self, injury: Wound[D] | Bruise) -> str:
        """`a Serious wound to the torso`"""
        return article(self.ruleset.name_injury(injury)) + self.where(injury.location)

    def marked(self, kind: str, location: str | None, note: str = "") -> str:
        """`crippled (left arm)`"""
        details = ", ".join(filter(None, [location and str(self.body[location]), note]))
        return self.ruleset.condition_kinds[kind].label.lower() + (f" ({details})" if details else "")

    def where(self, location: str | None) -> str:
        """` to the left arm`, or nothing for no location."""
        return f" to the {self.body[location]}" if location else ""

    def tell(
        self,
        text: str,
        *working: str,
        wound: int | None = None,
        weight: Weight = Weight.NOTABLE,
        secret: bool = False,
    ) -> None:
        if not self.world.reports:
            return
        self.log.add(Fact(text, self.now, weight, wound, working, secret=secret))
        if not secret and weight > self.weightiest:
            self.weightiest, self.headline = weight, text

    def aside(self, text: str, *working: str, wound: int | None = None, secret: bool = False) -> None:
        """Report something routine."""
        self.tell(text, *working, wound=wound, weight=Weight.ROUTINE, secret=secret)

    def alarm(self, text: str, *working: str, wound: int | None = None) -> None:
        """Report an emergency, such as falling unconscious."""
        self.tell(text, *working, wound=wound, weight=Weight.EMERGENCY)

    def tally(self, text: str, count: int = 1) -> None:
        """Report something that adds up over a clock step: "lost {} IP of blood"."""
        if self.world.reports:
            self.log.add(Fact(text, self.now, count=count))

    def roll(self, label: str, count: int = 1, sides: int = 6) -> int:
        """Roll dice that decide a detail and are not worth asking the table for."""
        total = self.world.dice.roll(count, sides)
        if self.world.reports:
            self.log.add_roll(
                Rolled("dice", label, f"rolled {total} on {count}d{sides}", self.now, total=total)
            )
        return total


def source_of_effect(effect: Effect) -> Source:
    """Its hazard and its name count as switches, so "Holy water" meets a trait that names that."""
    type = damage_of(effect.damage).type if effect.damage else None
    return Source(type or DamageType.FATIGUE, frozenset({effect.name.lower(), effect.hazard or ""}))


def past_zero(fp_before: int, points: int) -> int:
    """Each FP that is lost below 0 also costs 1 HP."""
    return max(points - max(fp_before, 0), 0)


def open_world(
    ruleset: Ruleset[Any],
    dice: Dice,
    *,
    settings: Mapping[str, Any] | None = None,
    tech_level: int = DEFAULT_TECH_LEVEL,
    now: int = 0,
) -> World:
    """A world with these house rules. Settings left out take their defaults."""
    return World(ruleset, build(ruleset.settings, settings or {}), dice, tech_level, now)
