"""Passing time, and what the GM should know first."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from msgspec.structs import replace

from campaign.access import Viewer
from campaign.actions.clock import ClockStep, clock_as_shown, pass_time
from campaign.actions.seen import fingerprint
from campaign.actions.triage import LastStep, Orders, triage_as_shown
from campaign.inputs.play import STAFF_ID, ClockInput
from campaign.models import Campaign, Character
from campaign.readmodel.casualties import Casualty
from campaign.readmodel.characters import read_character
from campaign.roster import open_cases
from campaign.views.lookups import campaign_view
from campaign.views.replies import board_url, reply
from campaign.views.submissions import submission
from campaign.views.table.offers import treatments_for
from campaign.views.table.prognosis import Slot, prognosis_slot, prognosis_slots
from injuries.rules.care import in_danger, risks
from injuries.rules.case import Case
from injuries.rules.clock import perils
from injuries.rules.duration import DAY, HOUR, LONGEST_STEP, MINUTE, SECOND, spoken
from injuries.rules.effects.course import next_harm
from injuries.rules.events import Timer
from injuries.rules.needs import Urgency
from injuries.rules.overview import is_bleeding
from injuries.rules.rolls import owed
from injuries.rules.summary import State
from injuries.rules.words import listed

STEPS = {1: "1 turn", MINUTE: "1 min", 10 * MINUTE: "10 min", HOUR: "1 hour", DAY: "1 day", 7 * DAY: "1 week"}


class Step(NamedTuple):
    label: str
    length: str
    warns: bool
    """It leads to the clock's page, to look before going ahead."""


class OpenRolls(NamedTuple):
    character: Character
    titles: list[str]
    peril: str
    """The worst that they could do to a player character."""


class ClockWarnings(NamedTuple):
    """What passing any time would settle first. Every form that passes time shows it, and sends `seen`."""

    open_rolls: list[OpenRolls]
    perils: list[str]
    """What is about to happen to player characters, with no roll."""
    seen: str

    @property
    def dangers(self) -> list[str]:
        return [*self.perils, *(each.peril for each in self.open_rolls if each.peril)]


class LastHalt(NamedTuple):
    reason: str
    """Empty once its cause is gone."""
    remaining: int
    halt: str
    orders: Orders | None
    """If it was treating everyone."""


def clock_warnings(campaign: Campaign, cases: Mapping[Character, Case[Any]]) -> ClockWarnings:
    """For the GM, from the cases of everyone in play."""
    warnings = ClockWarnings([], [], fingerprint(clock_as_shown(campaign, cases)))
    for character, case in sorted(cases.items(), key=lambda item: item[0].npc):
        of_rolls = []
        for due, danger in [] if character.npc else perils(case):
            if isinstance(due.event, Timer):
                warnings.perils.append(f"{character.name} {danger.reason}.")
            else:
                of_rolls.append(danger)
        if titles := [due.event.caption(case) for due in owed(case)]:
            worst = max(of_rolls, key=lambda danger: danger.fatal, default=None)
            warnings.open_rolls.append(
                OpenRolls(character, titles, f"{character.name} {worst.reason}." if worst else "")
            )
    return warnings._replace(perils=list(dict.fromkeys(warnings.perils)))


def quick_steps(cases: Mapping[Character, Case[Any]], warnings: ClockWarnings) -> list[Step]:
    waiting = bool(warnings.open_rolls or warnings.perils)
    urgent = any(_danger(case) for character, case in cases.items() if not character.npc)
    waits = (at - case.now for each, case in cases.items() if not each.npc for at, _ in next_harm(case))
    harmless = max(min(waits, default=LONGEST_STEP) - 1, SECOND)
    return [
        Step(label, spoken(seconds), waiting or seconds > harmless or (urgent and seconds > MINUTE))
        for seconds, label in STEPS.items()
    ]


def _danger(case: Case[Any]) -> str:
    """Why a long step of the clock could kill them, if it could."""
    kinds = case.ruleset.condition_kinds
    if not case.dead and any(kinds[each.kind].state is State.DYING for each in case.injuries.conditions):
        return "dying"
    if is_bleeding(case):
        return "bleeding"
    return "in danger" if any(each.urgency is Urgency.MINUTES for each in risks(case)) else ""


