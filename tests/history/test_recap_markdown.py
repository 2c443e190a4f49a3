"""A recap as Markdown: users' text stays text, and each part fits a chat message."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaign.history.recap.escaping import length, plain, with_links
from campaign.history.recap.markdown import CONTINUED, FOR_GMS, MESSAGE_LENGTH, as_markdown, as_messages
from campaign.history.recap.shapes import Note, Recap


def noted(*texts, secret=False):
    return Recap("A", notes=[Note("ann", each, False) for each in texts], secret=secret)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**bold** <b> [a](b)", r"\*\*bold\*\* \<b\> \[a\](b)"),
        ("one\n\n# two", r"one \# two"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        ("At 14:06, well-armed.", "At 14:06, well-armed."),
        ("Hey @everyone", "Hey \\@\u200beveryone"),
        ("See https://example.com/map_1.", "See <https://example.com/map_1>."),
        ("(at www.a.test/b_(c))", "(at <https://www.a.test/b_(c)>)"),
        ("[safe](https://a.test)", r"\[safe\](<https://a.test>)"),
        ("javascript:alert(1)", r"javascript\:alert(1)"),
    ],
)
def test_typed_text_stays_text_and_a_link_a_link(typed, written):
    assert as_markdown(noted(typed)).endswith(f"- **ann**: {written}\n")


def test_a_name_is_never_a_link():
    assert plain("https://a.test") == r"https\://a.test"


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.sampled_from([*"\\`*_[]<>()#|~&!-+=.:1a ", "&amp;", "http://a.test/"])).map("".join))
def test_a_markdown_reader_shows_what_was_typed(typed):
    html = MarkdownIt().renderInline(with_links(typed))
    words = re.sub(r'<a href="http://a.test/[^"]*">|</a>', "", html)
    assert ("<" in words, unescape(words)) == (False, " ".join(typed.split()))


def test_a_recap_that_just_fits_is_one_message():
    room = MESSAGE_LENGTH - length(as_messages(noted("a"))[0])
    fits = noted("a" * (1 + room))
    assert as_messages(fits) == [as_markdown(fits).strip()]
    assert len(as_messages(noted("a" * (2 + room)))) == 2


def test_a_long_recap_splits_between_lines_and_each_part_says_that_it_is_secret():
    whole = noted(*(f"Note {number} " + "word " * 60 for number in range(20)), secret=True)
    messages = as_messages(whole)
    assert all(length(each) <= MESSAGE_LENGTH and FOR_GMS in each for each in messages)
    assert all(f"## Notes{CONTINUED}" in each for each in messages[2:])
    assert re.findall("^- .*", "\n".join(messages), re.M) == re.findall("^- .*", as_markdown(whole), re.M)


@pytest.mark.parametrize("unit", ["*", "😀", "👩\u200d🚒", "a word ", "https://a.test/map_1 "])
def test_the_longest_note_is_cut_without_breaking_anything(unit):
    count = 2000 // len(unit)
    messages = as_messages(noted(unit * count))
    assert len(messages) > 1
    assert max(map(length, messages)) <= MESSAGE_LENGTH
    words = unit.split() if unit.count(" ") > 1 else [with_links(unit)]
    pieces = re.findall(r"^- \*\*ann\*\*[^:]*: (.*)", "\n".join(messages), re.M)
    assert [sum(each.count(word) for each in pieces) for word in words] == [count] * len(words)
