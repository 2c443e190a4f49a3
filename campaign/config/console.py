"""The `woundbook` command."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.config.settings"
    # Settings are read before a command's options are, and again by each worker process.
    if "--lan" in sys.argv:
        os.environ["WOUNDBOOK_LAN"] = "1"
    try:
        import campaign.config.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
