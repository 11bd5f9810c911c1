"""A paste in the box, which stays where it was put unless that would damage a puzzle."""

import re
from functools import partial

from ...limits import PuzzleError
from ...puzzle.document import Document
from ...reading.contents import contents
from ...reading.result import Reading
from ...reading.verdict import list_for
from ..moves import edits, history, look, work
from ..moves.edits import PASTING
from ..session import Session
from ..state import ORDINARY
from ..status import Splice
from ..update import Move
from .company import adding, beginning, in_view
from .solver import read
from .texts import looks_like_words


async def splice(session: Session, arrival: Splice) -> Move:
    before, piece, after = arrival
    state, run = session.state, session.platform.run
    if before + piece + after == state.document.text:
        return work.dismiss
    if edits.is_put_back(state, before + piece + after):
        return lambda state: look.say(history.undo(state), "")
    item = await in_view(session) if len(piece) <= ORDINARY else None
    words = await run(list_for(piece, item.puzzle.grid)) if item else ()
    if not (before + after).strip():
        if item and words:
            return adding(item, words)
        return await beginning(session, Document(before + piece + after), PASTING)
    if item and before + after == state.document.text:
        is_within_a_line = before[-1:].strip("\n") and after[:1].strip("\n")
        may_be_new = state.visit.is_untouched or is_within_a_line
        if may_be_new and not words and await _is_a_puzzle(session, piece):
            return await beginning(session, Document(piece), PASTING)
        reading = (await read(session)).reading
        is_list = bool(words or (is_within_a_line and re.search(r"\w\w\W+\w\w", piece)))
        before, piece, after = _set_apart(arrival, reading, is_list)
    return partial(edits.written, text=before + piece + after, change=PASTING)


async def _is_a_puzzle(session: Session, content: str) -> bool:
    try:
        reading = (await session.platform.run(contents(Document(content)))).reading
    except PuzzleError:
        return False
    return "\n" in content.strip() and not await looks_like_words(session, reading)


def _set_apart(arrival: Splice, reading: Reading, is_list: bool) -> Splice:
    """The paste on lines of its own, where it would otherwise be glued to a row or a word."""
    before, piece, after = arrival
    line, whole = before.count("\n"), before + after
    rows = next((s for s in reading.spans if s[0][0] <= line <= s[-1][0]), ())
    if is_list and rows:
        lines = whole.split("\n")
        end = rows[-1][0] + 1
        return Splice("\n".join(lines[:end]), "\n\n" + piece, "\n".join(["", *lines[end:]]))
    is_at_the_end = not after.strip() and not before.endswith("\n")
    is_glued = rows or (before[-1:].isalnum() and piece[:1].isalnum())
    is_more = is_list or rows or "\n" in piece.strip() or "," in piece
    if is_at_the_end and is_glued and is_more and not piece.startswith("\n"):
        return Splice(before, "\n" + piece, after)
    return arrival
