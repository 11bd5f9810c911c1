"""The tools for students: the text output, a check of a program's, and the dictionary."""

from ...language.letters import exact
from ...language.word_lists import LANGUAGES
from ...puzzle.grid import LONGEST, SHORTEST
from ...rendering.markup import Html, join, tag
from ...rendering.wording import plural
from ..state import State
from .shown import Properties


def tools(state: State) -> Properties:
    solved = state.solved if state.is_current and not state.error else None
    return {
        "output": {"parts": solved.outputs if solved else ()},
        "outputs": {"hidden": not solved},
        "faults": {"innerHTML": _faults(state)},
        "dictionary-name": {
            "textContent": state.tools.complaint or f"Using {dictionary_name(state)}."
        },
        "own-dictionary": {"hidden": not state.document.dictionary},
        "language": {"value": state.document.language or "en"},
        "paths": {"value": state.document.paths},
        "looked-up": {"textContent": _looked_up(state)},
        "found-only": {"checked": state.found_only},
        "key-choice": {"hidden": not state.hints},
        "key-page": {"checked": state.tools.key_page},
    }


def dictionary_name(state: State) -> str:
    own = state.document.dictionary and f"your dictionary, {state.document.dictionary_name}"
    size = f" ({plural(len(state.dictionary), 'word')})" if state.dictionary else ""
    return (
        own or f"the built-in {LANGUAGES.get(state.document.language, 'English')} dictionary"
    ) + size


def _looked_up(state: State) -> str:
    if not (word := state.tools.look_up.strip()) or not state.dictionary:
        return ""
    if word in state.dictionary:
        return f"“{word}” is in the dictionary."
    outside = not state.document.dictionary and not SHORTEST <= len(exact(word)) <= LONGEST
    return (
        f"“{word}” is not in the dictionary"
        + f", which has words of {SHORTEST} to {LONGEST} letters" * outside
        + "."
    )


def _faults(state: State) -> Html:
    if (found := state.tools.faults) is None or not state.solved:
        return Html()
    listed = any(puzzle.words for puzzle in state.solved.reading.puzzles)
    basis = (
        "the puzzle’s own word list."
        if listed
        else f"{dictionary_name(state)}. Any order and repeats are right."
    )
    headline = plural(len(found), "difference") if found else "The output is right."
    items = [tag("li", fault) for fault in (*found[:200], *"…" * (len(found) > 200))]
    return join(
        [
            tag("p", tag("strong", headline), cls="bad" if found else "good"),
            tag("ul", *items) if found else "",
            tag("p", f"Checked with {basis}", cls="hint"),
        ]
    )
