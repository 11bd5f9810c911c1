"""The pointer and the keys on the grid and the words, and keeping what is chosen in view."""

from collections.abc import Sequence
from typing import Any

from ...language.letters import is_letter, split_letters
from ...puzzle.grid import HOLE, TURNING, Cell
from ...rendering.flat import flattened
from ...rendering.outlines import Window
from ..answer import Answer
from ..moves import corrections
from ..moves import look as moves
from ..moves.edits import is_typing
from ..session import Session
from ..state import PAGE, State
from ..status import Done, Solving
from ..views import board, shown
from . import dom, slices
from .dom import element

_MARGIN = 6  # cells drawn beyond the view, so that a short scroll needs no drawing
_MOVES = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_MOVES |= {"PageUp": (-20, 0), "PageDown": (20, 0), "Home": (0, -(10**6)), "End": (0, 10**6)}


def _on_picture() -> bool:
    return bool(element("board").classList.contains("photo"))


def _sheet(state: State, answer: Answer, cell: Cell) -> complex:
    """Where a cell's middle is, in pixels from the corner of all that scrolls."""
    width = element("sheet").getBoundingClientRect().width
    if state.scan and _on_picture():
        flat = flattened(state.scan)
        return complex((flat.place(cell)[0] - flat.frame.corner) * width / flat.frame.size.real)
    return complex(complex(cell[1] + 1.5, cell[0] + 1.5) * width / (answer.grid.width + 1))


def click(session: Session, event: Any) -> None:
    state, box = session.state, element("sheet").getBoundingClientRect()
    if state.scan and _on_picture():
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
        rows, cols = _in_view(answer)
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


def _in_view(answer: Answer, margin: int = 0) -> Window:
    view, grid = element("board"), answer.grid
    size = element("sheet").getBoundingClientRect().width / (grid.width + 1) or 24

    def span(scrolled: float, extent: float, count: int) -> range:
        first, last = int(scrolled / size), int((scrolled + extent) / size)
        return range(max(0, min(first, count - 1) - margin), min(count, last + 1 + margin))

    return Window(
        span(view.scrollTop, view.clientHeight, grid.height),
        span(view.scrollLeft, view.clientWidth, grid.width),
    )


def scrolled(session: Session, _: Any = None) -> None:
    state = session.state
    if (answer := state.answer) and board.is_large(answer):
        rows, cols = _in_view(answer)
        if not all(map(state.look.window.holds, ((rows[0], cols[0]), (rows[-1], cols[-1])))):
            session.apply(moves.look, window=_in_view(answer, _MARGIN))


def words_scrolled(session: Session, event: Any) -> None:
    box = event.target
    if not element("more").hidden and box.scrollTop + 2 * box.clientHeight > box.scrollHeight:
        session.apply(moves.look, limit=session.state.look.limit + PAGE)


def follow(session: Session, before: State, state: State) -> None:
    """Bring into view whatever has just appeared."""
    answer, look = state.answer, state.look
    if state.refusal and state.refusal is not before.refusal:
        dom.reveal("problem")
    elif state.error and state.error is not before.error and not is_typing(before):
        dom.reveal("reading" if element("reading").open else "problem")
    if state.refused != before.refused:
        dom.reveal("problem")
        dom.reveal("refused")
    if not answer:
        return
    if answer is not before.answer and (
        not before.solved or before.solved.is_left or before.solved.answer.number != answer.number
    ):
        element("board").scrollTo(0, 0)
        element("word-scroll").scrollTop = 0
        if not (dom.document.activeElement.id == "puzzle" and is_typing(state)):
            dom.host.toTop()
    elif (
        isinstance(before.status, Solving)
        and before.status.asked
        and isinstance(state.status, Done)
    ):
        dom.host.toTop()
    is_chosen = answer is before.answer and len(state.pins.items() - before.pins.items()) == 1
    has_moved = look.cell != before.look.cell or look.route > before.look.route
    if is_chosen or has_moved or look.zoom != before.look.zoom:
        if cells := _chosen_cells(state, answer):
            _scroll_to([_sheet(state, answer, cell) for cell in cells])
        elif look.zoom != before.look.zoom:
            _keep_middle(board.scale(state) / board.scale(before))
    if answer is not before.answer or look.zoom != before.look.zoom:
        session.start("window", _fill_view(session))


def _chosen_cells(state: State, answer: Answer) -> Sequence[Cell]:
    if state.look.cell:
        return [state.look.cell]
    whole = Window(range(answer.grid.height), range(answer.grid.width))
    if answer.solution.paths in TURNING:
        outlines = shown.standing_out(state, answer, whole)
    else:
        latest = [entry] if (entry := shown.latest(state, answer)) else []
        outlines = shown.outlines(state, answer, latest, whole)
    return outlines[0].cells if outlines else ()


def _keep_middle(grown: float) -> None:
    view = element("board")
    across, down = view.clientWidth / 2, view.clientHeight / 2
    view.scrollTo(
        (view.scrollLeft + across) * grown - across, (view.scrollTop + down) * grown - down
    )


async def _fill_view(session: Session) -> None:
    await slices.pause(always=False)
    scrolled(session)


def _scroll_to(points: list[complex]) -> None:
    view, room = element("board"), 40
    for scroll, extent, places in (
        ("scrollLeft", view.clientWidth, [point.real for point in points]),
        ("scrollTop", view.clientHeight, [point.imag for point in points]),
    ):
        if (
            not getattr(view, scroll) + room
            <= min(places)
            <= max(places)
            <= getattr(view, scroll) + extent - room
        ):
            setattr(view, scroll, (min(places) + max(places) - extent) / 2)
