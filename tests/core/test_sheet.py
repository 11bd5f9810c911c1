"""How a list is set on a printed sheet."""

import random

import pytest

from wordsearch.rendering.sheet import Line, sheet
from wordsearch.rendering.tags import Html


@pytest.mark.parametrize("longest", [6, 12, 20])
def test_forty_words_share_the_page_with_their_grid_and_keep_their_order(longest):
    rng = random.Random(longest)
    for _ in range(50):
        words = [
            "".join(rng.choices("AEIOUMWRSTLNCD", k=rng.randint(4, longest))) for _ in range(40)
        ]
        places = ["12, 14 ↘", "not found", "12, 14 ↘; 10, 20 ↓"]
        lines = [Line(word, *rng.choices(places, [20, 1, 1])) for word in words]
        page = sheet("Title", Html(), lines, "")
        assert "<article" not in page
        assert [part.partition("<")[0] for part in page.split("<bdi>")[2:]] == words
