"""Filters for any model that has a `patient` field."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q

from injuries.models import Condition, DueRoll


def due_by(moment: int) -> Q:
    """The patient has a roll or a timer due by this game time."""
    return Q(Exists(DueRoll.objects.filter(patient=OuterRef("patient"), at__lte=moment)))


def treated_by(healers: Collection[int] | None = None) -> Q:
    """A healer with one of these numbers, or by default any healer, is working on the patient."""
    whose = Q(healer__isnull=False) if healers is None else Q(healer__in=healers)
    treatments, kept_up = (
        Exists(model.objects.filter(whose, patient=OuterRef("patient"))) for model in (DueRoll, Condition)
    )
    return Q(treatments) | Q(kept_up)
