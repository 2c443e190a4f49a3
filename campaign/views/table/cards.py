"""A character's card on the board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.urls import reverse

from campaign.access import Sight, Viewer
from campaign.figures import drawing
from campaign.models import Character
from campaign.templatetags.game import signed
from injuries.rules.body import Body
from injuries.rules.case import Case
from injuries.rules.overview import Overview, overview
from injuries.rules.summary import State
from injuries.rules.words import plural


@dataclass
class Card:
    """Holds only what the viewer may know."""

    id: str
    name: str
    link: str
    hit_link: str
    body: Body
    figure: str
    state: State
    label: str
    hidden: bool
    mine: bool
    headline: str = ""
    penalty: int = 0
    limits: str = ""
    """What `penalty` leaves out: those on a limb or one kind of task, and effects with no number."""
    badges: tuple[tuple[str, str], ...] = ()
    rolls: str = ""
    has_turn: bool = False


def card_of(viewer: Viewer, character: Character, case: Case[Any], *, link: str = "") -> Card:
    glance, full = overview(case), viewer.sight(character) is Sight.FULL
    sheet = _sheet_url(character.public_id)
    card = Card(
        id=character.public_id,
        name=character.name,
        link=link or sheet,
        hit_link=f"{sheet}hit/" if viewer.may_hit(character) else "",
        body=case.body,
        figure=drawing.small(case.body, glance if full else None),
        state=glance.state,
        label=glance.label,
        hidden=character.hidden,
        mine=viewer.owns(character),
    )
    if full and glance.state is not State.DEAD:
        card.headline, card.penalty = glance.headline, glance.penalty
        card.limits = _limits(glance) if glance.state < State.DOWN else ""
        card.badges = badges_of(glance)
        card.rolls = plural(count, "roll") if (count := len(viewer.owed(case))) else ""
    return card


@lru_cache(maxsize=1024)
def _sheet_url(character_id: str) -> str:
    """Reversing an address for every card slows a big board."""
    return reverse("sheet", args=[character_id])


def _limits(glance: Overview) -> str:
    return " · ".join(
        each.effect if each.value is None else f"{signed(each.value)} {each.effect}"
        for each in sorted(glance.summary.penalties, key=lambda each: each.general)
        if each.value is None or not each.general
    )


def badges_of(glance: Overview) -> tuple[tuple[str, str], ...]:
    """The urgent conditions, each with its tone."""
    return tuple(
        (kind.label, "danger" if kind.bleeding or kind.state >= State.DOWN else "warning")
        for kind in glance.badges
        if kind.state is not State.DEAD
    )
