"""The page does nothing twice, and what it keeps is never out of date."""

from collections import Counter

import pytest

import samples
import sheets
from device import Device
from test_speech import SCENES
from wordsearch.page import views
from wordsearch.page.moves import look


def counting(monkeypatch, owner, name):
    """A list that gets the arguments of each call."""
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: (calls.append(given), real(*given))[1])
    return calls


def changes(tab):
    tab.paste(samples.WORKSHEET)
    tab.do("put", "0 0 Z")
    tab.do("paths", value="bend")
    tab.do("undo")
    tab.do("source", "others")
    tab.do("language", value="es")
    tab.do("found-only", checked=True)
    tab.apply(look.visit, checks=True)
    tab.open(sheets.photo(1))
    tab.do("undo")


def the_same_pins_in_another_order(tab):
    tab.paste("elephantq\nzqzqzqzqz\ngniwsqzqz\n")
    tab.apply(look.with_pins, {"swing": 2, "elephant": 2})
    tab.apply(look.with_pins, {"elephant": 2, "swing": 2})


@pytest.mark.parametrize("scene", [*SCENES.values(), changes, the_same_pins_in_another_order])
def test_each_drawing_is_as_if_no_view_were_kept(scene, monkeypatch):
    with Device() as device:
        tab = device.open_tab()
        drawings = counting(monkeypatch, tab, "draw")
        states = counting(monkeypatch, views, "passing")
        scene(tab)
    for (drawn,), (state,) in zip(drawings, states, strict=True):
        if state.answer and "letters" in drawn:
            afresh = views.merged(view(state, state.answer) for view in views._COSTLY)
            assert views.merged([drawn, afresh]) == drawn


@pytest.mark.parametrize("content", [samples.WORKSHEET, samples.SPANISH])
def test_the_words_of_an_answer_are_laid_out_once(tab, content, monkeypatch):
    tab.paste(samples.SQUARE)
    calls = counting(monkeypatch, views.words, "_items")
    tab.paste(content)
    assert Counter(answer for _, answer, *_ in calls)[tab.session.state.answer] == 1


def test_the_first_drawing_of_a_photos_answer_has_the_photo_and_is_final(tab, monkeypatch):
    drawings = counting(monkeypatch, tab, "draw")
    tab.open(sheets.photo(1))
    first = next(drawn for (drawn,) in drawings if "letters" in drawn)
    assert (first["root"]["data-state"], first["board"]["className"]) == ("solved", "photo")


def test_a_text_of_many_short_lines_is_kept_out_of_the_box(tab):
    text = samples.random_batch(1000, 4)
    tab.paste(text)
    assert (tab["puzzle", "value"], tab["held", "hidden"]) == ("", False)
    tab.apply(look.visit, unheld=True)
    tab.type(text + "\n")
    assert tab["puzzle", "value"] == text + "\n"


def test_the_bar_of_a_book_only_goes_forward(tab, monkeypatch):
    states = counting(monkeypatch, views, "passing")
    tab.open(sheets.book(1, 30))
    shown = [state.passing.progress for (state,) in states if state.reads_on]
    assert len(set(shown)) > 1 and shown == sorted(shown)
