from django.urls import include, path

from campaign.config import errors
from campaign.live.views import live, screen_live
from campaign.views.health import healthz
from campaign.views.manifest import manifest
from campaign.views.table.screen import screen

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("c/<slug:campaign_id>/live/", live, name="live"),
    path("screen/<slug:screen_key>/", screen, name="screen"),
    path("screen/<slug:screen_key>/live/", screen_live, name="screen-live"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("accounts/", include("campaign.views.account_urls")),
    path("api/v1/", include("campaign.api.urls")),
    path("", include("campaign.views.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
