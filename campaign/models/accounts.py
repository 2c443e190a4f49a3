"""Accounts, and the secrets that open them."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from knox.crypto import hash_token
from knox.models import AbstractAuthToken
from knox.settings import CONSTANTS

from injuries.rules.typed import comparable, is_mark, straighten

# What other scripts put between the parts of a name.
NAME_SEPARATORS = "·・་׳־"


def name_key(username: str) -> str:
    """The form in which names are compared, so that "Ann", "ann" and " ANN " are one name."""
    return comparable(username)


class UserManager(BaseUserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        """The account with this name, however it was typed: one row or none."""
        return self.filter(name_key=name_key(username))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def create_user(
        self, username: str, password: str | None = None, *, is_superuser: bool = False
    ) -> "User":
        """With no password, the account stays shut until a one-time link sets one."""
        user = self.model(username=username, is_superuser=is_superuser)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_superuser=True)


class User(AbstractBaseUser):
    username = models.CharField(
        "name",
        max_length=40,
        unique=True,
        validators=[
            UnicodeUsernameValidator(r"^[\w.@+' -]+\Z", "Use letters, digits, spaces and . @ + ' - _ only.")
        ],
    )
    # Stored, because SQLite ignores letter case only in ASCII.
    name_key = models.TextField(unique=True, editable=False)
    is_superuser = models.BooleanField("owns the site", default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, **options: Any) -> None:
        self.username = " ".join(self.username.split())
        self.name_key = name_key(self.username)
        super().save(**options)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        """Let a name hold combining marks. The validator's `\\w` rejects them, so it gets letters."""
        written = self.username
        self.username = "".join(
            "a" if place and (is_mark(each) or each in NAME_SEPARATORS) else each
            for place, each in enumerate(straighten(written))
        )
        try:
            super().clean_fields(exclude)
        finally:
            self.username = written

    def clean(self) -> None:
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": "That name is taken. Choose another."})


class ApiToken(AbstractAuthToken):
    """A key to the REST API. Only its hash and first characters are kept."""

    label = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return self.label or f"{self.token_key}…"

    @classmethod
    def issue(cls, user: User, key: str, *, label: str) -> None:
        """Issuing the same key again changes nothing."""
        token = cls(
            digest=hash_token(key), token_key=key[: CONSTANTS.TOKEN_KEY_LENGTH], user=user, label=label
        )
        cls.objects.bulk_create([token], ignore_conflicts=True)


class OneTimeLink(models.Model):
    """Sets an account's password or, with no account, creates the site's owner. Only its hash is kept."""

    LIFETIME = timedelta(days=7)

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, null=True, on_delete=models.CASCADE, related_name="one_time_links")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link for {self.user or 'the first owner'}"

    @classmethod
    def issue(cls, user: User | None, secret: str = "") -> str:
        """Return the path of a new link, which replaces any earlier one for the same account."""
        secret = secret or secrets.token_urlsafe(24)
        cls.objects.filter(user=user).delete()
        cls.objects.get_or_create(
            digest=cls._digest(secret), user=user, defaults={"expires": timezone.now() + cls.LIFETIME}
        )
        return reverse("one-time-link", args=[secret])

    @classmethod
    def find(cls, secret: str) -> Self | None:
        return cls.objects.filter(digest=cls._digest(secret), expires__gt=timezone.now()).first()

    def spend(self) -> bool:
        """Use the link up. Of two requests at the same moment, only one is told True."""
        deleted, _ = self.delete()
        return deleted > 0

    @staticmethod
    def _digest(secret: str) -> str:
        return hashlib.sha256(secret.encode()).hexdigest()


class Attempt(models.Model):
    """One try at something that is rate limited. In the database, so that every process counts it."""

    key = models.CharField(max_length=100, db_index=True)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
