"""Entries as sentences, made when they are read and only from what the viewer may see."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from msgspec import Struct, convert

from campaign.access import Sight, Viewer
from campaign.history.phrases import gravest, in_telling_order, latest_of_each, naming_causes_once, when
from campaign.models import Audience, Character, Entry, Kind, Record
from campaign.models.snapshots import Play
from campaign.turn_order import group_name
from injuries.rules.damage import DamageType
from injuries.rules.facts import Landed, Log, Roller, Weight
from injuries.rules.falls import OF_STRIKER
from injuries.rules.overview import state_label, state_words
from injuries.rules.summary import State
from injuries.rules.words import listed

UNUSED_COLUMNS = ("input", "reply", "key", "digest")
"""Columns of an entry that its description does not need."""
DESCRIBED_COLUMNS = ("number", "public_id", "name", "owner_id", "npc", "hidden", "status")
"""Those of a character that it does."""

_DEFAULT_TEXTS = {
    Kind.HIT: "recorded a hit",
    Kind.ROLL: "answered a roll",
    Kind.TREATMENT: "updated a sheet",
    Kind.EFFECT: "updated a sheet",
    Kind.BY_HAND: "made a change by hand",
    Kind.CHARACTER: "changed the cast",
    Kind.NOTE: "added a note",
}
STOCK_WORDS = " ".join(
    [
        *_DEFAULT_TEXTS.values(),
        *state_words(),
        "someone attacked with gave treatment and turn undid redid an entry",
        "was were is more to tell at on day left it threw off",
    ]
)
"""Every word that a description adds to what is stored. A search must not look for them in the database."""

_SHORT_SENTENCE = re.compile(r" was ([a-z]+)\.")
_TYPES = "|".join(re.escape(each) for each in sorted(DamageType, key=len, reverse=True))
_ATTACK_DICE = re.compile(rf"^[0-9]+d.*? ({_TYPES})(?: .*)?, (?:rolled|on average) ([0-9]+)$")


class FactLine(Struct):
    """One fact."""

    text: str
    at: int
    working: tuple[str, ...]
    routine: bool


class RollLine(Struct, omit_defaults=True):
    """One roll."""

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


class EntryPart(Struct):
    """What an entry did to one character. With only a one-word view of them, the lists are empty."""

    character: str | None
    name: str
    sentence: str
    hits: list[Landed] = []
    facts: list[FactLine] = []
    rolls: list[RollLine] = []
    more_facts: int = 0
    more_rolls: int = 0
    """Facts and rolls of a long clock step that were only counted."""

    def lines(self) -> Iterator[str]:
        """The facts with their working, and then the dice."""
        for fact in self.facts:
            yield f"{self.name} {fact.text}" + (f" ({'; '.join(fact.working)})" if fact.working else "")
        for roll in self.rolls:
            yield f"{roll.label}: {roll.text}" + (f" ({roll.working})" if roll.working else "")


class EntryDescription(Struct):
    """An entry in words, with only what one viewer may know."""

    id: str
    kind: str
    author: str
    created: datetime
    clock: int
    headline: str
    """Who did what: `Ann passed 3 hours`, `Orc 1 attacked with Axe`."""
    summary: str
    """What came of it, in a sentence for each character."""
    note: str
    parts: list[EntryPart]
    undone: bool
    may_undo: bool
    secret: bool
    """Only GMs see it."""

    def sentences(self) -> list[str]:
        """The summary, a sentence at a time."""
        return _sentences(self.parts) or ([self.summary] if self.summary else [])


class TooManyPartsError(Exception):
    pass


def describe_entries(
    viewer: Viewer, entries: Iterable[Entry], *, only: Character | None = None, most_parts: int | None = None
) -> list[EntryDescription]:
    """Describe entries from `viewer.entries()` in a fixed number of queries. `only` picks a character."""
    entries = list(entries)
    numbers = {entry.target for entry in entries if entry.target}
    targets = (
        {entry.number: entry for entry in viewer.entries().filter(number__in=numbers)} if numbers else {}
    )
    everything = [*entries, *targets.values()]
    records = defaultdict(list)
    rows = Record.objects.filter(entry__in=[entry.pk for entry in everything]).defer(
        "injuries", "profile", "card"
    )
    rows = rows.filter(character=only) if only else rows
    found = sorted(rows[: most_parts + 1] if most_parts else rows, key=lambda record: record.pk)
    if most_parts and len(found) > most_parts:
        raise TooManyPartsError
    wanted = {record.character_id for record in found} | {
        each.actor_id for each in everything if each.actor_id
    }
    cast = Character.objects.only(*DESCRIBED_COLUMNS).in_bulk(wanted)
    for record in found:
        record.character = cast[record.character_id]
        records[record.entry_id].append(record)
    for entry in everything:
        entry.actor = cast.get(entry.actor_id)
    groups = _sharing_turns(viewer, everything)
    about = {number: _describe(viewer, entry, records[entry.pk], groups) for number, entry in targets.items()}
    return [
        _describe(viewer, entry, records[entry.pk], groups, about.get(entry.target or 0)) for entry in entries
    ]


def describe_entry(viewer: Viewer, entry: Entry, records: Sequence[Record]) -> EntryDescription:
    """Describe an entry whose records are already loaded."""
    if entry.target:
        return describe_entries(viewer, [entry])[0]
    return _describe(viewer, entry, records, _sharing_turns(viewer, [entry]))


def describe_log(character: Character, log: Log, *, since: int | None = None) -> EntryPart:
    """Describe a character's log in full. With `since`, a clock step's start, each fact says when."""
    facts = [FactLine(str(fact), fact.at, fact.working, fact.weight is Weight.ROUTINE) for fact in log.facts]
    sentence = _sentence(character.name, log, since)
    return EntryPart(
        character.public_id,
        character.name,
        sentence,
        log.hits,
        facts,
        convert(log.rolls, list[RollLine], from_attributes=True),
        log.more_facts,
        log.more_rolls,
    )


def whose_turn(viewer: Viewer, entry: Entry) -> str:
    """The fighter or group to whom this entry passed the turn, if the viewer can see them."""
    if not (entry.actor and viewer.sight(entry.actor)):
        return ""
    return group_name(_sharing_turns(viewer, [entry]).get(entry) or [entry.actor])


def _sharing_turns(viewer: Viewer, entries: Iterable[Entry]) -> dict[Entry, list[Character]]:
    """For each entry that passed the turn to a group, those of the group whom the viewer can see."""
    turns = (each for each in entries if each.kind == Kind.TURN and each.actor and each.play)
    fights = {each: convert(each.play, Play).fight for each in turns}
    groups = {entry: fight.up for entry, fight in fights.items() if fight and len(fight.up) > 1}
    if not groups:
        return {}
    numbers = {number for group in groups.values() for number in group}
    seen = {
        each.number: each for each in viewer.characters().filter(number__in=numbers).only("number", "name")
    }
    return {entry: [seen[each] for each in group if each in seen] for entry, group in groups.items()}


def _describe(
    viewer: Viewer,
    entry: Entry,
    records: Sequence[Record],
    groups: Mapping[Entry, list[Character]],
    target: EntryDescription | None = None,
) -> EntryDescription:
    parts = [_part(viewer, entry, record) for record in records if viewer.sees(record)]
    summary = " ".join(_sentences(parts))
    if entry.target:
        parts, summary = [], (target.summary or f"{target.headline}.") if target else ""
    return EntryDescription(
        id=entry.public_id,
        kind=entry.kind,
        author=entry.author,
        created=entry.created,
        clock=entry.clock,
        headline=_headline(viewer, entry, groups.get(entry)),
        summary=summary,
        note=viewer.note_of(entry),
        parts=parts,
        undone=entry.undone,
        may_undo=not entry.undone and viewer.may_undo(entry, records),
        secret=is_secret(entry, records),
    )


def is_secret(entry: Entry, records: Sequence[Record]) -> bool:
    """Whether only GMs see it."""
    all_secret = bool(records) and all(each.secret for each in records)
    return entry.audience == Audience.GM or (entry.audience == Audience.INVOLVED and all_secret)


def _sentences(parts: Sequence[EntryPart]) -> list[str]:
    """A sentence for each character. Those with the same short one share it: `A and B were added.`"""
    groups: dict[str | int, list[EntryPart]] = {}
    for place, part in enumerate(parts):
        if part.sentence:
            verb = _SHORT_SENTENCE.fullmatch(part.sentence.removeprefix(part.name))
            groups.setdefault(verb[1] if verb else place, []).append(part)
    return [
        f"{listed([part.name for part in group])} were {verb}." if len(group) > 1 else group[0].sentence
        for verb, group in groups.items()
    ]


def _headline(viewer: Viewer, entry: Entry, group: list[Character] | None) -> str:
    kind, actor = Kind(entry.kind), entry.actor
    name = viewer.name_of(actor) if actor else ""
    name = name[:1].upper() + name[1:]
    if kind is Kind.HIT:
        weapon = f" with {entry.text}" if known_weapon(viewer, entry) else ""
        return f"{name} attacked{weapon}" if actor else f"{entry.author} {_DEFAULT_TEXTS[kind]}{weapon}"
    if kind is Kind.TREATMENT and actor:
        return f"{name} gave treatment" + (f", and {entry.author} {entry.text}" if entry.text else "")
    if kind is Kind.TURN and actor and viewer.sight(actor):
        return f"{entry.author} {entry.text}: {group_name(group or [actor])}'s turn"
    if entry.target:
        return f"{entry.author} {'undid' if kind is Kind.UNDO else 'redid'} an entry"
    return f"{entry.author} {entry.text or _DEFAULT_TEXTS.get(kind, 'made a change')}"


def known_weapon(viewer: Viewer, entry: Entry) -> str:
    """An unseen attacker's weapon could give them away."""
    return entry.text if entry.kind == Kind.HIT and (not entry.actor or viewer.sight(entry.actor)) else ""


