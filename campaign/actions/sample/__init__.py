"""A campaign to look around in, made by playing real actions."""

from datetime import UTC, tzinfo

from campaign.access import Viewer
from campaign.actions.arrivals import create_unseen
from campaign.actions.sample.dates import backdate
from campaign.actions.sample.story import play_story
from campaign.actions.sample.table import Table
from campaign.actions.write import Submission
from campaign.inputs.base import require_modest
from campaign.models import Campaign, User


def create_sample(user: User, submission: Submission, zone: tzinfo = UTC) -> Viewer:
    """Its sessions fall on evenings in `zone`."""

    def fill(campaign: Campaign) -> None:
        play_story(Table(Viewer(user, campaign, is_gm=True)))
        backdate(campaign, zone)
        campaign.refresh_from_db()

    require_modest(submission.data)
    return create_unseen(user, submission, submission.digest("sample"), fill)
