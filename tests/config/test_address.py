import pytest
from ifaddr import IP, Adapter

from campaign.config.address import lan_addresses, lan_urls, public_url, public_urls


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


@pytest.fixture
def windows_laptop(settings, monkeypatch):
    """As ifaddr reports one: adapters by their descriptions, and addresses by their connections' names."""
    found = [
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8", "192.168.80.1"),
        ("TAP-Windows Adapter V9", "Local Area Connection", "10.8.0.6"),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1"),
        ("A maker that nobody has heard of", "Ethernet 3", "10.1.1.1"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.20"),
    ]
    adapters = [Adapter("{guid}", maker, [IP(address, 24, name)]) for maker, name, address in found]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    settings.LAN, settings.ALLOWED_HOSTS = True, ["*"]


def test_on_windows_wifi_comes_first_and_virtual_adapters_last(windows_laptop):
    assert lan_urls(80)[:3] == ["http://192.168.1.20:80", "http://10.1.1.1:80", "http://192.168.56.1:80"]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "192.168.1.20:8000"])
def test_the_address_that_the_gm_chose_comes_first_and_once(windows_laptop, rf, settings, host):
    settings.LAN_ADDRESS = "10.1.1.1"
    urls = public_urls(rf.get("/", HTTP_HOST=host, SERVER_PORT="8000"))
    assert (urls[:2], len(urls)) == (["http://10.1.1.1:8000", "http://192.168.1.20:8000"], 6)


def test_the_gm_picks_another_address_under_the_qr_code_and_it_stays(windows_laptop, table):
    def people(**query):
        response = table.gm.web.get(f"/c/{table.id}/people/", query, HTTP_HOST="localhost")
        return response.context["link"], response.text

    first, page = people()
    assert first.url.startswith("http://192.168.1.20:80/")
    assert "Use http://10.1.1.1:80" in page

    people(address="http://10.1.1.1:80")
    for invitation, page in (people(), people(address="http://elsewhere.example")):
        assert invitation.url.startswith("http://10.1.1.1:80/")
        assert invitation.qr_code != first.qr_code
        assert "Use http://192.168.1.20:80" in page
