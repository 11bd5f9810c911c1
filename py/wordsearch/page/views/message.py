"""The hidden message, in those of the puzzle's languages whose words have been fetched."""

from functools import lru_cache

from ...answer.message import MOST_LETTERS, message
from ...language.prose import file_of
from ...language.rude import languages_checked
from ...language.store import is_here
from ..answer import Answer
from ..state import State
from . import shown

_message, _languages = lru_cache(4)(message), lru_cache(4)(languages_checked)


def hidden_message(state: State, letters: str) -> str:
    """The words of leftover letters, without any filler after them, or else nothing."""
    if not (state.has_words and letters and (answer := state.answer)):
        return ""
    is_short = not all(entry.word.matches for entry in answer.listed)
    if is_short and letters == shown.leftover(state, answer):  # they hold the missing words
        return ""
    fetched = tuple(code for code in languages(state, answer) if is_here(file_of(code)))
    return _message(letters, fetched)


def languages(state: State, answer: Answer) -> tuple[str, ...]:
    """Those in which a message is sought."""
    solution, chosen = answer.solution, state.document.lexicon.language
    if answer.listed and len(solution.leftover) <= MOST_LETTERS:
        return _languages(solution.puzzle, chosen, answer.item.title)
    return ("en", chosen) if chosen and state.pins and not answer.listed else ("en",)
