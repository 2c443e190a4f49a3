"""Schemathesis against the API's own schema, with real ids so that requests reach the actions.

It is seeded and quick. For a longer search, set FUZZ_EXAMPLES=200.
"""

import json
import os
import random
from functools import cache

import pytest
import schemathesis
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, given, settings
from requests import Request
from schemathesis import checks

from injuries.rules import registry
from tests.routes import furnish

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@cache
def cases():
    """Both what the schema allows and what it does not. Drawing is the slow part, so rulesets share them."""
    schema = schemathesis.openapi.from_dict(Client().get("/api/v1/schema/?format=json").json())
    drawn = []
    for found in schema.get_all_operations():
        operation = found.ok()
        takes_input = operation.body or operation.query
        for mode in schemathesis.GenerationMode if takes_input else [schemathesis.GenerationMode.POSITIVE]:
            drawn += draw(operation.as_strategy(generation_mode=mode), EXAMPLES if takes_input else 1)
    return drawn


def draw(strategy, count):
    drawn = []

    @settings(
        max_examples=count,
        phases=[Phase.generate],
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def keep(case):
        drawn.append(case)

    keep()
    return drawn


def sensible(table, ids):
    """Values that no generator would hit upon, by field."""
    sheet = table.sheet(table.barney)
    return {
        **dict.fromkeys(["character", "healer", "attacker"], table.barney),
        "characters": [table.barney, table.lurker],
        "order": [table.lurker, table.barney],
        **dict.fromkeys(["fight", "before"], ids["entry_id"]),
        "session": ids["session_id"],
        "wound": next((each["id"] for each in sheet["wounds"]), None),
        "owner": "owner",
        "name": "Barney",
        "damage": "2d",
        "type": "cut",
        "location": "torso",
        "divisor": 2,
        "dr": "2/3",
        "seconds": 600,
        "tz": "Europe/Paris",
    }


def mostly(values, generated, chance):
    if not isinstance(generated, dict):
        return generated
    return {
        name: values[name] if name in values and chance.random() < 0.8 else value
        for name, value in generated.items()
    }


def send(person, case, ids, values, chance):
    """Gives the reply as Schemathesis knows one, and takes back whatever the request changed."""
    path = case.operation.path.format(**ids)
    request = Request(
        case.method.upper(), f"http://testserver{path}", params=mostly(values, case.query, chance)
    )
    if case.media_type == "application/json":
        body = mostly(values, case.body, chance)
        if path.endswith("/hits/") and isinstance(body, dict):
            body = {"damage": "2d cut"} | body
        request.data, request.headers = json.dumps(body, default=repr), {"Content-Type": case.media_type}
    elif isinstance(case.body, dict):
        request.files = {"file": ("junk.gcs", ascii(case.body))}
    sent = request.prepare()
    with transaction.atomic():
        reply = person.api.generic(
            sent.method, sent.path_url, sent.body or "", sent.headers.get("Content-Type")
        )
        content = reply.getvalue()
        transaction.set_rollback(True)
    headers = {name.lower(): [value] for name, value in reply.items()}
    return schemathesis.Response(reply.status_code, headers, content, sent, elapsed=0, verify=True)


@pytest.mark.parametrize("key", registry.KEYS)
@pytest.mark.usefixtures("brief_forecasts")
def test_every_reply_is_one_that_the_schema_describes(cast, key):
    table, chance = cast.begin(ruleset=key), random.Random(key)
    ids = furnish(table)
    values = sensible(table, ids)
    taken = set()
    for case in cases():
        reply = send(chance.choice([table.gm, table.gm, table.owner]), case, ids, values, chance)
        case.validate_response(reply, checks=CHECKS)
        if reply.status_code < 300:
            taken.add(case.operation.label)
    assert len(taken) > 25, "Too few requests got past the checks on their input."
