from django.urls import path

from campaign.views import transfer

urlpatterns = [
    path("import/", transfer.import_campaign, name="import-campaign"),
    path("c/<slug:campaign_id>/export/", transfer.export, name="export"),
    path("c/<slug:campaign_id>/imports/", transfer.import_characters, name="import-characters"),
    path("characters/<slug:character_id>/imports/", transfer.update_character, name="update-character"),
    path("characters/<slug:character_id>/portrait/", transfer.portrait, name="portrait"),
]
