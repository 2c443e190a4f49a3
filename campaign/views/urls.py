from django.urls import include, path

urlpatterns = [
    path("", include("campaign.views.table_urls")),
    path("", include("campaign.views.setup_urls")),
    path("", include("campaign.views.history_urls")),
    path("", include("campaign.views.transfer_urls")),
]
