"""Signing in, with a password or a one-time link."""

from typing import Any

from axes.utils import reset as lift_lockouts
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.accounts.sessions import sign_in
from campaign.accounts.throttle import SIGN_INS
from campaign.models import OneTimeLink, User
from campaign.views.accounts.forms import SetPasswordForm, SignInForm, SignUpForm
from campaign.views.accounts.repeats import holder_of_password


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    redirect_authenticated_user = True

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        SIGN_INS.check(request)
        return super().post(request, *args, **kwargs)

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        SIGN_INS.count(self.request)
        return super().form_invalid(form)


@login_not_required
def one_time_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only sending the form spends the link, since chat programs open links to preview them."""
    link = OneTimeLink.find(secret)
    if link is None:
        return _spent(request)
    typed = request.POST if request.method == "POST" else None
    form: SetPasswordForm | SignUpForm
    if link.user:
        form = SetPasswordForm(typed, user=link.user)
    else:
        form = SignUpForm(typed, instance=User(is_superuser=True))
    if not form.is_valid():
        return render(request, "accounts/one_time_link.html", {"form": form, "account": link.user})
    with transaction.atomic():
        user = form.save() if link.spend() else None
    if user is None:
        return _spent(request)
    lift_lockouts(username=user.name_key)
    sign_in(request, user)
    return redirect("home")


def _spent(request: HttpRequest) -> HttpResponse:
    if user := holder_of_password(request):
        sign_in(request, user)
        return redirect("home")
    return render(request, "accounts/spent_link.html", status=404)
