"""The addresses at which people open this server."""

import re
from ipaddress import IPv4Address
from operator import itemgetter

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
VIRTUAL_ADAPTER = re.compile(
    # Linux and macOS give a device's name.
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|ppp|ipsec)"
    # Windows gives its maker's description.
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
# The names that Linux and Windows give Wi-Fi. On Windows it is the name of the address, not of the adapter.
WIRELESS = re.compile(r"^(wl|wi-?fi)", re.IGNORECASE)


def public_url(request: HttpRequest) -> str | None:
    """The base address that a phone can open, with no final slash; None if only this computer can."""
    return next(iter(public_urls(request)), None)


def public_link(request: HttpRequest, path: str) -> str:
    """The path as a whole address, which a phone can open if any can."""
    base = public_url(request)
    return base + path if base else request.build_absolute_uri(path)


def chosen_url(request: HttpRequest) -> str | None:
    """The public address that `?address=` has chosen in this browser, for as long as the computer has it."""
    urls = public_urls(request)
    if (asked := request.GET.get("address")) in urls:
        request.session["address"] = asked
    chosen = request.session.get("address")
    return chosen if chosen in urls else public_url(request)


def public_urls(request: HttpRequest) -> list[str]:
    """Every base address that a phone might open, the likeliest first."""
    if settings.SITE_URL:
        return [] if is_loopback(settings.SITE_URL.partition("://")[2]) else [settings.SITE_URL]
    urls = lan_urls(int(request.get_port())) if settings.LAN else []
    if not is_loopback(request.get_host()):
        # It has reached this server from the network, so only the GM's own choice comes before it.
        urls.insert(1 if settings.LAN_ADDRESS else 0, f"{request.scheme}://{request.get_host()}")
    return list(dict.fromkeys(urls))


def is_loopback(host: str) -> bool:
    name, _ = split_domain_port(host)
    return name in {"localhost", "[::1]", "0.0.0.0"} or name.endswith(".localhost") or name.startswith("127.")


def lan_urls(port: int) -> list[str]:
    hosts = [settings.LAN_ADDRESS, *map(str, lan_addresses(list(ifaddr.get_adapters())))]
    return [f"http://{host}:{port}" for host in dict.fromkeys(hosts) if host]


def lan_addresses(adapters: list[ifaddr.Adapter]) -> list[IPv4Address]:
    """This computer's addresses on its networks, the likeliest to be the home network first."""
    ranked = [
        (_rank(adapter, ip), IPv4Address(ip.ip)) for adapter in adapters for ip in adapter.ips if ip.is_IPv4
    ]
    ranked.sort(key=itemgetter(0))
    return [address for _, address in ranked if not (address.is_loopback or address.is_link_local)]


def _rank(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[bool, bool, bool]:
    is_virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
    return is_virtual, not IPv4Address(ip.ip).is_private, not WIRELESS.search(ip.nice_name)


def remember_served_url(url: str) -> None:
    (settings.DATA_DIR / "address").write_text(url)


def last_served_url() -> str:
    """The base address for links that a command prints, since it has no request to take one from."""
    note = settings.DATA_DIR / "address"
    return settings.SITE_URL or (note.read_text() if note.exists() else "http://127.0.0.1:8000")
