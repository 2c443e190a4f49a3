"""Error replies: JSON for the API, and a page for everyone else."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

HEADINGS = {
    400: "That did not work",
    403: "Not allowed",
    404: "Nothing here",
    429: "Not so fast",
    500: "Something went wrong",
}


def refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    # Rendered without the request: finding out who is signed in needs a database, which may be the fault.
    page = render_to_string("error.html", {"heading": HEADINGS[status], "message": message})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "Woundbook does not answer to this address. Start it with --lan, or set WOUNDBOOK_URL to it."
        return refusal(request, 400, advice)
    return refusal(request, 400, "Woundbook cannot read that request. Nothing was changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, str(exception) or "Your account may not do that. Nothing was changed.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "That form is out of date, or cookies are blocked. Go back, reload the page and try again."
    return refusal(request, 403, f"{advice} Nothing was changed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 404, "There is nothing at this address, or it is not yours to see.")


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, 500, "The server failed. Nothing was left half saved. Try again in a moment.")
