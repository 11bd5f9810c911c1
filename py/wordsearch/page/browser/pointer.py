"""The pointer and the keys on the grid and the words."""

from typing import Any

from ...language.letters import is_letter, split_letters
from ...puzzle.grid import HOLE
from ...rendering.flat import flattened
from ..moves import corrections
from ..moves import look as moves
from ..session import Session
from ..views import shown
from . import dom
from .dom import element
from .scrolling import in_view, on_picture

_MOVES = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_MOVES |= {"PageUp": (-20, 0), "PageDown": (20, 0), "Home": (0, -(10**6)), "End": (0, 10**6)}


def click(session: Session, event: Any) -> None:
    state, box = session.state, element("sheet").getBoundingClientRect()
    if state.scan and on_picture():
        point = complex(event.clientX - box.left, event.clientY - box.top)
        flat = flattened(state.scan)
        point = flat.frame.corner + point * flat.frame.size.real / box.width
        session.apply(moves.choose, flat.cell_at(point))
    elif target := event.target.closest("[role=gridcell]"):
        _, row, col = target.id.split("-")
        session.apply(moves.choose, (int(row), int(col)))


def grid_key(session: Session, event: Any) -> None:
    state = session.state
    if not (answer := state.answer) or event.ctrlKey or event.metaKey or event.altKey:
        return
    cell, key = state.look.cell, event.key
    if key == "Escape":
        session.apply(moves.choose, None)
        dom.focus("board")
    elif key == "Enter" and event.target.id == "letter":
        element("unchoose" if element("next-doubt").hidden else "next-doubt").click()
    elif move := _MOVES.get(key, (0, 0) if key in ("Enter", " ") else None):
        rows, cols = in_view(answer)
        row, col = (cell[0] + move[0], cell[1] + move[1]) if cell else (rows[0], cols[0])
        session.apply(
            moves.choose,
            (
                max(0, min(row, answer.grid.height - 1)),
                max(0, min(col, answer.grid.width - 1)),
            ),
        )
    elif cell and key in ("Delete", "Backspace") and event.target.id == "board":
        session.apply(corrections.put, cell, HOLE)
    elif cell and len(key) == 1 and is_letter(key) and event.target.id == "board":
        session.apply(corrections.put, cell, key)
    else:
        return
    event.preventDefault()


def letter_typed(session: Session, event: Any) -> None:
    """The field beside the cell, which brings up a phone's keyboard and takes accents."""
    if (cell := session.state.look.cell) and not (event.type == "input" and event.isComposing):
        typed = [letter for letter in split_letters(event.data or "") if is_letter(letter)]
        dom.touched("letter")
        if typed or not event.target.value:
            session.apply(corrections.put, cell, typed[-1] if typed else HOLE)
        else:
            session.draw()
        event.target.select()


def word_key(session: Session, event: Any) -> None:
    """The list is one Tab stop, and the arrow keys move within it."""
    if (move := _MOVES.get(event.key)) and event.target.id.startswith("word-"):
        event.preventDefault()
        last = element("word-list").querySelectorAll(".word").length - 1
        element(f"word-{max(0, min(int(event.target.dataset.arg) + sum(move), last))}").focus()


def preview(session: Session, event: Any) -> None:
    """A finger has no hover, and a click leaves the focus behind, so neither is a preview."""
    state, word = session.state, event.target.closest(".word")
    by_keys = event.type == "focusin" and event.target.matches(":focus-visible")
    wanted = (
        word
        and state.answer
        and (by_keys or (event.type == "pointermove" and event.pointerType == "mouse"))
    )
    text = (
        shown.entries(state, state.answer)[int(word.dataset.arg)].word.text
        if wanted and state.answer
        else ""
    )
    if text != state.passing.preview:
        session.apply(moves.passing, preview=text)
