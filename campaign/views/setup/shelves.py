"""The cast's three lists: in play, templates and archived."""

from collections import Counter
from typing import Any

from django.urls import reverse

from campaign.access import Viewer
from campaign.models import Character, Status

SHELVES = {
    Status.ACTIVE.value: "In play",
    Status.TEMPLATE.value: "Templates",
    Status.ARCHIVED.value: "Archived",
}
ROUTES = ("sheet", "copy-character", "edit-character", "reveal", "archive-character", "claim")
ANYONE = "ID"


def shelf_context(viewer: Viewer, wanted: str) -> dict[str, Any]:
    shelves = {
        status: label for status, label in SHELVES.items() if viewer.is_gm or status != Status.TEMPLATE
    }
    shelf = wanted if wanted in shelves else Status.ACTIVE.value
    characters = viewer.characters()
    counts = Counter(characters.values_list("status", flat=True))
    shown = (
        characters.filter(status=shelf)
        .select_related("owner")
        .only("public_id", "name", "npc", "hidden", "status", "owner__username")
        .order_by("npc", "number")
    )
    # Reversed once, not three times for each of hundreds of rows.
    routes = {name.removesuffix("-character"): reverse(name, args=[ANYONE]) for name in ROUTES}
    return {
        "shelf": shelf,
        "shelves": [(status, label, counts[status]) for status, label in shelves.items()],
        "rows": [_row(viewer, each, routes) for each in shown],
    }


def _row(viewer: Viewer, character: Character, routes: dict[str, str]) -> dict[str, str]:
    """`offer` is the one thing that the viewer most likely wants to do with them."""
    offer, route = _offer(viewer, character)
    addresses = {
        "link": "sheet" if character.status != Status.TEMPLATE else "edit",
        "action": route,
        "more": "copy",
    }
    return {
        "id": character.public_id,
        "name": character.name,
        "caption": _caption(character),
        "offer": offer,
        **{key: routes[name].replace(ANYONE, character.public_id) for key, name in addresses.items()},
    }


def _offer(viewer: Viewer, character: Character) -> tuple[str, str]:
    if viewer.campaign.archived:
        return "", "sheet"
    if not viewer.is_gm:
        return "Play" if viewer.may_claim(character) else "", "claim"
    if character.status == Status.TEMPLATE:
        return "Make one", "copy"
    if character.status == Status.ARCHIVED:
        return "Bring back", "archive"
    if character.hidden:
        return "Reveal", "reveal"
    return "Hide" if character.npc and not character.owner else "", "reveal"


def _caption(character: Character) -> str:
    if character.owner:
        return f"Played by {character.owner_name}"
    kind = "NPC" if character.npc else "Player character"
    if not character.is_active:
        return kind
    if character.hidden:
        return f"{kind}, hidden"
    return kind if character.npc else "No player yet"
