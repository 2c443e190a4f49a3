"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
from django.urls import reverse

from injuries.rules import registry

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}


def blocks(page, language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", TEXTS[page], re.MULTILINE | re.DOTALL))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", TEXTS[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
@pytest.mark.django_db
def test_examples_give_what_they_show(page, monkeypatch):
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks(page, "python"), vars(module))
    example = doctest.DocTestParser().get_doctest(
        blocks(page, "pycon"), vars(module), page.name, str(page), 0
    )

    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(example)

    assert attempted
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_to_files_and_headings(page):
    prose = re.sub(r"```.*?```", "", TEXTS[page], flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose)
    targets = [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]

    assert [file for file, _ in targets if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in targets if anchor and anchor not in anchors(file)] == []


def test_the_example_ruleset_can_be_tried_with_a_blow(cast, monkeypatch):
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks(ROOT / "docs/writing-a-ruleset.md", "python"), vars(module))
    monkeypatch.setattr(registry, "rulesets", lambda: [module.RULESET])

    response = cast.gm.web.get(reverse("try-rulesets"), {"blow": "typed", "damage": "3 cut"})

    assert [(each.title, each.blow) for each in response.context["columns"]] == [("Grit", "3 cut")]