def _harmful_effects(cases: Mapping[Character, Case[Any]]) -> list[tuple[str, list[str]]]:
    """Each effect that will go on harming the party, and whom."""
    victims: dict[str, dict[str, None]] = defaultdict(dict)
    for character, case in cases.items():
        for _, effect in [] if character.npc else next_harm(case):
            victims[effect.name][character.name] = None
    return [(name, list(names)) for name, names in victims.items()]


def cautions(cases: Mapping[Character, Case[Any]], warnings: ClockWarnings) -> list[str]:
    """All that the clock's page warns of, as sentences."""
    dangers = _dangers(cases)
    return [
        *warnings.dangers,
        *(
            f"Going ahead rolls for {each.character.name}: {', '.join(each.titles)}."
            for each in warnings.open_rolls
        ),
        *(f"{each.name} is {danger}." for each, danger in dangers.items() if not each.npc),
        *(f"{name} goes on harming {listed(names)}." for name, names in _harmful_effects(cases)),
        *(f"{each.name} is {danger}." for each, danger in dangers.items() if each.npc),
    ]


def _dangers(cases: Mapping[Character, Case[Any]]) -> dict[Character, str]:
    return {
        each: danger or "in danger"
        for each, case in cases.items()
        if (danger := _danger(case)) or in_danger(case)
    }


def triage_warnings(
    last: LastStep, campaign: Campaign, cases: Mapping[Character, Case[Any]], warnings: ClockWarnings
) -> ClockWarnings:
    """The same, for a form that treats everyone."""
    return warnings._replace(seen=fingerprint(triage_as_shown(campaign, cases, last.number)))


def last_halt(last: LastStep, campaign: Campaign, cases: Mapping[Character, Case[Any]]) -> LastHalt | None:
    """The step that halted, for as long as the clock stands there."""
    if not ((step := last.step) and step.halted):
        return None
    stands = not step.cause or step.cause.stands(cases)
    orders = step.orders and _still_here(step.orders, campaign, cases)
    return LastHalt(step.halted if stands else "", step.remaining, last.halt, orders)


def halt_prognosis(viewer: Viewer, last: LastStep, cases: Mapping[Character, Case[Any]]) -> Slot | None:
    """For whoever the step halted for."""
    cause = last.step.cause if last.step else None
    patient = next((each for each in cases if cause and each.number == cause.character), None)
    return prognosis_slot(viewer, patient, cases[patient]) if patient else None


def _still_here(orders: Orders, campaign: Campaign, characters: Iterable[Character]) -> Orders:
    here, care = {each.public_id for each in characters}, campaign.current_care
    here |= {STAFF_ID} if care and care.skill else set()
    return replace(
        orders,
        healers=[each for each in orders.healers if each in here],
        characters=[each for each in orders.characters if each in here],
    )


def after_halt(request: HttpRequest, viewer: Viewer, step: ClockStep) -> HttpResponse:
    """A treatment's time was cut short. The clock's page says why, and has the rest filled in."""
    messages.warning(request, f"The clock halted before the treatment was done. {step.halted}")
    minutes, seconds = divmod(step.remaining, MINUTE)
    query = {"step": f"{minutes}m {seconds}s".removesuffix(" 0s")}
    return redirect(reverse("clock", args=[viewer.campaign.public_id], query=query))


@campaign_view("GET", "POST")
def clock(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm("pass time")
    if request.method == "POST":
        pass_time(viewer, submission(request))
        return reply(request, viewer, then=board_url(viewer) if "_leave" in request.POST else "")
    cases = open_cases(viewer.campaign, viewer.characters().active().order_by("npc", "number"))
    dangers = _dangers(cases)
    slots = prognosis_slots(viewer, {each: cases[each] for each in dangers if not each.npc})
    context = {
        "viewer": viewer,
        "warnings": clock_warnings(viewer.campaign, cases),
        "in_danger": [
            (
                each,
                danger,
                Casualty(viewer, each, cases[each]).threat,
                treatments_for(read_character(viewer, each, cases[each])),
                slots.get(each),
            )
            for each, danger in dangers.items()
            if not each.npc
        ],
        "harmful_effects": _harmful_effects(cases),
        "npcs_in_danger": [each for each in dangers if each.npc],
        "inputs": ClockInput().fields,
        "party_actions": [
            (key, kind.title()) for key, kind in viewer.campaign.engine.action_kinds.items() if kind.for_party
        ],
    }
    return render(request, "table/clock.html", context)
