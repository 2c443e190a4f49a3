"""A patient to act short scenes on. Each step's dice are scripted, and dice left over fail the test."""

from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from injuries.rules import play, registry, turns
from injuries.rules.armor import DR, Armor
from injuries.rules.case import open_world
from injuries.rules.clock import Halt, pass_time
from injuries.rules.damage import Damage
from injuries.rules.dice import ScriptedDice
from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK
from injuries.rules.effect import Effect
from injuries.rules.effects.presets import presets
from injuries.rules.fields import build, fields_of
from injuries.rules.hit import NO_DAMAGE, Hit
from injuries.rules.overview import overview
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, Ruling, owed


class Scene:
    """`Scene("hit_points", hp=12, hard_to_kill=1)`: other keywords are stats, traits or skills."""

    def __init__(
        self, key, *, armor=None, body="humanoid", settings=None, tech_level=8, auto_roll=False, **sheet
    ):
        ruleset = registry.ruleset(key)
        parts = {
            part: {
                field.key: sheet.pop(field.key)
                for field in fields_of(getattr(ruleset, part))
                if field.key in sheet
            }
            for part in ("stats", "traits", "skills")
        }
        assert not sheet, f"{ruleset.name} does not know {sheet}"
        assert set(settings or ()) <= {field.key for field in fields_of(ruleset.settings)}
        worn = {location: Armor.parse(str(text)) for location, text in (armor or {}).items()}
        self.world = open_world(ruleset, ScriptedDice(), settings=settings, tech_level=tech_level)
        self.case = self.world.admit(Profile(**parts, body=body, armor=worn, auto_roll=auto_roll))
        self.landed = self.stop = None
        play.settle(self.case)

    @contextmanager
    def dice(self, totals):
        self.world.dice = script = ScriptedDice(totals)
        yield
        assert not script.left, f"Dice left over: {list(script.left)}"

    # Steps

    def hit(self, damage=None, location="torso", *, dice=(), dr=None, **more):
        """Other keywords are a hit's own (`fall=True`) or the ruleset's options (`lethality=4`)."""
        own = {name: more.pop(name) for name in Hit.__struct_fields__ if name in more}
        assert set(more) <= {field.key for field in fields_of(self.world.ruleset.hit_options)}
        hit = Hit(
            damage=Damage.parse(damage) if damage else NO_DAMAGE, location=location, options=more, **own
        )
        with self.dice(dice):
            self.landed = play.apply_hit(self.case, hit if dr is None else replace(hit, dr=DR.parse(str(dr))))
        return self

    def roll(self, kind, total=None, *, dice=(), **answer):
        with self.dice(dice):
            play.answer_roll(self.case, self.due(kind), Answer(total=total, **answer))
        return self

    def pass_all(self, *, dice=()):
        """The GM rules every owed roll a bare success."""
        with self.dice(dice):
            while rolls := owed(self.case):
                play.answer_roll(self.case, rolls[0], Answer(ruling=Ruling.PASS))
        return self

    def do(self, kind, *, dice=(), healer=None, **values):
        action = self.world.ruleset.action_kinds[kind]
        assert set(values) <= {field.key for field in fields_of(action)}
        with self.dice(dice):
            play.perform(self.case, build(action, values), healer=healer.case if healer else None)
        return self

    def under(self, preset=None, *, dice=(), **fields):
        """Start a preset with some fields changed, or with none an effect named Venom."""
        base = msgspec.to_builtins(presets(type(self.case))[preset].effect) if preset else {"name": "Venom"}
        with self.dice(dice):
            play.start_effect(self.case, build(Effect, base | fields))
        return self

    def end_effect(self, *, dice=()):
        with self.dice(dice):
            play.end_effect(self.case, self.case.effects[0])
        return self

    def wait(self, seconds=0, *, minutes=0, hours=0, days=0, weeks=0, dice=(), halt="never"):
        seconds += minutes * MINUTE + hours * HOUR + days * DAY + weeks * WEEK
        with self.dice(dice):
            self.stop = pass_time(self.world, [self.case], seconds, halt=Halt(halt))
        return self

    def begin_turn(self, *, dice=(), watched=False):
        with self.dice(dice):
            turns.begin_turn(self.case, watched=watched)
        return self

    def end_round(self, *, dice=()):
        with self.dice(dice):
            turns.end_turn(self.case)
            turns.next_round(self.world, [self.case], [self.case])
        return self

    def end_fight(self, *, dice=()):
        with self.dice(dice):
            play.end_fight(self.case)
        return self

    # What there is to see

    def __getattr__(self, name):
        """`wounds`, `bruises`, `bloodloss`, `fatigue` and `track`."""
        return getattr(self.case.injuries, name)

    @property
    def wound(self):
        [only] = self.case.wounds
        return only

    @property
    def conditions(self):
        return {condition.kind for condition in self.case.injuries.conditions}

    @property
    def effects(self):
        return [each.definition.name for each in self.case.effects]

    @property
    def owed(self):
        """The kinds of the rolls owed now, in order."""
        return [due.event.key() for due in owed(self.case)]

    def due(self, kind):
        assert kind in self.owed, f"{kind} is not among {self.owed}"
        return next(due for due in owed(self.case) if due.event.key() == kind)

    def target(self, kind):
        return self.due(kind).event.check(self.case).target

    def offers(self, kind):
        return self.world.ruleset.action_kinds[kind].offered(self.case)

    @property
    def overview(self):
        return overview(self.case)

    @property
    def penalties(self):
        return [penalty.value for penalty in self.overview.summary.penalties]

    @property
    def facts(self):
        return [str(fact) for fact in self.case.log.facts]
