"""An episode in words."""

from collections.abc import Mapping, Sequence

from campaign.access import Sight, Viewer
from campaign.history.descriptions import known_weapon, state_word
from campaign.history.story.fates import Fate, fate_in_a_word, fate_of
from campaign.history.story.gathering import TOLD_KINDS, Episode, Thread, fighters_at_start, healers_of
from campaign.history.story.runs import is_plain_time
from campaign.history.story.sentences import names_of, party_first, source_of, tell
from campaign.history.story.wording import is_bookkeeping
from campaign.models import Character, Entry, Kind
from injuries.rules.duration import DAY, HOUR, MINUTE, spoken
from injuries.rules.facts import Fact, Weight
from injuries.rules.summary import State

_CARE = "set the party's care: "
_ONE_OF = {MINUTE: "A minute", HOUR: "An hour", DAY: "A day", 7 * DAY: "A week"}


def opening_of(viewer: Viewer, episode: Episode, cast: Mapping[int, Character]) -> str:
    """What sets the scene for the lines about people, if anything does: `7 days passed.`"""
    head = episode.head
    if is_plain_time(head):
        return f"{_ONE_OF.get(episode.elapsed) or spoken(episode.elapsed)} passed." if episode.elapsed else ""
    if head.kind == Kind.CLOCK:
        return _triage(viewer, episode, cast)
    if numbers := set(fighters_at_start(head)):
        return _lineup([each for each in cast.values() if each.number in numbers and viewer.sight(each)])
    if head.kind == Kind.FIGHT:
        return f"The fight ended{head.text.removeprefix('ended the fight')}."
    if _sets_care(head):
        return f"The party was now {head.text.removeprefix(_CARE)}."
    if head.kind == Kind.TREATMENT and head.actor:
        return _tending(viewer, episode, head.actor)
    return "The GM made a change by hand." if head.kind == Kind.BY_HAND else ""


def lines_of(viewer: Viewer, episode: Episode) -> list[str]:
    """A line for each character to whom something happened, the party first."""
    head = episode.head
    attacker = viewer.name_of(head.actor) if head.actor and head.kind == Kind.HIT else ""
    fates = ((character, _fate(episode, thread)) for character, thread in episode.threads.items())
    return tell(fates, source=source_of(attacker, known_weapon(viewer, head)))


def _lineup(fighters: Sequence[Character]) -> str:
    """Nothing says whose side an NPC is on, so it names no sides."""
    if len(fighters) < 2:
        return "A fight began."
    return f"{names_of(party_first(fighters))} came to blows."


def _triage(viewer: Viewer, episode: Episode, cast: Mapping[int, Character]) -> str:
    """It names the healers whom the viewer can see, of the patients whom they see in full."""
    known = (each for each in episode.records if viewer.sight(each.character) is Sight.FULL)
    numbers = {number for record in known for number in healers_of(record)}
    healers = [each for each in cast.values() if each.number in numbers and viewer.sight(each)]
    work = f"{names_of(party_first(healers))} treated the wounded" if healers else "The wounded were treated"
    return f"{work}, which took {spoken(episode.head.elapsed)}." if episode.head.elapsed else f"{work}."


def _tending(viewer: Viewer, episode: Episode, healer: Character) -> str:
    """A treatment that passed time holds others' records too, so the patient is whoever began one."""
    threads, name = episode.threads, viewer.name_of(healer)
    patients = [each for each in threads if any(map(_begins_treatment, threads[each].log.facts))]
    if not (patients or episode.elapsed):
        patients = [each for each in threads if each != healer]
    name = name[:1].upper() + name[1:]
    if len(patients) != 1:
        return f"{name} gave treatment."
    return f"{name} tended {'their own wounds' if patients == [healer] else patients[0].name}."


def _begins_treatment(fact: Fact) -> bool:
    return fact.text.startswith(("began treatment", "was being given"))


def _sets_care(entry: Entry) -> bool:
    return entry.kind == Kind.TREATMENT and entry.text.startswith(_CARE)


def _fate(episode: Episode, thread: Thread) -> Fate:
    head, record, log = episode.head, thread.record, thread.log
    state = State(record.state)
    if thread.in_a_word:
        return fate_in_a_word(state, state_word(record), hit=thread.hit)
    least = Weight.NOTABLE if head.kind in TOLD_KINDS and not _sets_care(head) else Weight.EMERGENCY
    known = [fact for fact in log.facts if not is_bookkeeping(fact.text)]
    if any(fact.secret for fact in known):
        # These stand in for secrets, which this reader has.
        known = [fact for fact in known if "something unknown" not in fact.text]
    facts = [fact for fact in known if fact.weight >= least]
    if not facts and thread.hit:
        facts = [fact for fact in known if not fact.follows]
    elapsed = episode.elapsed
    if not facts and known and elapsed >= DAY and record.character.on_players_side:
        return Fate(phrases=(f"was still {state_word(record)}",) if State.UNHURT < state < State.DEAD else ())
    end = episode.run[-1].clock
    span = range(end - elapsed, end) if is_plain_time(head) and elapsed > MINUTE else None
    well = state is State.UNHURT and not record.log.get("inanimate")
    return fate_of(facts, hits=len(log.hits), span=span, well_since=thread.unhurt_since if well else None)
