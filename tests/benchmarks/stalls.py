"""What one member's worst requests do to another campaign's hits, and to the server's memory.

`python -m tests.benchmarks --only stall` runs them all. It reads Linux's /proc.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from django.urls import reverse
from urllib3 import encode_multipart_formdata

from tests.benchmarks.stage import HTMX, Stage
from tests.benchmarks.timing import Caller

MOST_TIMES_EMPTY = 100
MOST_MEGABYTES = 200
BURST = {"damage": 8, "type": "cut", "count": 100}
ACCENTS = "a" + "\u0301\u0316" * 80_000
BODY = {"locations": [{"label": f"Part {n} " + "x" * 50, "rolls": [3 + n % 16]} for n in range(100)]}
ATTACKS = [{"name": "x" * 100, "damage": "2d+1 cut"}] * 50
HEAVY = {"body": BODY, "attacks": ATTACKS, "notes": "x" * 10_000, "gm_notes": "x" * 10_000}


class Member:
    """A new account with a campaign of its own. Its methods give requests, ready to send."""

    def __init__(self, server, ruleset="injury_points"):
        self.gm = Caller(server.port, server.account())
        self.id = self.gm.api("POST", "campaigns/", {"name": "Mine", "ruleset": ruleset})["id"]
        self.campaign = f"campaigns/{self.id}/"

    def add(self, **sheet):
        return self.gm.api("POST", f"{self.campaign}characters/", {"name": "Ogre", **sheet})["id"]

    def crowded(self, bursts=3, **sheet):
        character = self.add(auto_roll=False, **sheet)
        for _ in range(bursts):
            self.gm.api("POST", f"characters/{character}/hits/", BURST)
        return character

    def army(self, wounds):
        for _ in range(10):
            self.add(count=50, auto_roll=False)
        page, everyone = {"next": f"/api/v1/{self.campaign}characters/"}, []
        while page["next"]:
            page = self.gm.api("GET", page["next"].partition("/api/v1/")[2])
            everyone += [each["id"] for each in page["results"]]
        for first in range(0, 500, 10):
            hits = [{"character": each} for each in everyone[first : first + 10]]
            self.gm.api("POST", f"characters/{everyone[0]}/hits/", BURST | {"count": wounds, "hits": hits})
        return everyone

    def newest(self):
        return self.gm.api("GET", f"{self.campaign}history/?kind=hit")["results"][0]["id"]

    def api(self, method, path, data=None):
        body = None if data is None else json.dumps(data, ensure_ascii=False, separators=",:").encode()
        return lambda: self.gm.attempt(
            method, f"/api/v1/{path}", body, **{"Content-Type": "application/json"}
        )

    def page(self, path, data=None):
        if data is None:
            return lambda: self.gm.attempt("GET", path)
        form = {"Content-Type": "application/x-www-form-urlencoded", **HTMX}
        return lambda: self.gm.attempt("POST", path, urlencode(data), **form)

    def upload(self, path, content):
        body, content_type = encode_multipart_formdata({"file": ("upload", content)})
        return lambda: self.gm.attempt("POST", f"/api/v1/{path}", body, **{"Content-Type": content_type})


def crowded_sheets(server):
    member = Member(server)
    first, *_ = [member.crowded() for _ in range(8)]
    yield "Eight sheets of 300 wounds: the board", member.page(f"/c/{member.id}/")
    yield "One's page", member.page(f"/characters/{first}/")
    yield "All of them in the API", member.api("GET", f"{member.campaign}characters/")
    yield "Roll all", member.api("POST", f"{member.campaign}rolls/", {})
    yield "Roll all again, from the page", member.page(f"/c/{member.id}/rolls/", {})
    yield "End a fight", member.api("POST", f"{member.campaign}fight/end/", {})
    yield "Pass a year", member.api("POST", f"{member.campaign}clock/", {"seconds": "1y", "halt": "never"})
    yield "Change the tech level", member.api("PATCH", member.campaign, {"tech_level": 12})
    yield "Undo it all", member.api("POST", f"entries/{member.newest()}/undo/", {"cascade": True})
    npc = member.crowded(2)
    yield "Preview 100 more hits", member.api("POST", f"characters/{npc}/hits/", BURST | {"preview": True})
    edit = {"auto_roll": True, "stats": {"hp": 9}}
    yield "Edit one to roll for itself", member.api("PATCH", f"characters/{npc}/", edit)
    yield "Hit it 100 times", member.api("POST", f"characters/{npc}/hits/", BURST)
    yield "Delete that campaign", member.api("POST", f"{member.campaign}delete/", {"name": "Mine"})


def armies(server):
    member = Member(server)
    member.army(wounds=6)
    yield "500 sheets of 6 wounds: the board", member.page(f"/c/{member.id}/")
    yield "Start a fight", member.api("POST", f"{member.campaign}fight/", {"reveal": True})
    yield "Next turn", member.api("POST", f"{member.campaign}fight/next/", {})
    yield "Roll all", member.api("POST", f"{member.campaign}rolls/", {})
    yield "Change the tech level", member.api("PATCH", member.campaign, {"tech_level": 12})
    yield "Pass a year", member.api("POST", f"{member.campaign}clock/", {"seconds": "1y", "halt": "never"})
    yield "End the fight", member.api("POST", f"{member.campaign}fight/end/", {"put_away_fallen": True})
    yield "Undo it all", member.api("POST", f"entries/{member.newest()}/undo/", {"cascade": True})
    for level in range(30):
        member.gm.api("PATCH", member.campaign, {"tech_level": 9 + level % 2})
    yield "30 changes to all: the timeline", member.page(f"/c/{member.id}/history/")
    yield "The same in the API", member.api("GET", f"{member.campaign}history/")
    yield "As a spreadsheet", member.api("GET", f"{member.campaign}history/csv/")
    yield "Its recap", member.api("GET", f"{member.campaign}recap/?fight={_fight(member)}")
    yield "Export it", member.api("GET", f"{member.campaign}export/")
    yield "Undo too much", member.api("POST", f"entries/{member.newest()}/undo/", {"cascade": True})


def conversion(server):
    member = Member(server)
    for each in member.army(wounds=6):
        member.gm.api("PATCH", f"characters/{each}/", {"status": "archived"})
    for _ in range(6):
        member.add(count=50)
    yield "800 characters: the ruleset's page", member.page(f"/c/{member.id}/settings/ruleset/")
    yield "Change the ruleset", member.api("PATCH", member.campaign, {"ruleset": "hit_points"})


def _fight(member):
    return member.gm.api("GET", f"{member.campaign}history/?kind=fight")["results"][-1]["id"]


def large_input(server):
    member = Member(server)
    character = f"characters/{member.add()}/"
    cast = f"{member.campaign}characters/"
    bad_rolls = {"locations": [{"label": "Part", "rolls": ["x"] * 45}] * 100}
    yield "200,000 empty attacks", member.api("PATCH", character, {"attacks": [{}] * 200_000})
    yield "300,000 locations", member.api("PATCH", character, {"body": {"locations": [{}] * 300_000}})
    yield "200,000 switches", member.api("POST", f"{character}hits/", {"switches": [""] * 200_000})
    yield "200,000 fighters", member.api("POST", f"{member.campaign}fight/", {"characters": [""] * 200_000})
    yield "80,000 fields", member.api("POST", f"{character}hits/", dict.fromkeys(map(str, range(80_000)), 0))
    yield "4,500 bad numbers", member.api("POST", cast, {"name": "Ogre", "body": bad_rolls})
    yield "A number of 160,000 accents", member.api("POST", cast, {"name": "O", "stats": {"hp": ACCENTS}})
    yield "An armor location of the same", member.api("PATCH", character, {"armor": {ACCENTS: 1}})
    signing_in = {"username": ACCENTS, "password": "x"}
    yield "A name of the same, to sign in", member.page(reverse("sign-in"), signing_in)
    padded = {"text": "n" + " " * 990_000}
    yield "A note of 990,000 spaces", member.api("POST", f"{member.campaign}notes/", padded)
    yield "50 of the largest characters", member.api("POST", cast, {"name": "Hydra", "count": 50, **HEAVY})
    hydra = member.add(**HEAVY)
    blast = {"damage": "100d100 cr", "count": 100, "large_area": True}
    yield "100 large-area hits of 100 dice", member.api("POST", f"characters/{hydra}/hits/", blast)
    rows = {f"locations.{n}.{box}": "1-99 " * 49 for n in range(490) for box in ("label", "rolls")}
    yield "A body form of 490 rows", member.page(f"/{character}body/", rows)
    yield "A sample campaign", member.api("POST", "campaigns/sample/", {})
    imports = f"{member.campaign}imports/"
    yield (
        "A character file of empty lists",
        member.upload(imports, b'{"traits":[' + b"[]," * 3_000_000 + b"[]]}"),
    )
    yield (
        "A character file of empty tags",
        member.upload(imports, b"<gca5>" + b"<a/>" * 2_400_000 + b"</gca5>"),
    )


def long_histories(server):
    member, stage = Member(server), Stage(server, "injury_points", 30, 100_000)
    member.gm = stage.gm
    confirmed = {"name": "Fighter 0"}
    yield (
        "Of 100,000 entries, delete a character",
        member.api("POST", f"characters/{stage.cast[0]}/delete/", confirmed),
    )
    yield "Delete the campaign", member.api("POST", f"campaigns/{stage.id}/delete/", {"name": "Benchmark"})


SCENES = (crowded_sheets, armies, conversion, large_input, long_histories)


def report(server, watch, only):
    scenes = [scene for scene in SCENES if re.search(only, f"stall {scene.__name__}")]
    if not scenes:
        return
    hit = Stage(server, "injury_points", 12, 100).writing("api:hits", {"damage": "9 cut"})
    stranger, process = Caller(server.port), Path(f"/proc/{server.process.pid}")
    print(f"\n{'stall':<42}status   it took   slowest hit meanwhile   /healthz   memory   empty view")
    for scene in scenes:
        for label, request in scene(server):
            empty = median(watch.empty.send("GET", "/")[0] for _ in range(21))
            (process / "clear_refs").write_text("5")  # Starts the peak of its memory afresh.
            with ThreadPoolExecutor(1) as thread:
                running, hits, checks = thread.submit(request), [], []
                while not (hits and running.done()):
                    hits.append(hit())
                    checks.append(stranger.send("GET", "/healthz")[0])
            seconds, status = running.result()
            megabytes = int(re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]) * 1024 / 1e6
            missed = max(hits) > MOST_TIMES_EMPTY * empty or megabytes > MOST_MEGABYTES
            print(
                f"{label:<42}{status:6}{seconds:8.2f} s{max(hits) * 1000:13.0f} ms{max(hits) / empty:7.0f}×"
                f"{max(checks) * 1000:8.0f} ms{megabytes:6.0f} MB{empty * 1000:10.2f} ms",
                "MISSED" if missed else "",
                flush=True,
            )
