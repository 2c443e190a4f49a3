"""The hit form's preview. It rolls the dice, and Apply sends back exactly what it showed."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from zlib import crc32

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import Viewer
from campaign.actions.hits import apply_hit, newest_entry
from campaign.actions.write import Result, Submission
from campaign.history.descriptions import describe_log
from campaign.inputs.base import invalid
from campaign.models import Character
from campaign.readmodel.characters import VisibleSheet
from campaign.views.lookups import character_view
from campaign.views.refusals import Refusal, attempt, refuse_in_place
from campaign.views.submissions import submission
from injuries.rules.body import RANDOM
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice
from injuries.rules.errors import RuleError
from injuries.rules.words import plural

T = TypeVar("T")


class _Earlier(msgspec.Struct):
    hits: list[dict[str, Any]]
    location: str | None = None
    count: str | None = None


class _FormDice(RandomDice):
    """They fall the same way for as long as the form sends the same seed."""

    used = False

    def __init__(self, seed: str) -> None:
        super().__init__(crc32(seed.encode()) if seed else None)

    def roll(self, count: int, sides: int = 6) -> int:
        self.used = True
        return super().roll(count, sides)


@character_view("POST")
def preview(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    return attempt(lambda: _preview(request, viewer, character), _refuse_preview)


def _refuse_preview(refusal: Refusal) -> HttpResponse:
    """The form has one set of fields, whichever hit of the list they made."""
    refusal.fields = {re.sub(r"^hits\.\d+\.", "", name): text for name, text in refusal.fields.items()}
    return refuse_in_place(refusal)


def _preview(request: HttpRequest, viewer: Viewer, character: Character) -> HttpResponse:
    dice, seen = _FormDice(request.POST.get("_seed", "")), newest_entry(viewer)
    earlier = _read(request.POST["_earlier"], _Earlier) if request.POST.get("_earlier") else None
    result = apply_hit(viewer, replace(_chosen(request, earlier, character.public_id), dice=dice), character)
    assert result.reply
    context = {
        "outcomes": [_outcome(viewer, each, case) for each, case in result.cases.items() if case.log.hits],
        "label": result_label(result),
        "rolled": dice.used,
        "kindles": [
            each.name for each, case in result.cases.items() if any(hit.kindles for hit in case.log.hits)
        ],
        "attacker": result.reply.attacker,
        "weapon": result.reply.weapon,
        "apply": json.dumps(_repeatable(request, earlier, result.reply.apply)),
        "seen": seen,
    }
    return render(request, "table/_preview.html", context)


def _repeatable(request: HttpRequest, first: _Earlier | None, apply: dict[str, Any]) -> dict[str, Any]:
    """Keep what the first hit was asked to be, so that "Again" is as random, and as long a burst."""
    form = request.POST
    location, count = (
        (first.location, first.count) if first else (form.get("location"), form.get("count", "").strip())
    )
    if location == RANDOM:
        apply = apply | {"location": RANDOM}
    if count:
        apply = apply | {"count": count, "hits": [hit | {"count": 1} for hit in apply["hits"]]}
    return apply


def _chosen(request: HttpRequest, earlier: _Earlier | None, character_id: str) -> Submission:
    """The hits previewed before "Add another hit", and then the form's, once it has a location."""
    form, chosen = request.POST, submission(request, preview=True)
    blow = chosen.data
    shared = {name: blow.pop(name) for name in ("attacker", "attack", "note") if name in blow}
    # A type that is typed after the amount beats the one left selected from the last hit.
    with suppress(RuleError):
        if Damage.parse(form.get("damage", "")).type:
            blow.pop("type", None)
    if blow.get("yards") or blow.get("speed"):
        blow.pop("type", None)
    hits = list(earlier.hits) if earlier else []
    if "location" in blow:
        hits += [blow | _target(request, each) for each in form.getlist("_target") or [character_id]]
    return replace(chosen, data=shared | {"hits": hits})


def _target(request: HttpRequest, character_id: str) -> dict[str, Any]:
    own = {name: request.POST.get(f"_{name}.{character_id}", "") for name in ("distance", "fragments")}
    return {"character": character_id, **own}


def previewed(request: HttpRequest) -> Submission:
    data = _read(request.POST.get("_apply", ""), dict[str, Any])
    if "_ignites" in request.POST:
        data["ignites"] = True
    return replace(submission(request), data=data, form=False)


def _read(sent: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(sent, type=shape)
    except (msgspec.DecodeError, RecursionError):
        raise invalid("Choose the hit again, then tap Apply.") from None


def _outcome(viewer: Viewer, character: Character, case: Case[Any]) -> dict[str, Any]:
    return {
        "part": describe_log(character, viewer.share_of(case.log)),
        "sheet": VisibleSheet(viewer, character, case),
        "results": " · ".join(landed.result for landed in case.log.hits),
    }


def result_label(result: Result[Any]) -> str:
    hits = [landed for case in result.cases.values() for landed in case.log.hits]
    return hits[0].result if len(hits) == 1 else plural(len(hits), "hit")
