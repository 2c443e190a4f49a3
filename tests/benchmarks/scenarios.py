"""What is timed: every page and endpoint that can be read, and each everyday write by page and API."""

import json
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from campaign.inputs.characters import MOST_IN_PLAY
from injuries.rules import registry
from injuries.rules.fields import fields_of
from tests.test_access import ACCESS

EVERYDAY = 15
HIT, SHEET, MONTH = 7, 5, 60
LEFT_ALONE, ALL_OPTIONS = 100, 400
FIVE_RULESETS = 600
# Streams, whole files, one-time pages, and pages for programmers.
NOT_READ = {"live", "one-time-link", "accounts", "join", "sign-in", "api:schema", "api:docs"}
NOT_READ |= {"download-backup", "screen-live"}
# `proposed_hits` makes what this needs.
NOT_READ |= {"change-proposal"}
NOT_READ |= {f"{side}{name}" for side in ("", "api:") for name in ("export", "history-csv", "portrait")}
# They have scenarios of their own, in `tried_blows`.
NOT_READ |= {"try-rulesets", "try-other-rulesets", "try-house-rules"}
OVERVIEW = 100
LIVE = {"X-Live": "true"}
LIMITS = {"sheet": SHEET, "api:character": SHEET, "overview": OVERVIEW, "api:overview": OVERVIEW}


class Scenario(NamedTuple):
    label: str
    once: object
    limit: float = EVERYDAY


def reads(stage):
    for name, methods in ACCESS.items():
        if name == "party-action":
            if kind := stage.values["party_kind"]:
                yield Scenario(f"GET {name}", stage.reading(stage.gm, name, kind=kind))
        elif name == "use-remedy":
            yield Scenario(f"GET {name}", stage.reading(stage.gm, name, "?remedy=Major+Healing"))
        elif name.endswith("character-history"):
            yield Scenario(f"GET {name}", stage.reading(stage.gm, name, character_id=stage.cast[2]))
        elif name == "api:sessions":
            recent = f"?after={stage.values['recent_session']}"
            yield Scenario(f"GET {name}, the latest ten", stage.reading(stage.gm, name, recent))
        elif name == "undo":
            yield Scenario(f"GET {name}", stage.reading(stage.gm, name, entry_id=stage.newest()))
        elif "get" in methods and name not in NOT_READ:
            yield Scenario(f"GET {name}", stage.reading(stage.gm, name), LIMITS.get(name, EVERYDAY))
    for name in (
        "board",
        "sheet",
        "history",
        "past-sheet",
        "recap",
        "overview",
        "api:characters",
        "api:history",
    ):
        yield Scenario(
            f"GET {name}, as a player", stage.reading(stage.player, name), LIMITS.get(name, EVERYDAY)
        )
    for label, query in {
        "every entry": "?view=entries",
        "an old page": f"?before={stage.values['entry_id']}",
        "by character": f"?character={stage.cast[1]}",
        "by kind": "?kind=turn",
        "by session": f"?session={stage.values['session_id']}",
        "by text": "?q=fighter",
        "by text that is not there": "?q=dragon",
        "by what happened": "?q=bleeding",
        "by what happened and where": "?q=broken+arm",
        "by what never happened": "?q=poisoned",
    }.items():
        yield Scenario(f"GET history, {label}", stage.reading(stage.gm, "history", query))


