"""A link for other devices to open, with its QR code."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest

from campaign.config.address import chosen_url, public_urls


@dataclass(frozen=True)
class SharedLink:
    url: str
    qr_code: str | None
    """As a data address. None when no other device could open the link."""
    other_addresses: list[str]


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    if (base := chosen_url(request)) is None:
        return SharedLink(request.build_absolute_uri(path), None, [])
    # Dark on light in either theme, since not every camera reads the reverse.
    code = segno.make_qr(base + path).svg_data_uri(light="#fff", omitsize=True)
    return SharedLink(base + path, code, [url for url in public_urls(request) if url != base])
