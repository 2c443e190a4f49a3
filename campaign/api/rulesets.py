"""What each ruleset declares, so that a client can build its own forms."""

from typing import Any

from msgspec import Struct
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
        stats=fields_of(rules.stats),
        traits=fields_of(rules.traits),
        skills=fields_of(rules.skills),
        settings=fields_of(rules.settings),
        hit_options=fields_of(rules.hit_options),
        treatments=[
            TreatmentKind(
                key,
                kind.title(),
                kind.help,
                kind.who.name.lower(),
                kind.by_healer,
                kind.for_party,
                fields_of(kind),
            )
            for key, kind in rules.action_kinds.items()
        ],
    )


class Rulesets(Endpoint):
    @documented("List the rulesets and their fields", gives=Page[Ruleset], writes=False)
    def get(self, request: Request) -> Response:
        return Response(Page([show_ruleset(each) for each in registry.rulesets()]))
