"""What a grid makes of a word that was seen badly. Each slip needs a cause in the picture."""

import re

import pytest

from wordsearch.reading.glyphs.settlement import Settler
from wordsearch.sources.glyph import Glyph
from wordsearch.sources.picture.alphabets import ALPHABETS
from wordsearch.steps import finish

ROWS = ["DIAMONDQK", "HISTORYXJ", "ZVCORNERW", "SEALIONBF", "GUPLANETQ", "BAMXBARNZ"]


def seen(text):
    """A letter in brackets is faint, an underscore is a letter's room, and a space ends a word."""
    letters, at = [], 0
    for token in re.findall(r"\(.\)|.", text):
        at += 15
        if token == " ":
            letters[-1].ends_word, at = 1, at - 7
        elif token != "_":
            char = token.strip("()")
            letters.append(Glyph(complex(at), 20, 15, 0, 0, {char: 1 if char == token else 0.4}))
    return letters


@pytest.mark.parametrize(
    ("text", "settled", "is_in_grid"),
    [
        ("planet", "planet", True),
        ("pla(h)et", "planet", True),
        ("DIAM(I)O(I)ND", "DIAMOND", True),
        ("histo_y", "history", True),
        ("comer", "corner", True),
        ("bam", "barn", True),
        ("(o) sea lion", "sea lion", True),
        ("12 planet", "planet", True),
        ("planet history", "planet  history", True),
        ("plamet", "plamet", False),
        ("planets", "planets", False),
        ("histoy", "histoy", False),
        ("gal(a)xy", "galaxy", False),
    ],
)
def test_an_entry(text, settled, is_in_grid):
    grid = {(r, c): one for r, row in enumerate(ROWS) for c, one in enumerate(seen(row))}
    assert finish(Settler(grid, ALPHABETS[0]).settled(seen(text))) == (settled, is_in_grid)


def with_end(text, options, real):
    *word, end = seen(text)
    end.options, end.real = options, real
    grid = {(r, c): one for r, row in enumerate(ROWS) for c, one in enumerate(seen(row))}
    return finish(Settler(grid, ALPHABETS[0]).settled([*word, end]))[0]


def test_an_unclear_last_letter_stays_if_the_grid_has_it_and_a_speck_goes():
    assert with_end("planef", {"f": 0.35, "l": 0.3, "t": 0.04}, real=0.9) == "planet"
    assert with_end("planetn", {"n": 0.45}, real=0.5) == "planet"
    assert with_end("galaxyn", {"n": 0.45}, real=0.5) == "galaxy"
