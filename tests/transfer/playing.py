"""Random play through the API. A move that the table's state refuses is simply not made."""

from campaign.models import Entry
from injuries.rules import registry

ANY_ANSWER = (200, 201, 204, 400, 404, 409)
LOCATIONS = ["torso", "left_arm", "right_leg", "skull", "vitals", "random", None]


def play(table, moves, chance):
    for move in moves:
        who = chance.choice([table.barney, table.arnie, table.orc, table.lurker])
        method, path, data = move(table, who, chance)
        table.gm.call(method, path, data, status=ANY_ANSWER)


def hit(table, who, chance):
    damage = f"{chance.randint(1, 12)} {chance.choice(['cut', 'cr', 'imp', 'pi', 'burn', 'fat'])}"
    blow = {"damage": damage, "location": chance.choice(LOCATIONS), "attacker": table.orc, "note": "Ærø 矢"}
    return "post", f"characters/{who}/hits/", blow


def roll(table, who, chance):
    return "post", f"campaigns/{table.id}/rolls/", {}


def wait(table, who, chance):
    return "post", f"campaigns/{table.id}/clock/", {"seconds": chance.choice([1, 60, 3600, 3 * 86_400])}


def treat(table, who, chance):
    sheet = table.gm.get(f"characters/{who}/", status=ANY_ANSWER)
    extras = [{}, {"skill": 12}, {"points": 3}, *({"wound": each["id"]} for each in sheet.get("wounds", ()))]
    kind = chance.choice(sheet.get("treatments", ["add_wound"]))
    return "post", f"characters/{who}/treatments/", {"kind": kind, **chance.choice(extras)}


def edit(table, who, chance):
    edits = [
        {"stats": {"hp": 14}},
        {"body": "quadruped"},
        {"armor": {"all": "4*, cr 1"}},
        {"basic_speed": "6.25"},
    ]
    statuses = [{"status": "archived"}, {"status": "active"}]
    return "patch", f"characters/{who}/", chance.choice([*edits, *statuses, {"owner": "other"}])


def copy(table, who, chance):
    return "post", f"characters/{who}/copies/", chance.choice([{"count": 2}, {"template": True}])


def fight(table, who, chance):
    return "post", f"campaigns/{table.id}/fight/{chance.choice(['', '', 'next/', 'next/', 'end/'])}", {}


def change_settings(table, who, chance):
    change = chance.choice([{"tech_level": 3}, {"halt": "never"}, {"ruleset": chance.choice(registry.KEYS)}])
    return "patch", f"campaigns/{table.id}/", change


def session(table, who, chance):
    step, data = chance.choice([("sessions/", {"name": "The ford"}), ("sessions/end/", {})])
    return "post", f"campaigns/{table.id}/{step}", data


def note(table, who, chance):
    return (
        "post",
        f"campaigns/{table.id}/notes/",
        {"text": "It rains.\nAgain.", "secret": chance.random() < 0.5},
    )


def undo(table, who, chance):
    return "post", f"entries/{chance.choice(_latest(table, 4))}/undo/", {"cascade": True}


def redo(table, who, chance):
    return "post", f"entries/{_latest(table, 1)[0]}/redo/", {}


def _latest(table, count):
    entries = Entry.objects.filter(campaign__public_id=table.id).order_by("-number")
    return list(entries.values_list("public_id", flat=True)[:count])


MOVES = [
    hit,
    hit,
    hit,
    roll,
    wait,
    treat,
    edit,
    copy,
    fight,
    fight,
    change_settings,
    session,
    note,
    undo,
    undo,
    redo,
]
