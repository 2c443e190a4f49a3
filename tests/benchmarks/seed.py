"""Fills a server's database with a campaign to time: `seed GM PLAYER RULESET CHARACTERS ENTRIES`.

One evening is played through the real actions. For a longer history, that evening's entries are repeated.
"""

import json
import os
import sys
from contextlib import suppress
from copy import copy
from datetime import timedelta
from random import Random

import django
import msgspec
from msgspec.structs import replace

os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.config.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.db.models import F  # noqa: E402
from rest_framework.exceptions import APIException  # noqa: E402

from campaign.actions import (  # noqa: E402
    campaigns,
    characters,
    clock,
    encounters,
    fights,
    hits,
    notes,
    remedies,
    rolls,
    sessions,
    treatments,
)
from campaign.actions.write import Submission  # noqa: E402
from campaign.history.character_history import LATEST  # noqa: E402
from campaign.models import Campaign, Entry, GameSession, Record, User  # noqa: E402
from campaign.models.ids import random_id  # noqa: E402
from campaign.roster import open_case  # noqa: E402
from injuries.rules.dice import RandomDice  # noqa: E402
from injuries.rules.facts import Log  # noqa: E402

PARTY = 6
MOST_IN_PLAY = 30
RECENT_SESSIONS = 10
LOCATIONS = ["torso", "torso", "left_arm", "right_arm", "left_leg", "right_leg", "face", "groin"]

chance, dice = Random(1), RandomDice(1)


def sent(**data):
    return Submission(data, dice=dice)


def wound(gm, character, count, most):
    for _ in range(count):
        damage = f"{chance.randint(3, most)} {chance.choice(['cut', 'cr', 'pi'])}"
        hits.apply_hit(gm, sent(damage=damage, location=chance.choice(LOCATIONS)), character)


def play_an_evening(gm, cast):
    """It leaves everyone unhurt, so that it can follow itself."""
    sessions.start_session(gm, sent(name="An evening"))
    fights.start_fight(gm, sent(characters=[each.public_id for each in cast]))
    for character in cast * 2:
        wound(gm, character, 1, 7)
        fights.next_turn(gm, sent())
    fights.end_fight(gm, sent(put_away=False))
    notes.add_note(gm, sent(text="They made camp by the ford."))
    clock.pass_time(gm, sent(seconds="10m", halt="never"))
    for character in cast:
        treatments.treat(gm, sent(kind="heal_fully"), character)
    sessions.end_session(gm, sent())


