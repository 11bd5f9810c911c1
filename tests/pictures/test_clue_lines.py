"""The clue to a hidden message, in a picture and a PDF."""

import pytest

from tools import drawn
from tools.drawn import WORDS, sheet
from wordsearch import read_file


@pytest.mark.parametrize("draw", [drawn.screenshot, drawn.pdf])
@pytest.mark.parametrize(
    "clue", ["Tajenka: české přísloví", "HIDDEN MESSAGE: _ _ _", "CHIAVE (5, 7): ATTORE"]
)
def test_it_is_no_word_to_find(browser, draw, clue):
    (item,) = read_file(draw(browser, sheet(words=(*WORDS, clue)))).items
    assert ({word.upper() for word in item.puzzle.words}, item.aside) == (set(WORDS), ())
