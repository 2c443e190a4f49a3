"""What happened to one character in a passage, with each thing said once and no name yet.

Facts are stored as text, so they are known here by their wording. One that no pattern knows is told as it is.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from campaign.history.phrases import (
    gravest,
    in_telling_order,
    latest_of_each,
    naming_causes_once,
    on_day,
    when,
)
from campaign.history.story.wording import ON_THE_MEND, WELL_AGAIN, retold
from injuries.rules.duration import DAY
from injuries.rules.facts import Fact, Weight
from injuries.rules.summary import State
from injuries.rules.words import listed

_PLACE = r"(?: to the (?P<place>[^(]+?))?(?P<detail> \(.*\))?"
_INJURED = re.compile(rf"took (?!no |an? (?:\w+ )*(?:-?\d+ )?blow)(?P<injury>.+?){_PLACE}")
_LOST_POINTS = re.compile(rf"lost (?P<points>\d+) (?P<unit>[HF]P)(?: from a hit)?{_PLACE}")
_UNHARMED = re.compile(
    rf"(?:took no injury from a blow|was not hurt by the blow|was unhurt by a hit|lost no FP"
    rf"|took a blunt blow){_PLACE}"
)
_MISSED = re.compile(rf"had no .+ for the blow to hit|took a WP .+|{_UNHARMED.pattern}")
_FALL = re.compile(r"fell \d+ yards?|was in a collision")
_BLEEDING = re.compile(r"began to bleed(?: (severely|internally))?(?: from .+)?")
_HEALED = re.compile(
    r"healed fully from|made up the last|was back at full|was fully healed|was healed of all but|improved to"
    r"|recovered from the|was on the mend|mastered the pain"
)
_STAGES = re.compile(
    r"(?P<severity>got worse as|improved to|was fully healed|was healed of all but)"
    r"|(?P<blood>reached \w+ bloodloss|bled down to)"
    r"|(?P<senses>was stunned$|became semi-conscious|fell unconscious)"
    r"|(?P<growth>had an? .*(?:ound|cratch) from)"
    r"|(?P<pain>was in (?:\w+ pain|agony))"
    r"|(?P<footing>could not stand|was knocked down)"
    r"|(?P<stability>stabilized without help|was no longer stable|was treated for shock)"
    r"|(?P<depth>held together at|clung to life at)"
)
"""Each group is the stages of one thing, of which only the last is told."""
_SLIGHT = re.compile(r"healed fully from the bruise|made up the last|could not stand")
"""Not worth telling of a stretch of time."""
_UNDER_WAY = re.compile(r"was being |started to have ")
_IN_VAIN = re.compile(r"(?P<attempt>.+?)(?:, to no effect| in vain)")
_SHARED_START = re.compile(
    r"was (?=stunned|knocked)|(?:healed|regained|recovered|lost) (?=\d)"
    r"|(?:healed fully from|recovered from|stopped bleeding from) "
    r"|(?:regained the use of|suffered permanent harm to) "
)
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), start=2))


class Blow(NamedTuple):
    """What blows did, to be said with or without the attacker."""

    alone: str
    """`took a Serious wound to the torso`. Empty if the other facts say it all."""
    verb: str
    rest: str
    """They go on either side of the victim's name: `left`, ` with a Serious wound to the torso`."""


class Fate(NamedTuple):
    """Those with equal fates can share a sentence."""

    blow: Blow | None = None
    phrases: tuple[str, ...] = ()
    abridged: bool = False


def fate_of(
    facts: Sequence[Fact], *, hits: int = 0, span: range | None = None, well_since: int | None = None
) -> Fate:
    """With `span`, the game time that passed, it says when. `well_since` is for one who ended it unhurt."""
    tallies = _added_up(fact for fact in facts if fact.count is not None)
    events = [fact for fact in facts if fact.count is None]
    blow, place, events = _take_blows(events) if hits else (None, None, events)
    events = [replace(fact, text=_without_place(retold(fact.text), place)) for fact in events]
    if span:
        events = _over_time(latest_of_each(events), well_since=well_since)
    events = _one_bleeding(_without_superseded(events))
    if blow and place:
        blow, events = _with_crippling(blow, events, _short(place))
    if blow and blow.alone and events and _FALL.fullmatch(events[0].text):
        blow = blow._replace(alone=f"{events[0].text} and {blow.alone}", rest=f"{blow.rest} on impact")
        events = events[1:]
    kept = gravest(events)
    told = _in_order(tallies, kept, timed=bool(span))
    phrases = naming_causes_once(told)
    return Fate(blow, _joined(_timed(phrases, told, span) if span else phrases), len(kept) < len(events))


