import secrets

from django.db import models

ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def random_id(length: int = 12) -> str:
    """Five bits a character, with no look-alikes, so that it survives being read aloud."""
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in secrets.token_bytes(length))


def number_from(text: str) -> int | None:
    """The number that ends the id of a wound, condition or roll, if the text is one."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 18 else None


class Public(models.Model):
    """A model that URLs name by a random id, which gives away neither order nor count."""

    public_id = models.CharField(max_length=12, unique=True, default=random_id, editable=False)

    class Meta:
        abstract = True
