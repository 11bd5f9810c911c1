"""The hidden message, in those of the puzzle's languages whose words have been fetched."""

from functools import lru_cache

from ...answer.message import MOST_LETTERS, message
from ...language.prose import file_of
from ...language.store import is_here
from ..answer import Answer
from ..state import State
from . import shown

_message = lru_cache(4)(message)


def hidden_message(state: State, answer: Answer) -> str:
    """The words of the leftover letters, without any filler after them, or else nothing."""
    if not state.has_words or not all(entry.word.matches for entry in answer.listed):
        return ""  # the letters of a missing word would be read as a part of it
    fetched = tuple(code for code in languages(state, answer) if is_here(file_of(code)))
    return _message(shown.leftover(state, answer), fetched)


def languages(state: State, answer: Answer) -> tuple[str, ...]:
    """Those in which a message is sought."""
    solution, chosen = answer.solution, state.document.lexicon.language
    if answer.listed and len(solution.leftover) <= MOST_LETTERS:
        return shown.languages(state, answer)
    return ("en", chosen) if chosen and state.pins and not answer.listed else ("en",)
