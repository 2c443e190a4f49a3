"""The account page, and the download of the whole database that it offers the site's owner."""

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe

from campaign.accounts.sessions import signed_in_user
from campaign.backups import automatic, copying


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"may_download_backup": _may_download(request)})


@never_cache
@require_GET
def download_backup(request: HttpRequest) -> HttpResponseBase:
    if not _may_download(request):
        raise Http404
    try:
        backup = automatic.up_to_date()
    except copying.BackupError as error:
        messages.error(request, str(error))
        return redirect("account")
    name = f"woundbook-{timezone.now():%Y-%m-%d}.sqlite3"
    return FileResponse(backup.open("rb"), as_attachment=True, filename=name)


def _may_download(request: HttpRequest) -> bool:
    return signed_in_user(request).is_superuser and copying.is_available()
