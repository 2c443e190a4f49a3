"""The one write path: lock the campaign, run the action, write one entry, commit, wake open pages."""

import hashlib
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import msgspec
from django.db import Error as DatabaseFailure
from django.db import connection, transaction
from django.db.models import F, Model, QuerySet
from django.http import Http404

from campaign.access import Viewer
from campaign.actions.aftermath import follow_through
from campaign.actions.change import Change
from campaign.actions.errors import Conflict, WriteFailed
from campaign.inputs.base import invalid
from campaign.live import notify
from campaign.models import Campaign, Character, Entry, Kind, Record, User
from campaign.models.campaign import DICE
from campaign.roster import open_cases
from injuries.prepared import prepared
from injuries.rules.case import Case
from injuries.rules.dice import Dice
from injuries.rules.errors import RuleError

P = ParamSpec("P")

LONGEST_KEY = 200

logger = logging.getLogger(__name__)
# SQLite has one writer, and makes the others poll for their turn. Queuing here is quicker and fair.
_sqlite_writer = threading.RLock()


@dataclass(frozen=True)
class Submission:
    """What a user sent."""

    data: Any = field(default_factory=dict)
    key: str = ""
    """The idempotency key. A retry with the same one applies once."""
    form: bool = False
    """It comes from a page, where every value is text."""
    preview: bool = False
    dice: Dice = DICE
    seen: str = ""
    """What the page showed: a fingerprint for `Change.require_seen`, or for a hit the newest entry."""
    retry: bool = False
    """A page has sent it before, and had no reply."""
    settle: Callable[[Viewer], Any] | None = None
    """Gives the input in place of `data`, where that depends on what is saved. It runs under the lock."""

    def digest(self, *about: object) -> str:
        targets = [each.pk if isinstance(each, Model) else each for each in about]
        return hashlib.sha256(msgspec.json.encode([targets, self.data], order="sorted")).hexdigest()


@dataclass(frozen=True)
class Result:
    viewer: Viewer
    """Holds the campaign as it is now."""
    entry: Entry | None
    """None for a preview."""
    cases: dict[Character, Case[Any]]
    """The characters that it was about, as they are now. Filter them for the viewer."""
    records: Sequence[Record]
    reply: dict[str, Any]
    """What else the action has to say, such as why the clock halted."""


Action = Callable[Concatenate[Viewer, Submission, P], Result]


def writes(kind: Kind) -> Callable[[Callable[Concatenate[Change, P], None]], Action[P]]:
    """Turn `def act(change, ...)` into `act(viewer, submission, ...)`, which takes the write path."""

    def decorate(act: Callable[Concatenate[Change, P], None]) -> Action[P]:
        @wraps(act)
        def action(viewer: Viewer, submission: Submission, /, *args: P.args, **kwargs: P.kwargs) -> Result:
            def run(viewer: Viewer) -> Change:
                change = Change(
                    viewer,
                    kind,
                    submission.settle(viewer) if submission.settle else submission.data,
                    dice=submission.dice,
                    form=submission.form,
                    preview=submission.preview,
                    seen=submission.seen,
                    retry=submission.retry,
                )
                with rule_errors_as_bad_input():
                    act(change, *args, **kwargs)
                return change

            if submission.preview:
                change = run(viewer)
                return Result(
                    viewer,
                    None,
                    {each: change.case(each) for each in change.involved()},
                    (),
                    change.entry.reply,
                )
            digest = submission.digest(act.__name__, viewer.campaign, *args, *kwargs.values())
            with writing():
                return _write(_lock(viewer), submission, digest, run, kind)

        return action

    return decorate


@contextmanager
def writing() -> Iterator[None]:
    """A transaction in which everything is saved, or nothing is."""
    try:
        with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
            yield
    except DatabaseFailure as failure:
        logger.exception("A write failed")
        raise WriteFailed from failure


@contextmanager
def rule_errors_as_bad_input() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise invalid(str(error), error.field) from None


def earlier_attempt(user: User, submission: Submission, digest: str) -> Entry | None:
    """The entry that this very request has made already, if it is a retry."""
    if len(submission.key) > LONGEST_KEY or not submission.key.isprintable():
        raise invalid(f"An idempotency key is at most {LONGEST_KEY} printable characters.", "Idempotency-Key")
    if not submission.key:
        return None
    for entry in _keyed(user.pk, submission.key):
        if entry.digest != digest:
            raise Conflict("That idempotency key has been used for a different request.")
        return entry
    return None


def _lock(viewer: Viewer) -> Viewer:
    """Hold the campaign until the commit, and read it afresh. Its new version numbers the entry."""
    if not Campaign.objects.filter(pk=viewer.campaign.pk).update(version=F("version") + 1):
        raise Http404
    return Viewer(viewer.user, _campaign(viewer.campaign.pk)[0], viewer.is_gm)


@prepared
def _campaign(pk: Any) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk)


@prepared
def _keyed(user: Any, key: Any) -> QuerySet[Entry]:
    return Entry.objects.filter(user_id=user, key=key)


def _write(
    viewer: Viewer, submission: Submission, digest: str, run: Callable[[Viewer], Change], kind: Kind
) -> Result:
    campaign = viewer.campaign
    if entry := earlier_attempt(viewer.user, submission, digest):
        records = list(entry.records.select_related("character__owner").order_by("pk"))
        characters = [record.character for record in records]
        return Result(viewer, entry, open_cases(campaign, characters), records, entry.reply)
    if campaign.archived and kind not in (Kind.SETTINGS, Kind.PEOPLE):
        raise Conflict("This campaign is archived. The GM can bring it back in its settings.")
    change = run(viewer)
    follow_through(change)
    change.entry.key, change.entry.digest = submission.key or None, digest if submission.key else ""
    records = change.save()
    notify(campaign.pk)
    cases = {record.character: change.case(record.character) for record in records}
    return Result(viewer, change.entry, cases, records, change.entry.reply)
