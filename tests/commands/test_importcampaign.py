import pytest
from django.core.management import CommandError, call_command

from campaign.models import Campaign
from tests.transfer.files import contents, export


@pytest.fixture
def file(table, tmp_path):
    table.hit(table.barney, "9 cut")
    path = tmp_path / "salt-road.woundbook.jsonl"
    path.write_bytes(export(table.gm, table.id))
    return path


def test_the_named_account_gets_an_equal_campaign(table, file, capsys):
    call_command("importcampaign", file, "GM")
    copy = Campaign.objects.latest("pk")
    assert copy.public_id != table.id
    assert contents(table.gm, copy.public_id) == contents(table.gm, table.id)
    assert "with gm as its GM" in capsys.readouterr().out


def test_a_damaged_file_gets_its_message_and_leaves_nothing(file):
    file.write_bytes(file.read_bytes()[:-40])
    with pytest.raises(CommandError, match="cut short"):
        call_command("importcampaign", file, "gm")
    assert Campaign.objects.count() == 1


def test_a_missing_file_is_named(file):
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere"):
        call_command("importcampaign", file.with_name("nowhere"), "gm")