def writes(stage):
    gm, target = stage.gm, stage.cast[0]
    blow = {"damage": "9", "type": "cut", "location": "torso"}
    spell = {"remedy": "Major Healing", "character": stage.cast[1]}

    def owing():
        [hurt] = gm.api("POST", f"characters/{target}/hits/", blow | {"damage": "12"})["characters"]
        return {"roll_id": hurt["rolls"][0]["id"]}

    def hit():
        return {"entry_id": gm.api("POST", f"characters/{target}/hits/", blow)["entry"]["id"]}

    def in_hospital():
        gm.api("POST", f"campaigns/{stage.id}/care/", {"preset": "hospital"})
        return {}

    def rested():
        """The healer is on their feet, whatever their wounds were."""
        gm.api("POST", f"characters/{target}/treatments/", {"kind": "heal_fully"})
        return {}

    def fighting():
        gm.api("POST", f"campaigns/{stage.id}/fight/", {"characters": stage.cast[:12]})
        return {}

    def applying(**headers):
        """What Apply sends: the hit as its preview spelled it out, and the newest entry at that time."""
        hits = [{"character": target, "damage": "9 cut", "location": "torso", "rolled": None}]
        form = {"_apply": json.dumps({"hits": hits}), "_seen": stage.newest()}
        return stage.writing("hit", form, headers=headers)()

    yield Scenario("POST hit", applying, HIT)
    yield Scenario("POST hit, answered with the board", partial(applying, **LIVE))
    yield Scenario("POST preview-hit", stage.writing("preview-hit", blow, undo=False), HIT)
    said = {"text": f"{gm.api('GET', f'characters/{target}/')['name']} 9 cut torso"}
    yield Scenario("POST preview-line", stage.writing("preview-line", said, undo=False))
    yield Scenario("POST preview-line, time", stage.writing("preview-line", {"text": "10 min"}, undo=False))
    yield Scenario("POST api:line", stage.writing("api:line", said))
    yield Scenario("POST answer-roll", stage.writing("answer-roll", {"total": 8}, before=owing))
    yield Scenario("POST roll-all", stage.writing("roll-all", before=owing))
    yield Scenario("POST action", stage.writing("action", {"points": 3}))
    yield Scenario("POST clock, a turn", stage.writing("clock", {"seconds": "1s"}))
    yield Scenario("POST undo", stage.writing("undo", before=hit, undo=False))
    yield Scenario("POST start-fight", stage.writing("start-fight", {"characters[]": stage.cast[:12]}))
    yield Scenario("POST next-turn", stage.writing("next-turn", before=fighting))
    given = {"character": stage.cast[5]}
    for side in ("", "api:"):
        yield Scenario(f"POST {side}give-turn", stage.writing(f"{side}give-turn", given, before=fighting))
        yield Scenario(f"POST {side}encounters", stage.writing(f"{side}encounters", {"name": "Room 13"}))
        if len(stage.cast) + 7 <= MOST_IN_PLAY:
            yield Scenario(f"POST {side}play-encounter", stage.writing(f"{side}play-encounter"))
    yield Scenario("POST end-fight", stage.writing("end-fight", before=fighting))
    yield Scenario("POST add-note", stage.writing("add-note", {"text": "Rain."}))
    yield Scenario("POST api:hits", stage.writing("api:hits", blow), HIT)
    yield Scenario(
        "POST api:hits, a preview", stage.writing("api:hits", blow | {"preview": True}, undo=False), HIT
    )
    yield Scenario(
        "POST api:hits, a burst of 5", stage.writing("api:hits", blow | {"damage": "1d", "count": 5})
    )
    yield Scenario("POST api:roll", stage.writing("api:roll", {"total": 8}, before=owing))
    yield Scenario("POST api:rolls", stage.writing("api:rolls", before=owing))
    yield Scenario("POST api:treatments", stage.writing("api:treatments", {"kind": "add_wound", "points": 3}))
    yield Scenario("POST api:clock, a turn", stage.writing("api:clock", {"seconds": 1}))
    yield Scenario("POST api:care", stage.writing("api:care", {"preset": "hospital"}))
    yield Scenario(
        "POST api:triage", stage.writing("api:triage", {"halt": "never"}, before=in_hospital), MONTH
    )
    yield Scenario("POST api:undo", stage.writing("api:undo", before=hit, undo=False))
    yield Scenario("POST api:fight", stage.writing("api:fight", {"characters": stage.cast[:12]}))
    yield Scenario("POST api:next-turn", stage.writing("api:next-turn", before=fighting))
    yield Scenario("POST api:end-fight", stage.writing("api:end-fight", before=fighting))
    yield Scenario("POST api:characters", stage.writing("api:characters", {"name": "Orc"}))
    yield Scenario(
        "PATCH api:character", stage.writing("api:character", {"armor": {"skull": 4}}, method="PATCH")
    )
    hunger = {"preset": "hunger", "characters": stage.cast[:6]}
    yield Scenario(
        "POST new-effect", stage.writing("new-effect", {"preset": "hunger", "_on": stage.cast[:6]})
    )
    yield Scenario("POST api:effects", stage.writing("api:effects", {"preset": "on_fire"}))
    yield Scenario("POST api:group-effects", stage.writing("api:group-effects", hunger))
    yield Scenario("POST api:presets", stage.writing("api:presets", {"preset": "hunger"}))
    for side in ("", "api:"):
        yield Scenario(f"POST {side}remedies", stage.writing(f"{side}remedies", {"preset": "paut"}))
        yield Scenario(f"POST {side}use-remedy", stage.writing(f"{side}use-remedy", spell, before=rested))
    yield Scenario("POST api:notes", stage.writing("api:notes", {"text": "Rain."}))
    yield from proposed_hits(stage)
    yield from changed_boards(stage)


def changed_boards(stage):
    """A card that has been drawn before is kept, so these give the board new ones to draw."""
    numbers = count(100)

    def after_renaming(characters):
        for each in characters:
            stage.gm.api("PATCH", f"characters/{each}/", {"name": f"Fighter {next(numbers)}"})
        return stage.reading(stage.gm, "board")()

    yield Scenario("GET board, with one card changed", partial(after_renaming, stage.cast[:1]))
    yield Scenario("GET board, with every card changed", partial(after_renaming, stage.cast))


