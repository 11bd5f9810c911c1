"""The page has changed its language, so all that was said is said again."""

from ..state import Proof, State
from ..status import Done, Failed, Idle, Opening, Solving
from .look import passing, tools


def changed(state: State, language: str) -> State:
    """The answer and the proof are worked out again. For a message, `str` is enough."""
    status, faults = state.status, state.tools.faults
    state = passing(state, doing=str(state.passing.doing), remark=str(state.passing.remark))
    state = tools(
        state, complaint=str(state.tools.complaint), faults=faults and list(map(str, faults))
    )
    if isinstance(status, Opening):
        status = status._replace(after=_again(status.after))
    else:
        status = _again(status)
    return state._replace(speech=language, status=status, proof=Proof())


def _again(status: Idle | Solving | Done | Failed) -> Idle | Solving:
    if isinstance(status, Idle):
        return status
    return Solving(status.asked if isinstance(status, Solving) else True)
