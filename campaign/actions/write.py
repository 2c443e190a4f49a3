"""The one write path: run the action, write one entry, commit, wake open pages.

The campaign's version is its lock. On SQLite, where a lock holds up the whole site, an action is worked out
first, and saved only if the version is still the one that it read.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

import msgspec
from django.db.models import F, Model
from django.http import Http404

from campaign.access import Viewer
from campaign.accounts.throttle import WRITES
from campaign.actions.capacity import require_capacity
from campaign.actions.change import Change
from campaign.actions.consequences import apply_consequences
from campaign.actions.errors import Conflict
from campaign.actions.transactions import campaign_lock, has_one_writer, read_only, writing
from campaign.inputs.base import invalid, require_modest
from campaign.live import notify
from campaign.models import Campaign, Character, Entry, Kind, Record, User
from campaign.models.campaign import DICE
from campaign.roster import open_cases
from injuries.rules.case import Case
from injuries.rules.clock import MOST_EVENTS
from injuries.rules.dice import Dice
from injuries.rules.errors import RuleError

P = ParamSpec("P")

LONGEST_KEY = 200
MOST_EVENTS_UNDER_LOCK = 500
TRIES_BEFORE_LOCKING = 2
BYTES_TO_A_WRITE = 5000
"""For the account's allowance, a change counts once more for each so much that it stores."""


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
    """Gives the input in place of `data`, where that depends on what is saved. It is part of the write."""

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


def writes(
    kind: Kind, *, under_lock: bool = False
) -> Callable[[Callable[Concatenate[Change, P], None]], Action[P]]:
    """Turn `def act(change, ...)` into `act(viewer, submission, ...)`, which takes the write path.

    An action changes things in memory. One that saves rows itself runs `under_lock`, and must be brief.
    """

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
                change.world.most_work = MOST_EVENTS_UNDER_LOCK if under_lock else MOST_EVENTS
                with rule_errors_as_bad_input():
                    act(change, *args, **kwargs)
                require_capacity(change)
                return change

            require_modest(submission.data)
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
            return _write(viewer, partial(_work_out, submission, digest, run, kind), under_lock=under_lock)

        return action

    return decorate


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
    entry = Entry.objects.filter(user=user, key=submission.key).first()
    if entry and entry.digest != digest:
        raise Conflict("That idempotency key has been used for a different request.")
    return entry


def require_open(campaign: Campaign) -> None:
    if campaign.archived:
        raise Conflict("This campaign is archived. The GM can bring it back in its settings.")


def _write(viewer: Viewer, work_out: Callable[[Viewer], Change | Result], *, under_lock: bool) -> Result:
    campaign = Campaign.objects.filter(pk=viewer.campaign.pk)
    with campaign_lock(viewer.campaign.pk):
        # Only another process can make a try fail.
        for _ in range(TRIES_BEFORE_LOCKING if has_one_writer() and not under_lock else 0):
            with read_only():
                viewer = _afresh(viewer)
                version = viewer.campaign.version
                viewer.campaign.version += 1
                outcome = work_out(viewer)
            with writing():
                if campaign.filter(version=version).update(version=version + 1):
                    return _save(outcome)
        with writing():
            campaign.update(version=F("version") + 1)
            return _save(work_out(_afresh(viewer)))


def _afresh(viewer: Viewer) -> Viewer:
    campaign = Campaign.objects.filter(pk=viewer.campaign.pk, arriving_since=None).first()
    if campaign is None:
        raise Http404
    return Viewer(viewer.user, campaign, viewer.is_gm)


def _work_out(
    submission: Submission, digest: str, run: Callable[[Viewer], Change], kind: Kind, viewer: Viewer
) -> Change | Result:
    """The change to save or, for a retry, what came of the first attempt."""
    campaign = viewer.campaign
    if entry := earlier_attempt(viewer.user, submission, digest):
        records = list(entry.records.select_related("character__owner").order_by("pk"))
        characters = [record.character for record in records]
        return Result(viewer, entry, open_cases(campaign, characters), records, entry.reply)
    if kind not in (Kind.SETTINGS, Kind.PEOPLE):
        require_open(campaign)
    change = run(viewer)
    apply_consequences(change)
    _offer_to_go_on(change)
    change.entry.key, change.entry.digest = submission.key or None, digest if submission.key else ""
    change.finish()
    return change


def _offer_to_go_on(change: Change) -> None:
    if case := next((each for each in change.cases(change.in_play()) if each.cut_short), None):
        case.alarm("still had rolls to make when this was as much as one change can hold (Roll all goes on)")
        change.entry.reply |= {"unfinished": True}


def _save(change: Change | Result) -> Result:
    if isinstance(change, Result):
        return change
    WRITES.spend(change.viewer.user, 1 + change.size // BYTES_TO_A_WRITE)
    change.save()
    notify(change.campaign.pk)
    cases = {record.character: change.case(record.character) for record in change.records}
    return Result(change.viewer, change.entry, cases, change.records, change.entry.reply)
