"""Junk in every field of every form, and in every address, is refused and never a server error."""

import os
import random
from html.parser import HTMLParser

import pytest
from django.db import transaction
from django.urls import resolve, reverse

from injuries.rules import registry
from tests.routes import furnish, routes

JUNK = [
    *["", " ", "\0", "a\0", "-1", "0", "1", "1.5", "1e999", "NaN", "²", "٣", "9" * 30, "9" * 5000],
    *["true", "null", "[]", "{}", '{"hits": 1}', '"', "<b>", "%", "a\r\nb", "//[", "2d+", "𝔘" * 300],
]
TRIES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
# These hash a password, which is slow by design, or end the session.
SPARED = {"sign-in", "sign-out", "change-password", "sample-campaign", "live"}


class Fields(HTMLParser):
    """A page's forms, as their addresses and what each would send untouched."""

    def __init__(self, path, page):
        super().__init__()
        self.path, self.forms, self.select = path, [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if attrs.get("form") == "try-blow":
            # As in a browser, it is no part of the form around it.
            self.select = ""
        elif tag == "form":
            address = attrs.get("action") or attrs.get("hx-post") or self.path
            method = "post" if "hx-post" in attrs else attrs.get("method", "get")
            self.forms.append((method, address.partition("#")[0], {}))
        elif self.forms and tag == "select":
            self.select = attrs.get("name", "")
        elif self.forms and (name := self.select if tag == "option" else attrs.get("name")):
            fields = self.forms[-1][2]
            if name not in fields or {"checked", "selected"} & attrs.keys():
                fields[name] = attrs.get("value") or ""


def forms_of(person, values):
    """By method and route, an address and its fields. A route that no page names gets none."""
    forms = {}
    for name, arguments in routes().items():
        if not name.startswith("api:") and name not in SPARED:
            path = reverse(name, kwargs={argument: values[argument] for argument in arguments})
            forms.setdefault(("post", name), (path, {}))
            page = person.web.get(path)
            if page.status_code == 200 and page["Content-Type"].startswith("text/html"):
                forms.setdefault(("get", name), (path, {}))
                for method, address, fields in Fields(path, page.text).forms:
                    route = resolve(address.partition("?")[0]).url_name
                    known = forms.get((method, route), (address, {}))
                    forms[method, route] = max((address, fields), known, key=lambda form: len(form[1]))
    return {key: form for key, form in forms.items() if key[1] not in SPARED}


def spoiled(fields, chance):
    """One field at a time, so that the junk gets past the checks on the others."""
    name = chance.choice([*fields, chance.choice(["_next", "key", "kind", "character", "name"])])
    shape = chance.choice(["{}", "{}", "{}", "{}", "{}.0", "{}.a", "{}[]"])
    if chance.random() < 0.2:
        name = name.partition(".")[0]
    kept = {each: value for each, value in fields.items() if each.partition(".")[0] != name or each == name}
    kept.pop(name, None)
    return kept | {shape.format(name): chance.choice(JUNK)}


@pytest.mark.parametrize(
    ("role", "key"), [("owner", registry.DEFAULT), *(("gm", key) for key in registry.KEYS)]
)
@pytest.mark.usefixtures("brief_forecasts")
def test_junk_in_any_form_is_never_a_server_error(cast, role, key):
    table, chance = cast.begin(ruleset=key), random.Random(key)
    person = getattr(table, role)
    for (method, route), (address, fields) in forms_of(person, furnish(table)).items():
        for _ in range(TRIES if fields else 3):
            data = spoiled(fields, chance)
            with transaction.atomic():
                reply = getattr(person.web, method)(address, data)
                transaction.set_rollback(True)
            assert reply.status_code < 500, (route, data)
