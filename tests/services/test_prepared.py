from injuries.models import Patient, Wound
from injuries.prepared import prepared


@prepared
def wounds_of(patients, level):
    rows = Wound.objects.select_related("patient").filter(patient_id__in=patients, level=level, points__gt=1)
    return rows.order_by("pk")


def test_a_prepared_query_gives_what_the_queryset_would_for_each_set_of_arguments(db):
    first, second = (Patient.objects.create(stats={"hp": hp}) for hp in (7, 8))
    for number, (patient, level) in enumerate([(first, "it's"), (second, "it's"), (second, "%s")]):
        Wound.objects.create(patient=patient, number=number, level=level, points=2, at=0, type="cr")

    assert [each.patient.stats for each in wounds_of([first.pk, second.pk], "it's")] == [{"hp": 7}, {"hp": 8}]
    assert [each.number for each in wounds_of([second.pk], "it's")] == [1]
    assert [each.number for each in wounds_of([second.pk], "%s")] == [2]
    assert wounds_of([], "it's") == []
