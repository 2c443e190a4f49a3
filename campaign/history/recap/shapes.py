"""What a recap holds, for its page, its Markdown and the API. Characters and entries go by their ids."""

from datetime import datetime

from msgspec import Struct

from campaign.history.credit import Total
from injuries.rules.summary import State


class HurtCharacter(Struct):
    character: str
    name: str
    state: str
    """Their state at the end."""
    sentence: str
    label: str = ""
    """The state in a word that fits them: an object is `Destroyed`."""

    @property
    def rank(self) -> int:
        return State[self.state.upper()].value


class OpenMatters(Struct):
    character: str
    name: str
    matters: list[str]


class Note(Struct):
    author: str
    text: str
    secret: bool
    entry: str = ""


class Points(Struct):
    """An amount, and whose doing it was, the largest share first."""

    points: int
    by: list[Total]


class Totals(Struct):
    """Injury is in the recap's `unit`. A figure that the viewer may not know is null."""

    taken: Points | None
    healed: Points | None
    treatments: Points | None
    """How many that they were given worked."""
    dealt: int | None
    """Only for a GM, since it is a number about NPCs."""
    blows: int
    """How many they landed."""
    downed: int
    """How many of the other side went down or died after a blow of theirs, and before anyone else's."""
    treatments_given: int = 0
    healing_given: int = 0
    """Both count only patients whom the viewer sees in full."""


class StruckPlace(Struct):
    """A location that was hit or wounded."""

    location: str | None
    """Null for harm with no location, such as poison."""
    label: str
    hits: int
    wound: str
    """The worst that was made or grew there, if any: `Serious wound`."""
    grade: int
    """That wound's, from 1 to 5, or else 0."""
    entry: str


class Hero(Struct):
    """One of the party, hurt or not."""

    hurt: HurtCharacter
    totals: Totals
    figure: str | None
    """The name of the outline that suits their body. Null if the viewer sees them only in a word."""
    struck: list[StruckPlace]


class NpcGroup(Struct):
    """NPCs whose names differ only in a number, or one NPC alone."""

    name: str
    """`Goblin ×12`"""
    outcome: str
    """`7 dead, 5 hurt`"""
    sentence: str
    members: list[HurtCharacter]
    totals: Totals


class Stretch(Struct):
    """A fight, or the time between fights."""

    fight: str | None
    """An entry in the fight."""
    start: int
    end: int
    changes: int = 0
    """At how many moments in it a hero's state changed."""

    @property
    def length(self) -> int:
        return self.end - self.start


class StateChange(Struct):
    entry: str
    clock: int
    state: str
    label: str
    stretch: int
    """An index into `stretches`."""
    order: int
    """Which of that stretch's changes it is, from 0."""


class HeroLine(Struct):
    character: str
    name: str
    state: str
    """At the start."""
    label: str
    changes: list[StateChange]
    """Of very many, only the worst and the last of each run are kept."""


class PartyCondition(Struct):
    stretches: list[Stretch] = []
    lines: list[HeroLine] = []
    """Of a very large party, only for the worst hurt."""


class Recap(Struct):
    title: str
    started: datetime | None = None
    when: str = ""
    """The real date, and the span of game time."""
    complete: bool = True
    """False when it covers only the latest entries of a very long stretch."""
    hurt: list[HurtCharacter] = []
    worst_wound: str = ""
    closest_call: str = ""
    still_open: list[OpenMatters] = []
    notes: list[Note] = []
    secret: bool = False
    """It is the GM's version, which leaves nothing out."""
    worst_wound_entry: str | None = None
    closest_call_entry: str | None = None
    last_entry: str | None = None
    """Its past sheets show how everyone was left."""
    unit: str = ""
    """Of the totals: `IP`."""
    party: Totals | None = None
    """Of all the heroes together."""
    heroes: list[Hero] = []
    npcs: list[NpcGroup] = []
    condition: PartyCondition | None = None
    messages: list[str] = []
    """Its Markdown, in parts that each fit a chat message."""
