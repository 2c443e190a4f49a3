"""A user's own password and API tokens."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.accounts.sessions import signed_in_user
from campaign.accounts.throttle import WRITES
from campaign.models import ApiToken
from campaign.views.accounts.forms import ChangePasswordForm, TokenForm
from campaign.views.accounts.repeats import secret_for
from campaign.views.middleware import removes


def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(
        request.POST if request.method == "POST" else None, user=signed_in_user(request)
    )
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, "Your password is changed, and your other devices are signed out.")
    return redirect("account")


def tokens(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form, key = TokenForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        WRITES.spend(user, 1)
        key = secret_for(request, "token")
        ApiToken.issue(user, key, label=form.cleaned_data["label"])
        form = TokenForm()
    newest_first = ApiToken.objects.filter(user=user).order_by("-created")
    return render(request, "accounts/tokens.html", {"form": form, "key": key, "tokens": newest_first})


@require_POST
@removes
def revoke_token(request: HttpRequest, token_key: str) -> HttpResponse:
    token = get_object_or_404(ApiToken, user=signed_in_user(request), token_key=token_key)
    messages.success(request, f"Revoked {token}.")
    token.delete()
    return redirect("tokens")
