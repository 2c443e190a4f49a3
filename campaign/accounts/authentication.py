"""Who is calling the REST API."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox import auth
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed

from campaign.models import ApiToken, User


class TokenAuthentication(auth.TokenAuthentication):
    """Knox's scheme in one query. Our tokens never expire, so there are none to sweep on each request."""

    def authenticate_credentials(self, token: bytes) -> tuple[User, None]:
        digest = hash_token(token.decode(errors="replace"))
        if found := ApiToken.objects.select_related("user").filter(digest=digest).first():
            return found.user, None
        raise AuthenticationFailed("That token is wrong or was revoked. Make a new one on your account page.")


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`Token KEY`"}
