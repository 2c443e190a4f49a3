"""Who may see and do what. No other module knows.

Everything is looked up through a viewer. What they may not see is a 404, the same as what does not exist.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, Self, TypeVar

import msgspec
from django.core.exceptions import PermissionDenied
from django.db.models import F, Model, OuterRef, Q, QuerySet, Subquery
from django.http import Http404

from campaign.models import (
    FINAL_KINDS,
    Audience,
    Campaign,
    Character,
    Display,
    Entry,
    Invite,
    Kind,
    Member,
    Proposal,
    Record,
    Status,
    User,
)
from campaign.models.character import CharacterQuerySet
from campaign.models.ids import number_from
from campaign.models.proposals import ProposalQuerySet
from campaign.models.snapshots import Encounter
from injuries.rules.case import Case
from injuries.rules.effect import ActiveEffect
from injuries.rules.events import Action, Roll, Who
from injuries.rules.facts import Log
from injuries.rules.fields import Role, fields_of
from injuries.rules.healers import under_way
from injuries.rules.remedies.use import would_help
from injuries.rules.remedy import Remedy
from injuries.rules.rolls import owed
from injuries.rules.state import Due

M = TypeVar("M", bound=Model)


class Sight(IntEnum):
    NONE = 0
    WORD = 1
    """The name and a one-word state, with no numbers."""
    FULL = 2


@dataclass
class Viewer:
    user: User
    campaign: Campaign
    is_gm: bool

    @classmethod
    def spectator(cls, campaign: Campaign) -> Self:
        """A player who owns no character, and so sees only what every player sees."""
        return cls(User(pk=0), campaign, is_gm=False)

    # Seeing

    def sight(self, character: Character) -> Sight:
        if self.is_gm or self.owns(character):
            return Sight.FULL
        if character.hidden or character.status == Status.TEMPLATE:
            return Sight.NONE
        return Sight.FULL if not character.npc and self.campaign.players_see_party else Sight.WORD

    def sees_prognosis(self, character: Character) -> bool:
        return self.is_gm or (self.campaign.players_see_prognosis and self.sight(character) is Sight.FULL)

    def owns(self, character: Character) -> bool:
        return character.owner_id == self.user.pk

    def characters(self) -> CharacterQuerySet:
        """The characters that they can see, archived ones included."""
        everyone = Character.objects.filter(campaign=self.campaign)
        if self.is_gm:
            return everyone.exclude(status=Status.REMOVED)
        return everyone.filter(hidden=False, status__in=(Status.ACTIVE, Status.ARCHIVED))

    def invites(self) -> QuerySet[Invite]:
        self.require_gm("see the invitations")
        return Invite.objects.open().filter(campaign=self.campaign)

    def encounters(self) -> dict[str, Encounter]:
        """By id."""
        self.require_gm("use encounters")
        return {str(number): each for number, each in self.campaign.saved_encounters.items()}

    def encounter(self, encounter_id: str) -> Encounter:
        if encounter := self.encounters().get(encounter_id):
            return encounter
        raise Http404

    def displays(self) -> QuerySet[Display]:
        self.require_gm("manage shared screens")
        return Display.objects.filter(campaign=self.campaign)

    def targets(self) -> CharacterQuerySet:
        """Those on whom a player can propose a hit."""
        return self.characters().active().filter(npc=True, hidden=False)

    def proposals(self) -> ProposalQuerySet:
        """A player sees only those of their own characters."""
        proposals = Proposal.objects.filter(campaign=self.campaign).select_related("attacker", "target")
        return proposals if self.is_gm else proposals.filter(attacker__owner=self.user.pk)

    def owed(self, case: Case[Any]) -> list[Due[Roll[Any]]]:
        """The rolls that a character whom they see in full must make now, less the GM's own."""
        return [due for due in owed(case) if self.is_gm or not due.secret]

    def under_way(self, character: Character, case: Case[Any]) -> list[Due[Any]]:
        """A character's treatments under way. Without full sight, only those that the viewer is giving."""
        if self.sight(character) is not Sight.FULL:
            return [due for due in under_way(case) if self.answers(character, due)]
        return [due for due in under_way(case) if self.is_gm or not due.secret or due.at > case.now]

    def to_answer(self, character: Character, case: Case[Any]) -> list[Due[Roll[Any]]]:
        """The rolls owed for a character that are theirs to make."""
        return [due for due in owed(case) if self.answers(character, due)]

    def healer_of(self, due: Due[Any]) -> Character | None:
        """A treatment's healer, if it has one and the viewer can see them."""
        return (
            next((each for each in self._known_characters if each.number == due.healer), None)
            if due.healer
            else None
        )

    def log_of(self, record: Record) -> Log:
        """What happened to a character whom they see in full, less what is the GM's alone."""
        return self.share_of(msgspec.convert(record.log, Log))

    def share_of(self, log: Log) -> Log:
        return log if self.is_gm else log.without_secrets()

    def effects(self, case: Case[Any]) -> list[ActiveEffect]:
        """The effects on a character whom they see in full."""
        return [each for each in case.effects if self.is_gm or not each.definition.secret]

    def note_of(self, entry: Entry) -> str:
        """Only a note that still stands is shared. A hit's note may give away its attacker."""
        shared = entry.kind == Kind.NOTE and not entry.undone
        return entry.note if shared or self.is_author_or_gm(entry) else ""

    def name_of(self, character: Character) -> str:
        return character.name if self.sight(character) else "someone"

    def entries(self) -> QuerySet[Entry]:
        """The history that they may see, newest first. Each record in it still needs `sees`."""
        entries = Entry.objects.filter(campaign=self.campaign).order_by("-number")
        if self.is_gm:
            return entries
        # Not EXISTS, which PostgreSQL would answer by hashing every record that there is.
        seen = Subquery(self.records().filter(entry=OuterRef("pk")).values("number")[:1])
        involved = Q(audience=Audience.INVOLVED, seen__isnull=False)
        return entries.alias(seen=seen).filter(Q(audience=Audience.TABLE) | involved)

    def records(self) -> QuerySet[Record]:
        """The records that `sees` allows. Narrow it to entries or characters of this campaign."""
        if self.is_gm:
            return Record.objects.all()
        overt = Q(overt=True, character_id__in=self._keys_with_sight(Sight.WORD))
        return Record.objects.filter(
            Q(character_id__in=self._keys_with_sight(Sight.FULL)) | overt, secret=False
        )

    def sees(self, record: Record) -> bool:
        sight = Sight.NONE if record.secret and not self.is_gm else self.sight(record.character)
        return sight is Sight.FULL or (sight is Sight.WORD and record.overt)

    def _keys_with_sight(self, sight: Sight) -> list[int]:
        """The primary keys of the characters of whom they have exactly this sight."""
        return [character.pk for character in self._known_characters if self.sight(character) is sight]

    @cached_property
    def _known_characters(self) -> list[Character]:
        everyone = Character.objects.filter(campaign=self.campaign).only(
            "number", "public_id", "name", "owner_id", "npc", "hidden", "status"
        )
        return list(everyone if self.is_gm else everyone.filter(hidden=False))

    # Doing

    def controls(self, character: Character) -> bool:
        """Whether they make this character's rolls, and may have it treat others."""
        return self.is_gm or self.owns(character)

    def answers(self, character: Character, due: Due[Any]) -> bool:
        """Whether one of this character's rolls is theirs to make. A treatment's is its healer's."""
        if self.is_gm or due.secret:
            return self.is_gm
        roller = self.healer_of(due) if due.healer else character
        return roller is not None and self.owns(roller)

    def may_stop(self, character: Character, treatment: Due[Any]) -> bool:
        return self.answers(character, treatment) or (self.owns(character) and not treatment.secret)

    def may_take_over(self, action: type[Action[Any]], character: Character, treatment: Due[Any]) -> bool:
        return self.may_do(action, character) and (self.is_gm or not treatment.secret)

    def is_author_or_gm(self, entry: Entry) -> bool:
        return self.is_gm or entry.user_id == self.user.pk

    def may_edit(self, character: Character) -> bool:
        return self.is_gm or (self.owns(character) and self.campaign.players_edit)

    def may_hit(self, character: Character) -> bool:
        return self.is_gm or (self.owns(character) and self.campaign.players_hit)

    def may_claim(self, character: Character) -> bool:
        return character.is_active and not (character.npc or character.hidden or character.owner_id)

    def may_do(self, action: type[Action[Any]], character: Character) -> bool:
        if action.who is Who.GM:
            return self.is_gm
        if action.heals_freely and not (self.is_gm or self.campaign.players_edit):
            return False
        if self.controls(character):
            return True
        if action.who is not Who.ANYONE or character.npc:
            return False
        # Choosing among somebody's wounds means seeing them.
        picks_wound = any(field.role is Role.WOUND and field.required for field in fields_of(action))
        return self.sight(character) >= (Sight.FULL if picks_wound else Sight.WORD)

    def may_treat(self, character: Character) -> bool:
        """Whether a remedy of one of their characters may be used on this one."""
        return self.controls(character) or (not character.npc and bool(self.sight(character)))

    def may_need(self, remedy: Remedy, character: Character, case: Case[Any]) -> bool:
        """Whether it could help. Without full sight it always may, so that the sheet is not given away."""
        return self.sight(character) is not Sight.FULL or would_help(remedy, case)

    def may_undo(self, entry: Entry, records: Iterable[Record] | None = None) -> bool:
        """Pass the entry's records, with their characters, to save reading them."""
        if entry.kind in FINAL_KINDS:
            return False
        if self.is_gm:
            return True
        if entry.user_id != self.user.pk or entry.holds_roll or entry.play or entry.rules:
            return False
        still_may = {Kind.HIT: self.may_hit, Kind.EFFECT: self.may_hit, Kind.TREATMENT: self.sight}.get(
            Kind(entry.kind), self.may_edit
        )
        records = entry.records.select_related("character") if records is None else records
        return entry.kind != Kind.BY_HAND and all(still_may(record.character) for record in records)

    def require(self, allowed: bool, why: str) -> None:
        if not allowed:
            raise PermissionDenied(why)

    def require_gm(self, doing: str) -> None:
        self.require(self.is_gm, f"Only the GM can {doing}.")

    def require_numbers(self, character: Character) -> None:
        self.require(self.sight(character) is Sight.FULL, f"You cannot see {character.name}'s numbers.")

    def require_prognosis(self, character: Character) -> None:
        self.require_numbers(character)
        self.require(self.sees_prognosis(character), "The GM has turned off the prognosis for players.")

    def require_edit(self, character: Character) -> None:
        self.require(self.may_edit(character), f"Only the GM can edit {character.name}.")

    def require_remedies(self, healer: Character) -> None:
        self.require(self.controls(healer), f"You cannot use {healer.name}'s remedies.")

    def require_hit(self, character: Character) -> None:
        self.require(self.may_hit(character), f"Only the GM can record hits on {character.name}.")

    def require_proposals(self) -> None:
        self.require(self.campaign.players_propose, "The GM has turned off proposed hits.")

    def require_attacker(self, character: Character) -> None:
        self.require(self.controls(character), f"You cannot attack as {character.name}.")

    def require_action(self, action: type[Action[Any]], character: Character) -> None:
        self.require(self.may_do(action, character), f"You cannot do that for {character.name}.")


