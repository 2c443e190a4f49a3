"""Telling whoever runs the server what to set, when a request comes by a way that is not set up."""

from django.conf import settings
from django.http import HttpRequest

FORWARDING_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto")


def unknown_host_advice(request: HttpRequest) -> str:
    scheme = "https" if _claims_https(request) else request.scheme
    url = f"{scheme}://{request.headers.get('Host', '')}"
    if settings.SITE_URL:
        advice = f"Open {settings.SITE_URL} instead. If it has moved here, {_set_url(url)}."
    elif _is_forwarded(request):
        advice = f"To use this tunnel or proxy, {_set_url(url)}."
    else:
        advice = (
            "For phones on this network, start it with --lan. "
            f"Behind an HTTPS tunnel or proxy, {_set_url(url.replace('http://', 'https://'))}."
        )
    return f"Woundbook does not answer to this address. {advice}"


def unknown_origin_advice(request: HttpRequest) -> str | None:
    """For a form on one of this site's own pages, which the browser knows by another address than ours."""
    origin = request.headers.get("Origin", "")
    is_known = origin in (settings.SITE_URL, f"{request.scheme}://{request.get_host()}")
    # Nobody is advised to trust another site that posts here.
    is_own_page = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if is_known or not is_own_page or not origin.startswith(("http://", "https://")):
        return None
    return (
        f"Woundbook does not know the address {origin}. If that is your tunnel or proxy, {_set_url(origin)}."
    )


def endless_redirect_advice(request: HttpRequest) -> str | None:
    """For a request that would be sent to the HTTPS address from which it came, again and again."""
    if not settings.SECURE_SSL_REDIRECT or request.is_secure() or request.path == "/healthz":
        return None
    if request.headers.get("Host") != settings.SECURE_SSL_HOST:
        return None
    if _claims_https(request):
        proxy = request.META["REMOTE_ADDR"]
        return f"Woundbook does not trust this proxy. If it is yours, restart with WOUNDBOOK_PROXY={proxy}."
    if _is_forwarded(request) and "X-Forwarded-Proto" not in request.headers:
        return "The proxy must say whether the browser used HTTPS. Have it send X-Forwarded-Proto."
    return None


def _set_url(url: str) -> str:
    return f"set WOUNDBOOK_URL={url} and restart Woundbook"


def _claims_https(request: HttpRequest) -> bool:
    return request.headers.get("X-Forwarded-Proto") == "https"


def _is_forwarded(request: HttpRequest) -> bool:
    return any(name in request.headers for name in FORWARDING_HEADERS)
