"""Notice a grid with no list that is a game, and not a word search."""

from ..language.word_lists import built_in
from ..puzzle.game import BOGGLE, FILLWORD, STRANDS, Game
from ..puzzle.grid import BOARD
from ..steps import Steps
from .cover import filling_paths
from .rank import ranking
from .solution import Solution

_NARROWEST, _LARGEST = 3, 150  # cells of a side, and in all
_SIDES = (4, 5)  # of the real boards, which are rich in words and too small for a word search
_PLANTED = 1 / 3  # the share of cells that likely words use in a word search
_BY_CHANCE = 8  # cells; a board often has two short words in a line


def game_of(solution: Solution, language: str = "") -> Steps[Game | None]:
    """`solution` has the dictionary's words in the grid."""
    grid = solution.grid
    cells = grid.height * grid.width
    if solution.puzzle.words or solution.paths != "straight":
        return None
    if cells > _LARGEST or min(grid.height, grid.width) < _NARROWEST:
        return None
    words = solution.sought
    if language == "ru" and words.levels:  # its fillwords have words of three letters
        words = built_in(language, FILLWORD.shortest)
    has_tiles = not isinstance(grid.flat, str)  # such as Boggle's Qu
    if not has_tiles and (paths := (yield from filling_paths(grid, words))):
        return FILLWORD if paths == FILLWORD.paths else STRANDS
    if grid.height == grid.width and grid.width in _SIDES:
        return BOGGLE
    likely = (one.word for one in (yield from ranking(solution)) if one.likely)
    used = {cell for word in likely for match in word.matches for cell in match.cells}
    return BOGGLE if cells <= BOARD and len(used) <= max(_PLANTED * cells, _BY_CHANCE) else None
