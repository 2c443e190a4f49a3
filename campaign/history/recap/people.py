"""Telling what happened to each hero, and to each group of like NPCs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from campaign.figures.shapes import OBJECT, figure_of
from campaign.history.credit import Cast, Credit, Ledger, Means, Total
from campaign.history.phrases import NO_LOCATION
from campaign.history.recap.shapes import Hero, HurtCharacter, NpcGroup, Points, StruckPlace, Totals
from campaign.history.recap.tally import Tally
from campaign.readmodel.items import read_condition
from injuries.rules.body import Body
from injuries.rules.case import Case
from injuries.rules.overview import state_label
from injuries.rules.summary import State
from injuries.rules.words import listed

OTHER_ATTACKER = "something else"
"""A fall, say, or an attacker who has been deleted."""
OTHER_HEALER = "somebody else"
_TIMES = {1: "once", 2: "twice"}


class People:
    """Everyone in a recap, as its viewer knows them."""

    def __init__(self, cast: Cast, tallies: Mapping[int, Tally]) -> None:
        self.cast, self.tallies = cast, tallies
        self._by_id = {each.public_id: each for each in cast.by_key.values()}
        self._done = Ledger()
        """What was done to everyone, by whom."""
        self._blows, self._downed = Counter[int | None](), Counter[int | None]()
        for tally in tallies.values():
            self._blows.update(tally.attackers)
            self._done.taken.update(tally.ledger.taken)
            self._done.healed.update(tally.ledger.healed)
            self._done.treatments.update(tally.ledger.treatments)
            if feller := cast.by_key.get(tally.felled_by or 0):
                self._downed[feller.pk] += feller.on_players_side != tally.character.on_players_side

    def hero(self, tally: Tally, end: Case[Any], ids: Mapping[int, str]) -> Hero:
        figure = (figure_of(end.body) or OBJECT).name if tally.full else None
        hurt = self.hurt(tally)
        if tally.marks:
            hurt.sentence += f" Marked for good: {'; '.join(tally.marks)}."
        return Hero(hurt, self.totals([tally]), figure, _struck(tally, end.body, ids))

    def npc_groups(self) -> list[NpcGroup]:
        """Of those who were hurt or struck a blow."""
        groups = defaultdict(list)
        for key, character in self.cast.by_key.items():
            tally = self.tallies.get(key)
            if tally and not character.on_players_side and (was_hurt(tally) or self._blows[key]):
                groups[character.base_name].append(tally)
        return [self._group(name, members) for name, members in groups.items()]

    def hurt(self, tally: Tally) -> HurtCharacter:
        who, state = tally.character, tally.now.state
        label = state_label(state, inanimate=tally.inanimate)
        return HurtCharacter(who.public_id, who.name, state.key, self._sentence([tally]), label)

    def totals(self, tallies: Sequence[Tally]) -> Totals:
        """What they took and were healed of is known only if it is known for all of them."""
        keys, known = {each.character.pk for each in tallies}, all(each.full for each in tallies)
        ledgers = [each.ledger for each in tallies]

        def done(counts: Counter[Credit], means: Means) -> int:
            return sum(count for by, count in counts.items() if by.character in keys and by.means is means)

        return Totals(
            taken=self._points(each.taken for each in ledgers) if known else None,
            healed=self._points((each.healed for each in ledgers), healing=True) if known else None,
            treatments=self._counted((each.treatments for each in ledgers), OTHER_HEALER) if known else None,
            dealt=done(self._done.taken, Means.BLOW) if self.cast.viewer.is_gm else None,
            blows=sum(self._blows[key] for key in keys),
            downed=sum(self._downed[key] for key in keys),
            treatments_given=done(self._done.treatments, Means.TREATMENT),
            healing_given=done(self._done.healed, Means.TREATMENT),
        )

    def _group(self, name: str, tallies: Sequence[Tally]) -> NpcGroup:
        members, totals = [self.hurt(each) for each in tallies], self.totals(tallies)
        if len(members) == 1:
            return NpcGroup(members[0].name, members[0].label.lower(), members[0].sentence, members, totals)
        labels = Counter(each.label.lower() for each in sorted(members, key=lambda each: -each.rank))
        outcome = ", ".join(f"{count} {label}" for label, count in labels.items())
        return NpcGroup(f"{name} ×{len(members)}", outcome, self._sentence(tallies), members, totals)

    def _sentence(self, tallies: Sequence[Tally]) -> str:
        effects = list({name: None for each in tallies for name in each.effects})
        harmed = f"Harmed by {listed(effects)}." if effects else ""
        blows = (
            {Credit(Means.BLOW, key): count for key, count in each.attackers.items()} for each in tallies
        )
        hits = self._counted(blows, OTHER_ATTACKER)
        if not hits.points:
            return harmed or "Took no new hit."
        if len(hits.by) > 1:
            once_each = len(hits.by) == hits.points
            names = [each.name if once_each else f"{each.name} ({_times(each.points)})" for each in hits.by]
            by = f", by {listed(names)}"
        else:
            by = f" by {hits.by[0].name}" if hits.by else ""
        return f"Hit {_times(hits.points)}{by}. {harmed}".strip()

    def _counted(self, counts: Iterable[Mapping[Credit, int]], others: str) -> Points:
        """By character. If any is named, the rest goes to `others`, so that the sums agree."""
        pairs = [pair for each in counts for pair in each.items()]
        by = self._grouped(self.cast.totals(pair for pair in pairs if pair[0].character in self.cast.by_key))
        total = sum(count for _, count in pairs)
        if by and (rest := total - sum(each.points for each in by)):
            by.append(Total(others, None, rest))
        return Points(total, by)

    def _points(self, counts: Iterable[Counter[Credit]], *, healing: bool = False) -> Points:
        by = self.cast.totals((pair for each in counts for pair in each.items()), healing=healing)
        return Points(sum(each.points for each in by), self._grouped(by))

    def _grouped(self, totals: Iterable[Total]) -> list[Total]:
        """With like NPCs as one."""
        groups = defaultdict(list)
        for total in totals:
            who = self._by_id.get(total.character or "")
            npc_name = who.base_name if who and not who.on_players_side else None
            groups[npc_name, None if npc_name else total.character or total.name].append(total)
        merged = [
            Total(f"{name} ×{len(like)}", None, sum(each.points for each in like)) if like[1:] else like[0]
            for (name, _), like in groups.items()
        ]
        return sorted(merged, key=lambda each: -each.points)


def was_hurt(tally: Tally) -> bool:
    sank = tally.now.state >= State.DOWN and tally.turns
    return bool(tally.attackers or tally.effects or tally.wounds or tally.marks or sank)


def lasting_marks(tally: Tally, end: Case[Any]) -> list[str]:
    """The scars and permanent injuries that a survivor came by in the period, whenever the blow fell."""
    if tally.now.state is State.DEAD:
        return []
    new = (
        read_condition(tally.character, end, each)
        for each in end.injuries.conditions
        if each.number > tally.counter
    )
    return [each.name + (f" ({each.note.rstrip('.')})" if each.note else "") for each in new if each.lasting]


def _struck(tally: Tally, body: Body, ids: Mapping[int, str]) -> list[StruckPlace]:
    """The worst first."""
    places: dict[str | None, StruckPlace] = {}

    def place(location: str | None, number: int, wound: str = "", grade: int = 0) -> StruckPlace:
        label = body[location].label if location else NO_LOCATION
        return places.setdefault(location, StruckPlace(location, label, 0, wound, grade, ids[number]))

    for wounded, _, number in sorted(tally.wounds.values(), key=lambda each: each.wounded.size, reverse=True):
        place(wounded.location, number, wounded.name, int(wounded.grade))
    for location, count in tally.hits.items():
        place(location, tally.last_hits[location]).hits += count
    return list(places.values())


def _times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")
