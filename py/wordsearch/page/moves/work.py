"""Work is asked for, stopped, and heard from."""

from collections.abc import Callable, Sequence

from ...language.dictionary import Dictionary
from ...limits import PuzzleError
from ...proof.report import Report
from ...puzzle.document import Document, Lexicon, Source
from ...reading.printed import joined
from ...translation import tr
from ..answer import Advice, Answer
from ..state import Proof, Solved, State
from ..status import (
    Again,
    Arrival,
    Done,
    Failed,
    File,
    Idle,
    Opening,
    Refusal,
    Solving,
    UnreadError,
    UnusedError,
)
from . import history
from .corrections import add_words, in_view
from .edits import PASTING, is_typing
from .look import look, passing, say, visit

_MOST_UNUSED = 6

# Opening


def arrive(state: State, arrival: Arrival) -> State:
    if isinstance(status := state.status, Opening):
        return state._replace(status=status._replace(arrivals=(*status.arrivals, arrival)))
    doing = (
        tr("Opening {name}…", name=arrival.name) if isinstance(arrival, File) else tr("Opening…")
    )
    return passing(state._replace(status=Opening((arrival,), status)), progress=0, doing=doing)


def opened(state: State, result: Callable[[State], State]) -> State:
    """The first arrival has been looked at, and `result` is the move that it comes to."""
    if isinstance(status := state.status, Opening):
        state = state._replace(status=status.leaving(status.arrivals[1:]))
    return result(state)


def refused(state: State, error: PuzzleError, arrival: Arrival | None = None) -> State:
    unused = state.unused
    if isinstance(error, UnusedError):
        unused = (*unused, error.text)
    elif isinstance(error, UnreadError) and isinstance(arrival, File):
        unused = (*unused, error.data)
    return say(state, "")._replace(refusal=Refusal(error, arrival), unused=unused[-_MOST_UNUSED:])


def dismiss(state: State) -> State:
    return state._replace(refusal=None)


def retry(state: State, encoding: str | None = None) -> State:
    if not (arrival := state.refusal and state.refusal.arrival):
        return solve(state)
    if encoding and isinstance(arrival, File):
        arrival = arrival._replace(encoding=encoding)
    return arrive(dismiss(state), arrival)


def open_anyway(state: State) -> State:
    error = state.refusal and state.refusal.error
    if not isinstance(error, UnusedError):
        return state
    return history.begin(state, Document(error.text, error.encoding), PASTING)


def list_anyway(state: State) -> State:
    error, item = state.refusal and state.refusal.error, in_view(state)
    return add_words(state, item, error.words) if item and isinstance(error, UnusedError) else state


def read_again(state: State, turns: int = 0, corners: Sequence[complex] = ()) -> State:
    if not state.picture or isinstance(state.status, Opening):
        return state
    last = state.refusal and state.refusal.arrival
    key, file = state.draft.key, state.source.name
    if state.unread:
        key, file = (last.key, last.file) if isinstance(last, Again) else ("", "")
    return arrive(state, Again(state.picture, key, file, turns, corners))


def new(state: State) -> State:
    """A blank page, with nothing still on its way to it."""
    if isinstance(state.status, Opening):
        state = state._replace(status=state.status.after)
        return say(history.new(dismiss(state)), tr("Stopped opening it."))
    return history.new(dismiss(state))


# Solving


def solve(state: State) -> State:
    if isinstance(state.status, Opening):  # what is on its way will be solved anyway
        return state
    state = passing(dismiss(state), progress=0, doing=tr("Reading the puzzle…"))
    return state._replace(status=Solving(asked=True))


def cancel(state: State) -> State:
    if isinstance(state.status, Opening):
        state = state._replace(status=state.status.after)
    elif state.reads_on:
        state = visit(state, paused=True)
    elif isinstance(state.status, Solving) and state.outputs:
        state = state._replace(status=Done())
    elif isinstance(state.status, Solving):
        state = state._replace(status=Idle(), solved=None)
    return say(state, tr("Stopped."))


def _showing(state: State, solved: Solved) -> State:
    cell, grid = state.look.cell, solved.answer.grid
    is_inside = cell and cell[0] < grid.height and cell[1] < grid.width
    return look(state, cell=cell if is_inside else None)._replace(solved=solved)


def answered(state: State, solved: Solved) -> State:
    """The grid in view is solved, though others may be to come."""
    return _showing(look(state, grid=solved.answer.number), solved)


def finished(state: State, outputs: tuple[str, ...], unseen: Solved | None = None) -> State:
    """If the grid in view was the last to be solved, it is shown only now."""
    state = answered(state, unseen) if unseen else state
    solved = state.solved and state.solved._replace(outputs=outputs)
    return state._replace(status=Done(), solved=solved)


def looked(state: State, answer: Answer) -> State:
    """Another grid of the same document is ready, or the other words of this one."""
    if not state.solved:
        return state
    return _showing(state, state.solved._replace(answer=answer, advice=Advice()))


def not_looked(state: State, error: PuzzleError) -> State:
    number = state.answer.number if state.answer else 0
    return refused(look(state, grid=number, others=False), error)


def advised(state: State, answer: Answer, advice: Advice) -> State:
    if not state.solved or state.solved.answer is not answer:
        return state
    return state._replace(has_words=True, solved=state.solved._replace(advice=advice))


def proofed(state: State, document: Document, report: Report) -> State:
    return state._replace(proof=Proof(report, document))


def not_proofed(state: State, error: PuzzleError) -> State:
    # Translators: of a puzzle or a book of them. {reason} is a sentence.
    trouble = tr("It could not be checked. {reason}", reason=error)
    return state._replace(proof=Proof(None, state.document, trouble))


def proof_again(state: State) -> State:
    return state._replace(proof=Proof())


def loaded(state: State, lexicon: Lexicon, dictionary: Dictionary) -> State:
    if state.dictionary is dictionary or state.document.lexicon != lexicon:
        return state
    return state._replace(dictionary=dictionary)


def failed(state: State, error: PuzzleError) -> State:
    """While a puzzle is being edited its last answer stays in view, and half a grid is no error."""
    kept = state.solved if state.solved and not state.solved.is_left else None
    if is_typing(state) and type(error) is PuzzleError and error.line is None and not kept:
        return state._replace(status=Idle(), solved=None)
    return state._replace(status=Failed(error), solved=kept)


def pictured(state: State, image: str) -> State:
    return state._replace(image=image)


# A book


def more_pages(state: State, more: Document | None, sources: Sequence[Source]) -> State:
    def longer(document: Document) -> Document:
        return (joined(document, more) if more else document).with_sources(sources)

    return state._replace(draft=state.draft.amended(longer))


def no_more_pages(state: State, error: PuzzleError) -> State:
    return refused(visit(state, paused=True), error)


def read_on(state: State) -> State:
    return visit(solve(state), paused=False)
