"""The production settings, with a throwaway data folder and without the deliberately slow parts."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="woundbook-tests-")
for _name in [name for name in os.environ if name.startswith("WOUNDBOOK_")]:
    del os.environ[_name]
os.environ["WOUNDBOOK_DATA"] = _data.name

from campaign.config.settings import *  # noqa: E402, F403
from campaign.config.settings import STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
