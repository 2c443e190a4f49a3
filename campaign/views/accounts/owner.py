"""The site owner's list of accounts."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.accounts.sessions import signed_in_user
from campaign.config.address import chosen_url
from campaign.models import OneTimeLink, User
from campaign.views.accounts.repeats import secret_for


def everyone(request: HttpRequest) -> HttpResponse:
    """List everyone, and issue a password link for one of them. A GM cannot: accounts span campaigns."""
    if not signed_in_user(request).is_superuser:
        raise Http404
    context: dict[str, object] = {"everyone": User.objects.order_by("name_key")}
    if request.method == "POST":
        account = get_object_or_404(User.objects.named(request.POST.get("name", "")))
        site = chosen_url(request) or f"{request.scheme}://{request.get_host()}"
        link = OneTimeLink.issue(account, secret_for(request, "link")[:32])
        context |= {"account": account, "link": site + link}
    return render(request, "accounts/everyone.html", context)
