"""Remember how the user plays each kind of board, and play the next one so."""

import json
from contextlib import suppress
from typing import NamedTuple, get_args

from ...answer.solution import Solution
from ...language.word_lists import LANGUAGES
from ...puzzle.game import WORD_SEARCH, Game
from ...puzzle.grid import BOARD, Grid, Paths
from ...stored import DAMAGE
from ..answer import likely_game
from ..moves.edits import DELETING, TYPING
from ..session import Session
from ..state import State
from .words import fetching

_MOST = 20  # kinds of board


class Habit(NamedTuple):
    game: Game
    language: str


def _kind(grid: Grid) -> str:
    is_cyrillic = any("а" <= cell.lower() <= "я" for cell in grid.rows[0])
    return f"{grid.height}x{grid.width}{' Cyrillic' if is_cyrillic else ''}"


def _habits(session: Session) -> dict[str, Habit]:
    habits = {}
    with suppress(*DAMAGE):
        for kind, (paths, shortest, cover, language) in json.loads(session.platform.habits).items():
            game = Game(paths, abs(int(shortest)), bool(cover))
            if game != WORD_SEARCH and paths in get_args(Paths) and language in ("", *LANGUAGES):
                habits[kind] = Habit(game, language)
    return habits


def _of(state: State) -> Habit:
    return Habit(state.document.game, state.document.lexicon.language)


def watch(session: Session, before: State, state: State) -> None:
    """Going back to straight words ends the habit, for every board that was played so."""
    if state.draft.key != before.draft.key and not before.draft.is_borrowed:
        return
    solved, old, new = state.solved, _of(before), _of(state)
    if old == new or not solved or solved.is_left or solved.items[1:] or solved.answer.listed:
        return
    habits, kind = _habits(session), _kind(solved.answer.grid)
    if new.game == WORD_SEARCH:
        habits = {other: one for other, one in habits.items() if one.game != old.game}
    else:
        habits[kind] = new
    rows = [(other, [*one.game, one.language]) for other, one in habits.items()]
    session.platform.habits = json.dumps(dict(rows[-_MOST:]))


async def usual(session: Session, solution: Solution) -> Habit | None:
    """The habit for a board that the user has just brought, and has made no choice about."""
    state, habits = session.state, _habits(session)
    versions = (*state.draft.past, state.draft.now, *state.draft.future)
    has_chosen = any(one.document.game != WORD_SEARCH for one in versions)
    if not habits or has_chosen or state.visit.is_untouched or state.forward:
        return None
    grid, language = solution.grid, state.document.lexicon.language
    habit = None if solution.puzzle.words else habits.get(_kind(grid))
    if habit and grid.height * grid.width <= BOARD:  # chance may give it several straight words
        return habit
    game = await fetching(session, lambda: session.platform.run(likely_game(solution, language)))
    if game and habit:
        return habit
    if not game or state.draft.now.change in (TYPING, DELETING):  # it may be a part of a grid
        return None
    return Habit(game, language) if Habit(game, language) in habits.values() else None
