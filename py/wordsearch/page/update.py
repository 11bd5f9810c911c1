"""Every change to the page, as a pure function from state to state."""

from bisect import bisect_left
from typing import Any

from ..limits import PuzzleError
from ..puzzle import Choices, Role
from ..puzzle.document import Document
from ..puzzle.grid import Match, Paths
from ..puzzle.link import Link
from ..reading.writing import with_text
from .state import FIRST_LETTER, LARGE, WHOLE, Look, Solved, State, Version

TYPING, LISTING = "typing", "editing the list"
_STEPS = 200
ORDINARY = 40_000  # characters that are solved as they are typed


def look(state: State, **changes: Any) -> State:
    return state._replace(look=state.look._replace(**changes))


def tools(state: State, **changes: Any) -> State:
    return state._replace(tools=state.tools._replace(**changes))


def passing(state: State, **changes: Any) -> State:
    return state._replace(passing=state.passing._replace(**changes))


# Work


def solve(state: State) -> State:
    state = passing(stop(state), progress=0, doing="Reading the puzzle…")
    return state._replace(phase="solving")


def stop(state: State) -> State:
    """Drop the work in hand, and all that was said of the document as it was."""
    state = tools(state, faults=None)
    return state._replace(run=state.run + 1, phase="ready", error=None, refusal="", unread=b"")


def opening(state: State, doing: str) -> State:
    working = passing(stop(state), progress=0.1, doing=doing)
    return working._replace(phase="opening", unread=state.unread, unfinished=False)


def cancel(state: State) -> State:
    state = state._replace(unfinished=False)
    whole = state.solved and len(state.solved.outputs) == len(state.solved.reading.puzzles)
    if whole and state.is_current:
        return passing(stop(state)._replace(phase="solved"), remark="Stopped.")
    return passing(stop(state)._replace(solved=None), remark="Stopped.")


def solved(state: State, result: Solved) -> State:
    cell = state.look.cell
    inside = cell and cell[0] < result.answer.grid.height and cell[1] < result.answer.grid.width
    return look(state, cell=cell if inside else None)._replace(solved=result)


def failed(state: State, error: PuzzleError) -> State:
    """While a puzzle is being edited, its last answer stays in view."""
    kept = (
        state.solved if state.solved and state.solved.version.puzzle == state.now.puzzle else None
    )
    unfinished = state.now.change == TYPING and error.line is None and not kept and not state.asked
    return state._replace(phase="ready", solved=kept, error=None if unfinished else error)


def refused(state: State, message: str) -> State:
    """A file or a link was of no use, so all stays as it was."""
    if state.phase == "opening":
        state = cancel(state)
    return passing(state, remark="")._replace(refusal=message, unread=b"")


# The document


def _moved(
    state: State, version: Version, past: tuple[Version, ...], future: tuple[Version, ...]
) -> State:
    if version.puzzle != state.now.puzzle:
        state = state._replace(
            look=Look(), unheld=False, opened=None, tools=state.tools._replace(lines=False)
        )
    if not version.document.shares_words(state.document):
        state = tools(state, complaint="")._replace(dictionary=None)
    state = state._replace(now=version, past=past[-_STEPS:], future=future, asked=False)
    return solve(state) if version.document.puzzle.strip() else stop(state)._replace(solved=None)


def edit(state: State, document: Document, change: str) -> State:
    """The same puzzle, changed. A run of typing is one step to undo."""
    if document == state.document:
        return state
    goes_on = change == state.now.change and change in (TYPING, LISTING) and not state.future
    past = state.past if goes_on else (*state.past, state.now)
    state = state if change == LISTING else look(state, typed_list=None)
    return _moved(state, Version(document, state.now.puzzle, change), past, ())


def replace(state: State, document: Document, change: str = "") -> State:
    """Another puzzle. The one before keeps its draft, and undo goes back to it."""
    number = 1 + max(version.puzzle for version in (*state.past, state.now, *state.future))
    past = (
        (*state.past, state.now) if state.document.puzzle or state.document.source else state.past
    )
    return _moved(state, Version(document, number, change), past, ())


