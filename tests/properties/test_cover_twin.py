"""The cheapest set of pieces, against trying every set."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from wordsearch.search.cover import Piece, cheapest
from wordsearch.steps import finish

ITEMS = "abcdefg"
ITEM_SETS = st.lists(st.sampled_from(ITEMS), min_size=1, max_size=4, unique=True).map(tuple)
PIECES = st.lists(st.builds(Piece, ITEM_SETS, st.integers(0, 30)), max_size=8)
FINES = st.fixed_dictionaries({item: st.sampled_from([0, 1, 5, 200]) for item in ITEMS})


def cost(chosen, fines):
    items = [item for piece in chosen for item in piece.items]
    if len(items) > len(set(items)):
        return float("inf")
    return sum(piece.cost for piece in chosen) + sum(fines[i] for i in fines if i not in items)


@given(PIECES, FINES)
def test_a_wide_search_finds_the_cheapest_set(pieces, fines):
    sets = (chosen for size in range(len(pieces) + 1) for chosen in combinations(pieces, size))
    found = [pieces[n] for n in finish(cheapest(pieces, fines, 2 ** len(ITEMS)))]
    assert cost(found, fines) == min(cost(chosen, fines) for chosen in sets)


@given(PIECES, FINES, st.integers(1, 3))
def test_a_narrow_search_still_uses_no_item_twice(pieces, fines, width):
    assert cost([pieces[n] for n in finish(cheapest(pieces, fines, width))], fines) < float("inf")
