"""The language of a grid of beginners' words, on themes that the guess was not tuned on."""

import random
import runpy
from string import ascii_uppercase

import pytest

from wordsearch import Grid
from wordsearch.language.guess import language_of
from wordsearch.language.store import CHECKOUT
from wordsearch.language.word_lists import LANGUAGES

TRIAL = runpy.run_path(str(CHECKOUT / "py/tools/benchmark/guesses.py"))


def told(code, themes, count):
    return [language_of(grid) for grid in TRIAL["grids"](code, themes, count)]


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_most_grids_are_told(code):
    assert told(code, TRIAL["HELD_OUT"], 10).count(code) >= 32


@pytest.mark.parametrize("theme", ["farm", "numbers"])
def test_short_spanish_words_are_enough(theme):
    assert told("es", [theme], 20).count("es") >= 15


def test_english_is_offered_nothing():
    assert not any(told("en", TRIAL["TUNED_ON"] + TRIAL["HELD_OUT"], 10))


def test_small_random_grids_are_offered_nothing():
    rng = random.Random(0)
    grids = (Grid([rng.choices(ascii_uppercase, k=n) for _ in range(n)]) for n in [4, 5, 8] * 100)
    assert sum(bool(language_of(grid)) for grid in grids) < 3


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (["КО", "АТ"], "ru"),
        (["КНИ", "МАГ", "ОДЁ"], "ru"),
        (["ЖЫ" * 30] * 60, "ru"),
        (["КІТ", "ЇЖА"], None),
        (["PAPÁX", "ZKWQJ", "PEÑAZ", "XQJKW"], "es"),
        (["XQŁ", "ZKW"], "pl"),
        (["PIÑATAXQ", "BIRTHDAY", "PRESENTZ", "CHILDREN", "KWFRIEND", "SURPRISE"], None),
        (["123", "456"], None),
        (["A"], None),
    ],
)
def test_letters_that_tell_a_language(rows, code):
    assert language_of(Grid(rows)) == code
