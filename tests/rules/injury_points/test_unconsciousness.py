import pytest

from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.errors import RuleError
from tests.rules.injury_points.patients import explained, patient, semi_conscious, treated, unconscious


def stable(**sheet):
    """With the roll for the time to wake still owed."""
    return (
        unconscious(**sheet)
        .roll("cardiac_arrest", 10, dice=[1])
        .wait(59)
        .end_round()
        .roll("cardiac_arrest", 10)
    )


def arrested():
    return unconscious().roll("cardiac_arrest", 11)


@pytest.mark.parametrize(
    ("total", "state"),
    [
        (4, {"semi_conscious", "stable"}),
        (10, {"semi_conscious"}),
        (11, {"unconscious"}),
        (17, {"unconscious", "cardiac_arrest"}),
    ],
)
def test_the_semi_conscious_roll_at_once_and_each_minute(total, state):
    assert semi_conscious().roll("semi_consciousness", total).conditions == state
    later = semi_conscious().roll("semi_consciousness", 10).wait(59).end_round()
    assert later.roll("semi_consciousness", total).conditions == state


def test_it_takes_the_worst_injurys_penalty():
    assert semi_conscious().hit("9 burn").target("semi_consciousness") == 7


def test_crawling_is_at_minus_six_and_any_effort_rolls_next_turn():
    barney = semi_conscious(dx=14).pass_all().do("crawl")
    assert barney.target("crawl") == 5
    assert barney.roll("crawl", 5).facts[-1] == "crawled a yard"
    assert barney.end_round().begin_turn().roll("overexertion", 10).conditions == {"semi_conscious"}
    assert barney.do("act").end_round().begin_turn().roll("overexertion", 11).conditions == {"unconscious"}


def test_following_events_is_a_mental_will_roll():
    barney = semi_conscious(mental_will=12).pass_all().do("follow_events", distraction=3)
    assert barney.roll("follow_events", 10).facts[-1] == "could not follow what was going on"


def test_the_stable_semi_conscious_risk_neither_arrest_nor_coma():
    barney = semi_conscious().roll("semi_consciousness", 4).roll("waking", 18)
    assert barney.conditions == {"semi_conscious", "stable"}
    assert barney.do("act").end_round().begin_turn().roll("overexertion", 18).conditions == {"unconscious"}


def test_the_unconscious_roll_twice_against_cardiac_arrest():
    assert unconscious(hard_to_kill=2).do("set_bloodloss", points=8).target("cardiac_arrest") == 12
    barney = unconscious().roll("cardiac_arrest", 10, dice=[3]).wait(3 * MINUTE - 1)
    assert "cardiac_arrest" in barney.wait(1, dice=[11]).conditions
    assert stable().conditions == {"unconscious", "stable"}


def test_treatment_spares_the_second_roll():
    barney = unconscious().roll("cardiac_arrest", 10, dice=[1])
    assert treated(barney, "treat_shock", 12, minutes=10, then=[10]).conditions == {"unconscious", "stable"}


def test_more_damage_or_bleeding_starts_the_danger_over():
    assert stable().roll("waking", 10).hit("1 burn").owed == ["cardiac_arrest"]
    barney = stable().roll("waking", 10).do("add_condition", condition="bleeding").wait(59).end_round()
    assert barney.roll("bleeding", 11).owed == ["cardiac_arrest"]


@pytest.mark.parametrize(
    ("points", "total", "seconds"),
    [(3, 10, 15 * MINUTE), (4, 10, HOUR), (6, 7, 168 * MINUTE), (6, 12, 288 * MINUTE), (10, 10, 12 * HOUR)],
)
def test_the_time_to_wake_follows_the_worst_wound_and_the_roll(points, total, seconds):
    barney = stable()
    barney.do("add_wound", points=points, location="face").do("heal", points=6, wound=barney.wounds[0].number)
    barney.roll("waking", total)
    assert "unconscious" in barney.wait(seconds - 1).conditions
    assert barney.wait(1).conditions == set()


def test_a_critical_success_wakes_at_once():
    assert stable().roll("waking", 4).conditions == set()


