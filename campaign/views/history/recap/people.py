"""A recap's heroes and NPCs, as its page sets them out."""

from dataclasses import dataclass

from campaign.figures.drawing import Mark, Thumbnail
from campaign.figures.shapes import FIGURES, OBJECT
from campaign.history.recap.shapes import Hero, HurtCharacter, NpcGroup, Recap
from campaign.history.recap.wording import Line, word_totals

_FIGURES = {each.name: each for each in FIGURES}


@dataclass(frozen=True)
class HeroCard:
    hero: Hero
    totals: list[Line]
    matters: list[str]
    thumbnail: Thumbnail | None
    marks: list[Mark]
    """How often each part was hit."""


@dataclass(frozen=True)
class NpcRow:
    group: NpcGroup
    totals: list[Line]
    members: list[tuple[HurtCharacter, list[str]]]
    """Each with what is still open."""


def hero_cards(recap: Recap) -> list[HeroCard]:
    matters = _matters(recap)
    return [
        HeroCard(
            each, word_totals(each.totals, recap.unit), matters.get(each.hurt.character, []), *_draw(each)
        )
        for each in recap.heroes
    ]


def npc_rows(recap: Recap) -> list[NpcRow]:
    matters = _matters(recap)
    return [
        NpcRow(
            group,
            word_totals(group.totals, recap.unit),
            [(each, matters.get(each.character, [])) for each in group.members],
        )
        for group in recap.npcs
    ]


def _matters(recap: Recap) -> dict[str, list[str]]:
    return {each.character: each.matters for each in recap.still_open}


def _draw(hero: Hero) -> tuple[Thumbnail | None, list[Mark]]:
    if not hero.figure:
        return None, []
    figure = _FIGURES[hero.figure]
    places = {each.location: (each.grade, each.hits) for each in hero.struck}
    if figure is OBJECT and places:
        grades, hits = zip(*places.values(), strict=True)
        places = {OBJECT.parts[0].key: (max(grades), sum(hits))}
    struck = [(part, *places[part.key]) for part in figure.parts if part.key in places]
    tints = tuple((part.key, f"hurt grade-{grade}") for part, grade, _ in struck if grade)
    return Thumbnail(figure, tints), [
        Mark("label", part.x, part.y, str(hits)) for part, _, hits in struck if hits
    ]