def fate_in_a_word(state: State, word: str, *, hit: bool) -> Fate:
    """For somebody of whom the reader knows only the state."""
    if not hit:
        said = {"dead": "died", "unhurt": WELL_AGAIN}
        return Fate(phrases=(said.get(word, f"was now {word}"),))
    if state is State.UNHURT:
        return Fate(Blow("was hit, but took no harm", "hit", ", but did no harm"))
    if word == "down":
        return Fate(Blow("was brought down", "brought", " down"))
    if state is State.DEAD:
        verb = "killed" if word == "dead" else word
        return Fate(Blow(f"was hit and {verb}", verb, ""))
    return Fate(Blow(f"was hit and left {word}", "left", f" {word}"))


def _added_up(tallies: Iterable[Fact]) -> list[Fact]:
    sums: dict[str, Fact] = {}
    for tally in tallies:
        earlier = sums[tally.text].count if tally.text in sums else 0
        sums[tally.text] = replace(tally, count=(tally.count or 0) + (earlier or 0))
    return list(sums.values())


def _in_order(tallies: list[Fact], events: list[Fact], *, timed: bool) -> list[Fact]:
    """Losses lead. Gains come where they ended, and an effect's start, which has working, before its harm."""
    losses = [each for each in tallies if each.text.startswith(("lost", "took"))]
    gains = _by_verb([each for each in tallies if each not in losses])
    if not timed:
        start = events[:1] if events and events[0].working else []
        return [*start, *in_telling_order([*losses, *gains], events[len(start) :])]
    end = max((each.at for each in gains), default=0)
    place = next(
        (index for index, fact in enumerate(events) if fact.at >= end or _ends_it(fact)), len(events)
    )
    return [*in_telling_order(losses, events[:place]), *gains, *events[place:]]


def _by_verb(facts: list[Fact]) -> list[Fact]:
    """Those with one verb come together, so that it can be said once."""
    verbs = [fact.text.split()[0] for fact in facts]
    return sorted(facts, key=lambda fact: verbs.index(fact.text.split()[0]))


def _ends_it(fact: Fact) -> bool:
    return _is_death(fact) or fact.text in (WELL_AGAIN, ON_THE_MEND)


def _take_blows(events: list[Fact]) -> tuple[Blow, str | None, list[Fact]]:
    """The blows, their place if they have just one, and the other facts."""
    for pattern, sum_up in ((_INJURED, _injuries), (_LOST_POINTS, _points_lost), (_UNHARMED, _no_harm)):
        # What a blow did has its working. What a roll adds, such as lasting harm, has none.
        matches = [pattern.fullmatch(fact.text) if fact.working else None for fact in events]
        if found := [each for each in matches if each]:
            places = list(dict.fromkeys(each["place"] for each in found))
            others = [fact for fact, match in zip(events, matches, strict=True) if not match]
            others = [fact for fact in others if not _MISSED.fullmatch(fact.text)]
            return sum_up(found), places[0] if len(places) == 1 else None, others
    return Blow("", "hit", ""), None, events


def _points_lost(found: Sequence[re.Match[str]]) -> Blow:
    """`hit`, ` in the face for 15 HP (down to 20)`"""
    last = found[-1]
    points = sum(int(each["points"]) for each in found if each["unit"] == last["unit"])
    rest = f"{_where(found)} for {points} {last['unit']}{last['detail'] or ''}"
    return Blow(f"was hit{rest}", "hit", rest)


def _no_harm(found: Sequence[re.Match[str]]) -> Blow:
    return Blow(f"was hit{_where(found)}, but took no harm", "hit", f"{_where(found)}, but did no harm")


def _where(found: Sequence[re.Match[str]]) -> str:
    places = list(dict.fromkeys(each["place"] for each in found if each["place"]))
    return f" in the {listed(places)}" if places else ""


def _injuries(found: Sequence[re.Match[str]]) -> Blow:
    """`a Light wound and a Serious bruise to the torso`, `three Light wounds to the face`"""
    places: dict[str | None, Counter[str]] = defaultdict(Counter)
    for each in found:
        places[each["place"]][each["injury"]] += 1
    words = listed(
        [
            listed([_counted(*each) for each in injuries.items()]) + (f" to the {place}" if place else "")
            for place, injuries in places.items()
        ]
    )
    words += retold(found[0]["detail"] or "") if len(found) == 1 else ""
    return Blow(f"took {words}", "left", f" with {words}")


def _counted(injury: str, count: int) -> str:
    if count == 1:
        return injury
    number = _NUMBERS.get(count, count)
    if one := re.fullmatch(r"an? (.+(?:ound|ruise|cratch))", injury):
        return f"{number} {one[1]}{'es' if one[1].endswith('ch') else 's'}"
    return f"{injury} {'twice' if count == 2 else f'{number} times'}"


