from typing import Any

import msgspec
from django.db import models

from campaign.models.accounts import User
from campaign.models.ids import Public
from campaign.models.snapshots import Encounter, Fight, Play, Rules
from injuries.rules import registry
from injuries.rules.case import DEFAULT_TECH_LEVEL, World, open_world
from injuries.rules.clock import Halt
from injuries.rules.dice import Dice, RandomDice
from injuries.rules.duration import YEAR
from injuries.rules.effect import Effect
from injuries.rules.party_care import PartyCare
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import loose_key

DICE: Dice = RandomDice()
END_OF_TIME = 1_000_000 * YEAR
MOST_SAVED_EFFECTS = 100
MOST_ENCOUNTERS = 200


class Campaign(Public):
    name = models.CharField(max_length=100)
    ruleset = models.CharField(max_length=40, default=registry.DEFAULT)
    tech_level = models.PositiveSmallIntegerField(default=DEFAULT_TECH_LEVEL)
    settings = models.JSONField(default=dict, help_text="The house rules that differ from the defaults.")
    halt = models.CharField(max_length=20, default=Halt.EMERGENCIES.value)
    players_edit = models.BooleanField(default=True)
    players_hit = models.BooleanField(default=True)
    players_see_party = models.BooleanField(default=True)
    players_see_prognosis = models.BooleanField(default=True)
    players_propose = models.BooleanField(default=True)
    effects = models.JSONField(default=list, help_text="The presets that its GM has saved.")
    encounters = models.JSONField(default=list, help_text="The groups of NPCs that its GM has prepared.")

    clock = models.PositiveBigIntegerField(default=0, help_text="Seconds since midnight before day 1.")
    fight = models.JSONField(null=True)
    care = models.JSONField(null=True, help_text="Where the party is cared for.")
    session = models.ForeignKey(
        "GameSession", null=True, on_delete=models.SET_NULL, related_name="+", help_text="The one under way."
    )

    version = models.PositiveBigIntegerField(default=0, help_text="The number of its newest entry.")
    # Never wound back: a deleted character may stand in a turn order that an undo can bring back.
    last_character = models.PositiveIntegerField(default=0, help_text="The number of its newest character.")
    archived = models.BooleanField(default=False)
    arriving_since = models.DateTimeField(null=True, help_text="Set while its import is under way.")

    def __str__(self) -> str:
        return self.name

    @property
    def engine(self) -> Ruleset[Any]:
        return registry.ruleset(self.ruleset)

    def world(self, dice: Dice = DICE) -> World:
        world = open_world(
            self.engine, dice, settings=self.settings, tech_level=self.tech_level, now=self.clock
        )
        world.saved_effects = self.saved_effects
        return world

    def member_named(self, name: str) -> User | None:
        return User.objects.named(name).filter(memberships__campaign=self).first() if name else None

    @property
    def current_fight(self) -> Fight | None:
        return msgspec.convert(self.fight, Fight) if self.fight else None

    @current_fight.setter
    def current_fight(self, fight: Fight | None) -> None:
        self.fight = msgspec.to_builtins(fight)

    @property
    def saved_effects(self) -> dict[str, Effect]:
        """By preset key."""
        return {loose_key(each.name): each for each in msgspec.convert(self.effects, list[Effect])}

    @saved_effects.setter
    def saved_effects(self, effects: dict[str, Effect]) -> None:
        self.effects = [msgspec.to_builtins(effects[key]) for key in sorted(effects)]

    @property
    def current_care(self) -> PartyCare | None:
        return msgspec.convert(self.care, PartyCare) if self.care else None

    @current_care.setter
    def current_care(self, care: PartyCare | None) -> None:
        self.care = msgspec.to_builtins(care)

    @property
    def saved_encounters(self) -> dict[int, Encounter]:
        """By number, the oldest first."""
        return {each.number: each for each in msgspec.convert(self.encounters, list[Encounter])}

    @saved_encounters.setter
    def saved_encounters(self, encounters: dict[int, Encounter]) -> None:
        self.encounters = msgspec.to_builtins(list(encounters.values()))

    def snapshot(self, shape: type[Play | Rules]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in shape.__struct_fields__}

    def restore(self, snapshot: dict[str, Any]) -> None:
        for name, value in snapshot.items():
            setattr(self, name, value)
