from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return render(request, "setup/character.html")


def edit_character(request: HttpRequest, character_id: str) -> HttpResponse:
    return render(request, "setup/character.html")
