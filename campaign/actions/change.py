"""What an action works on, and the history entry that comes of it."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from operator import attrgetter
from typing import Any

import msgspec
from django.db.models import Model
from django.http import Http404
from msgspec.structs import replace

from campaign.access import Viewer
from campaign.actions.errors import Conflict, Unseen
from campaign.actions.seen import fingerprint
from campaign.inputs.base import Input, invalid
from campaign.models import Audience, Campaign, Character, Entry, Kind, Proposal, Record, Status
from campaign.models.campaign import DICE
from campaign.models.character import CharacterQuerySet
from campaign.models.snapshots import Card, Play, Rules
from injuries.rules.body import Body
from injuries.rules.case import Case, World
from injuries.rules.chronicle import reading_of
from injuries.rules.damage import decimal
from injuries.rules.dice import Dice
from injuries.rules.effect import Effect
from injuries.rules.effects.secrecy import same_to_players
from injuries.rules.facts import Log
from injuries.rules.overview import state_of
from injuries.rules.profile import Profile
from injuries.rules.summary import State
from injuries.services import Snapshot, UnitOfWork, create_patient

# Ids mean nothing after an export, and the entry's records say who was involved.
_IDS = frozenset(
    {"character", "characters", "order", "was", "attacker", "healer", "split", "keep", "healers"}
)
_CARD_COLUMNS = [*(name for name in Card.__struct_fields__ if name != "owner_name"), "owner", "revision"]


@dataclass(frozen=True)
class Submission:
    """What a user sent."""

    data: Any = field(default_factory=dict)
    key: str = ""
    """The idempotency key. A retry with the same one applies once."""
    form: bool = False
    """It comes from a page, where every value is text."""
    preview: bool = False
    opened: Mapping[Character, Case[Any]] = field(default_factory=dict)
    """For a preview: cases that the page has read already. It works on copies of them."""
    dice: Dice = DICE
    seen: str = ""
    """What the page showed: a fingerprint for `Change.require_seen`, or for a hit the newest entry."""
    retry: bool = False
    """A page has sent it before, and had no reply."""
    settle: Callable[[Viewer], Any] | None = None
    """Called during the write for the input, in place of `data`, where that depends on what is saved."""
    fixed_digest: str = ""
    """The digest of the request that was really sent, where `data` has been worked out from it."""

    def digest(self, *about: object) -> str:
        if self.fixed_digest:
            return self.fixed_digest
        targets = [each.pk if isinstance(each, Model) else each for each in about]
        return hashlib.sha256(msgspec.json.encode([targets, self.data], order="sorted")).hexdigest()


class Change:
    """An action changes the campaign, and the characters and cases it opens. `finish` finds what differs."""

    def __init__(self, viewer: Viewer, kind: Kind, submission: Submission) -> None:
        self.viewer = viewer
        self.campaign = campaign = viewer.campaign
        self.data = submission.settle(viewer) if submission.settle else submission.data
        self.form, self.preview = submission.form, submission.preview
        self.seen, self.retry = submission.seen, submission.retry
        self.unit = UnitOfWork(campaign.world(submission.dice))
        self.unit.world.change = None if self.preview else campaign.version
        self.entry = Entry(
            campaign=campaign,
            number=campaign.version,
            kind=kind,
            user=viewer.user,
            author=viewer.user.username,
            fight=campaign.fight and campaign.fight["number"],
        )
        self.characters: dict[int, Character] = {}
        self.everyone_is_open = False
        self.bystanders: set[int] = set()
        """The keys of the characters opened only for the action's consequences. Their records come last."""
        self.wounds_before: dict[int, int] = {}
        """How many wounds each character in play had when opened, by key."""
        self.records: list[Record] = []
        self.size = 0
        """Roughly the bytes that it stores."""
        self._on_save: list[Callable[[], object]] = []
        self._snapshots: dict[int, Snapshot] = {}
        self._edited: list[Character] = []
        self._before: dict[int, tuple[dict[str, Any] | None, State | None]] = {}
        self._play: dict[str, Any] = campaign.snapshot(Play)
        self._rules: dict[str, Any] = campaign.snapshot(Rules)
        if self.preview:
            for character, case in submission.opened.items():
                self.unit.open_copy(character.patient_id, case)
            self._open(submission.opened)

    @property
    def world(self) -> World:
        return self.unit.world

    def read(self, declaration: type[Input]) -> dict[str, Any]:
        """The action's input, checked."""
        values = declaration.read(self.data, ruleset=self.campaign.engine, form=self.form)
        self.keep(values)
        return values

    def keep(self, values: Mapping[str, Any]) -> None:
        """Store checked values as the entry's input. What was sent may be padded to any length."""
        self.entry.input = self.entry.input | plain_input(values)

    def announce(self, text: str, audience: Audience = Audience.TABLE) -> None:
        """Say what the author did, for an entry that is shown whether or not it is about any character."""
        self.entry.text, self.entry.audience = text, audience

    def on_save(self, write: Callable[[], object]) -> None:
        """Run this under the lock, for rows other than the campaign, its characters and their injuries."""
        self._on_save.append(write)

    def require_seen(self, now: object, message: str) -> None:
        """Refuse a form whose page showed something else. One that does not say what it showed goes ahead."""
        if self.seen and self.seen != fingerprint(now):
            raise Unseen(message)

    # Characters. Those looked up before the write began may be out of date, so they are read again.

    def open(self, characters: CharacterQuerySet) -> list[Character]:
        return self._open(characters.with_owners())

    def open_everyone(self) -> list[Character]:
        """Open all who are in play."""
        self.everyone_is_open = True
        return self.open(self.campaign.characters.active())

    def _open(self, characters: Iterable[Character]) -> list[Character]:
        found = [self.characters.setdefault(each.pk, each) for each in characters]
        self.unit.open(each.patient_id for each in found)
        for each in found:
            if each.pk not in self._before:
                self.case(each).number = each.number
                self._before[each.pk] = (each.card(), state_of(self.case(each)))
                if each.is_active:
                    self.wounds_before[each.pk] = len(self.case(each).wounds)
        return found

    def reopen(self, character: Character, *, active: bool = True) -> Character:
        if self.preview:
            found = self._open([character])
        else:
            found = self.open(Character.objects.exclude(status=Status.REMOVED).filter(pk=character.pk))
        if not found or not self.viewer.sight(found[0]):
            raise Http404
        if active and not found[0].is_active:
            raise Conflict(f"{character.name} is not in play. Bring them back first.")
        return found[0]

    def find(self, ids: Collection[str], field: str) -> list[Character]:
        """The characters in play that the input names, in its order."""
        known = {each.public_id: each for each in self.characters.values() if each.is_active}
        if missing := set(ids) - known.keys():
            found = self.open(self.viewer.characters().active().filter(public_id__in=missing))
            known |= {each.public_id: each for each in found}
        if not known.keys() >= set(ids):
            raise invalid("There is no such character in play.", field)
        return [known[each] for each in ids]

    def open_numbered(self, numbers: Collection[int]) -> dict[int, Character]:
        """Open the characters in play who have these numbers."""
        if missing := set(numbers) - {each.number for each in self.characters.values()}:
            self.open(self.campaign.characters.active().filter(number__in=missing))
        return {each.number: each for each in self.in_play() if each.number in numbers}

    def in_play(self) -> list[Character]:
        """The open characters who are in play, in the order of the clock's queue."""
        return sorted((each for each in self.characters.values() if each.is_active), key=attrgetter("number"))

    def case(self, character: Character) -> Case[Any]:
        return self.unit.cases[character.patient_id]

    def cases(self, characters: Iterable[Character]) -> list[Case[Any]]:
        return [self.case(each) for each in characters]

    def add(self, character: Character, profile: Profile) -> Character:
        """Save a new character."""
        character.campaign = self.campaign
        character.patient = create_patient(profile=profile, within=self.unit)
        character.save()
        self.case(character).number = character.number
        self.characters[character.pk] = character
        self._before[character.pk] = (None, None)
        return character

    def reload_rules(self) -> None:
        """Call after changing the campaign's settings or clock. Open cases need `unit.replace` afterward."""
        old = self.world
        fresh = self.campaign.world(old.dice)
        self.unit.world = replace(fresh, work=old.work, most_work=old.most_work, change=old.change)

    # Saving

    def involved(self) -> dict[Character, Case[Any]]:
        """The characters that this change has facts or rolls about."""
        return {each: case for each in self.characters.values() if (case := self.case(each)).log != Log()}

    def finish(self) -> None:
        """Make the entry and its records, writing nothing yet."""
        entry = self.entry
        self._finish_campaign()
        self._snapshots = self.unit.differences()
        self.records = [
            record
            for character in sorted(
                self.characters.values(), key=lambda each: (each.pk in self.bystanders, each.number)
            )
            if (record := self._record(character, self._snapshots.get(character.patient_id)))
        ]
        entry.holds_roll = any(record.log.get("rolls") for record in self.records)
        stored = [(each.log, each.injuries, each.profile, each.card) for each in self.records]
        self.size += len(msgspec.json.encode([entry.input, entry.reply, entry.note, stored]))

    def save(self) -> None:
        entry = self.entry
        for write in self._on_save:
            write()
        if entry.play or entry.rules:
            Campaign.objects.filter(pk=self.campaign.pk).update(**(entry.play or {}), **(entry.rules or {}))
        self.unit.save(self._snapshots)
        # One query, however many there are. It builds far faster than `bulk_update`.
        Character.objects.bulk_create(
            self._edited, update_conflicts=True, unique_fields=["id"], update_fields=_CARD_COLUMNS
        )
        if self._edited or entry.rules:
            Proposal.objects.filter(campaign=self.campaign).lapsed().delete()
        entry.save()
        Record.objects.bulk_create(self.records)

    def _finish_campaign(self) -> None:
        campaign, entry = self.campaign, self.entry
        entry.clock = campaign.clock = self.world.now
        entry.elapsed = campaign.clock - self._play["clock"]
        entry.session_id = entry.session_id or campaign.session_id
        play, rules = campaign.snapshot(Play), campaign.snapshot(Rules)
        # The first entry holds both, so that there is always an earlier one to go back to.
        first = entry.number == 1
        entry.play = play if first or play != self._play else None
        entry.rules = rules if first or rules != self._rules else None

    def _record(self, character: Character, snapshot: Snapshot | None) -> Record | None:
        case = self.case(character)
        old_card, old_state = self._before[character.pk]
        card, log = character.card(), msgspec.to_builtins(case.log)
        if card == old_card and not snapshot and not log:
            return None
        profile = snapshot.profile if snapshot else None
        if old_card and (card != old_card or profile is not None):
            character.revision += 1
            self._edited.append(character)
        reading = reading_of(case)
        state = reading.state
        before = self.unit.stored(character.patient_id)
        after = snapshot.injuries if snapshot else before
        unedited = card == old_card and profile is None
        return Record(
            entry=self.entry,
            character=character,
            number=self.entry.number,
            log=log | {"inanimate": True} if case.inanimate else log,
            overt=bool(case.log.hits) or old_state not in (state, None),
            secret=unedited and state == old_state and _only_secrets(case, before, after),
            state=state,
            injury=reading.injury,
            bloodloss=reading.bloodloss,
            fatigue=reading.fatigue,
            follows=case.log.follows,
            injuries=after,
            profile=profile,
            card=card if card != old_card else None,
        )


def _only_secrets(case: Case[Any], before: dict[str, Any], after: dict[str, Any]) -> bool:
    """Whether all that has happened to a character is what secret effects keep from players."""
    has_any = case.injuries.secret_counter or any(fact.secret for fact in case.log.facts)
    return bool(has_any) and case.log.without_secrets() == Log() and same_to_players(before, after)


def plain_input(value: Any) -> Any:
    """Checked input as plain values that could be sent again, without its ids."""
    match value:
        case None | int() | str():
            return value
        case Mapping():
            # Names may be the user's own, and PostgreSQL cannot store a null character.
            return {
                name.replace("\0", ""): plain_input(each) for name, each in value.items() if name not in _IDS
            }
        case list():
            return [plain_input(each) for each in value]
        case Body() | Effect():
            return msgspec.to_builtins(value)
        case Fraction():
            return decimal(value)
    return str(value)