def _with_crippling(blow: Blow, events: list[Fact], part: str) -> tuple[Blow, list[Fact]]:
    """That a part was crippled belongs with the blow, and goes without saying if it was lost."""
    others = [fact for fact in events if fact.text != f"had the {part} crippled"]
    if len(others) == len(events) or any(fact.text == f"lost the {part}" for fact in others):
        return blow, others
    return Blow(f"{blow.alone}, crippling it", blow.verb, f"{blow.rest}, crippling it"), others


def _over_time(events: list[Fact], *, well_since: int | None) -> list[Fact]:
    """A death or a full recovery stands for the way there."""
    if deaths := [fact for fact in events[-1:] if _is_death(fact)]:
        return deaths
    healed = [fact for fact in events if _HEALED.match(fact.text)]
    events = [fact for fact in events if not _SLIGHT.match(fact.text)]
    if well_since is not None and healed:
        # A limb can mend after the last wound.
        well = Fact(WELL_AGAIN, max(healed[-1].at, well_since))
        return [*(fact for fact in events if fact not in healed), well]
    return events


def _without_superseded(events: list[Fact]) -> list[Fact]:
    """A death stands for what led to it, an outcome for its treatment, and a later stage for an earlier."""
    if events and _is_death(events[-1]):
        events = [*(fact for fact in events[:-1] if not _leads_to_death(fact)), events[-1]]
    events = [fact for fact in events if not _UNDER_WAY.match(fact.text) or fact is events[-1]]
    events = [fact for index, fact in enumerate(events) if not _tried_again(fact, events[index + 1 :])]
    latest: dict[object, Fact] = {}
    for fact in events:
        stage = _STAGES.match(fact.text)
        key = (stage.lastgroup, stage["growth"] and fact.wound) if stage else fact.text
        latest.pop(key, None)
        latest[key] = fact
    return list(latest.values())


def _tried_again(fact: Fact, later: list[Fact]) -> bool:
    failed = _IN_VAIN.fullmatch(fact.text)
    return bool(failed and any(each.text.startswith(failed["attempt"]) for each in later))


def _is_death(fact: Fact) -> bool:
    return fact.text.startswith("died ")


def _leads_to_death(fact: Fact) -> bool:
    return fact.weight is Weight.EMERGENCY or bool(_STAGES.match(fact.text) or _BLEEDING.match(fact.text))


def _short(place: str) -> str:
    return place.removeprefix("left ").removeprefix("right ")


def _without_place(phrase: str, place: str | None) -> str:
    """The blow has said where: `began to bleed internally`, `lost the arm`."""
    if not place:
        return phrase
    here = f" the {re.escape(place)}"
    phrase = re.sub(rf"(?<! use) (?:from the [\w ]+ to|from|in|of|to){here}$", "", phrase)
    return re.sub(rf"{here}\b", lambda _: f" the {_short(place)}", phrase)


def _timed(phrases: list[str], facts: list[Fact], span: range) -> list[str]:
    """Emergencies say when, and so does the last change. Things at one time say it once."""

    def time_of(fact: Fact) -> str:
        last = fact is facts[-1] and fact.count is None and fact.text != ON_THE_MEND
        if not (last or fact.weight is Weight.EMERGENCY):
            return ""
        return on_day(fact.at) if len(span) >= DAY else when(fact.at, span.start)

    times = [*map(time_of, facts), ""]
    return [
        phrase + (time if time != following else "")
        for phrase, (time, following) in zip(phrases, pairwise(times), strict=True)
    ]


def _one_bleeding(events: list[Fact]) -> list[Fact]:
    """`began to bleed severely and internally`"""
    kinds = {
        index: found[1] for index, fact in enumerate(events) if (found := _BLEEDING.fullmatch(fact.text))
    }
    if len(kinds) < 2:
        return events
    ways = [way for way in ("severely", "internally") if way in kinds.values()]
    if ways == ["internally"] and None in kinds.values():
        ways = ["inside and out"]
    first = min(kinds)
    bleeding = replace(events[first], text=f"began to bleed {listed(ways)}".rstrip())
    later = (fact for index, fact in enumerate(events) if index > first and index not in kinds)
    return [*events[:first], bleeding, *later]


def _joined(phrases: list[str]) -> tuple[str, ...]:
    """Neighbors that start alike say so once: `was stunned and knocked down`."""

    def start(phrase: str) -> str:
        return found[0] if (found := _SHARED_START.match(phrase)) else ""

    joined: list[str] = []
    for shared, run in groupby(phrases, start):
        ends = [phrase.removeprefix(shared) for phrase in run]
        joined += [shared + listed(ends)] if shared else ends
    return tuple(joined)
