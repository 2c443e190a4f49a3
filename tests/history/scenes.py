"""Short ways to write and read history."""


def history(table, person, **filters):
    return person.get(f"campaigns/{table.id}/history/", filters)["results"]


def everything(table, person, **filters):
    page = person.get(f"campaigns/{table.id}/history/", filters)
    found = page["results"]
    while page["next"]:
        page = person.get(page["next"].partition("/api/v1/")[2])
        found += page["results"]
    return found


def note(table, person, text, **more):
    return person.post(f"campaigns/{table.id}/notes/", {"text": text, **more})["entry"]["id"]


def start_session(table, name=""):
    return table.gm.post(f"campaigns/{table.id}/sessions/", {"name": name})["session"]


def fight_scene(table):
    """A session with something of everything, secrets included. Gives its id."""
    session = start_session(table, "The ford")
    table.gm.post(f"campaigns/{table.id}/fight/")
    table.hit(
        table.barney, "1d+7 cut", "left_arm", rolled=8, attacker=table.orc, attack="Axe", note="Gruumsh"
    )
    table.hit(table.arnie, "2 cut", attacker=table.lurker, attack="Shadowclaw")
    table.hit(table.orc, "5 imp", "right_leg", attacker=table.barney)
    table.hit(table.lurker, "4 burn")
    table.gm.post(f"campaigns/{table.id}/fight/next/")
    table.undo(table.hit(table.barney, "1 cut", "face"))
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    note(table, table.gm, "The ferryman is a Doppelganger", secret=True)
    note(table, table.owner, "We keep the axe")
    table.wait(60, halt="never")
    return session
