"""What the user may choose about how a puzzle is solved, and the one way to solve it so."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.letters import plain
from ..language.patterns import has_patterns, is_pattern
from ..language.word_lists import built_in, english, extras
from ..puzzle import Puzzle
from ..puzzle.grid import ANY_DIRECTION, SHORTEST, Direction, Directions, Paths
from ..search import coverage
from ..steps import Steps, finish
from .blanks import fill_blanks
from .cover import covering
from .solution import Filled, Solution, explain_missing, searching

_at_least = lru_cache(1)(Dictionary.at_least)


class Rules(NamedTuple):
    paths: Paths = "straight"
    directions: Directions = ANY_DIRECTION
    language: str = ""
    """The one that the user chose."""
    shortest: int = 0
    """The fewest letters in a dictionary word, if the user has said."""
    cover: bool = False
    """Whether the words fill the grid."""

    def needs_dictionary(self, puzzle: Puzzle) -> bool:
        return self.cover or not puzzle.words or has_patterns(puzzle.words)

    def solving(
        self, puzzle: Puzzle, own: Dictionary | None = None, verdicts: Mapping[str, bool] = {}
    ) -> Steps[Solution]:
        """`own` stands for the language's dictionary. `verdicts` keep or strike a cover's words."""
        if self.cover:
            return (yield from self._filling(puzzle, self.dictionary(own), verdicts))
        words = None if puzzle.words else self.dictionary(own)
        solution = yield from searching(puzzle, words, self.paths, directions=self.directions)
        if puzzle.words:
            yield from solution.placing()
            yield from explain_missing(solution)
            if has_patterns(puzzle.words):
                yield from fill_blanks(solution, self._for_blanks(own))
            found = [word.matches for word in solution.found]
            solution.used = yield from coverage(puzzle.grid, found)
        return solution

    def dictionary(self, own: Dictionary | None) -> Dictionary:
        if own is None:
            return built_in(self.language or "en", self.shortest or SHORTEST)
        return _at_least(own, self.shortest) if self.shortest else own

    def _for_blanks(self, own: Dictionary | None) -> list[Dictionary]:
        """A pattern gives its own length, and may be a name."""
        if own is not None:
            return [own]
        if self.language in ("", "en"):
            return [english(), extras()]
        return [built_in(self.language, SHORTEST - 1)]

    def _filling(
        self, puzzle: Puzzle, words: Dictionary, verdicts: Mapping[str, bool]
    ) -> Steps[Solution]:
        struck = {plain(word) for word, is_kept in verdicts.items() if not is_kept}
        sure = {plain(word): word for word in (*verdicts, *puzzle.words) if not is_pattern(word)}
        known = tuple(word for form, word in sure.items() if form not in struck)
        limits = self.shortest or SHORTEST, self.directions
        cover = yield from covering(Puzzle(puzzle.grid, known), words, self.paths, struck, *limits)
        return Filled(puzzle.grid, self.paths, words, cover.words, known)


def solve(
    puzzle: Puzzle,
    dictionary: Dictionary | None = None,
    paths: Paths = "straight",
    directions: Iterable[int] = ANY_DIRECTION,
    *,
    min_length: int = 0,
    cover: bool = False,
) -> Solution:
    """Find the puzzle's words or, if it lists none, those of `dictionary` (by default English)."""
    rules = Rules(paths, frozenset(map(Direction, directions)), "", min_length, cover)
    return finish(rules.solving(puzzle, dictionary))
