"""Every route that the site has, and a campaign with something behind each."""

from django.db import transaction
from django.urls import get_resolver, reverse

from campaign.models import Character, Invite, Member, Portrait


def routes(patterns=None, namespace="", arguments=()):
    """By name, the arguments that each takes."""
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        taken = (*arguments, *each.pattern.converters)
        if hasattr(each, "url_patterns"):
            found |= routes(each.url_patterns, f"{each.namespace}:" if each.namespace else namespace, taken)
        else:
            found[f"{namespace}{each.name}"] = taken
    return found


def furnish(table):
    """Play a little of everything, with the hidden NPC in the thick of it. Gives each argument a value."""
    campaign = f"campaigns/{table.id}"
    portrait = Portrait.objects.create(
        campaign=table.viewer(table.gm).campaign, digest="a" * 64, image=b"face"
    )
    Character.objects.update(portrait=portrait.digest)
    table.gm.post(f"{campaign}/sessions/", {"name": "The ford"})
    table.gm.post(f"{campaign}/notes/", {"text": f"{table.LURKER} is watching.", "secret": True})
    table.gm.patch(
        f"characters/{table.lurker}/", {"attacks": [{"name": "Zyxwold's fang", "damage": "2d imp"}]}
    )
    table.gm.patch(f"characters/{table.orc}/", {"gm_notes": f"Serves {table.LURKER}."})
    table.gm.patch(f"characters/{table.barney}/", {"gm_notes": f"Hunted by {table.LURKER}."})
    table.gm.post(f"characters/{table.lurker}/copies/", {"template": True})
    lair = {"name": f"The lair of {table.LURKER}", "members": [{"template": table.lurker, "count": 2}]}
    encounter = table.gm.post(f"{campaign}/encounters/", lair)
    table.gm.post(f"{campaign}/fight/", {"characters": [table.lurker, table.barney, table.arnie, table.orc]})
    table.undo(table.hit(table.lurker, "2 cut", attacker=table.barney))
    table.hit(table.arnie, "2 cut", hits=[{}, {"character": table.lurker}, {"character": table.orc}])
    treatment = {"kind": "first_aid", "healer": table.lurker, "skill": 8}
    table.gm.post(f"characters/{table.arnie}/treatments/", treatment)
    table.wait("2m", halt="never")
    for _ in range(3):
        table.gm.post(f"{campaign}/fight/next/")
    table.hit(table.barney, "2 cut", "left_arm")
    aid = table.gm.post(f"characters/{table.barney}/treatments/", {"kind": "first_aid", "skill": 8})
    fire = table.gm.post(f"characters/{table.barney}/effects/", {"preset": "on_fire"})
    curse = {"name": "Zyxwold's curse", "secret": True, "penalty": -1}
    table.gm.post(f"{campaign}/presets/", curse)
    table.gm.post(f"characters/{table.barney}/effects/", curse)
    proposal = table.owner.post(f"characters/{table.orc}/proposals/", {"damage": "1d cut"})
    display = table.gm.post(f"{campaign}/displays/")
    bite = {"attacker": table.lurker, "attack": "Zyxwold's fang", "note": f"{table.LURKER} strikes."}
    hit = table.hit(table.barney, "9 cut", **bite)
    return {
        "campaign_id": table.id,
        "character_id": table.barney,
        "entry_id": hit["entry"]["id"],
        "injury_id": hit["characters"][0]["wounds"][-1]["id"],
        "roll_id": hit["characters"][0]["rolls"][0]["id"],
        "treatment_id": aid["characters"][0]["under_way"][0]["id"],
        "effect_id": fire["characters"][0]["effects"][0]["id"],
        "encounter_id": encounter["id"],
        "proposal_id": proposal["id"],
        "display_id": display["id"],
        "screen_key": display["url"].split("/")[-2],
        "preset": "unknown",
        "kind": "set_activity",
        "member_id": Member.objects.get(user=table.other.user).public_id,
        "session_id": table.gm.get(f"{campaign}/sessions/")["results"][0]["id"],
        "code": Invite.objects.get().code,
        "secret": "spent",
        "token_key": "unknown",
    }


def visit(person, method, name, values, data=None):
    """Make a request, read its reply whole, and take back whatever it changed."""
    path = reverse(name, kwargs={argument: values[argument] for argument in routes()[name]})
    client = person.api if name.startswith("api:") else person.web
    with transaction.atomic():
        response = getattr(client, method)(path, data)
        if response.streaming and not response.is_async:
            response.body = b"".join(response.streaming_content).decode(errors="replace")
        else:
            response.body = "" if response.streaming else response.content.decode(errors="replace")
        transaction.set_rollback(True)
    return response