def test_a_coma_rolls_daily():
    barney = stable().roll("waking", 17).wait(days=2, dice=[11, 11])
    assert "coma" in barney.conditions
    assert len(barney.overview.summary.warnings) == 2
    assert barney.wait(days=1, dice=[10]).conditions == set()


def test_a_critical_failure_makes_it_monthly():
    barney = stable().roll("waking", 17).wait(days=60, dice=[17, 11])
    assert barney.wait(days=1, dice=[10]).conditions == set()


def test_with_a_critical_head_wound_it_becomes_permanent():
    barney = (
        stable().roll("waking", 17).do("add_wound", points=12, location="skull").wait(days=3650, dice=[17])
    )
    assert (explained(barney, "coma"), barney.dues) == ("Permanent, short of a miracle", [])


def test_cardiac_arrest_kills_in_four_minutes_after_a_halt():
    barney = arrested().wait(days=1, halt="emergencies")
    assert (barney.world.now, barney.stop.reason, barney.case.dead) == (
        240,
        "is about to die of cardiac arrest",
        False,
    )
    assert barney.wait(1, halt="emergencies").case.dead


def test_lost_respiration_kills_too_and_the_gm_can_allow_longer():
    barney = patient().do("add_condition", condition="respiration_loss").do("buy_time", seconds=60)
    assert not barney.wait(299).case.dead
    assert barney.wait(1).facts[-1] == "died of lack of air"


def test_cpr_holds_the_count_while_it_goes_on():
    barney = treated(treated(arrested(), "cpr", 13), "cpr", 12).wait(hours=1)
    assert explained(barney, "cpr") == "3 minutes to live if it stops"
    assert not barney.do("stop_cpr").wait(179).case.dead
    assert barney.wait(1).case.dead


def test_cpr_gives_out_with_a_halt_and_the_count_goes_on():
    barney = treated(arrested(), "cpr", 12).wait(days=3650, halt="emergencies")
    assert (barney.world.now, "cpr" in barney.conditions) == (MINUTE + 6 * HOUR, False)
    assert not barney.wait(239).case.dead
    assert barney.wait(1).case.dead


def test_cpr_added_by_hand_has_no_end():
    assert not arrested().do("add_condition", condition="cpr").wait(days=2).case.dead


def test_a_physician_restarts_the_heart():
    barney = treated(arrested(), "resuscitate", 13)
    assert "cardiac_arrest" in barney.conditions
    assert treated(barney, "resuscitate", 12, then=[10]).conditions == {"unconscious", "stable"}


def test_but_not_before_a_transfusion_at_fatal_bloodloss():
    barney = arrested().do("set_bloodloss", points=20)
    with pytest.raises(RuleError, match="transfusion"):
        barney.do("resuscitate", skill=12)
    assert not treated(barney.do("transfusion", points=1), "resuscitate", 12, then=[10]).case.dying


def test_the_clock_halts_for_an_unconscious_bleeders_first_relapse_only():
    barney = stable(ht=16).roll("waking", 16)
    barney.do("add_condition", condition="severe_bleeding", location="torso", dice=[1])
    barney.wait(hours=1, halt="emergencies", dice=[17])
    assert barney.stop.reason == "is unconscious, and must roll against cardiac arrest"
    # Each cycle: coagulation fails, a heart roll, a minute to the next, that roll, and the time to wake.
    barney.wait(minutes=21, halt="emergencies", dice=[10, 1, 10, 16] + [17, 10, 1, 10, 16] * 2)
    assert (barney.stop, barney.bloodloss.points) == (None, 3)
    news = [fact.text for fact in barney.case.log.facts if fact.weight]
    assert news.count("was no longer stable") == 1
    barney.wait(hours=1, halt="emergencies", dice=[17, 17])
    assert barney.stop.reason == "went into cardiac arrest"


@pytest.mark.parametrize("state", ["semi_conscious", "paralyzed"])
def test_the_helpless_do_not_get_up(state):
    barney = patient()
    for condition in ("prone", state, "stable"):
        barney.do("add_condition", condition=condition)
    assert "prone" in barney.pass_all().wait(minutes=2).conditions
    assert not barney.offers("get_up")
