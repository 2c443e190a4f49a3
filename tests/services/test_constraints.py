import pytest
from django.db import IntegrityError

from injuries.models import Bloodloss, Bruise, Patient, Wound


@pytest.fixture
def patient(db):
    return Patient.objects.create()


@pytest.mark.parametrize("location", ["torso", None])
def test_one_bruise_to_a_location(patient, location):
    bruise = {"patient": patient, "location": location, "level": "light", "points": 2, "original": 2, "at": 0}
    Bruise.objects.create(number=1, **bruise)

    with pytest.raises(IntegrityError):
        Bruise.objects.create(number=2, **bruise)


def test_one_bloodloss_to_a_patient(patient):
    Bloodloss.objects.create(patient=patient, points=1, level="trivial")

    with pytest.raises(IntegrityError):
        Bloodloss.objects.create(patient=patient, points=2, level="light")


def test_a_wound_has_points(patient):
    with pytest.raises(IntegrityError):
        Wound.objects.create(patient=patient, number=1, level="light", points=0, at=0, type="cut")
