"""The one write path: run the action, write one entry, commit, wake open pages.

The campaign's version is its lock. On SQLite, where a lock holds up the whole site, an action is worked out
first, and saved only if the version is still the one that it read.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, get_type_hints

import msgspec
from django.db.models import F

from campaign.access import Viewer, first_or_404
from campaign.accounts.throttle import WRITES
from campaign.actions.capacity import require_capacity
from campaign.actions.change import Change, Submission
from campaign.actions.consequences import apply_consequences
from campaign.actions.errors import Conflict
from campaign.actions.transactions import campaign_lock, has_one_writer, read_only, writing
from campaign.inputs.base import invalid, require_modest
from campaign.live import notify
from campaign.models import Campaign, Character, Entry, Kind, Record, User
from campaign.roster import open_cases
from injuries.rules.case import Case
from injuries.rules.clock import MOST_EVENTS
from injuries.rules.errors import RuleError

__all__ = ["Result", "Submission", "earlier_attempt", "read_reply", "replay", "require_open", "writes"]

P = ParamSpec("P")
R = TypeVar("R")

UNFINISHED = "unfinished"
LONGEST_KEY = 200
MOST_EVENTS_UNDER_LOCK = 500
TRIES_BEFORE_LOCKING = 2
BYTES_TO_A_WRITE = 5000
"""A change counts once more against the account's allowance for each this many bytes that it stores."""


@dataclass(frozen=True)
class Result(Generic[R]):
    viewer: Viewer
    """Holds the campaign as it is now."""
    entry: Entry | None
    """None for a preview."""
    cases: dict[Character, Case[Any]]
    """The characters that it was about, as they are now. Filter them for the viewer."""
    records: Sequence[Record]
    reply: R
    """What the action returned, such as why the clock halted."""
    unfinished: bool = False
    """It reached the bound on its work, and left rolls owed that the app was to make."""


Action = Callable[Concatenate[Viewer, Submission, P], Result[R]]


def writes(
    kind: Kind, *, under_lock: bool = False
) -> Callable[[Callable[Concatenate[Change, P], R]], Action[P, R]]:
    """Turn `def act(change, ...)` into `act(viewer, submission, ...)`, which takes the write path.

    An action changes things in memory. One that saves rows itself runs `under_lock`, and must be brief.
    It returns a struct or None, which is stored for a retry and read back as its annotated return type.
    """

    def decorate(act: Callable[Concatenate[Change, P], R]) -> Action[P, R]:
        reply_type = get_type_hints(act)["return"]

        @wraps(act)
        def action(viewer: Viewer, submission: Submission, /, *args: P.args, **kwargs: P.kwargs) -> Result[R]:
            def run(viewer: Viewer) -> tuple[Change, R]:
                change = Change(viewer, kind, submission)
                change.world.most_work = MOST_EVENTS_UNDER_LOCK if under_lock else MOST_EVENTS
                try:
                    reply = act(change, *args, **kwargs)
                except RuleError as error:
                    raise invalid(str(error), error.field) from None
                require_capacity(change)
                return change, reply

            def work_out(viewer: Viewer) -> tuple[Change | None, Result[R]]:
                if entry := earlier_attempt(viewer.user, submission, digest):
                    return None, replay(viewer, entry, reply_type)
                if kind not in (Kind.SETTINGS, Kind.PEOPLE):
                    require_open(viewer.campaign)
                change, reply = run(viewer)
                if submission.key:
                    change.entry.key, change.entry.digest = submission.key, digest
                return change, _finish(change, reply)

            require_modest(submission.data)
            if submission.preview:
                change, reply = run(viewer)
                return Result(viewer, None, change.involved(), (), reply)
            digest = submission.digest(act.__name__, viewer.campaign, *args, *kwargs.values())
            return _write(viewer, work_out, under_lock=under_lock)

        return action

    return decorate


def read_reply(stored: dict[str, Any], reply_type: Any) -> Any:
    """What an action returned, from its entry's `reply`."""
    return msgspec.convert({key: stored[key] for key in stored if key != UNFINISHED} or None, reply_type)


def earlier_attempt(user: User, submission: Submission, digest: str) -> Entry | None:
    """The entry that this very request has made already, if it is a retry."""
    if len(submission.key) > LONGEST_KEY or not submission.key.isprintable():
        raise invalid(f"An idempotency key is at most {LONGEST_KEY} printable characters.", "Idempotency-Key")
    if not submission.key:
        return None
    earlier = Entry.objects.filter(user=user, key=submission.key)
    entry = earlier.first() if earlier.exists() else None
    if entry and entry.digest != digest:
        raise Conflict("That idempotency key has been used for a different request.")
    return entry


def require_open(campaign: Campaign) -> None:
    if campaign.archived:
        raise Conflict("This campaign is archived. The GM can bring it back in its settings.")


def _write(
    viewer: Viewer, work_out: Callable[[Viewer], tuple[Change | None, Result[R]]], *, under_lock: bool
) -> Result[R]:
    """`work_out` gives the change to save, which is None for a retry, and its result."""
    campaign = Campaign.objects.filter(pk=viewer.campaign.pk)
    with campaign_lock(viewer.campaign.pk):
        # Only another process can make a try fail.
        for _ in range(TRIES_BEFORE_LOCKING if has_one_writer() and not under_lock else 0):
            with read_only():
                viewer = _reloaded(viewer)
                version = viewer.campaign.version
                viewer.campaign.version += 1
                outcome = work_out(viewer)
            with writing():
                if campaign.filter(version=version).update(version=version + 1):
                    return _save(*outcome)
        with writing():
            campaign.update(version=F("version") + 1)
            return _save(*work_out(_reloaded(viewer)))


def _reloaded(viewer: Viewer) -> Viewer:
    """A campaign is gone if its deletion has begun since it was looked up, which sets `arriving_since`."""
    known = viewer.campaign
    campaign = first_or_404(Campaign.objects.filter(pk=known.pk, arriving_since=known.arriving_since))
    return Viewer(viewer.user, campaign, viewer.is_gm)


def replay(viewer: Viewer, entry: Entry, reply_type: Any) -> Result[Any]:
    """The result of an earlier attempt, for its retry."""
    records = list(entry.records.select_related("character__owner").order_by("pk"))
    cases = open_cases(viewer.campaign, [record.character for record in records])
    reply = read_reply(entry.reply, reply_type)
    return Result(viewer, entry, cases, records, reply, UNFINISHED in entry.reply)


def _finish(change: Change, reply: R) -> Result[R]:
    apply_consequences(change)
    change.entry.reply = msgspec.to_builtins(reply) or {}
    if case := next((each for each in change.cases(change.in_play()) if each.cut_short), None):
        case.alarm("still had rolls to make when this was as much as one change can hold (Roll all goes on)")
        change.entry.reply[UNFINISHED] = True
    change.finish()
    cases = {record.character: change.case(record.character) for record in change.records}
    return Result(change.viewer, change.entry, cases, change.records, reply, unfinished=case is not None)


def _save(change: Change | None, result: Result[R]) -> Result[R]:
    if change:
        WRITES.spend(change.viewer.user, 1 + change.size // BYTES_TO_A_WRITE)
        change.save()
        notify(change.campaign.pk)
    return result