def known_log(viewer: Viewer, entry: Entry, record: Record) -> Log:
    """What the viewer may know of the record of a character whom they see in full."""
    log = viewer.log_of(record)
    if not _knows_the_attack(viewer, entry):
        _drop_attackers_numbers(log)
    return log


def state_word(record: Record) -> str:
    """`dead`, or for a thing `destroyed`."""
    return state_label(State(record.state), inanimate=bool(record.log.get("inanimate"))).lower()


def _part(viewer: Viewer, entry: Entry, record: Record) -> EntryPart:
    character = record.character
    if viewer.sight(character) is Sight.FULL:
        since = entry.clock - entry.elapsed if entry.elapsed > 1 else None
        return describe_log(character, known_log(viewer, entry, record), since=since)
    hit = "was hit, and " if record.log.get("hits") else ""
    return EntryPart(character.public_id, character.name, f"{character.name} {hit}is {state_word(record)}.")


def _knows_the_attack(viewer: Viewer, entry: Entry) -> bool:
    """Whether the viewer may see the attack's dice. An unnamed attacker is taken to be an NPC."""
    if viewer.is_gm:
        return True
    known = entry.actor and viewer.sight(entry.actor) is Sight.FULL
    return entry.kind == Kind.HIT and bool(known or entry.user_id == viewer.user.pk)


def _drop_attackers_numbers(log: Log) -> None:
    """Keep the damage, which the victim knows, and remove the attacker's numbers: their dice and HP."""
    if log.hits:
        log.rolls = [roll for roll in log.rolls if roll.kind != "damage"]
    for fact in log.facts:
        known = (line for line in fact.working if OF_STRIKER not in line)
        fact.working = tuple(_ATTACK_DICE.sub(r"\2 \1", line) for line in known)


def _sentence(name: str, log: Log, since: int | None) -> str:
    facts = [fact for fact in log.facts if fact.weight > Weight.ROUTINE] or (
        [] if since is not None else log.facts
    )
    if not facts:
        return ""
    tallies = [fact for fact in facts if fact.count is not None]
    events = [fact for fact in facts if fact.count is None]
    # A burst's like wounds are each worth telling.
    events = events if since is None else latest_of_each(events)
    kept = gravest(events)
    told = in_telling_order(tallies, kept)
    phrases = [
        phrase + (when(fact.at, since) if since is not None and fact.count is None else "")
        for phrase, fact in zip(naming_causes_once(told), told, strict=True)
    ]
    more = f", with {len(events) - len(kept)} more to tell" if len(events) > len(kept) else ""
    return f"{name} {listed(phrases)}{more}."
