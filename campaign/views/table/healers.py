"""Treatments under way, as the sheets of the patient and of the healer show them."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign import access
from campaign.access import Viewer
from campaign.accounts.sessions import signed_in_user
from campaign.actions.treatments import stop_treatment
from campaign.models import Character
from campaign.readmodel.characters import read_character
from campaign.readmodel.items import VisibleRoll, VisibleTreatment
from campaign.roster import open_cases
from campaign.views.replies import reply
from campaign.views.submissions import submission
from injuries.models import DueRoll


def treatments_by(
    viewer: Viewer, healer: Character, now: int
) -> tuple[list[VisibleTreatment], list[VisibleRoll]]:
    """What the viewer's character is doing for others, and the rolls that they owe for it."""
    if not (healer.is_active and viewer.controls(healer)):
        return [], []
    # Hardly anybody is treating, and this is half the work of looking for their patients.
    if not DueRoll.objects.filter(
        patient__character__campaign=viewer.campaign, healer=healer.number
    ).exists():
        return [], []
    patients = viewer.characters().active().filter(patient__duerolls__healer=healer.number)
    cases = open_cases(viewer.campaign, patients.exclude(pk=healer.pk).order_by("number"))
    seen = [read_character(viewer, patient, case, now=now) for patient, case in cases.items()]
    return (
        [each for patient in seen for each in patient.under_way if each.healer == healer.public_id],
        [each for patient in seen for each in patient.rolls if each.healer == healer.public_id and each.mine],
    )


@require_POST
def stop(request: HttpRequest, treatment_id: str) -> HttpResponse:
    viewer, character, number = access.roll_of(signed_in_user(request), treatment_id)
    stop_treatment(viewer, submission(request), character, number)
    return reply(request, viewer)
