"""Searching for words. Only an entry as it is described can match, so nothing hidden can be found."""

import json
import re

from django.db.models import OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import IsNull

from campaign.history.descriptions import STOCK_WORDS, EntryDescription
from campaign.history.selection import Selection
from campaign.models import Entry, Record
from injuries.rules.typed import straighten

MOST_CLUES = 3


def candidates(selection: Selection) -> QuerySet[Entry]:
    """Every entry that `matches` would accept, and few others, which saves telling them all."""
    entries, clues = selection.entries(), _clues(selection.words)
    names = list(selection.viewer.campaign.characters.values_list("pk", "name")) if clues else []
    records = Record.objects.filter(entry=OuterRef("pk")).alias(words=Cast("log", TextField()))
    for clue in clues:
        pattern = _in_any_case(clue)
        named = [pk for pk, name in names if clue in name.lower()]
        # Not EXISTS, which PostgreSQL would answer by hashing every record that there is.
        found = records.filter(Q(character__in=named) | Q(words__regex=pattern)).values("number")[:1]
        entries = entries.filter(
            Q(author__regex=pattern)
            | Q(text__regex=pattern)
            | Q(note__regex=pattern)
            | Q(actor__in=named)
            | Q(target__isnull=False)
            | Q(IsNull(Subquery(found), False))
        )
    return entries


def matches(described: EntryDescription, words: tuple[str, ...]) -> bool:
    if not words:
        return True
    texts = [described.author, described.headline, described.summary, described.note]
    for part in described.parts:
        texts += [part.name, *part.lines()]
    text = straighten("\n".join(texts)).lower()
    return all(word in text for word in words)


def _clues(words: tuple[str, ...]) -> list[str]:
    """The longest runs of letters. Numbers make poor clues, since telling works some of them out."""
    runs = {run for word in words for run in re.findall(r"[^\W\d_]+", word) if run not in STOCK_WORDS}
    return sorted(runs, key=len, reverse=True)[:MOST_CLUES]


def _in_any_case(letters: str) -> str:
    """A pattern that spells each form out: SQLite folds case only in ASCII, and its JSON escapes the rest."""
    cases = ({letter, letter.upper()} for letter in letters)
    forms = (each | {json.dumps(form).strip('"') for form in each} for each in cases)
    return "".join(f"({'|'.join(map(re.escape, sorted(each)))})" for each in forms)