def fill_a_history_page(gm, character):
    """So that their page shows the same, however long the campaign before it."""
    for _ in range(LATEST // 2):
        hits.apply_hit(gm, sent(damage="2 cut", location="left_arm"), character)
        treatments.treat(gm, sent(kind="heal_fully"), character)


def later(stored, entries, seconds):
    """A log as it would be so many entries and seconds on."""
    log = msgspec.convert(stored, Log)
    log.readings = [replace(each, at=each.at + seconds) for each in log.readings]
    for each in (*log.facts, *log.rolls, *log.wounds):
        each.at += seconds
    for each in (*log.facts, *log.rolls):
        each.follows = each.follows and each.follows + entries
    for each in (*log.wounds, *log.shares):
        each.agent = replace(each.agent, change=each.agent.change and each.agent.change + entries)
    return msgspec.to_builtins(log)


def repeat(campaign, first, times):
    """Append the entries from number `first` on again, each time as the next day's session."""
    evening = list(campaign.entries.filter(number__gte=first).order_by("number").prefetch_related("records"))
    length, lasted = len(evening), sum(entry.elapsed for entry in evening)
    campaign.entries.update(created=F("created") - timedelta(days=times))
    campaign.sessions.update(
        started=F("started") - timedelta(days=times), ended=F("ended") - timedelta(days=times)
    )
    for turn in range(1, times + 1):
        ago, shift = timedelta(days=times - turn), turn * length
        started, ended = evening[0].created - ago, evening[-1].created - ago
        session = GameSession.objects.create(
            campaign=campaign, name=f"Evening {turn}", started=started, ended=ended
        )
        entries = [copy(entry) for entry in evening]
        for entry in entries:
            entry.pk, entry.public_id, entry.session = None, random_id(), session
            entry.number, entry.created, entry.clock = (
                entry.number + shift,
                entry.created - ago,
                entry.clock + turn * lasted,
            )
            entry.fight = entry.fight and entry.fight + shift
            if entry.play:
                fight = entry.play["fight"] and entry.play["fight"] | {"number": entry.fight}
                entry.play = {"clock": entry.clock, "fight": fight}
        Entry.objects.bulk_create(entries)
        records = []
        for original, entry in zip(evening, entries, strict=True):
            for record in map(copy, original.records.all()):
                record.pk, record.entry, record.number = None, entry, entry.number
                record.log = later(record.log, shift, turn * lasted)
                record.follows = record.follows and record.follows + shift
                records.append(record)
        Record.objects.bulk_create(records)
    Campaign.objects.filter(pk=campaign.pk).update(
        version=F("version") + times * length, clock=F("clock") + times * lasted
    )


@transaction.atomic
def seed(gm_name, player_name, ruleset, size, entries):
    gm = campaigns.create_campaign(
        User.objects.get(username=gm_name), sent(name="Benchmark", ruleset=ruleset)
    )
    gm.campaign.members.create(user=User.objects.get(username=player_name))
    cast = []
    for index in range(size):
        role = (
            {"owner": player_name}
            if index == 0
            else {"npc": index >= PARTY, "hidden": index >= PARTY and index % 2 == 1}
        )
        sheet = {"name": f"Fighter {index}", "armor": {"all": "1", "torso": "2/3"}, **role}
        sheet |= {
            "attacks": [{"name": "Sword", "damage": "2d cut"}],
            "status": "active" if index < MOST_IN_PLAY else "archived",
        }
        cast += characters.create_character(gm, sent(**sheet)).cases
    cast = cast[:MOST_IN_PLAY]
    for preset in ("minor_healing", "major_healing", "minor_healing_potion"):
        remedies.save_remedy(gm, sent(preset=preset), cast[0])
    first = gm.campaign.entries.count() + 1
    play_an_evening(gm, cast[:12])
    played = gm.campaign.entries.count()
    repeat(gm.campaign, first, max(entries - played, 0) // (played - first + 1))
    if entries > LATEST:
        fill_a_history_page(gm, cast[2])

    for character in cast:
        wound(gm, character, 3, 7)
    with suppress(APIException):
        rolls.roll_all(gm, sent())
    members = [{"name": "Goblin", "count": 6, "mook": True}, {"name": "Troll"}]
    encounter = encounters.create_encounter(gm, sent(name="Room 12", members=members)).reply
    party_kind = next((key for key, kind in gm.campaign.engine.action_kinds.items() if kind.for_party), None)
    old_hit = gm.campaign.entries.filter(kind="hit", number__gt=entries // 4).order_by("number").first()
    arguments = {
        "entry_id": old_hit.public_id,
        "session_id": old_hit.session.public_id,
        "injury_id": cast[0].id_of(open_case(gm.campaign, cast[0]).injuries_on_sheet[0].number),
        "encounter_id": encounter.id,
        "kind": "add_wound",
        "screen_key": gm.campaign.displays.create().secret,
        "party_kind": party_kind,
        "recent_session": list(gm.campaign.sessions.order_by("-pk")[: RECENT_SESSIONS + 1])[-1].public_id,
    }
    return {
        "campaign": gm.campaign.public_id,
        "characters": [each.public_id for each in cast],
        "arguments": arguments,
    }


if __name__ == "__main__":
    gm_name, player_name, ruleset, size, entries = sys.argv[1:]
    print(json.dumps(seed(gm_name, player_name, ruleset, int(size), int(entries))))
    if connection.vendor == "postgresql":
        # What autovacuum would have done over the campaign's life.
        connection.cursor().execute("ANALYZE")
