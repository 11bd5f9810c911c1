"""Draw what is scrolled to, and scroll to what has been chosen or has just appeared."""

from collections.abc import Sequence
from typing import Any

from ...puzzle.grid import TURNING, Cell
from ...rendering.flat import flattened
from ...rendering.outlines import Window
from ..answer import Answer
from ..moves import look as moves
from ..moves.edits import is_typing
from ..session import Session
from ..state import PAGE, State
from ..status import Again, Done, File, Opening, Solving
from ..views import board, shown
from . import dom, slices
from .dom import element

_MARGIN = 6  # cells drawn beyond the view, so that a short scroll needs no drawing


def on_picture() -> bool:
    return bool(element("board").classList.contains("photo"))


def _sheet(state: State, answer: Answer, cell: Cell) -> complex:
    """Where a cell's middle is, in pixels from the corner of all that scrolls."""
    width = element("sheet").getBoundingClientRect().width
    if state.scan and on_picture():
        flat = flattened(state.scan)
        return complex((flat.place(cell)[0] - flat.frame.corner) * width / flat.frame.size.real)
    return complex(complex(cell[1] + 1.5, cell[0] + 1.5) * width / (answer.grid.width + 1))


def in_view(answer: Answer, margin: int = 0) -> Window:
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
        rows, cols = in_view(answer)
        if not all(map(state.look.window.holds, ((rows[0], cols[0]), (rows[-1], cols[-1])))):
            session.apply(moves.look, window=in_view(answer, _MARGIN))


def words_scrolled(session: Session, event: Any) -> None:
    box = event.target
    if not element("more").hidden and box.scrollTop + 2 * box.clientHeight > box.scrollHeight:
        session.apply(moves.look, limit=session.state.look.limit + PAGE)


def follow(session: Session, before: State, state: State) -> None:
    """Bring into view whatever has just appeared."""
    answer, look = state.answer, state.look
    if state.is_held and not before.is_held:  # a stray key would begin another puzzle
        element("puzzle").blur()
    if state.refused != before.refused:
        dom.reveal("problem")
        dom.reveal("refused")
    if state.refusal and state.refusal is not before.refusal:
        dom.reveal("problem")
    elif state.error and state.error is not before.error and not is_typing(before):
        dom.reveal("reading" if element("reading").open else "problem")
    if not answer:
        return
    if answer is not before.answer and (
        not before.solved or before.solved.is_left or before.solved.answer.number != answer.number
    ):
        element("board").scrollTo(0, 0)
        element("word-scroll").scrollTop = 0
        if not (dom.document.activeElement.id == "puzzle" and is_typing(before)):
            dom.host.toTop()
    elif _is_what_was_asked(before, state):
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


def _is_what_was_asked(before: State, state: State) -> bool:
    """Solve, a file, and reading a picture again are chosen below the answer that they lead to."""
    match before.status:
        case Solving(asked=True):
            return isinstance(state.status, Done)
        case Opening(arrivals=(Again() | File(), *_)):
            return isinstance(state.status, Solving)
    return False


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
