"""The party's states from moment to moment, set among the fights."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise

from campaign.history.recap.period import Period
from campaign.history.recap.shapes import HeroLine, PartyCondition, StateChange, Stretch
from campaign.history.recap.tally import Tally
from injuries.rules.overview import state_label

MOST_LINES = 12


def party_condition(period: Period, heroes: Sequence[Tally], end: int) -> PartyCondition:
    """`end` is the game time at which the period ended."""
    worst = sorted(heroes, key=lambda each: -each.worst_state)[:MOST_LINES]
    shown = sorted(worst, key=lambda each: each.character.number)
    moments = sorted({turn[:3] for each in shown for turn in each.turns})
    firsts, stretches = _stretches(period, {number for number, _, _ in moments}, end)
    places = {}
    for moment in moments:
        index = bisect_right(firsts, moment[0]) - 1
        places[moment] = index, stretches[index].changes
        stretches[index].changes += 1

    def line(hero: Tally) -> HeroLine:
        changes = [
            StateChange(
                period.ids[turn.number],
                turn.clock,
                turn.state.key,
                state_label(turn.state, inanimate=hero.inanimate),
                *places[turn[:3]],
            )
            for turn in hero.turns
        ]
        start, who = hero.start.state, hero.character
        return HeroLine(
            who.public_id, who.name, start.key, state_label(start, inanimate=hero.inanimate), changes
        )

    return PartyCondition(stretches, [line(each) for each in shown])


def _stretches(period: Period, eventful: set[int], end: int) -> tuple[list[int], list[Stretch]]:
    """Each one's first entry, and the stretches. A gap where not even time passed is left out."""
    timed = zip(period.entries, period.starts(end), strict=True)
    runs = [list(run) for _, run in groupby(timed, key=lambda each: each[0].fight)]
    # Players do not see the turns that take a fight's time, so each runs on to the start of the next.
    times = pairwise([*(run[0][1] for run in runs), end])
    firsts, stretches = [], []
    for run, (since, until) in zip(runs, times, strict=True):
        first = run[0][0]
        if first.fight or since < until or any(entry.number in eventful for entry, _ in run):
            firsts.append(first.number)
            stretches.append(Stretch(first.public_id if first.fight else None, since, until))
    return firsts, stretches
