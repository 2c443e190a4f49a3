from collections.abc import Callable
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django_htmx.middleware import HtmxDetails

from campaign.config.errors import refuse_write
from campaign.views.middleware import as_client_redirect


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Send strangers to sign in, and afterwards back to the page that they were looking at."""

    def handle_no_permission(
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponseRedirect:
        if htmx := HtmxDetails(request):
            response = redirect_to_login(_path_of(htmx.current_url or ""))
            return refuse_write(as_client_redirect(response), "You are signed out.")
        if request.method == "POST":
            # The address that a form posts to may have no page of its own.
            return redirect_to_login(_path_of(request.headers.get("Referer", "")))
        return super().handle_no_permission(request, view_func)


def _path_of(url: str) -> str:
    try:
        return urlsplit(url)._replace(scheme="", netloc="").geturl() or "/"
    except ValueError:
        return "/"
