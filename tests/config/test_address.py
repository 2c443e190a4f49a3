import pytest
from ifaddr import IP, Adapter

from campaign.config.address import lan_addresses, lan_urls, public_url


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost", "[::1]:8000", "table.localhost"])
def test_a_loopback_server_has_no_address_for_phones(rf, host):
    assert public_url(rf.get("/", HTTP_HOST=host)) is None


def test_the_configured_address_comes_first(rf, settings):
    settings.SITE_URL = "https://wounds.example.org"
    assert public_url(rf.get("/", HTTP_HOST="localhost")) == "https://wounds.example.org"


def test_a_configured_loopback_address_is_no_use_to_phones(rf, settings):
    settings.SITE_URL = "http://localhost:8080"
    assert public_url(rf.get("/", HTTP_HOST="localhost")) is None


def test_an_address_that_reached_the_server_from_the_network_is_passed_on(rf, settings):
    settings.LAN, settings.ALLOWED_HOSTS = True, ["*"]
    assert public_url(rf.get("/", HTTP_HOST="192.168.1.20:8000")) == "http://192.168.1.20:8000"


def test_a_gm_at_the_server_itself_is_given_its_network_address(rf, settings):
    settings.LAN = True
    request = rf.get("/", HTTP_HOST="127.0.0.1:8123", SERVER_PORT="8123")
    assert public_url(request) == next(iter(lan_urls(8123)), None)


def test_the_home_network_is_preferred_to_virtual_ones():
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in found.items()]
    adapters.append(Adapter("wlan1", "wlan1", [IP(("fe80::1", 0, 2), 64, "wlan1")]))
    assert list(map(str, lan_addresses(adapters))) == ["192.168.1.20", "172.17.0.1"]
