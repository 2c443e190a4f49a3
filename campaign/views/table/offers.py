"""The ruleset's actions that a viewer can take for a character now."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from campaign.readmodel.characters import VisibleCharacter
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
    tone: str
    """The class of its button: `primary` if it helps most, `danger` if it is drastic."""


def offers(character: VisibleCharacter, kinds: Iterable[ActionKind], best: str = "") -> list[Offer]:
    """The one whose key is `best` comes first, and the drastic ones last."""
    return [
        Offer(
            kind.title(),
            kind.help,
            reverse("action", args=[character.id, kind.key()]),
            one_tap=not (fields_of(kind) or kind.by_healer),
            tone="primary" if kind.key() == best else "danger" if kind.drastic else "",
        )
        for kind in sorted(kinds, key=lambda kind: (kind.key() != best, kind.drastic))
        if character.in_play and character.may_do(kind)
    ]


def treatments_for(character: VisibleCharacter, best: str = "") -> list[Offer]:
    return offers(character, (kind for kind in character.action_kinds if kind.who is Who.ANYONE), best)
