from django.http import HttpResponse

from campaign.access import first_or_404
from campaign.models import Character, Portrait

MEDIA_TYPE = "image/webp"


def portrait_of(character: Character, version: str | None) -> HttpResponse:
    """An address that names the digest always gives the same image, so a browser may keep it."""
    portrait = first_or_404(
        Portrait.objects.filter(campaign=character.campaign_id, digest=character.portrait)
    )
    keep = "max-age=31536000, immutable" if version == portrait.digest else "no-cache"
    headers = {"Cache-Control": f"private, {keep}"}
    return HttpResponse(bytes(portrait.image), content_type=MEDIA_TYPE, headers=headers)
