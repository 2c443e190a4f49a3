from django.http import Http404, HttpResponse

from campaign.models import Character, Portrait

MEDIA_TYPE = "image/webp"


def portrait_of(character: Character, version: str | None) -> HttpResponse:
    """An address that names the digest always gives the same image, so a browser may keep it."""
    portrait = Portrait.objects.filter(campaign_id=character.campaign_id, digest=character.portrait).first()
    if portrait is None:
        raise Http404
    keep = "max-age=31536000, immutable" if version == portrait.digest else "no-cache"
    headers = {"Cache-Control": f"private, {keep}"}
    return HttpResponse(bytes(portrait.image), content_type=MEDIA_TYPE, headers=headers)
