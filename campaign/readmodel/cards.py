"""A character's card on the board."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.figures.drawing import Thumbnail
from campaign.readmodel.bars import Bar
from campaign.readmodel.characters import VisibleCharacter, VisibleSheet
from injuries.rules.summary import Penalty, State


class BoardCard(Struct, frozen=True):
    """All that a card shows, as plain values. So two that are equal look the same, whoever reads them."""

    id: str
    name: str
    state: State
    state_label: str
    state_tone: int
    hidden: bool
    mine: bool
    may_hit: bool
    thumbnail: Thumbnail
    shows_vitals: bool = False
    """If not, the rest stay empty."""
    headline: str = ""
    general_penalty: int = 0
    other_penalties: tuple[Penalty, ...] = ()
    badges: tuple[tuple[str, str], ...] = ()
    roll_count: int = 0
    bars: tuple[Bar, ...] = ()
    dodge: int | None = None
    dr: str = ""


def read_card(seen: VisibleCharacter) -> BoardCard:
    card = BoardCard(
        id=seen.id,
        name=seen.name,
        state=seen.state,
        state_label=seen.state_label,
        state_tone=seen.state_tone,
        hidden=seen.hidden,
        mine=seen.mine,
        may_hit=seen.may_hit,
        thumbnail=seen.thumbnail,
    )
    if not (isinstance(seen, VisibleSheet) and seen.shows_vitals):
        return card
    return replace(
        card,
        shows_vitals=True,
        headline=seen.card_headline,
        general_penalty=seen.general_penalty,
        other_penalties=tuple(seen.other_penalties),
        badges=tuple(seen.badges),
        roll_count=seen.roll_count,
        bars=tuple(seen.bars),
        dodge=seen.dodge,
        dr=seen.dr,
    )
