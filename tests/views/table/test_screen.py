"""The shared screen, its link, and the site on a home screen."""

import logging
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.test import RequestFactory
from PIL import Image

from campaign.access import spectator_of
from campaign.actions.displays import MOST_DISPLAYS
from campaign.config.logs import RedactingFormatter
from campaign.live.hub import Page, catch_up, signed_out
from campaign.server.senders import Credential


class Link:
    def __init__(self, table):
        self.table, made = table, table.gm.post(f"campaigns/{table.id}/displays/", status=201)
        self.id, self.path = made["id"], urlsplit(made["url"]).path
        self.key = self.path.split("/")[-2]

    def html(self):
        return self.table.anonymous.web.get(self.path).content.decode()

    def revoke(self):
        self.table.gm.delete(f"campaigns/{self.table.id}/displays/{self.id}/", status=204)


@pytest.fixture
def link(table):
    return Link(table)


def test_it_is_the_same_page_for_a_stranger_and_for_the_gm(table, link):
    table.hit(table.barney, "3 cut", attacker=table.orc)
    reply = table.anonymous.web.get(link.path)

    assert "Orc attacked" in reply.content.decode()
    assert table.gm.web.get(link.path).content == reply.content
    assert (reply["Referrer-Policy"], reply["Cache-Control"]) == ("no-referrer", "no-store")
    assert not reply.cookies


def test_nothing_that_is_hidden_or_secret_changes_it(table, link):
    table.gm.post(f"campaigns/{table.id}/fight/", {"characters": [table.lurker, table.barney, table.orc]})
    table.hit(table.orc, "1 cr")
    before = link.html()

    table.hit(table.lurker, "3 cut", attacker=table.barney)
    table.gm.post(
        f"characters/{table.barney}/effects/",
        {"name": "Curse", "secret": True, "delay": "1h", "damage": "1 tox"},
    )
    table.gm.patch(f"characters/{table.orc}/", {"armor": {"torso": 7}})
    table.add("Spy", npc=False, hidden=True)

    assert link.html() == before


def test_a_party_of_one_word_states_has_no_bars_wounds_or_numbers(cast):
    table = cast.begin(ruleset="hit_points")
    link = Link(table)
    table.hit(table.barney, "3 cr", "left_leg")
    telling = ("7 of 10", "<progress", 'class="hurt', "left leg")
    assert all(each in link.html() for each in telling)

    table.gm.patch(f"campaigns/{table.id}/", {"players_see_party": False})

    assert not any(each in link.html() for each in telling)
    assert "Barney was hit" in link.html()


def test_revoking_one_link_sends_away_its_open_screens_alone(table, link):
    other = Link(table)
    viewer = spectator_of(link.key)
    campaign = viewer.campaign
    pages = [
        Page(viewer.user, campaign.pk, campaign.public_id, campaign.version, screen_key=each.key)
        for each in (link, other)
    ]
    assert signed_out(pages) == []

    link.revoke()

    assert [page.allowed for page in catch_up(pages)] == [False, True]
    assert [table.gm.web.get(link.path + end).status_code for end in ("", "live/")] == [404, 404]


def test_its_key_is_in_no_export_history_or_log(table, link):
    for path in ("export/", "history/csv/", "history/"):
        assert link.key.encode() not in table.gm.web.get(f"/c/{table.id}/{path}").getvalue()
    assert settings.LOGGING["formatters"]["plain"]["class"].endswith(RedactingFormatter.__name__)
    for path in (link.path, f"{link.path}live/"):
        record = logging.makeLogRecord({"msg": "%s: %s", "args": ("Internal Server Error", path)})
        assert RedactingFormatter().format(record) == record.getMessage().replace(link.key, "...")


@pytest.mark.django_db(transaction=True)
def test_a_link_has_one_share_of_the_server_wherever_it_is_opened(table, link):
    def holder(path, address):
        return Credential.of(RequestFactory().get(path, REMOTE_ADDR=address)).holder()

    assert holder(link.path, "127.0.0.2") == holder(f"{link.path}live/", "127.0.0.3") is not None
    assert holder("/screen/guess/", "127.0.0.2") is None


def test_links_are_bounded(table):
    for _ in range(MOST_DISPLAYS):
        Link(table)
    table.gm.post(f"campaigns/{table.id}/displays/", status=409)


def test_the_manifests_icons_exist_at_their_sizes(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]

    assert {each["purpose"] for each in icons} == {"any", "maskable"}
    for each in icons:
        with Image.open(finders.find(each["src"].removeprefix(settings.STATIC_URL))) as image:
            assert each["sizes"] == f"{image.width}x{image.height}"
