import pytest

from languages import ranked_high, told
from wordsearch.language.word_lists import LANGUAGES


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_a_language_is_told_and_its_planted_words_rank_high(code):
    assert told(code, range(10)).count(code) >= 7
    assert ranked_high(code, range(6)) >= 0.85


@pytest.mark.parametrize("planted", [True, False])
def test_english_and_random_grids_get_no_suggestion(planted):
    assert sum(map(bool, told("en", range(100), planted))) < 2
