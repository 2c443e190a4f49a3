"""Treatments under way, as the sheets of the patient and of the healer show them."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.treatments import stop_treatment
from campaign.models import Character
from campaign.roster import open_cases
from campaign.views.replies import reply
from campaign.views.submissions import submission
from campaign.views.table.rolls import Ask, ask_of
from injuries.rules.case import Case
from injuries.rules.duration import spoken
from injuries.rules.state import Due
from injuries.services import treated_by


@dataclass(frozen=True)
class Work:
    id: str
    title: str
    patient: Character
    healer: Character | None
    left: str
    """The time still to go. Empty once only the roll is left."""
    may_stop: bool
    take_over_url: str


def work_on(viewer: Viewer, patient: Character, case: Case[Any], now: int) -> list[Work]:
    return [_work(viewer, patient, case, due, now) for due in viewer.under_way(patient, case)]


def work_by(viewer: Viewer, healer: Character, now: int) -> tuple[list[Work], list[Ask]]:
    """What the viewer's character is doing for others, and the rolls that they owe for it."""
    if not (healer.is_active and viewer.controls(healer)):
        return [], []
    patients = viewer.characters().active().filter(treated_by([healer.number]))
    work, asks = [], []
    for patient, case in open_cases(
        viewer.campaign, patients.exclude(pk=healer.pk).order_by("number")
    ).items():
        work += [
            _work(viewer, patient, case, due, now)
            for due in viewer.under_way(patient, case)
            if due.healer == healer.number
        ]
        asks += [
            ask_of(viewer, patient, case, due)
            for due in viewer.to_answer(patient, case)
            if due.healer == healer.number
        ]
    return work, asks


def _work(viewer: Viewer, patient: Character, case: Case[Any], due: Due[Any], now: int) -> Work:
    event, url = due.event, ""
    kind = case.ruleset.action_kinds.get(event.key())
    if kind and viewer.may_take_over(kind, patient, due):
        query = {"about": patient.id_of(event.subject)} if event.subject else None
        url = reverse("action", args=[patient.public_id, event.key()], query=query)
    return Work(
        patient.id_of(due.number),
        event.title(),
        patient,
        viewer.healer_of(due),
        spoken(max(due.at - now, 1)) if due.at > case.now else "",
        viewer.may_stop(patient, due),
        url,
    )


@require_POST
def stop(request: HttpRequest, treatment_id: str) -> HttpResponse:
    viewer, character, number = access.roll_of(signed_in_user(request), treatment_id)
    stop_treatment(viewer, submission(request), character, number)
    return reply(request, viewer)
