"""The addresses at which people open this server."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "hyper-v",
)


def public_url(request: HttpRequest) -> str | None:
    """The base address that a phone can open, with no final slash; None if only this computer can."""
    if settings.SITE_URL:
        return None if is_loopback(settings.SITE_URL.partition("://")[2]) else settings.SITE_URL
    if not is_loopback(request.get_host()):
        return f"{request.scheme}://{request.get_host()}"
    urls = lan_urls(int(request.get_port())) if settings.LAN else []
    return urls[0] if urls else None


def is_loopback(host: str) -> bool:
    name, _ = split_domain_port(host)
    return name in {"localhost", "[::1]", "0.0.0.0"} or name.endswith(".localhost") or name.startswith("127.")


def lan_urls(port: int) -> list[str]:
    return [f"http://{address}:{port}" for address in lan_addresses(list(ifaddr.get_adapters()))]


def lan_addresses(adapters: list[ifaddr.Adapter]) -> list[IPv4Address]:
    """This computer's addresses on its networks, the likeliest to be the home network first."""
    ranked = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), not address.is_private, address)
        for adapter in adapters
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(ranked, key=lambda rank: rank[:2])]


def remember_served_url(url: str) -> None:
    (settings.DATA_DIR / "address").write_text(url)


def last_served_url() -> str:
    """The base address for links that a command prints, since it has no request to take one from."""
    note = settings.DATA_DIR / "address"
    return settings.SITE_URL or (note.read_text() if note.exists() else "http://127.0.0.1:8000")
