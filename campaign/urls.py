from django.urls import include, path

from campaign.config import errors
from campaign.live.views import live
from campaign.views.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("c/<slug:campaign_id>/live/", live, name="live"),
    path("accounts/", include("campaign.views.account_urls")),
    path("api/v1/", include("campaign.api.urls")),
    path("", include("campaign.views.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
