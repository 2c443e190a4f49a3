"""The answers of "Try a blow", which static/js/try-blow.js fetches. Nothing here saves anything.

Their addresses end in `prognosis/`, so the server gives them the prognoses' thread.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET
from msgspec.structs import replace

from campaign.access import Viewer
from campaign.inputs.base import invalid
from campaign.inputs.declared import checked
from campaign.inputs.prognosis import TYPED, TryBlowInput
from campaign.readmodel.prognosis import cached_answer
from campaign.views.lookups import campaign_view
from campaign.views.refusals import Refusal, attempt
from campaign.views.submissions import nested
from injuries.rules import registry
from injuries.rules.case import World, open_world
from injuries.rules.dice import HighestDice
from injuries.rules.errors import RuleError
from injuries.rules.fields import fields_of
from injuries.rules.prognosis import wording
from injuries.rules.prognosis.blows import Attack, Outcome, Victim, try_blow
from injuries.rules.ruleset import Ruleset

TEMPLATE = "setup/_blow_outcomes.html"
Worlds = dict[str, World]
"""By the title of each one's column."""


class Row(NamedTuple):
    label: str
    text: str
    note: str


class Column(NamedTuple):
    title: str
    blow: str
    """`1d+2 cut against HP 10, HT 10`"""
    wound: str
    grade: int
    spread: str
    rows: list[Row]


@require_GET
def under_every_ruleset(request: HttpRequest) -> HttpResponse:
    return _answer(request, registry.ruleset(registry.DEFAULT), lambda asked: _defaults(asked["tech_level"]))


@campaign_view("GET")
def under_other_rulesets(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The campaign's own ruleset keeps its house rules."""
    viewer.require_gm("change the ruleset")
    saved = viewer.campaign.world()
    return _answer(
        request, saved.ruleset, lambda _: _defaults(saved.tech_level) | {saved.ruleset.name: saved}
    )


@campaign_view("GET")
def under_house_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Those that are saved, and those in the form if it is sent and they differ."""
    saved = viewer.campaign.world()
    has_form = "tech_level" in request.GET

    def worlds(asked: dict[str, Any]) -> Worlds:
        if not has_form:
            return {saved.ruleset.name: saved}
        settings = checked("settings", saved.ruleset.settings, asked.get("settings", {}))
        typed = replace(saved, settings=settings, tech_level=asked["tech_level"])
        return {"As saved": saved} | ({} if typed == saved else {"As typed": typed})

    return _answer(request, saved.ruleset, worlds, invites_change=has_form)


def _defaults(tech_level: int) -> Worlds:
    return {each.name: open_world(each, HighestDice(), tech_level=tech_level) for each in registry.rulesets()}


def _answer(
    request: HttpRequest,
    ruleset: Ruleset[Any],
    worlds_for: Callable[[dict[str, Any]], Worlds],
    *,
    invites_change: bool = False,
) -> HttpResponse:
    """`ruleset` is the one whose house rules may be sent."""

    def show() -> HttpResponse:
        asked = TryBlowInput.read(_typed(request), ruleset=ruleset)
        columns = _columns(worlds_for(asked), asked["attack"], asked["location"], asked["victim"])
        return render(
            request, TEMPLATE, {"columns": columns, "unchanged": invites_change and len(columns) == 1}
        )

    def refused(refusal: Refusal) -> HttpResponse:
        return render(request, TEMPLATE, {"errors": _errors(refusal, ruleset)})

    return attempt(show, refused)


def _typed(request: HttpRequest) -> dict[str, Any]:
    """An emptied field is its default, as it would be once saved. A ready blow has no use for `damage`."""
    form = request.GET.copy()
    for name, text in request.GET.dict().items():
        if not str(text).strip() or (name == "damage" and form.get("blow") != TYPED):
            del form[name]
    return nested(form)


def _errors(refusal: Refusal, ruleset: Ruleset[Any]) -> Iterator[tuple[str, str]]:
    """Each message names its field, which may be in a closed fold far above."""
    labels = {name: field.label for name, field in TryBlowInput().fields.items()}
    labels |= {f"settings.{field.key}": field.label for field in fields_of(ruleset.settings)}
    if refusal.message:
        yield "", refusal.message
    for name, message in refusal.fields.items():
        yield name, f"{labels.get(name, name)}: {message}"


def _columns(worlds: Worlds, attack: Attack, location: str, victim: Victim) -> list[Column]:
    rules = [(each.ruleset.key, each.settings, each.tech_level) for each in worlds.values()]
    at_the_start = [replace(each, now=0) for each in worlds.values()]
    try:
        outcomes = cached_answer(
            [rules, repr(attack), location, repr(victim)],
            lambda pause: try_blow(at_the_start, attack, location, victim, pause=pause),
        )
    except RuleError as error:
        raise invalid(str(error), "damage") from None
    return [
        _column(title, _describe(world.ruleset, attack, victim), outcome)
        for (title, world), outcome in zip(worlds.items(), outcomes, strict=True)
    ]


def _describe(ruleset: Ruleset[Any], attack: Attack, victim: Victim) -> str:
    labels = {field.key: field.label for field in fields_of(ruleset.stats)}
    stats = ", ".join(f"{labels[key]}\xa0{value}" for key, value in victim.profile_in(ruleset).stats.items())
    return f"{attack.damage_in(ruleset)}{stats and f' against {stats}'}"


def _column(title: str, blow: str, outcome: Outcome) -> Column:
    courses = {"untreated": outcome.untreated, "treated": outcome.treated}.items()
    rows = [Row(f"Die {care}", wording.deaths(each), wording.roughness(each)) for care, each in courses]
    rows += [Row(f"Heal {care}", wording.healing(each), wording.lasting_harm(each)) for care, each in courses]
    return Column(title, blow, outcome.usual.name, int(outcome.usual.grade), wording.spread(outcome), rows)
