"""The blow, effect or change that a wound, bruise or condition goes back to, as one viewer may know it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast as CastTo
from django.http import Http404
from msgspec import Struct

from campaign.access import Viewer, first_or_404
from campaign.history.credit import Cast
from campaign.history.parts import Origin
from campaign.history.snapshots import Marks, read_marks
from campaign.models import Character, Entry, Kind, Record
from campaign.models.ids import number_from
from injuries.rules.causes import Agent


class InjuryCause(Struct, frozen=True):
    """What made a wound, bruise or condition. What the viewer cannot know is empty."""

    entry: str | None = None
    """The id of the blow, the start of the effect, the treatment or the change by hand."""
    attacker: str = ""
    weapon: str = ""
    effect: str = ""

    @property
    def phrase(self) -> str:
        """`from Orc, with Axe`, `from Cobra venom, by Cobra`"""
        by = f"by {self.attacker}" if self.effect and self.attacker else ""
        source = self.effect or self.attacker
        return ", ".join(
            filter(None, [source and f"from {source}", by, self.weapon and f"with {self.weapon}"])
        )


def name_causes(viewer: Viewer, agents: Iterable[Agent]) -> dict[Agent, InjuryCause]:
    known = {each: each if viewer.is_gm else each.as_players_know_it() for each in agents}
    entries = viewer.entries().filter(number__in={each.change for each in known.values()} - {None})
    rows = entries.values_list("number", "public_id", "kind", "actor", "text")
    origins: dict[int | None, Origin] = {row[0]: Origin(*row) for row in rows}
    attackers = Character.objects.filter(pk__in={each.actor for each in origins.values()} - {None})
    cast = Cast(viewer, attackers.only("number", "public_id", "name", "owner_id", "npc", "hidden", "status"))

    def name(agent: Agent) -> InjuryCause:
        if not (origin := origins.get(agent.change)):
            return InjuryCause(effect=agent.effect)
        attacker = cast.by_key.get(origin.actor or 0) if origin.kind == Kind.HIT else None
        who = viewer.name_of(attacker) if attacker else ""
        return InjuryCause(origin.id, who, cast.weapon(origin), agent.effect)

    return {agent: name(as_known) for agent, as_known in known.items()}


def find_cause(viewer: Viewer, character: Character, injury_id: str, at: str = "") -> InjuryCause:
    """The cause of something that is or was on a sheet.

    `at` is the entry of a past sheet. It matters because a bruise keeps its id when a new blow renews it.
    """
    viewer.require_numbers(character)
    if (number := number_from(injury_id.removeprefix(f"{character.public_id}-"))) is None:
        raise Http404
    last = first_or_404(viewer.entries().filter(public_id=at)).number if at else viewer.campaign.version
    agent = Snapshots(character, last).agent_of(number)
    return name_causes(viewer, [agent])[agent]


class Snapshots:
    """A character's snapshots up to some entry. Each look at them is one index look-up."""

    def __init__(self, character: Character, last: int) -> None:
        self._character, self._last = character, last

    def agent_of(self, number: int) -> Agent:
        marks = self._at(self._last)
        if not marks.find(number):
            marks = self._at(self._numbered(number))
        if not (thing := marks.find(number)):
            raise Http404
        # Crippling can pass from one wound to another.
        number = thing.get("wound") or number
        if cause := marks.causes.get(str(number)):
            return Agent.of(cause)
        return Agent(self._renewed(thing) or self._numbered(number))

    def _numbered(self, number: int) -> int:
        """The entry that gave the number out. No undo winds a counter back."""
        return self._first(lambda marks: marks.counter >= number)

    def _renewed(self, thing: dict[str, Any]) -> int | None:
        """For a bruise, the blow that last made it afresh."""

        def fresh(bruise: dict[str, Any]) -> tuple[object, object]:
            return bruise.get("at"), bruise.get("original")

        if "original" not in thing:
            return None
        found = self._first(lambda marks: fresh(marks.find(thing["number"])) == fresh(thing))
        blows = Entry.objects.filter(campaign=self._character.campaign_id, kind=Kind.HIT)
        return found if blows.filter(number=found).exists() else None

    def _first(self, holds: Callable[[Marks], bool]) -> int:
        return bisect_left(range(self._last), True, key=lambda entry: holds(self._at(entry)))

    def _at(self, entry: int) -> Marks:
        records = Record.objects.filter(character=self._character, number__lte=entry).order_by("-number")
        return read_marks(records.values_list(CastTo("injuries", TextField()), flat=True).first() or "{}")
