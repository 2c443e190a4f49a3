from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from campaign.views.accounts import account, credentials, owner, signing_in

urlpatterns = [
    path("", account.account, name="account"),
    path("sign-in/", signing_in.SignInView.as_view(), name="sign-in"),
    path("sign-out/", login_not_required(LogoutView.as_view()), name="sign-out"),
    path("link/<slug:secret>/", signing_in.one_time_link, name="one-time-link"),
    path("password/", credentials.change_password, name="change-password"),
    path("tokens/", credentials.tokens, name="tokens"),
    path("tokens/<slug:token_key>/revoke/", credentials.revoke_token, name="revoke-token"),
    path("everyone/", owner.everyone, name="accounts"),
    path("backup/", account.download_backup, name="download-backup"),
]
