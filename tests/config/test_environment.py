import pytest
from django.core.exceptions import ImproperlyConfigured

from campaign.config import environment


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("", ""),
        (" HTTPS://Wounds.Example.org/ ", "https://wounds.example.org"),
        ("https://wounds.example.org:443", "https://wounds.example.org"),
        ("http://192.0.2.7:8080", "http://192.0.2.7:8080"),
    ],
)
def test_the_public_address_is_written_as_browsers_write_it(monkeypatch, given, url):
    monkeypatch.setenv("WOUNDBOOK_URL", given)
    assert environment.site_url() == url


@pytest.mark.parametrize(
    "given", ["example.org", "ftp://example.org", "https://example.org/app", "http://[x"]
)
def test_an_unusable_public_address_is_named(monkeypatch, given):
    monkeypatch.setenv("WOUNDBOOK_URL", given)
    with pytest.raises(ImproperlyConfigured, match="WOUNDBOOK_URL"):
        environment.site_url()


@pytest.mark.parametrize("given", ["mysql://u:hunter2@db/x", "postgres://u:hunter2@db:port/x", "nonsense"])
def test_an_unusable_database_address_is_refused_without_showing_its_password(monkeypatch, tmp_path, given):
    monkeypatch.setenv("DATABASE_URL", given)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_each_data_folder_gets_its_own_secret_and_keeps_it(tmp_path_factory):
    here, there = tmp_path_factory.mktemp("here"), tmp_path_factory.mktemp("there")
    assert environment.secret_key(here) == environment.secret_key(here) != environment.secret_key(there)


def test_hosts_can_share_a_secret(monkeypatch, tmp_path):
    monkeypatch.setenv("WOUNDBOOK_SECRET_KEY", "shared")
    assert environment.secret_key(tmp_path) == "shared"


def test_a_data_folder_that_cannot_be_made_is_named(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WOUNDBOOK_DATA", str(tmp_path / "file"))
    with pytest.raises(ImproperlyConfigured, match="Set WOUNDBOOK_DATA"):
        environment.data_folder()
