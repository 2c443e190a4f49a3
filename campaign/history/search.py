"""Text search. It matches descriptions, not rows, so nothing hidden from the viewer can be found."""

import json
import re

from django.db.models import OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import IsNull

from campaign.history.descriptions import STOCK_WORDS, EntryDescription
from campaign.history.selection import Selection
from campaign.models import Entry, Record
from injuries.rules.typed import straighten

MOST_TERMS = 3


def candidates(selection: Selection) -> QuerySet[Entry]:
    """Narrow the search in SQL to every entry that `matches` would accept, and few others."""
    entries, terms = selection.entries(), _terms(selection.words)
    names = list(selection.viewer.campaign.characters.values_list("pk", "name")) if terms else []
    records = Record.objects.filter(entry=OuterRef("pk")).alias(words=Cast("log", TextField()))
    for term in terms:
        pattern = _in_any_case(term)
        named = [pk for pk, name in names if term in name.lower()]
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


def _terms(words: tuple[str, ...]) -> list[str]:
    """The longest runs of letters. Numbers are left out, since some are computed and not stored."""
    runs = {run for word in words for run in re.findall(r"[^\W\d_]+", word) if run not in STOCK_WORDS}
    return sorted(runs, key=len, reverse=True)[:MOST_TERMS]


def _in_any_case(letters: str) -> str:
    """A pattern that spells each form out: SQLite folds case only in ASCII, and its JSON escapes the rest."""
    cases = ({letter, letter.upper()} for letter in letters)
    forms = (each | {json.dumps(form).strip('"') for form in each} for each in cases)
    return "".join(f"({'|'.join(map(re.escape, sorted(each)))})" for each in forms)
