from campaign.models import Invite, Member
from tests.views.setup.page import Page

QR_CODE = 'src="data:image/svg+xml'


def people(table, person):
    return Page.open(person, f"/c/{table.id}/people/")


def seat(table, person):
    return f"/c/{table.id}/people/{Member.objects.get(user=person.user).public_id}/"


def test_an_address_that_phones_can_open_gets_a_qr_code(table, settings):
    settings.SITE_URL = "http://table.test:8000"
    page = people(table, table.gm)
    assert QR_CODE in page.html
    assert f"http://table.test:8000/join/{Invite.objects.get().code}/" in page.html


def test_a_loopback_address_gets_advice_and_no_qr_code(table, settings):
    settings.SITE_URL = "http://127.0.0.1:8000"
    page = people(table, table.gm)
    assert QR_CODE not in page.html
    assert "--lan" in page.text


def test_an_invitation_is_revoked_and_another_made(table):
    old = Invite.objects.get().code
    page = people(table, table.gm).send(to=f"/c/{table.id}/invites/{old}/revoke/")
    page = page.send(to=f"/c/{table.id}/invites/")
    assert Invite.objects.get().code in page.html
    assert old not in page.html


def test_a_player_sees_no_invitation_and_can_only_leave(table):
    page = people(table, table.owner)
    assert Invite.objects.get().code not in page.html
    leave = seat(table, table.owner) + "remove/"
    assert [path for path in page.forms if "/people/" in path] == [leave]
    assert page.send(to=leave).path == "/"
    assert table.model(table.barney).owner is None


def test_the_gm_promotes_and_removes(table):
    page = people(table, table.gm).send(to=seat(table, table.owner) + "role/")
    page.send(to=seat(table, table.other) + "remove/")
    assert dict(Member.objects.values_list("user__username", "role")) == {"gm": "gm", "owner": "gm"}


def test_the_last_gm_cannot_leave(table):
    assert "A campaign needs a GM" in people(table, table.gm).send(to=seat(table, table.gm) + "remove/").text


def test_the_gm_hands_out_a_character_and_takes_it_back(table):
    to = f"/c/{table.id}/players/"
    page = people(table, table.gm).send({table.barney: "other"}, to=to)
    assert table.model(table.barney).owner_name == "other"
    page.send({table.barney: ""}, to=to)
    assert table.model(table.barney).owner is None
