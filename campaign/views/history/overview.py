"""The campaign at a glance."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.figures.steps import SIZE
from campaign.history.overview.reading import Overview, PartyMember, Span, read_overview
from campaign.views.history.reading import show
from campaign.views.lookups import campaign_view
from injuries.rules.summary import State

HEIGHTS = {state: SIZE * min(max(state, 0.1) / State.DYING, 1) for state in State}


@dataclass(frozen=True)
class Row:
    member: PartyMember
    bands: dict[int, str]
    """For each state, mildest first, the path of the times spent in it."""


@campaign_view("GET")
def overview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    read = read_overview(viewer)
    party, fallen = ([Row(each, _bands(read, each)) for each in some] for some in (read.party, read.fallen))
    context = {
        "overview": read,
        "party": party,
        "fallen": fallen,
        "charted": any(any(row.bands) for row in (*party, *fallen)),
        "marks": "".join(f"M{_across(read, at)} 0V{SIZE}" for at in read.session_starts if at > read.began),
        "states": list(State),
    }
    return show(request, viewer, "overview.html", context)


def _bands(read: Overview, member: PartyMember) -> dict[int, str]:
    """The worse the state, the taller its band. Death is one stroke, with nothing after it."""
    line = member.figures.line if member.figures and read.clock > read.began else []
    paths: dict[int, str] = defaultdict(str)
    for span, following in pairwise([*line, Span(read.clock, "")]):
        state = State[span.state.upper()]
        left, right = _across(read, span.at), _across(read, span.at if state is State.DEAD else following.at)
        paths[state.value] += f"M{left} {SIZE}V{SIZE - HEIGHTS[state]:g}H{right}V{SIZE}Z"
    return dict(sorted(paths.items()))


def _across(read: Overview, moment: int) -> float:
    return round(SIZE * (moment - read.began) / max(read.clock - read.began, 1), 2)
