"""A seeded campaign on a running server, with its GM and a player."""

import json
import sys

from django.urls import reverse

from tests.benchmarks.timing import Caller
from tests.routes import routes
from tests.server.process import ROOT, Site

HTMX = {"HX-Request": "true"}


class Stage:
    def __init__(self, server, ruleset, characters, entries):
        self.server, self.accounts = server, (server.account(), server.account())
        seeder = Site(server.folder, server.env | {"PYTHONPATH": str(ROOT)}, program=(sys.executable, "-m"))
        seeded = seeder.manage(
            "tests.benchmarks.seed", *(each.name for each in self.accounts), ruleset, characters, entries
        )
        assert not seeded.returncode, seeded.stderr
        made = json.loads(seeded.stdout)
        self.id, self.cast = made["campaign"], made["characters"]
        self.gm, self.player = (Caller(server.port, account) for account in self.accounts)
        self.values = made["arguments"] | {"campaign_id": self.id, "character_id": self.cast[0]}

    def path(self, name, **values):
        return reverse(
            name, kwargs={argument: (self.values | values)[argument] for argument in routes()[name]}
        )

    def newest(self):
        return self.gm.api("GET", f"campaigns/{self.id}/history/")["results"][0]["id"]

    def undo(self, entry=None):
        self.gm.api("POST", f"entries/{entry or self.newest()}/undo/", {"cascade": True})

    def reading(self, caller, name, query="", **values):
        query = query or (f"?session={self.values['session_id']}" if "recap" in name else "")
        return lambda: _seconds(caller, "GET", self.path(name, **values) + query)

    def writing(self, name, data=None, *, method="POST", before=None, undo=True, headers=None, **values):
        """`before` sets the scene in one entry, and may give more arguments. All is undone after."""

        def once():
            scene = before() if before else {}
            first = before and self.newest()
            path = self.path(name, **values, **scene)
            seconds = _seconds(self.gm, method, path, data or {}, **HTMX, **(headers or {}))
            if undo:
                self.undo(first)
            return seconds

        return once


def _seconds(caller, method, path, data=None, **headers):
    return caller.send(method, path, data, **headers)[0]