def begin(state: State, text: str, change: str = "", **fields: Any) -> State:
    """Another puzzle, with nothing of the last but the user's own dictionary."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # as a text area would
    own, name = state.mine
    return replace(state, Document(text, dictionary=own, dictionary_name=name, **fields), change)


def linked(state: State, link: Link) -> State:
    """Show the document as the link's sender saw it."""
    return look(state, grid=link.grid)._replace(hints=state.hints or link.hints)


def restore(state: State, versions: list[tuple[Document, str]]) -> State:
    """A draft, with the steps that led to it."""
    state = replace(state, *versions[-1])
    steps = (Version(document, state.now.puzzle, change) for document, change in versions[:-1])
    return state._replace(past=(*state.past, *steps))


def _shared(a: str, b: str) -> int:
    """The length of the start that they have in common."""
    return bisect_left(range(len(a)), True, key=lambda n: not b.startswith(a[: n + 1]))


def typed(state: State, text: str, pasted: bool = False) -> State:
    """The box has new text. If most of the old has gone, it is another puzzle."""
    old, change = "" if state.is_held else state.document.puzzle, "pasting" if pasted else TYPING
    start = _shared(old, text)
    end = _shared(old[start:][::-1], text[start:][::-1])
    if state.is_held or not old or len(old) - start - end > max(len(old) / 2, 3):
        state = begin(state, text, change)._replace(unheld=not pasted or len(text) <= LARGE)
    else:
        if (
            pasted
            and start == len(old)
            and "\n" in text[start:].strip() + "\n" * ("," in text[start:])
        ):
            text = old + "\n" * (not old.endswith("\n")) + text[start:]  # not onto the last row
        state = edit(state, with_text(state.document, text), change)
    return state if pasted or len(text) <= ORDINARY else stop(state)


def undo(state: State) -> State:
    if not state.past:
        return state
    state = passing(
        look(state, typed_list=None), remark=f"Undid {state.now.change or 'opening a puzzle'}."
    )
    return _moved(state, state.past[-1], state.past[:-1], (state.now, *state.future))


def redo(state: State) -> State:
    if not state.future:
        return state
    return _moved(
        look(state, typed_list=None), state.future[0], (*state.past, state.now), state.future[1:]
    )


def choose(state: State, choices: Choices) -> State:
    return edit(state, state.document._replace(choices=choices), "a choice of reading")


def give_role(state: State, line: int, role: Role) -> State:
    width, roles = state.document.choices
    return choose(state, Choices(width, {**roles, line: role}))


def use_dictionary(state: State, text: str, name: str, language: str = "") -> State:
    document = state.document._replace(dictionary=text, dictionary_name=name, language=language)
    return edit(state._replace(mine=(text, name)), document, "a change of dictionary")


def use_language(state: State, code: str) -> State:
    return use_dictionary(state, "", "", "" if code == "en" else code)


def use_paths(state: State, paths: Paths) -> State:
    return edit(state, state.document._replace(paths=paths), "a change of paths")


def switch(state: State, match: Match) -> State:
    """Count an occurrence towards the leftovers, or stop counting it."""
    off = state.document.off ^ {(state.look.grid, match)}
    return edit(state, state.document._replace(off=off), "switching an occurrence")


# The answer


def go_to(state: State, grid: int) -> State:
    last = len(state.solved.reading.puzzles) - 1 if state.solved else 0
    return state._replace(
        look=Look(max(0, min(grid, last)), pins=state.look.pins, clean=state.look.clean)
    )


def pin(state: State, word: str) -> State:
    """Choose a word, or let it go. With hints only, its first letter comes first."""
    pins, key = dict(state.look.pins), (state.look.grid, word)
    level = pins.pop(key, 0 if state.hints else FIRST_LETTER) + 1
    pins |= {key: level} if level <= WHOLE else {}
    return passing(look(state, pins=pins, cell=None), preview="")


def set_hints(state: State, hints: bool) -> State:
    return look(state, pins={}, others=False)._replace(hints=hints)
