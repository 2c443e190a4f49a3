"""Pages read, and forms sent, as htmx would."""

import html
import json
import re

from tests.views.setup.page import Page


def text(person, path):
    page = Page.open(person, path)
    assert page.status == 200
    return page.text


def send(person, path, form=None):
    return person.web.post(path, form or {}, headers={"HX-Request": "true"})


def refused(response):
    return json.loads(response["HX-Trigger"])["refused"]


def preview(person, character, **form):
    """The preview's words, and what its Apply button would send."""
    response = send(person, f"/characters/{character}/hit/preview/", form)
    assert response.status_code == 200, refused(response)
    hidden = re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', response.text)
    return Page(person, response).text, {name: html.unescape(value) for name, value in hidden}


def attack_chips(person, character):
    page = person.web.get(f"/characters/{character}/hit/").text
    return chips_in(page, character)


def hit_news(page):
    return json.loads(re.search(r'<script id="hit-news".*?>(.*?)</script>', page)[1])


def chips_in(page, character):
    """What each would fill in."""
    news = hit_news(page)
    target = news["targets"][character]
    return [{"location": target["center"]} | json.loads(news["attacks"][at][-1]) for at in target["attacks"]]
