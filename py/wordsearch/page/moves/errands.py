"""The user asks for sheets, a table or a PDF, which `jobs/courier.py` then prepares."""

from typing import Literal

from ...puzzle.document import Document
from ...translation import tr
from ..state import Errand, State
from .look import say, tools

Sheets = Literal["puzzle", "key", "both"]


def is_several(state: State) -> bool:
    return state.total > 1 or not state.document.is_whole


def is_alone(state: State) -> bool:
    """Whether only the puzzle in view is printed or copied."""
    return state.tools.alone == state.draft.key or not is_several(state)


def shortfall(document: Document) -> str:
    if document.is_whole:
        return ""
    # Translators: {progress} is "5 of the 8 pages" or "some pages of the 3 files".
    return tr("Only {progress} had been read.", progress=document.progress)


def choose_scope(state: State, is_alone: bool) -> State:
    return tools(state, alone=state.draft.key if is_alone else "")


def ask(state: State, what: Sheets | Literal["table"]) -> State:
    return _asked(state, Errand(what, _in_view(state) if is_alone(state) else None))


def ask_for_all_keys(state: State) -> State:
    return _asked(state, Errand("key", None))


def ask_for_table(state: State) -> State:
    if state.hints:
        return say(state, tr("The table has every answer. Turn Hints only off to copy it."))
    return ask(state, "table")


def ask_for_pdf(state: State) -> State:
    return _asked(state, Errand("pdf", _in_view(state)))


def waits_for_book(state: State, errand: Errand) -> bool:
    return state.reads_on and (errand.item is None or errand.what == "pdf")


def ended(state: State, remark: str = "") -> State:
    return say(tools(state, errand=None), remark)


def _in_view(state: State) -> int | None:
    return state.solved.items[state.look.grid].id if state.solved else None


def _asked(state: State, errand: Errand) -> State:
    if state.error or not state.solved or state.solved.is_left:
        return say(state, tr("This puzzle is not solved yet."))
    remark = tr("That will follow when the rest has been read.")
    return say(tools(state, errand=errand), remark if waits_for_book(state, errand) else "")
