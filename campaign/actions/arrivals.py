"""Making a campaign in many short transactions, so that other tables can play meanwhile."""

from collections.abc import Callable

from django.utils import timezone

from campaign.access import Viewer, viewer_of
from campaign.actions.purge import discard, discard_abandoned
from campaign.actions.transactions import writing
from campaign.actions.write import Submission, earlier_attempt
from campaign.models import Campaign, Member, User


def create_unseen(
    user: User, submission: Submission, digest: str, fill: Callable[[Campaign], object]
) -> Viewer:
    """Make a campaign and `fill` it, once for each idempotency key.

    The GM becomes a member last, so nobody sees it until it is whole. It is saved as `fill` leaves it.
    """
    if entry := earlier_attempt(user, submission, digest):
        return viewer_of(user, entry.campaign.public_id)
    discard_abandoned()
    with writing():
        campaign = Campaign.objects.create(arriving_since=timezone.now())
    whole = None
    try:
        fill(campaign)
        whole = _publish(campaign, user, submission, digest)
    finally:
        if whole != campaign:
            discard(campaign)
    return viewer_of(user, whole.public_id)


def _publish(campaign: Campaign, user: User, submission: Submission, digest: str) -> Campaign:
    """Make the user its GM. If a retry of this request has finished first, return that campaign instead."""
    with writing():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if entry := earlier_attempt(user, submission, digest):
            return entry.campaign
        campaign.arriving_since = None
        campaign.save()
        campaign.members.create(user=user, role=Member.Role.GM)
        if submission.key:
            campaign.entries.filter(number=1).update(user=user, key=submission.key, digest=digest)
    return campaign
