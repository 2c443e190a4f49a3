"""Treat everyone: the chosen healers work through the casualties while the campaign's time passes."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct
from rest_framework.exceptions import APIException

from campaign.access import Viewer, keeps_numbers_secret
from campaign.actions.care import require_staff
from campaign.actions.change import Change, Submission
from campaign.actions.clock import ClockStep, clock_as_shown, dangers_shown, explain_stop, require_time
from campaign.actions.errors import Conflict
from campaign.actions.seen import fingerprint
from campaign.actions.write import read_reply, writes
from campaign.inputs.base import invalid
from campaign.inputs.play import STAFF_ID, TriageInput
from campaign.models import Audience, Campaign, Character, Kind, Member
from campaign.readmodel.casualties import healers_at_hand
from campaign.roster import open_cases, party_cases
from injuries.rules import care, play
from injuries.rules.case import Case
from injuries.rules.clock import Halt, perils
from injuries.rules.duration import spoken
from injuries.rules.healers import is_healers_roll
from injuries.rules.rolls import owed
from injuries.rules.triage import Triage
from injuries.rules.words import listed


class Orders(Struct):
    """What a triage was told and has tried, for going on after a halt. It is never sent to anyone."""

    healers: list[str]
    characters: list[str]
    players_roll: bool
    tries: dict[str, int]


class TriageStep(ClockStep, omit_defaults=True):
    """The result of treating everyone. Any other step of the clock reads as one with no `orders`."""

    orders: Orders | None = None
    left: list[str] = []
    """A sentence for each patient who died, or is still in danger or in need of treatment."""


class LastStep(NamedTuple):
    """The clock's newest entry."""

    number: int
    step: TriageStep | None
    """Its result, for as long as the clock stands there."""
    halt: str


def last_step(campaign: Campaign) -> LastStep:
    steps = campaign.entries.filter(kind=Kind.CLOCK, undone_by=None).order_by("-number")
    number, stored, sent = steps.values_list("number", "reply", "input").first() or (0, {}, {})
    step: TriageStep | None = read_reply(stored, TriageStep | None)
    stands = step and step.clock == campaign.clock
    return LastStep(number, step if stands else None, sent.get("halt") or campaign.halt)


def triage_as_shown(campaign: Campaign, cases: Mapping[Character, Case[Any]], newest_step: int) -> object:
    """With the clock's newest entry, since under some rules treatment takes no time."""
    return clock_as_shown(campaign, cases), newest_step


@writes(Kind.CLOCK)
def treat_everyone(change: Change) -> TriageStep:
    change.viewer.require_gm("treat everyone")
    values, campaign, world = change.read(TriageInput), change.campaign, change.world
    change.open_everyone()
    cases = {each: change.case(each) for each in change.in_play()}
    number, before, _ = last_step(campaign)
    change.require_seen(
        triage_as_shown(campaign, cases, number),
        "The clock or the open rolls have changed, so nobody was treated. Look again before you go on.",
    )
    ids = list(
        dict.fromkeys(values.get("healers") or (each.id for each in healers_at_hand(change.viewer, cases)))
    )
    healers = change.find([each for each in ids if each != STAFF_ID], "healers")
    team = change.cases(healers) + ([require_staff(change, "healers")] if STAFF_ID in ids else [])
    resumed = before.orders if before and before.halted else None
    if not any(each.can_treat for each in team):
        raise invalid("Choose a healer who is in a state to treat anyone.", "healers")
    patients = _patients(change, values.get("characters"), healers)
    play.dismiss_fallen_healers(cases.values())
    party = party_cases(cases)
    triage = Triage(
        world,
        list(cases.values()),
        change.cases(patients),
        team,
        secret=change.cases(filter(keeps_numbers_secret, healers)),
        by_hand={each.number for each in party if values["players_roll"] and not each.profile.auto_roll},
        tries=Counter(resumed.tries if resumed else {}),
    )
    start, living = world.now, [each for each in patients if not cases[each].dead]
    stop = triage.run(
        halt=Halt(values.get("halt") or campaign.halt), watched=party, shown=dangers_shown(change)
    )
    require_time(world.now)
    left = [f"{each.name} {text}." for each in living if (text := _left_to_do(cases[each]))]
    if not (stop or resumed or triage.treated or world.now > start or change.involved()):
        raise Conflict(" ".join(["There is nothing that these healers can do now.", *left]))
    _announce(change, world.now - start, [each for each in patients if cases[each] in triage.treated])
    halted, cause = explain_stop(change, stop) if stop else (None, None)
    orders = Orders(ids, [each.public_id for each in patients], values["players_roll"], dict(triage.tries))
    return TriageStep(world.now, halted, 0, cause, orders, left)


def go_on_after_rolls(campaign: Campaign) -> None:
    """Carry on, in the GM's name, a triage that waited only for healers' rolls which have now been made.

    It is left to the GM if anything but rolls has happened since, or if there is a danger for them to see.
    """
    number, step, halt = last_step(campaign)
    if not (step and (orders := step.orders) and orders.players_roll and (cause := step.cause)):
        return
    if cause.due is None or cause.dangerous:
        return
    since = campaign.entries.filter(number__gt=number)
    author = campaign.entries.filter(number=number).values("user")
    gm = campaign.members.filter(role=Member.Role.GM, user__in=author).first()
    # Counted, because PostgreSQL can answer `exists` by reading every entry.
    if not gm or since.exclude(kind=Kind.ROLL).count():
        return
    cases = open_cases(campaign, campaign.characters.active())
    party = party_cases(cases)
    waiting = any(is_healers_roll(due) for case in cases.values() for due in owed(case))
    if waiting or any(not danger.treatable for case in party for _, danger in perils(case)):
        return
    sent = {"healers": orders.healers, "characters": orders.characters, "players_roll": True, "halt": halt}
    seen = fingerprint(triage_as_shown(campaign, cases, number))
    # The roll has counted whatever comes of this, and the GM still has Go on treating.
    with suppress(APIException):
        treat_everyone(Viewer(gm.user, campaign, is_gm=True), Submission(sent, seen=seen))


def _patients(change: Change, ids: list[str] | None, healers: list[Character]) -> list[Character]:
    """Unless they are named: the party and the healers, or everybody in a campaign with no party."""
    if ids:
        return change.find(list(dict.fromkeys(ids)), "characters")
    everyone = change.in_play()
    no_party = all(each.npc for each in everyone)
    return [each for each in everyone if no_party or not each.npc or each in healers]


def _left_to_do(case: Case[Any]) -> str:
    """`is still in danger from blood loss, and needs Surgery`"""
    if case.dead:
        return "did not survive"
    risks = [risk.name for risk in care.risks(case)]
    needs = list(
        dict.fromkeys(need.treatment.title() for need in care.needs(case) if risks or not need.daily)
    )
    if risks:
        return f"is still in danger from {listed(risks)}" + (f", and needs {listed(needs)}" if needs else "")
    return f"could still use {listed(needs)}" if needs else ""


def _announce(change: Change, seconds: int, treated: list[Character]) -> None:
    """The players see the time pass, and must not learn that it went on treating somebody hidden."""
    if any(not each.hidden for each in treated):
        change.announce("had the wounded treated" + (f", which took {spoken(seconds)}" if seconds else ""))
    elif seconds:
        change.announce(f"passed {spoken(seconds)}")
    else:
        change.announce("saw to the wounded", Audience.INVOLVED)
