"""The `woundbook` command as the browser tests run it: with brief prognoses and a quick password hash."""

import gc

from campaign.config import settings
from campaign.config.console import main
from tests.forecasts import shorten_forecasts

if __name__ == "__main__":
    gc.set_threshold(20_000)
    shorten_forecasts()
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.MD5PasswordHasher",
        "django.contrib.auth.hashers.PBKDF2PasswordHasher",
    ]
    main()