def keeps_numbers_secret(character: Character) -> bool:
    """Whether no player may see its skills, even as the target of a roll for their own character."""
    return character.owner_id is None and (character.npc or character.hidden)


def campaigns_of(user: User) -> list[Viewer]:
    members = (
        Member.objects.filter(user=user)
        .select_related("campaign")
        .order_by("campaign__archived", "-campaign")
    )
    return [_viewer(user, member) for member in members]


def viewer_of(user: User, campaign_id: str) -> Viewer:
    return _member_viewer(user, campaign__public_id=campaign_id)


def character_of(user: User, character_id: str) -> tuple[Viewer, Character]:
    found = Character.objects.filter(public_id=character_id, campaign__members__user=user)
    # The annotation shares the filter's join, so the role is this user's.
    found = found.annotate(role=F("campaign__members__role"))
    character = first_or_404(found.select_related("campaign", "owner"))
    is_gm = character.role == Member.Role.GM  # type: ignore[attr-defined]
    viewer = Viewer(user, character.campaign, is_gm)
    if character.status == Status.REMOVED or not viewer.sight(character):
        raise Http404
    return viewer, character


def entry_of(user: User, entry_id: str) -> tuple[Viewer, Entry]:
    entry = first_or_404(Entry.objects.filter(public_id=entry_id))
    viewer = _member_viewer(user, campaign=entry.campaign_id)
    if not (viewer.is_gm or viewer.entries().filter(pk=entry.pk).exists()):
        raise Http404
    return viewer, entry


