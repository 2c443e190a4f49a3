"""The ruleset's actions that a viewer can take for a character now."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from campaign.access import Viewer
from campaign.models import Character
from injuries.rules.case import Case
from injuries.rules.events import Action, Who
from injuries.rules.fields import fields_of

ActionKind = type[Action[Any]]


@dataclass(frozen=True)
class Offer:
    title: str
    help: str
    url: str
    one_tap: bool
    """It has nothing to fill in."""


def offers(viewer: Viewer, character: Character, case: Case[Any], kinds: Iterable[ActionKind]) -> list[Offer]:
    if not character.is_active:
        return []
    actions = reverse("actions", args=[character.public_id])
    return [
        Offer(
            kind.title(),
            kind.help,
            f"{actions}{kind.key()}/",
            one_tap=not (fields_of(kind) or kind.by_healer),
        )
        for kind in kinds
        if viewer.may_do(kind, character) and kind.offered(case)
    ]


def treatments_for(viewer: Viewer, character: Character, case: Case[Any]) -> list[Offer]:
    kinds = (kind for kind in case.ruleset.action_kinds.values() if kind.who is Who.ANYONE)
    return offers(viewer, character, case, kinds)
