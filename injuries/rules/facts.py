"""What the rules report: facts with their working, and the dice behind them.

A fact is a phrase in the past tense with no subject ("went into shock"). Whoever shows it supplies the name.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules.causes import Agent, ChangeNumber
from injuries.rules.readings import Reading, Total
from injuries.rules.summary import Grade
from injuries.rules.words import plural

MOST_FACTS = 150
MOST_ROLLS = 100
MOST_CLOSE_ROLLS = 10
MOST_WOUNDED = 50


class Weight(IntEnum):
    ROUTINE = 0
    """Folded away under the summary."""
    NOTABLE = 1
    """Part of the summary, and enough to end "until something happens"."""
    EMERGENCY = 2
    """Halts the clock when it befalls a player's character."""


class Fact(Struct, omit_defaults=True):
    text: str
    at: int
    weight: Weight = Weight.NOTABLE
    wound: int | None = None
    working: tuple[str, ...] = ()
    count: int | None = None
    """For a tally, the number that stands for `{}` in the text."""
    secret: bool = False
    """For the GM alone."""
    follows: ChangeNumber | None = None
    """An earlier change, if this came of a roll that was owed from that moment and made only now."""

    def __str__(self) -> str:
        return self.text if self.count is None else self.text.replace("{}", str(self.count), 1)


class Roller(StrEnum):
    APP = "app"
    TABLE = "table"
    GM = "gm"
    """A ruling in place of dice."""


class Rolled(Struct, omit_defaults=True):
    kind: str
    label: str
    text: str
    """`rolled 12 against 9, missed by 3`"""
    at: int
    by: Roller = Roller.APP
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    wound: int | None = None
    working: str = ""
    secret: bool = False
    follows: ChangeNumber | None = None
    """As for a fact."""
    close: bool = False
    """It was a danger, and the dice only just made it. Kept only where changes are numbered."""

    @property
    def escape(self) -> str:
        """`made a roll (Death) with nothing to spare`"""
        spare = plural(self.margin, "point") if self.margin else "nothing"
        return f"made a roll ({self.label}) with {spare} to spare"


def narrowest_of(rolls: Iterable[Rolled | None]) -> Rolled | None:
    """The first of those that were made by the least."""
    return min(filter(None, rolls), key=lambda each: each.margin or 0, default=None)


class Landed(Struct, omit_defaults=True):
    """Where a hit landed and what its dice showed, which is all that it takes to repeat a preview."""

    location: str | None
    type: str
    damage: int
    result: str
    """`Serious wound`"""
    rolled: int | None = None
    kindles: str = ""
    """The key of the preset that it was hot enough to start."""
    follow_up_rolled: int | None = None
    follow_up_damage: int = 0


class Wounded(Struct, array_like=True):
    """A wound that was made or grew, at the largest that it came to."""

    number: int
    location: str | None
    name: str
    """`Serious wound`"""
    grade: Grade
    points: Total
    at: int
    agent: Agent
    """What first made it."""

    @property
    def size(self) -> tuple[int, int]:
        """For finding the worst."""
        return self.grade, self.points


class Share(Struct, omit_defaults=True):
    """The points of wounds that one agent added, and took away."""

    agent: Agent
    taken: Total = 0
    healed: Total = 0
    treatments: Total = 0
    """How many of theirs worked. A bandage saves a life and heals nothing."""


class Log(Struct, omit_defaults=True):
    """One patient's part of one action. It stays small however long a clock step is."""

    hits: list[Landed] = []
    facts: list[Fact] = []
    rolls: list[Rolled] = []
    more_facts: int = 0
    more_rolls: int = 0
    inanimate: bool = False
    """For whoever stores the log to set, so that the history can word the state of a thing."""
    readings: list[Reading] = []
    """The turning points. `chronicle` fills this and the two below."""
    wounds: list[Wounded] = []
    shares: list[Share] = []

    @property
    def follows(self) -> int | None:
        """The earliest change that any of its facts or rolls follows."""
        return min(
            filter(None, (each.follows for kind in (self.facts, self.rolls) for each in kind)), default=None
        )

    @property
    def narrowest(self) -> Rolled | None:
        """The closest of its close rolls that anyone may know of."""
        return narrowest_of(each for each in self.rolls if each.close and not each.secret)

    def add(self, fact: Fact) -> None:
        if fact.count is not None:
            for earlier in self.facts:
                if earlier.count is not None and (earlier.text, earlier.follows) == (fact.text, fact.follows):
                    earlier.count += fact.count
                    earlier.at = fact.at
                    return
        # Each weight has room of its own, so that a flood of routine cannot push out a death.
        if _has_room(self.facts, fact.secret, MOST_FACTS * (1 + fact.weight)):
            self.facts.append(fact)
        elif not fact.secret:
            self.more_facts += 1

    def add_roll(self, roll: Rolled) -> None:
        wanted = roll.secret or roll.close or not self.more_rolls
        if wanted and _has_room(self.rolls, roll.secret, MOST_ROLLS + MOST_CLOSE_ROLLS * roll.close):
            self.rolls.append(roll)
        elif not roll.secret:
            self.more_rolls += 1

    def add_wound(self, wound: Wounded) -> None:
        """When there are too many, the slightest goes."""
        same = [each for each in self.wounds if each.number == wound.number]
        others = [each for each in self.wounds if each.number != wound.number]
        largest = max([*same, wound], key=attrgetter("points"))
        self.wounds = sorted([*others, largest], key=attrgetter("number"))
        if len(self.wounds) > MOST_WOUNDED:
            self.wounds.remove(min(self.wounds, key=attrgetter("size")))

    def add_share(self, agent: Agent, *, taken: int = 0, healed: int = 0, treatments: int = 0) -> None:
        share = next((each for each in self.shares if each.agent == agent), None)
        if share is None:
            self.shares.append(share := Share(agent))
        share.taken += taken
        share.healed += healed
        share.treatments += treatments

    def without_secrets(self) -> "Log":
        known = replace(
            self,
            facts=[each for each in self.facts if not each.secret],
            rolls=[each for each in self.rolls if not each.secret],
            wounds=[replace(each, agent=each.agent.as_players_know_it()) for each in self.wounds],
            shares=[],
        )
        for each in self.shares:
            agent = each.agent.as_players_know_it()
            known.add_share(agent, taken=each.taken, healed=each.healed, treatments=each.treatments)
        return known


def _has_room(lines: Sequence[Fact | Rolled], secret: bool, most: int) -> bool:
    """Secret lines have room of their own and are not counted beyond it, so that nothing hints at them."""
    return len(lines) < most or [each.secret for each in lines].count(secret) < most
