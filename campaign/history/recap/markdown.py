"""A recap to paste into a wiki, or into a chat as one message or several."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.history.recap.escaping import cut, length, plain, with_links
from campaign.history.recap.shapes import Recap
from campaign.history.recap.wording import word_party, word_totals

FOR_GMS = "For GMs only: this version includes hidden NPCs and secret notes."
INCOMPLETE = "This covers only the latest entries of a very long stretch."
MESSAGE_LENGTH = 2000
CONTINUED = " (continued)"


class Item(NamedTuple):
    """A line, already escaped. One with a label is in a list."""

    text: str
    label: str = ""

    def __str__(self) -> str:
        return f"- {self.label}: {self.text}" if self.label else self.text


def as_markdown(recap: Recap) -> str:
    sections = (_section(heading, items) for heading, items in _sections(recap))
    return "\n\n".join([_opening(recap), *sections]) + "\n"


def as_messages(recap: Recap) -> list[str]:
    """The Markdown in parts that each fit a message. Every part of a GM's version says that it is secret."""
    warning = f"**{FOR_GMS}**\n\n" if recap.secret else ""
    messages = [_opening(recap)]
    for heading, items in _sections(recap):
        for block in _blocks(heading, items, MESSAGE_LENGTH - length(warning)):
            if length(joined := f"{messages[-1]}\n\n{block}") <= MESSAGE_LENGTH:
                messages[-1] = joined
            else:
                messages.append(warning + block)
    return messages


def _opening(recap: Recap) -> str:
    lines = [f"# {plain(recap.title)}", f"**{FOR_GMS}**" * recap.secret, recap.when]
    return "\n\n".join(filter(None, [*lines, "" if recap.complete else INCOMPLETE]))


def _sections(recap: Recap) -> list[tuple[str, list[Item]]]:
    hurt = {each.character for each in recap.hurt}
    mooks = {each.character for group in recap.npcs if group.members[1:] for each in group.members}
    heroes = (each.hurt for each in recap.heroes if each.hurt.character in hurt)
    npcs = (group for group in recap.npcs if any(each.character in hurt for each in group.members))
    casualties = [
        *(_item(each.name, each.sentence, each.label.lower()) for each in heroes),
        *(_item(each.name, each.sentence, each.outcome) for each in npcs),
    ]
    sections = {
        "Worst wound": [Item(plain(recap.worst_wound))],
        "Closest call": [Item(plain(recap.closest_call))],
        "Who was hurt": casualties or [Item("Nobody was hit.")],
        "Totals": list(_totals(recap)),
        "Still open": [
            _item(each.name, "; ".join(each.matters))
            for each in recap.still_open
            if each.character not in mooks
        ],
        "Notes": [
            _item(each.author, "", "secret" * each.secret)._replace(text=with_links(each.text))
            for each in recap.notes
        ],
    }
    return [(heading, items) for heading, items in sections.items() if any(each.text for each in items)]


def _totals(recap: Recap) -> Iterator[Item]:
    """Only the party's line says by whom, which keeps an evening to one message."""
    rows = [(each.hurt.name, word_totals(each.totals, recap.unit)) for each in recap.heroes]
    if recap.party and rows[1:]:
        rows.insert(0, ("The party", word_party(recap.party, recap.unit)))
    for index, (name, lines) in enumerate(rows):
        phrases = [
            f"{each.verb.lower()} {each.amount} {'' if index else each.by_whom}".strip() for each in lines
        ]
        if phrases:
            yield _item(name, "; ".join(phrases))


def _item(name: str, text: str, aside: str = "") -> Item:
    return Item(plain(text), f"**{plain(name)}**{f' ({aside})' if aside else ''}")


def _section(heading: str, items: list[Item]) -> str:
    return f"## {heading}\n\n" + "\n".join(map(str, items))


def _blocks(heading: str, items: list[Item], room: int) -> Iterator[str]:
    """A section whole, or else in runs of items under a repeated heading."""
    room -= length(_section(heading + CONTINUED, []))
    title, run, used = heading, list[Item](), 0
    for item in (piece for each in items for piece in _pieces(each, room)):
        size = length(str(item))
        if run and used + size > room:
            yield _section(title, run)
            title, run, used = heading + CONTINUED, [], 0
        run.append(item)
        used += size + len("\n")
    yield _section(title, run)


def _pieces(item: Item, room: int) -> list[Item]:
    if length(str(item)) <= room:
        return [item]
    label = item.label + CONTINUED
    first, *rest = cut(item.text, room - length(str(Item("", label))))
    return [Item(first, item.label), *(Item(each, label) for each in rest)]
