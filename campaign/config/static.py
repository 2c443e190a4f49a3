from functools import cache

from django.contrib.staticfiles.apps import StaticFilesConfig
from servestatic.storage import CompressedManifestStaticFilesStorage


class StaticFiles(StaticFilesConfig):
    """Leaves out megabytes of other packages' files that no page uses, since every start collects them."""

    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "rest_framework", "redoc", "htm*x-4*"]


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Works out each file's address once. A page has dozens, and they change only with a restart."""

    @cache  # noqa: B019 (the one instance lives as long as the process)
    def url(self, name: str, force: bool = False) -> str:
        return str(super().url(name, force))