def proposal_of(user: User, proposal_id: str) -> tuple[Viewer, Proposal]:
    viewer = _member_viewer(user, campaign__proposals__public_id=proposal_id)
    return viewer, first_or_404(viewer.proposals().filter(public_id=proposal_id))


def spectator_of(screen_key: str) -> Viewer:
    """Whoever holds the link to a shared screen."""
    campaigns = Campaign.objects.filter(displays__secret=screen_key, arriving_since=None)
    return Viewer.spectator(first_or_404(campaigns))


def roll_of(user: User, roll_id: str) -> tuple[Viewer, Character, int]:
    """The character and number in a roll's or a treatment's id. The action checks that it is still owed."""
    character_id, _, digits = roll_id.partition("-")
    if (number := number_from(digits)) is None:
        raise Http404
    return *character_of(user, character_id), number


def effect_of(user: User, character_id: str, effect_id: str) -> tuple[Viewer, Character, int]:
    """The number in the id of one of this character's effects. The action checks that it is running."""
    if (number := number_from(effect_id.removeprefix(f"{character_id}-"))) is None:
        raise Http404
    return *character_of(user, character_id), number


def _member_viewer(user: User, **lookup: object) -> Viewer:
    return _viewer(user, first_or_404(Member.objects.select_related("campaign").filter(user=user, **lookup)))


def _viewer(user: User, member: Member) -> Viewer:
    return Viewer(user, member.campaign, is_gm=member.role == Member.Role.GM)


def first_or_404(rows: Iterable[M]) -> M:
    """The 404 has no message, so that what is hidden looks the same as what does not exist."""
    for row in rows:
        return row
    raise Http404
