"""Short ways to write and read history."""

from campaign.actions import clock
from campaign.actions.write import Submission
from campaign.models import Entry, Record
from injuries.rules.dice import ScriptedDice
from injuries.rules.duration import DAY, MINUTE


def history(table, person, **filters):
    return person.get(f"campaigns/{table.id}/history/", filters)["results"]


def everything(table, person, **filters):
    return every_page(person, f"campaigns/{table.id}/history/", filters)


def story(table, person, **filters):
    """Oldest first."""
    return every_page(person, f"campaigns/{table.id}/story/", filters)[::-1]


def every_page(person, path, filters):
    page = person.get(path, filters)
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


class DiceThenLow(ScriptedDice):
    """These totals, and afterward 2 on every die, which passes an ordinary roll."""

    def roll(self, count, sides=6):
        return super().roll(count, sides) if self.left else 2 * count


def wait(table, seconds, dice=()):
    clock.pass_time(
        table.viewer(table.gm), Submission({"seconds": seconds, "halt": "never"}, dice=DiceThenLow(dice))
    )
    return history(table, table.gm)[0]["id"]


def answer(table, character, **totals):
    """Answer the rolls that are owed, by kind, and pass the rest. Gives each one's entry, by kind."""
    entries = {}
    while rolls := table.sheet(character)["rolls"]:
        kind = rolls[0]["kind"]
        given = {"total": totals[kind]} if kind in totals else {"ruling": "pass"}
        entries[kind] = table.gm.post(f"rolls/{rolls[0]['id']}/", given)["entry"]["id"]
    return entries


def treat(table, character, kind, **fields):
    return table.gm.post(f"characters/{character}/treatments/", {"kind": kind, **fields})["entry"]["id"]


def make_format_1():
    """Take out of the history all that format 1 did not keep."""
    Entry.objects.update(format=1)
    for record in Record.objects.all():
        record.log = {name: record.log[name] for name in record.log.keys() - {"readings", "wounds", "shares"}}
        for line in (*record.log.get("facts", ()), *record.log.get("rolls", ())):
            line.pop("follows", None)
        record.injuries.pop("causes", None)
        record.follows = None
        record.save()


def bleed_to_six(table):
    """Five bleeding rolls fail, from 00:15 to 00:19, and then two days go by in the same step."""
    wait(table, 14 * MINUTE)
    treat(table, table.arnie, "set_bloodloss", points=1)
    table.hit(table.arnie, "4 cut")
    answer(table, table.arnie)
    return wait(table, 2 * DAY, [12] * 5)
