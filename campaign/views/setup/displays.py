"""The GM's page of links for shared screens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import Viewer
from campaign.actions import displays as actions
from campaign.views.links import shared_link
from campaign.views.lookups import campaign_view
from campaign.views.submissions import submission


@campaign_view()
def displays(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        actions.add_display(viewer, submission(request))
        return redirect("displays", viewer.campaign.public_id)
    newest_first = viewer.displays().order_by("-pk")
    links = [(each, shared_link(request, each.get_absolute_url())) for each in newest_first]
    return render(request, "setup/displays.html", {"viewer": viewer, "links": links, "tab": "people"})


@campaign_view("POST")
def revoke(request: HttpRequest, viewer: Viewer, display_id: str) -> HttpResponse:
    actions.revoke_display(viewer, submission(request), display_id)
    messages.success(request, "That link no longer works, and any screen that showed it has closed.")
    return redirect("displays", viewer.campaign.public_id)
