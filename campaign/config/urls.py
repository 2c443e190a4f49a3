from django.urls import include, path

from campaign.config.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("campaign.accounts.urls")),
    path("api/v1/", include("campaign.api.urls")),
    path("", include("campaign.views.urls")),
]
