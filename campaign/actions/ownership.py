"""What an undo does about who plays whom. That is no part of the game, so a later claim outlasts it."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import OuterRef, Subquery

from campaign.history.dependents import Scope
from campaign.history.snapshots import campaign_at
from campaign.models import Entry, Kind, Record, Status


class CardEdit(NamedTuple):
    """A record that holds a card, with the card that the character had until then."""

    character_id: int
    before: dict[str, Any]
    """Empty for a new character."""
    after: dict[str, Any]

    @property
    def changed(self) -> set[str]:
        """A card from a campaign file names no owner, so there a claim changes nothing."""
        return {name for name, value in self.after.items() if self.before.get(name) != value}

    @property
    def bears_on_owner(self) -> bool:
        """Whether it changed who plays them, or whether anybody may."""
        template = self.before.get("status") == Status.TEMPLATE
        return template or not self.changed.isdisjoint({"owner_name", "hidden", "npc"})


def card_edits(entries: Collection[Entry]) -> list[CardEdit]:
    """Oldest first."""
    cards = Record.objects.filter(card__isnull=False)
    earlier = cards.filter(character=OuterRef("character"), number__lt=OuterRef("number")).order_by("-number")
    rows = cards.filter(entry__in=entries).order_by("number")
    return [
        CardEdit(character, before or {}, after)
        for character, before, after in rows.values_list(
            "character", Subquery(earlier.values("card")[:1]), "card"
        )
    ]


def only_changes_owners(entry: Entry) -> bool:
    """Whether it is a claim, or the GM's choice of who plays whom."""
    if entry.kind != Kind.CHARACTER or not (edits := card_edits([entry])):
        return False
    restatted = Record.objects.filter(entry=entry, profile__isnull=False)
    return all(each.changed <= {"owner_name"} for each in edits) and not restatted.exists()


def owners_before(edits: Iterable[CardEdit]) -> dict[int, str]:
    """By key, who played each character before the first of these edits to change that."""
    owners: dict[int, str] = {}
    for edit in edits:
        if edit.before and "owner_name" in edit.changed:
            owners.setdefault(edit.character_id, edit.before["owner_name"])
    return owners


def around_claims(entry: Entry, dependents: Iterable[Entry]) -> Iterator[Entry]:
    """Its dependents, less the changes of owner that can stay and whatever depended on it only by those."""
    going, scope = [entry], Scope.of(entry)
    for later in dependents:
        own = Scope.of(later)
        touches = scope.everything or scope.characters & own.characters or scope.parts & own.parts
        if touches and not (only_changes_owners(later) and _can_stay(later, going)):
            going.append(later)
            scope |= own
            yield later


def _can_stay(claim: Entry, going: list[Entry]) -> bool:
    """Not if what made it possible goes, or the ruleset that its snapshots were kept under."""
    rulesets = {
        campaign_at(going[0].campaign, "rules", number)["ruleset"]
        for number in (going[0].number - 1, claim.number)
    }
    unsettled = {each.character_id for each in card_edits(going) if each.bears_on_owner}
    return len(rulesets) == 1 and unsettled.isdisjoint(Scope.of(claim).characters)
