import sys
from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import pre_migrate

# DRF loads these whenever they are installed. It never uses them here, and they take 15 MB.
DRF_EXTRAS = {"django.contrib.postgres", "pygments", "requests"}


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        from campaign.management.database import back_up_before_migrating

        pre_migrate.connect(back_up_before_migrating, sender=self)
        _load_drf_without_extras()


def _load_drf_without_extras() -> None:
    hidden = DRF_EXTRAS - sys.modules.keys()
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    import_module("rest_framework.compat")
    for name in hidden:
        del sys.modules[name]
