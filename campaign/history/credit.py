"""Whom to credit with harm or healing, and what a viewer may call them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from msgspec import Struct

from campaign.access import Viewer
from campaign.history.parts import Origin, Part
from campaign.models import Character, Kind
from injuries.rules.causes import UNKNOWN_EFFECT, Agent
from injuries.rules.facts import Share


class Means(StrEnum):
    BLOW = "blow"
    EFFECT = "effect"
    TREATMENT = "treatment"
    HAND = "hand"
    TIME = "time"


class Credit(Struct, frozen=True, array_like=True):
    """It holds no name, so it is the same for every viewer, and can be stored."""

    means: Means
    character: int | None = None
    """The key of the attacker or healer."""
    effect: str = ""
    secret: bool = False


@dataclass
class Ledger:
    """One character's shares, added up by whose doing they were."""

    taken: Counter[Credit] = field(default_factory=Counter)
    healed: Counter[Credit] = field(default_factory=Counter)
    treatments: Counter[Credit] = field(default_factory=Counter)

    def add(self, credit: Credit, share: Share) -> None:
        if share.taken:
            self.taken[credit] += share.taken
        if share.healed:
            self.healed[credit] += share.healed
        if share.treatments:
            self.treatments[credit] += share.treatments


class Named(Struct, frozen=True):
    """A credit as one viewer knows it."""

    name: str
    """It reads after "by" or "from": `Ogre`, `someone`, `snake venom`, `rest`."""
    character: str | None = None
    """The id of a character whom they can see."""


class Total(Struct):
    name: str
    character: str | None
    points: int


SOMEONE = Named("someone")
_HARM = {Means.BLOW: "other blows", Means.TREATMENT: "treatment", Means.HAND: "the GM's hand"}
_HEALING = {Means.TREATMENT: "treatment", Means.HAND: "the GM's hand", Means.TIME: "rest"}


class Cast:
    """A campaign's characters, and what one viewer calls them."""

    def __init__(self, viewer: Viewer, characters: Iterable[Character]) -> None:
        """Give every character that the campaign has. Any other counts as deleted."""
        self.viewer = viewer
        self.by_key = {each.pk: each for each in characters}
        self._keys = {each.number: each.pk for each in self.by_key.values()}

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        """In order of creation, with only the fields that it takes to name them."""
        everyone = Character.objects.filter(campaign=viewer.campaign).order_by("number")
        return cls(
            viewer, everyone.only("public_id", "number", "name", "owner_id", "npc", "hidden", "status")
        )

    def credit(self, part: Part, agent: Agent) -> Credit:
        """Poison on a blade is credited to the attacker."""
        origin = part.origin_of(agent)
        if agent.treatment:
            return Credit(Means.TREATMENT, origin.actor if origin else self._keys.get(agent.healer or 0))
        if origin and origin.kind == Kind.HIT:
            return Credit(Means.BLOW, origin.actor, agent.effect, agent.secret)
        if agent.effect:
            return Credit(Means.EFFECT, None, agent.effect, agent.secret)
        return Credit(Means.HAND if origin and origin.kind == Kind.BY_HAND else Means.TIME)

    def name(self, credit: Credit, *, healing: bool = False) -> Named:
        if credit.secret and not self.viewer.is_gm:
            return Named(UNKNOWN_EFFECT.effect)
        if character := self.by_key.get(credit.character or 0):
            return Named(character.name, character.public_id) if self.viewer.sight(character) else SOMEONE
        return Named(credit.effect or (_HEALING if healing else _HARM).get(credit.means, "other causes"))

    def is_a_character(self, credit: Credit) -> bool:
        """Whether the viewer knows it to be somebody's doing. A secret poison's bearer is secret too."""
        return credit.character in self.by_key and (self.viewer.is_gm or not credit.secret)

    def knows(self, credit: Credit) -> bool:
        """Whether it goes to a character or an effect, and not just to time or to blows in general."""
        return bool(credit.effect) or credit.character in self.by_key

    def weapon(self, blow: Origin) -> str:
        """An unseen attacker's weapon could give them away."""
        attacker = self.by_key.get(blow.actor or 0)
        return blow.text if blow.kind == Kind.HIT and (not attacker or self.viewer.sight(attacker)) else ""

    def totals(self, points: Iterable[tuple[Credit, int]], *, healing: bool = False) -> list[Total]:
        """The largest first. All who are hidden make one `someone`, so that they cannot be counted."""
        sums = Counter[Named]()
        for credit, amount in points:
            sums[self.name(credit, healing=healing)] += amount
        return [Total(each.name, each.character, total) for each, total in sums.most_common() if total]
