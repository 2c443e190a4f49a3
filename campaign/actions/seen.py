"""How a form tells an action what its page showed, so that nothing is done to what the user has not seen."""

import msgspec
from django.utils.crypto import salted_hmac


def fingerprint(shown: object) -> str:
    """Keyed, so that a player learns nothing from it of what it stands for."""
    plain = msgspec.json.encode(shown, order="sorted")
    return salted_hmac("woundbook.seen", plain, algorithm="sha256").hexdigest()[:20]
