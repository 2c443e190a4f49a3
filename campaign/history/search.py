"""Text search. It matches descriptions, not rows, so nothing hidden from the viewer can be found.

Plain words may be anywhere in an entry. A search that names a topic (see `vocabulary`) is for something that
befell somebody: its other words say who, where or with what. It also finds the blow that this came of.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from django.db.models import OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import IsNull

from campaign.access import Sight
from campaign.history.causes import name_causes
from campaign.history.descriptions import STOCK_WORDS, EntryDescription, FactLine
from campaign.history.selection import Selection
from campaign.history.snapshots import standing
from campaign.history.vocabulary import Term, says
from campaign.models import Character, Entry, Kind, Record
from injuries.rules.causes import Agent
from injuries.rules.facts import Fact
from injuries.rules.overview import state_label
from injuries.rules.summary import State
from injuries.rules.typed import straighten

MOST_TERMS = 3
LONGEST_OWED = 500
"""A record is filed under the earliest blow that it follows. That is looked for this many entries back."""
_CHARACTER = [f"character__{name}" for name in ("name", "owner_id", "npc", "hidden", "status")]


def candidates(selection: Selection) -> QuerySet[Entry]:
    """Narrow the search in SQL to every entry that `finds` would accept, and few others."""
    if not selection.words:
        return selection.entries()
    names = [
        (pk, _folded(name)) for pk, name in selection.viewer.campaign.characters.values_list("pk", "name")
    ]
    topics = [_may_tell_of(term, names) for term in _topics(selection.words)]
    runs = [_may_hold(run, names) for run in _longest_runs(selection.words)]
    if not (tests := [*topics, *runs][:MOST_TERMS]):
        return selection.entries()
    return selection.entries().filter(Q(*tests) | Q(target__isnull=False) | Q(public_id__in=selection.blows))


def finds(selection: Selection, described: EntryDescription) -> bool:
    return described.id in selection.blows or matches(described, selection.words)


def matches(described: EntryDescription, words: tuple[Term, ...]) -> bool:
    """Whether the entry itself says so."""
    if not words:
        return True
    if _topics(words):
        return _tells_of(described, words)
    texts = [described.author, described.headline, described.summary, described.note]
    for part in described.parts:
        texts += [part.name, *part.lines()]
    text = _folded(*texts)
    return all(term.typed in text for term in words)


def with_blows(selection: Selection) -> Selection:
    """Add the hits whose rolls, made in later entries, led to what is sought."""
    viewer, topics = selection.viewer, _topics(selection.words)
    if not topics or selection.kind not in ("", Kind.HIT):
        return selection
    late = _logs(standing(viewer.records())).filter(
        _has_a_clue(topics[0]),
        character__in=[selection.character] if selection.character else viewer.characters(),
        follows__range=(selection.first - LONGEST_OWED, selection.last),
    )
    outcomes: dict[tuple[Agent, Character], list[Fact]] = defaultdict(list)
    for record in late.select_related("character").only("log", *_CHARACTER):
        if viewer.sight(record.character) is Sight.FULL:
            for fact in viewer.log_of(record).facts:
                if fact.follows and any(topic.is_told_by(fact.text, fact.working) for topic in topics):
                    outcomes[Agent(fact.follows), record.character].append(fact)
    causes = name_causes(viewer, {agent for agent, _ in outcomes}) if outcomes else {}
    blows = frozenset(
        cause.entry
        for (agent, character), facts in outcomes.items()
        if (cause := causes[agent]).entry
        and _befell(selection.words, facts, _folded(character.name, cause.attacker, cause.weapon))
    )
    return replace(selection, blows=blows)


def _tells_of(described: EntryDescription, words: tuple[Term, ...]) -> bool:
    heading = _folded(described.author, described.headline, described.note)
    if not described.parts:
        # An undo has only the summary of what it undid.
        return _befell(words, [Fact(each, 0) for each in described.summary.split(". ")], heading)
    return any(
        _befell(
            words,
            part.facts or [Fact(part.sentence.removeprefix(part.name), 0)],
            _folded(heading, part.name, *((hit.location or "").replace("_", " ") for hit in part.hits)),
        )
        for part in described.parts
    )


def _befell(words: tuple[Term, ...], facts: Sequence[Fact | FactLine], context: str) -> bool:
    """Whether each topic is told of, and each other word is in the same facts or their context.

    That is names and notes, where only what was typed counts: a sword called Venom has poisoned nobody.
    """
    texts = [context]
    for topic in _topics(words):
        told = [fact.text for fact in facts if topic.is_told_by(fact.text, fact.working)]
        if not (told or says(context, topic.typed)):
            return False
        texts += told
    text = _folded(*texts)
    return all(says(text, term.typed) for term in words if not term.topic)


def _topics(words: tuple[Term, ...]) -> list[Term]:
    return [term for term in words if term.topic]


def _folded(*texts: str) -> str:
    return straighten("\n".join(texts)).lower()


def _may_tell_of(topic: Term, names: Iterable[tuple[int, str]]) -> Q:
    named = [pk for pk, name in names if says(name, topic.typed)]
    # Whoever sees only a character's state is told "is dead", which is in no log.
    labels = [(state, state_label(state, inanimate=thing)) for state in State for thing in (False, True)]
    states = [state for state, label in labels if topic.is_told_by(f"is {label}")]
    return (
        Q(author__icontains=topic.typed)
        | Q(text__icontains=topic.typed)
        | Q(note__icontains=topic.typed)
        | Q(actor__in=named)
        | _has_record(Q(character__in=named) | Q(overt=True, state__in=states) | _has_a_clue(topic))
    )


def _may_hold(letters: str, names: Iterable[tuple[int, str]]) -> Q:
    pattern, named = _in_any_case(letters), [pk for pk, name in names if letters in name]
    return (
        Q(author__regex=pattern)
        | Q(text__regex=pattern)
        | Q(note__regex=pattern)
        | Q(actor__in=named)
        | _has_record(Q(character__in=named) | Q(words__regex=pattern))
    )


def _has_a_clue(topic: Term) -> Q:
    return reduce(or_, (Q(words__icontains=each) for each in topic.clues))


def _has_record(test: Q) -> Q:
    # Not EXISTS, which PostgreSQL would answer by hashing every record that there is.
    found = _logs(Record.objects.filter(entry=OuterRef("pk"))).filter(test).values("number")[:1]
    return Q(IsNull(Subquery(found), False))


def _logs(records: QuerySet[Record]) -> QuerySet[Record]:
    return records.alias(words=Cast("log", TextField()))


def _longest_runs(words: tuple[Term, ...]) -> list[str]:
    """Runs of letters. Numbers are left out, since some are computed and not stored."""
    plain = (term.typed for term in words if not term.topic)
    runs = {run for word in plain for run in re.findall(r"[^\W\d_]+", word) if run not in STOCK_WORDS}
    return sorted(runs, key=len, reverse=True)


def _in_any_case(letters: str) -> str:
    """A pattern that spells each form out: SQLite folds case only in ASCII, and its JSON escapes the rest."""
    cases = ({letter, letter.upper()} for letter in letters)
    forms = (each | {json.dumps(form).strip('"') for form in each} for each in cases)
    return "".join(f"({'|'.join(map(re.escape, sorted(each)))})" for each in forms)
