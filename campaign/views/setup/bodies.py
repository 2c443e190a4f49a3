from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def edit_body(request: HttpRequest, character_id: str) -> HttpResponse:
    return render(request, "setup/body.html")
