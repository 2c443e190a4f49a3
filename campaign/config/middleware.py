from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from campaign.config.errors import refusal
from campaign.config.limits import LONGEST_QUERY, MEGABYTE, body_limit
from campaign.config.proxy import endless_redirect_advice

View = Callable[[HttpRequest], HttpResponseBase]


class CompressionMiddleware(GZipMiddleware):
    """Compress whole replies of text. A compressor would hold back the events of a stream."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.streaming or response.get("Content-Type", "").startswith("image/"):
            return response
        return super().process_response(request, response)


def explain_endless_redirects(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        advice = endless_redirect_advice(request)
        return refusal(request, 400, advice) if advice else get_response(request)

    return middleware


def keep_out_of_caches(get_response: View) -> View:
    """Forbid caching, so that Back shows nothing to somebody who has signed out or been removed."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def refuse_unfit_requests(get_response: View) -> View:
    """Refuse an oversized body or query string, and a NUL in the URL."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        limit = body_limit(request.path)
        if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
            advice = f"That is too large: send at most {limit // MEGABYTE} MB. Nothing was changed."
            return refusal(request, 400, advice)
        if len(request.META.get("QUERY_STRING", "")) > LONGEST_QUERY:
            return refusal(request, 400, f"An address has at most {LONGEST_QUERY:,} characters after its ?.")
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("PostgreSQL cannot look up text with a NUL in it.")
        return get_response(request)

    return middleware