def proposed_hits(stage):
    """Neither a proposal nor a link can be undone, so each is cleared away by hand."""
    gm, npc = stage.gm, stage.cast[6]
    hit = {"attacker": stage.cast[0], "attack": "Sword", "rolled": 7}

    def amid_proposals(waiting, request):
        def once():
            made = [gm.api("POST", f"characters/{npc}/proposals/", hit)["id"] for _ in range(waiting)]
            seconds = request(proposal_id=next(iter(made), ""))()
            for each in gm.api("GET", f"campaigns/{stage.id}/proposals/")["results"]:
                if each["status"] == "waiting":
                    gm.api("POST", f"proposals/{each['id']}/decline/", {})
            return seconds

        return once

    def add_and_revoke():
        seconds, reply = gm.send("POST", stage.path("api:displays"), {})
        gm.send("DELETE", stage.path("api:display", display_id=json.loads(reply)["id"]), {})
        return seconds

    applied = {"_apply": json.dumps({"damage": "7"})}
    for label, waiting, request in (
        ("GET board, with 3 proposals", 3, partial(stage.reading, gm, "board")),
        ("GET change-proposal", 1, partial(stage.reading, gm, "change-proposal")),
        (
            "POST propose",
            0,
            partial(stage.writing, "propose", {"attack": "Sword", "_target": npc}, undo=False),
        ),
        ("POST api:propose", 0, partial(stage.writing, "api:propose", hit, undo=False, character_id=npc)),
        ("POST accept-proposal", 1, partial(stage.writing, "accept-proposal", applied)),
        ("POST api:accept-proposal", 1, partial(stage.writing, "api:accept-proposal")),
        ("POST decline-proposal", 1, partial(stage.writing, "decline-proposal", undo=False)),
        ("POST withdraw-proposal", 1, partial(stage.writing, "withdraw-proposal", undo=False)),
    ):
        yield Scenario(label, amid_proposals(waiting, request))
    yield Scenario("POST api:displays", add_and_revoke)


def long_steps(gm, ruleset):
    """Six PCs of their own, hardy enough that most live through a month with three bad wounds each."""
    campaign = f"campaigns/{gm.api('POST', 'campaigns/', {'name': 'A month', 'ruleset': ruleset})['id']}"
    hardy = {
        field.key: field.default + 4
        for field in fields_of(registry.ruleset(ruleset).stats)
        if field.key in ("ht", "con")
    }
    gm.api("POST", f"{campaign}/characters/", {"name": "Hero", "npc": False, "count": 6, "stats": hardy})

    def step(length):
        seconds, reply = gm.send("POST", f"/api/v1/{campaign}/clock/", {"seconds": length, "halt": "never"})
        gm.api("POST", f"entries/{json.loads(reply)['entry']['id']}/undo/")
        return seconds

    @cache
    def wound_everyone():
        blows = [
            {"damage": "4 cut"},
            {"damage": "6 cr", "location": "left_leg"},
            {"damage": "5 pi", "location": "right_arm"},
        ]
        for hero in gm.api("GET", f"{campaign}/characters/")["results"]:
            gm.api("POST", f"characters/{hero['id']}/hits/", {"hits": blows})

    yield Scenario("POST api:clock, a year for six healed", lambda: step("1y"), HIT)
    yield Scenario("POST api:clock, 30 days for six hurt", lambda: wound_everyone() or step("30d"), MONTH)


def prognoses(gm, ruleset):
    """Somebody just shot, with two healers at hand. No question is asked twice, since answers are kept."""
    campaign = f"campaigns/{gm.api('POST', 'campaigns/', {'name': 'Shot', 'ruleset': ruleset})['id']}"
    rules = registry.ruleset(ruleset)
    for level in (11, 14):
        gm.api(
            "POST",
            f"{campaign}/characters/",
            {"name": "Doc", "npc": False, "skills": rules.healer_skills(level)},
        )
    patient = gm.api("POST", f"{campaign}/characters/", {"name": "Ann", "npc": False, "auto_roll": False})[
        "id"
    ]
    damage = {"injury_points": 9, "semi_cumulative": 14}.get(ruleset, 24)
    gm.api("POST", f"characters/{patient}/hits/", {"damage": f"{damage} pi"})
    seconds = count(40 * 60)

    def ask(more=""):
        return gm.send("GET", f"/api/v1/characters/{patient}/prognosis/?within={next(seconds)}{more}")[0]

    yield Scenario("GET api:prognosis, left alone", lambda: ask("&options=false"), LEFT_ALONE)
    yield Scenario("GET api:prognosis, all options", ask, ALL_OPTIONS)


def tried_blows(stage):
    """The costliest of the ready blows. Armor against something else makes each question a new one."""
    tries = count(1)

    def ask(path):
        return stage.gm.send(
            "GET", f"{path}prognosis/?blow=pistol_shot&tech_level=3&armor=0,burn+{next(tries)}"
        )[0]

    campaign = f"/c/{stage.values['campaign_id']}/"
    yield Scenario("GET try-rulesets", lambda: ask("/new/"), FIVE_RULESETS)
    yield Scenario("GET try-house-rules", lambda: ask(f"{campaign}settings/"), FIVE_RULESETS)
