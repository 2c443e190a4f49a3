from collections.abc import Callable
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin
from django_htmx.middleware import HtmxDetails

from campaign.accounts.throttle import TooManyAttempts


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Send strangers to sign in, and afterwards back to the page that they were looking at."""

    def handle_no_permission(
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponseRedirect:
        if htmx := HtmxDetails(request):
            response = redirect_to_login(_path_of(htmx.current_url or ""))
            # htmx would follow a redirect unseen, and put the sign-in page inside the open one.
            response.status_code = 200
            response["HX-Redirect"] = response.url
            del response["Location"]
            return response
        if request.method == "POST":
            # The address that a form posts to may have no page of its own.
            return redirect_to_login(_path_of(request.headers.get("Referer", "")))
        return super().handle_no_permission(request, view_func)


class ThrottleMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return exception.page(request) if isinstance(exception, TooManyAttempts) else None


def _path_of(url: str) -> str:
    try:
        return urlsplit(url)._replace(scheme="", netloc="").geturl() or "/"
    except ValueError:
        return "/"
