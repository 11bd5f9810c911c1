"""The one way from a state to the next. A move says what changes, and this adds what follows."""

from collections.abc import Callable
from typing import Concatenate

from ..steps import P
from ..translation import tr
from .moves.history import copied
from .moves.look import passing, say
from .state import State
from .status import Idle, Opening, Solving

Move = Callable[[State], State]


def update(
    state: State, move: Callable[Concatenate[State, P], State], /, *given: P.args, **named: P.kwargs
) -> State:
    after = move(state, *given, **named)
    is_same_draft = after.draft.key == state.draft.key
    if is_same_draft and after.draft.is_borrowed and after.draft is not state.draft:
        after = copied(after)
    if after.document is not state.document or not is_same_draft:
        after = _unsolved(say(after, "") if after.passing is state.passing else after)
        if not (isinstance(state.status, Opening) or state.reads_on):  # or else its bar goes on
            after = passing(after, progress=0, doing=tr("Reading the puzzle…"))
    if after.document.lexicon != state.document.lexicon:
        after = after._replace(dictionary=None, tools=after.tools._replace(complaint=""))
    return after


def _unsolved(state: State) -> State:
    """The document has changed, so all that was said of it is out of date."""
    status: Idle | Solving = Solving()
    if not state.document.text.strip():
        state, status = state._replace(solved=None), Idle()
    return state._replace(
        status=state.status._replace(after=status) if isinstance(state.status, Opening) else status,
        refusal=None,
        unused=(),
        tools=state.tools._replace(faults=None),
    )
