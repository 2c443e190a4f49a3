"""One fixed cast for every test: a GM, a character's owner, another player, an outsider and nobody."""

from dataclasses import dataclass
from functools import partial

import pytest
from django.test import Client
from rest_framework.test import APIClient

from campaign import access
from campaign.models import ApiToken, Campaign, Character, User
from tests.replay import run_once


class Person:
    """`.web` is their browser. The methods call the API, expect `status`, and give the reply's JSON."""

    def __init__(self, name=None):
        self.web, self.api = Client(), APIClient()
        if name:
            self.user = User.objects.create_user(name)
            self.web.force_login(self.user)
            self.api.credentials(HTTP_AUTHORIZATION=f"Token {ApiToken.objects.create(self.user)[1]}")

    def call(self, method, path, data=None, *, status=(200, 201, 204), key=None):
        headers = {"Idempotency-Key": key} if key else {}
        response = getattr(self.api, method)(f"/api/v1/{path}", data, headers=headers)
        assert response.status_code in ([status] if isinstance(status, int) else status), response.content
        return response.json() if response.content else None

    def get(self, path, data=None, **options):
        return self.call("get", path, data, **options)

    def post(self, path, data=None, **options):
        return self.call("post", path, data, **options)

    def patch(self, path, data=None, **options):
        return self.call("patch", path, data, **options)

    def delete(self, path, **options):
        return self.call("delete", path, **options)


@dataclass
class Table:
    """`barney` is the owner's and `arnie` the other player's. `orc` is revealed, and `lurker` hidden."""

    gm: Person
    owner: Person
    other: Person
    outsider: Person
    anonymous: Person
    id: str = ""
    barney: str = ""
    arnie: str = ""
    orc: str = ""
    lurker: str = ""

    LURKER = "Zyxwold the Unseen"

    def begin(self, **campaign):
        """Start a new campaign, with everyone in their places."""
        begin = partial(self._begin, campaign)
        ids = begin() if Campaign.objects.exists() else run_once(repr(campaign), begin)
        self.id, self.barney, self.arnie, self.orc, self.lurker = ids
        return self

    def _begin(self, campaign):
        self.id = self.gm.post("campaigns/", {"name": "The Salt Road", **campaign})["id"]
        code = self.gm.post(f"campaigns/{self.id}/invites/")["code"]
        for player in (self.owner, self.other):
            player.post(f"invites/{code}/accept/")
        return (
            self.id,
            self.add("Barney", owner="owner", armor={"torso": "2/3"}),
            self.add("Arnie", owner="other"),
            self.add("Orc", hidden=False),
            self.add(self.LURKER, gm_notes="Bides its time"),
        )

    def add(self, name, **sheet):
        return self.gm.post(f"campaigns/{self.id}/characters/", {"name": name, **sheet})["id"]

    def hit(self, character, damage, location="torso", **more):
        return self.gm.post(f"characters/{character}/hits/", {"damage": damage, "location": location, **more})

    def sheet(self, character):
        return self.gm.get(f"characters/{character}/")

    def wait(self, seconds, **more):
        return self.gm.post(f"campaigns/{self.id}/clock/", {"seconds": seconds, **more})

    def undo(self, change, **options):
        return self.gm.post(f"entries/{change['entry']['id']}/undo/", **options)

    def viewer(self, person):
        return access.viewer_of(person.user, self.id)

    def model(self, character):
        return Character.objects.get(public_id=character)


@pytest.fixture
def cast(db):
    """Everybody, with no campaign yet: call `cast.begin(ruleset=...)`."""
    return run_once("cast", lambda: Table(*map(Person, ["gm", "owner", "other", "outsider", None])))


@pytest.fixture
def table(cast):
    return cast.begin()
