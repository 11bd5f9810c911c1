import random
from string import ascii_uppercase

import pytest

from wordsearch import Direction, Grid, Puzzle
from wordsearch.answer.rules import Rules
from wordsearch.proof.flaws import flaws_of
from wordsearch.proof.mends import Mender
from wordsearch.steps import finish

WORDS = ("PLANET", "ROCKET", "COMET", "ORBIT", "SUN", "GALAXY", "SEA LION", "CAFÉ", "MOON")


@pytest.mark.parametrize("seed", range(12))
def test_any_grid_is_mended_one_flaw_at_a_time_or_all_at_once(seed):
    rng = random.Random(seed)
    rules = Rules(directions=frozenset(rng.sample(list(Direction), rng.randint(2, 8))))
    letters = rng.choice([ascii_uppercase, "SUNMOXQZJKCFT"])
    grid = Grid(rng.choices(letters, k=14) for _ in range(12))

    def checked(grid):
        solution = finish(rules.solving(Puzzle(grid, WORDS)))
        return Mender(solution, rules, ("en",)), finish(flaws_of(solution, ("en",)))

    mender, flaws = checked(grid)
    assert checked(grid.with_cells(finish(mender.laid_out()).letters))[1] == []
    for _ in range(40):
        if flaws:
            grid = grid.with_cells(finish(mender.mended(flaws[0])).letters)
            before, (mender, flaws) = flaws, checked(grid)
            assert len(flaws) <= len(before)
    assert flaws == []
