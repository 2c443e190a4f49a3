from zoneinfo import ZoneInfo

from campaign.models import Campaign, GameSession
from campaign.views.history.reading import ZONE_COOKIE
from injuries.rules import registry
from tests.views.setup.page import Page


def test_the_empty_home_page_makes_a_sample_campaign_once_for_two_taps(cast):
    home = Page.open(cast.gm, "/")
    assert "Start a campaign" in home.text
    cast.gm.web.cookies[ZONE_COOKIE] = "Asia/Tokyo"
    assert "You join in mid-fight" in home.send(to="/sample/", key="one").text
    assert "Brannoch" in home.send(to="/sample/", key="one").text
    assert Campaign.objects.count() == 1
    assert {each.started.astimezone(ZoneInfo("Asia/Tokyo")).hour for each in GameSession.objects.all()} == {
        19
    }


def test_home_lists_only_your_campaigns(table):
    assert "The Salt Road" in Page.open(table.owner, "/").text
    assert "The Salt Road" not in Page.open(table.outsider, "/").text


def test_a_ruleset_is_chosen_by_its_blurb(cast):
    page = Page.open(cast.gm, "/new/")
    assert all(each.blurb in page.text for each in registry.rulesets())
    page.send({"name": "Caravan", "ruleset": "hit_points"})
    assert Campaign.objects.get(name="Caravan").ruleset == "hit_points"


def test_a_refused_campaign_keeps_what_was_typed(cast):
    page = Page.open(cast.gm, "/new/").send({"name": "Caravan", "ruleset": "conditional", "tech_level": "99"})
    assert (page.status, page.fields["name"], page.fields["ruleset"]) == (422, "Caravan", "conditional")
    assert "Give at most 20." in page.text
    assert not Campaign.objects.exists()
