"""A campaign on a real server, in which every hit can be counted afterwards."""

from dataclasses import dataclass

import requests

from tests.server.client import TIMEOUT_SECONDS, Account

# On 100 HP, each of these leaves a light wound of its own.
SCRATCH = {"damage": 10, "type": "cut", "location": "torso"}


@dataclass
class Table:
    gm: Account
    campaign: dict
    troll: dict

    @classmethod
    def set(cls, gm):
        campaign = gm.post("campaigns/", name="Caravan", ruleset="injury_points")
        troll = gm.post(f"campaigns/{campaign['id']}/characters/", name="Troll", stats={"hp": 100})
        return cls(gm, campaign, troll)

    def hit(self, key=None):
        """Each on a new connection, so that they spread over the workers."""
        headers = {"Authorization": f"Token {self.gm.token}", "Idempotency-Key": key}
        url = f"{self.gm.url}/api/v1/characters/{self.troll['id']}/hits/"
        return requests.post(url, json=SCRATCH, headers=headers, timeout=TIMEOUT_SECONDS)

    def wounds(self):
        return len(self.gm.get(f"characters/{self.troll['id']}/")["wounds"])

    def entries(self):
        page = self.gm.get(f"campaigns/{self.campaign['id']}/history/")
        ids = [entry["id"] for entry in page["results"]]
        while page["next"]:
            page = self.gm.get(page["next"].partition("/api/v1/")[2])
            ids += [entry["id"] for entry in page["results"]]
        return ids
