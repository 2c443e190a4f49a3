"""A form sent again with the same key, after its reply was lost, is answered as it was the first time."""

import pytest

from campaign.models import Character, Entry, Invite, Member
from tests.history.scenes import start_session
from tests.views.setup.page import Page

CAMPAIGN, BARNEY = "/c/{id}/", "/characters/{barney}/"
PEOPLE = CAMPAIGN + "people/"
# Who sends it, the page that it is on, where it goes if not there, and what is typed.
FORMS = [
    ("gm", "/new/", "", {"name": "Another"}),
    ("gm", CAMPAIGN + "settings/", "", {"tech_level": "8"}),
    ("gm", CAMPAIGN + "settings/", CAMPAIGN + "archive/", {}),
    ("gm", CAMPAIGN + "settings/ruleset/", "", {"ruleset": "hit_points"}),
    ("gm", CAMPAIGN + "delete/", "", {"name": "The Salt Road"}),
    ("gm", CAMPAIGN + "cast/", "", {"name": "Wolf", "count": "2"}),
    ("gm", CAMPAIGN + "characters/new/", "", {"name": "Wick"}),
    ("gm", BARNEY + "edit/", "", {"name": "Barnaby", "body": "serpent", "armor.torso": "1"}),
    ("gm", BARNEY + "body/", "", {"body.locations.1.remove": "true", "body.locations.8.label": "Right wing"}),
    ("gm", BARNEY + "armor/", "", {"where": "all", "dr.all": "1"}),
    ("gm", BARNEY + "copy/", "", {"count": "4"}),
    ("gm", BARNEY + "copy/", BARNEY + "archive/", {}),
    ("gm", BARNEY + "delete/", "", {"name": "Barney"}),
    ("gm", PEOPLE, CAMPAIGN + "players/", {"{barney}": "other"}),
    ("gm", PEOPLE, CAMPAIGN + "invites/{code}/revoke/", {}),
    ("gm", PEOPLE, PEOPLE + "{member}/role/", {}),
    ("gm", PEOPLE, PEOPLE + "{member}/remove/", {}),
    ("other", PEOPLE, PEOPLE + "{member}/remove/", {}),
    ("other", CAMPAIGN + "welcome/", "/characters/{free}/claim/", {}),
    ("gm", CAMPAIGN + "sessions/", CAMPAIGN + "sessions/{session}/", {"name": "The ford"}),
    ("gm", CAMPAIGN + "sessions/", CAMPAIGN + "sessions/end/", {}),
    ("other", CAMPAIGN + "history/", CAMPAIGN + "notes/", {"text": "We keep the axe"}),
]


def stock():
    return Entry.objects.count(), Character.objects.count()


@pytest.mark.parametrize(("who", "page", "to", "typed"), FORMS, ids=[each[2] or each[1] for each in FORMS])
def test_a_retry_is_a_success_that_changes_nothing(table, who, page, to, typed):
    ids = vars(table) | {
        "code": Invite.objects.get().code,
        "member": Member.objects.get(user=table.other.user).public_id,
        "free": table.add("Free", npc=False),
        "session": start_session(table),
    }
    person, to = getattr(table, who), (to or page).format(**ids)
    fields = Page.open(person, page.format(**ids)).forms[to]
    fields |= {name.format(**ids): text for name, text in typed.items()}

    def send():
        reply = person.web.post(to, fields, headers={"Idempotency-Key": "once"}, follow=True)
        errors = [each for each in reply.context["messages"] if each.level_tag == "error"]
        assert (reply.status_code, errors) == (200, [])
        return reply.redirect_chain, stock()

    before, first = stock(), send()
    assert first[1] != before
    assert send() == first
