import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Character
from tests.sheets.samples import GCS
from tests.transfer.files import guard


def send(person, address, content, name="zoe.gcs", **fields):
    data = {"file": SimpleUploadedFile(name, content), **fields}
    return person.web.post(address, data, headers={"HX-Request": "true"})


@pytest.mark.parametrize(("who", "chooses"), [("gm", True), ("owner", False)])
def test_only_the_gm_chooses_between_pc_and_npc(table, who, chooses):
    review = send(getattr(table, who), f"/c/{table.id}/imports/", GCS, _review="yes").text

    assert ('value="npc"' in review) is chooses
    assert 'name="wounds"' not in review
    assert Character.objects.count() == 4


def test_one_imported_character_leads_to_its_sheet(table):
    response = send(table.owner, f"/c/{table.id}/imports/", GCS)

    zoe = Character.objects.get(name="Zoë Brandt", owner=table.owner.user)
    assert response["HX-Redirect"] == f"/characters/{zoe.public_id}/"


def test_a_files_text_stays_text(table):
    address = f"/characters/{table.barney}/imports/"
    review = send(table.gm, address, guard(profile={"name": "<b>Zoë"}), _review="yes")
    refusal = send(table.gm, address, b"hello", name="<b>.gcs")

    assert (review.status_code, refusal.status_code) == (200, 422)
    for response in (review, refusal):
        assert "&lt;b&gt;" in response.text
        assert "<b>" not in response.text
