from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        from campaign.management.database import back_up_before_migrating

        pre_migrate.connect(back_up_before_migrating, sender=self)
