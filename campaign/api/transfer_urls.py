from django.urls import path

from campaign.api import transfer

urlpatterns = [
    path("campaigns/import/", transfer.CampaignImport.as_view(), name="import-campaign"),
    path("campaigns/<slug:campaign_id>/export/", transfer.Export.as_view(), name="export"),
    path("campaigns/<slug:campaign_id>/imports/", transfer.Imports.as_view(), name="import-characters"),
    path("characters/<slug:character_id>/imports/", transfer.Updates.as_view(), name="update-character"),
    path("characters/<slug:character_id>/portrait/", transfer.Portrait.as_view(), name="portrait"),
]
