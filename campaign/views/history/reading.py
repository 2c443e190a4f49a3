"""What the history's pages share: the reader's time zone, and filters from the address."""

from datetime import UTC, tzinfo
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from campaign.access import Viewer
from campaign.actions.seen import fingerprint
from campaign.inputs.base import Input
from campaign.inputs.history import zone_named

ZONE_COOKIE = "woundbook_zone"


def reader_zone(request: HttpRequest) -> tzinfo:
    """The browser's time zone, which static/js/zone.js leaves in a cookie."""
    return zone_named(request.COOKIES.get(ZONE_COOKIE, "UTC")) or UTC


def query(request: HttpRequest, declaration: type[Input]) -> dict[str, Any]:
    """Unlike the API, a page ignores unknown parameters: chat programs add their own to a shared link."""
    fields = declaration().fields
    return declaration.read({name: value for name, value in request.GET.items() if name in fields}, form=True)


def show(
    request: HttpRequest, viewer: Viewer, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    zone = reader_zone(request)
    with timezone.override(zone):
        shared = {"viewer": viewer, "campaign": viewer.campaign, "zone": zone, "tab": "history"}
        shared["session_seen"] = fingerprint(viewer.campaign.session_id)
        return render(request, f"history/{template}", shared | context, status=status)
