"""An import asks, sheet by sheet, what each is to become."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Character
from tests.transfer.files import guard
from tests.transfer.test_characters import bring
from tests.views.setup.page import Page


def sheet(name, player="", **more):
    return guard(profile={"name": name, "player_name": player}, **more)


class Import:
    """The page, which sends the same files for its review and again to import them."""

    def __init__(self, table, *files, by=None, address=None):
        self.person, self.files = by or table.gm, files
        self.address = address or f"/c/{table.id}/imports/"
        self.fields = {}
        self.page = self.send({"_review": "yes"})

    def send(self, typed=None, **options):
        files = [SimpleUploadedFile("sheet.gcs", each) for each in self.files]
        sent = self.fields | {"file": files} | (typed or {})
        page = Page(self.person, self.person.web.post(self.address, sent, **options))
        self.fields = page.forms.get(self.address, self.fields)
        return page


@pytest.mark.parametrize(
    ("players", "npcs"),
    [
        (["", "Sam", ""], [True, False, True]),
        (["NPC", "The GM", "-"], [True, True, True]),
        (["John Smith", "John Smith", "राहुल"], [True, True, False]),
    ],
)
def test_only_a_sheet_with_a_player_of_its_own_is_taken_for_a_pc(table, players, npcs):
    Import(table, *(sheet(f"Guest {place}", each) for place, each in enumerate(players))).send()
    guests = Character.objects.filter(name__startswith="Guest").order_by("number")
    assert [(each.npc, each.hidden) for each in guests] == [(npc, npc) for npc in npcs]


def test_the_gm_chooses_sheet_by_sheet(table):
    Import(table, sheet("Ann", "Sam"), sheet("Bo")).send({"characters.0": "npc", "characters.1": "pc"})
    assert [Character.objects.get(name=name).hidden for name in ("Ann", "Bo")] == [True, False]


@pytest.mark.parametrize("who", ["gm", "owner"])
def test_a_newer_file_is_offered_as_an_update_that_keeps_the_wounds(table, who):
    table.hit(table.barney, "9 cut")
    page = Import(table, sheet("barney", hp=16), sheet("Mule"), by=getattr(table, who))
    assert "HP 10 16" in page.page.text
    for _ in range(2):
        assert page.send(headers={"Idempotency-Key": "once"}).status == 302
    barney = table.sheet(table.barney)
    assert (barney["stats"]["hp"], len(barney["wounds"]), Character.objects.count()) == (16, 1, 5)


def test_a_namesake_can_be_somebody_new(table):
    Import(table, sheet("Orc", hp=16)).send({"characters.0": "npc"})
    assert (table.sheet(table.orc)["stats"]["hp"], Character.objects.filter(name="Orc").count()) == (10, 2)


def test_an_archived_namesake_is_offered_but_not_chosen(table):
    table.gm.patch(f"characters/{table.orc}/", {"status": "archived"})
    page = Import(table, sheet("Orc")).page
    assert (page.fields["characters.0"], table.orc in page.html) == ("npc", True)


def test_no_update_is_offered_where_it_is_in_doubt_or_not_allowed(table):
    table.add("Orc")
    for person, name in ((table.gm, "Orc"), (table.other, "Barney")):
        page = Import(table, sheet(name), by=person).page
        assert page.fields["characters.0"] in ("npc", "pc")
        assert f"not the {name} who is here already" in page.text
    assert "here already" not in Import(table, sheet(table.LURKER), by=table.owner).page.text.lower()


@pytest.mark.parametrize("address", ["/c/{id}/imports/", "/characters/{barney}/imports/"])
def test_an_update_holds_for_the_differences_that_were_shown(table, address):
    page = Import(table, sheet("Barney", hp=16), address=address.format(**vars(table)))
    table.owner.patch(f"characters/{table.barney}/", {"stats": {"hp": 20}})
    again = page.send()
    assert (again.status, "HP 20 16" in again.text, table.sheet(table.barney)["stats"]["hp"]) == (
        409,
        True,
        20,
    )
    page.send()
    assert table.sheet(table.barney)["stats"]["hp"] == 16


def test_the_api_updates_only_when_asked_and_only_whom_it_may(table):
    files = sheet("Barney", hp=16), sheet("Mule")
    [offer, _] = bring(table, *files, preview=True)["offers"]
    assert offer["namesake"] == table.barney
    bring(table, *files, characters=["pc"], status=400)
    bring(table, *files, characters=[table.barney, table.barney], status=400)
    bring(table, *files, characters=[table.barney, "pc"], by=table.other, status=403)
    bring(table, *files, characters=[table.lurker, "pc"], by=table.other, status=400)
    bring(table, *files)
    assert table.sheet(table.barney)["stats"]["hp"] == 10
    bring(table, *files, characters=[table.barney, "pc"])
    assert table.sheet(table.barney)["stats"]["hp"] == 16
