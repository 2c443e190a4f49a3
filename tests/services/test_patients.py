import pytest

from injuries import services
from injuries.models import Patient, Wound
from injuries.rules import registry
from injuries.rules.case import open_world
from injuries.rules.damage import Damage
from injuries.rules.dice import ScriptedDice
from injuries.rules.errors import RuleError
from injuries.rules.hit import Hit
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, owed


@pytest.fixture
def world(db):
    return open_world(registry.ruleset("injury_points"), ScriptedDice())


def create(world, **profile):
    return services.create_patient(profile=Profile(**profile), within=world)


def hit(patient, damage, within, location="torso"):
    return services.apply_hit(
        patient=patient, hit=Hit(damage=Damage.parse(damage), location=location), within=within
    )


def test_a_unit_that_fails_saves_nothing_and_puts_the_clock_back(world):
    barney = create(world)

    def play():
        with services.unit_of_work(world) as unit:
            create(unit)
            services.pass_time(patients=[barney], seconds=60, within=unit)
            hit(barney, "2 cut", unit)
            hit(barney, "2 cut", unit, "tail")

    with pytest.raises(RuleError, match="tail"):
        play()

    assert (world.now, Patient.objects.count(), Wound.objects.count()) == (0, 1, 0)


def test_a_service_that_joins_a_unit_leaves_the_saving_to_it(world):
    barney, unit = create(world), services.UnitOfWork(world)
    hit(barney, "1 cut", unit)
    hit(barney.pk, "2 cut", unit)
    assert not barney.wounds.exists()

    unit.save()

    assert [wound.points for wound in barney.wounds.worst_first()] == [3, 1]


def test_a_roll_is_answered_once(world):
    barney = create(world)
    hit(barney, "4 cut", world)
    number = owed(services.UnitOfWork(world).case(barney))[0].number
    services.answer_roll(patient=barney, number=number, answer=Answer(total=8), within=world)

    with pytest.raises(RuleError, match="not owed"):
        services.answer_roll(patient=barney, number=number, within=world)


def test_a_healer_who_has_been_killed_finishes_no_treatment(world):
    barney, medic = create(world), create(world, skills={"first_aid": 12})
    hit(barney, "2 cut", world)
    services.treat(
        patient=barney, action=world.ruleset.action_kinds["first_aid"](), healer=medic, within=world
    )
    assert barney.duerolls.filter(healer=medic.pk).exists()
    hit(medic, "1000 cr", world, "skull")

    services.pass_time(patients=[barney, medic], seconds=1, within=world)

    assert not barney.duerolls.filter(healer=medic.pk).exists()


def test_an_unknown_patient_and_time_that_goes_back_are_refused(world):
    with pytest.raises(Patient.DoesNotExist, match="404404"):
        hit(404404, "2 cut", world)
    with pytest.raises(RuleError, match="cannot go back"):
        services.pass_time(patients=[], seconds=-1, within=world)


def test_wound_filters_do_not_mix_up_patients_whose_wounds_share_a_number(world):
    barney, arnie = create(world), create(world)
    hit(barney, "4 cut", world)
    hit(arnie, "1 cut", world)
    fracture = barney.duerolls.get(kind="fracture").number
    services.answer_roll(patient=barney, number=fracture, answer=Answer(total=11), within=world)

    assert barney.wounds.get().number == arnie.wounds.get().number
    assert [wound.patient for wound in Wound.objects.with_condition("fracture")] == [barney]
    assert [wound.patient for wound in Wound.objects.due_by(world.now)] == [barney]


def test_a_service_on_a_campaigns_patient_changes_the_sheet_but_not_the_history(table):
    earlier, arnie = table.hit(table.arnie, "1 cut"), table.model(table.arnie)
    entries = arnie.campaign.entries.count()

    hit(arnie.patient, "2 cut", arnie.campaign.world())

    assert len(table.sheet(table.arnie)["wounds"]) == 2
    assert arnie.campaign.entries.count() == entries
    table.undo(earlier)
    assert table.sheet(table.arnie)["wounds"] == []
