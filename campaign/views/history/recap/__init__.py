"""What a recap's page needs beyond the recap itself."""

from typing import Any

from campaign.history.recap import Recap
from campaign.history.recap.markdown import FOR_GMS, INCOMPLETE
from campaign.history.recap.wording import word_party
from campaign.views.history.recap.chart import draw_chart
from campaign.views.history.recap.people import hero_cards, npc_rows


def recap_context(recap: Recap) -> dict[str, Any]:
    cards = hero_cards(recap)
    return {
        "recap": recap,
        "chart": recap.condition and draw_chart(recap.condition),
        "cards": cards,
        "drawn": [each for each in cards if each.thumbnail],
        "party_totals": recap.party and cards[1:] and word_party(recap.party, recap.unit),
        "npcs": npc_rows(recap),
        "incomplete": INCOMPLETE,
        "warning": FOR_GMS,
    }
