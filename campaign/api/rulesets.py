"""What each ruleset declares, so that a client can build its own forms."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.base import Endpoint, Page
from campaign.api.schema import documented
from injuries.rules import registry, ruleset
from injuries.rules.fields import Field, fields_of


class TreatmentKind(Struct):
    kind: str
    label: str
    help: str
    who: str
    takes_time: bool
    for_party: bool
    fields: tuple[Field, ...]


class Ruleset(Struct):
    key: str
    name: str
    about: str
    credit: str
    levels: list[str]
    conditions: dict[str, str]
    stats: tuple[Field, ...]
    traits: tuple[Field, ...]
    skills: tuple[Field, ...]
    settings: tuple[Field, ...]
    hit_options: tuple[Field, ...]
    treatments: list[TreatmentKind]


def show_ruleset(rules: ruleset.Ruleset[Any]) -> Ruleset:
    return Ruleset(
        key=rules.key,
        name=rules.name,
        about=rules.blurb,
        credit=rules.credit,
        levels=list(rules.levels),
        conditions={key: kind.label for key, kind in rules.condition_kinds.items()},
        stats=_fields(rules.stats),
        traits=_fields(rules.traits),
        skills=_fields(rules.skills),
        settings=_fields(rules.settings),
        hit_options=_fields(rules.hit_options),
        treatments=[
            TreatmentKind(
                key,
                kind.title(),
                kind.help,
                kind.who.name.lower(),
                kind.by_healer,
                kind.for_party,
                _fields(kind),
            )
            for key, kind in rules.action_kinds.items()
        ],
    )


def _fields(declaration: type[Struct]) -> tuple[Field, ...]:
    """JSON's keys are text, so a choice of true is listed as "true"."""
    return tuple(
        replace(field, choices={str(key).lower(): label for key, label in field.choices.items()})
        for field in fields_of(declaration)
    )


class Rulesets(Endpoint):
    @documented("List the rulesets and their fields", gives=Page[Ruleset])
    def get(self, request: Request) -> Response:
        return Response(Page([show_ruleset(each) for each in registry.rulesets()]))
