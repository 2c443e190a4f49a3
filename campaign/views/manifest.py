"""The web app manifest, which lets a phone keep the site on its home screen."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))


@login_not_required
@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    """A view, since the icons' addresses hold their hashes."""
    icons = [
        {"src": static(f"img/{name}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in ICONS
    ]
    app = {
        "name": "Woundbook",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f4f0e6",
        "theme_color": "#175a62",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
