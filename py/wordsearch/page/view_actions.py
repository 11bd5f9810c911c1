"""Actions on the grid in view: choosing words and cells, filtering, correcting, keeping."""

from typing import Any

from ..language.letters import plain
from ..reading.correction import corrected
from ..rendering.drawing import Window
from ..rendering.markup import Html
from ..rendering.picture import picture
from ..rendering.wording import place
from . import browser, panels
from .browser import element
from .session import Session
from .state import PAGE, Filter, View

_LARGEST_PICTURE = 100
_MOVES = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_MOVES |= {"PageUp": (-20, 0), "PageDown": (20, 0), "Home": (0, -(10**6)), "End": (0, 10**6)}
_MOVES |= {"Enter": (0, 0), " ": (0, 0)}


def previous(session: Session, view: View, _: Any) -> None:
    _go(session, _wanted(view) - 1)


def next_grid(session: Session, view: View, _: Any) -> None:
    _go(session, _wanted(view) + 1)


def grid_number(session: Session, view: View, _: Any) -> None:
    _go(session, _wanted(view))


def _wanted(view: View) -> int:
    typed = element("grid-number").value
    return int(typed) if typed.isdecimal() else view.number + 1


def _go(session: Session, number: int) -> None:
    element("grid-number").value = number = max(1, min(number, int(element("grid-number").max)))
    session.look_at(number - 1)


def source(session: Session, view: View, control: Any) -> None:
    session.look_at(view.number, others=control.id == "others")


def display(session: Session, _: View, __: Any) -> None:
    session.state.show_all = element("show-all").checked
    session.state.found_only = element("found-only").checked
    session.screen.refresh()


def refilter(session: Session, view: View, _: Any) -> None:
    shortest, direction = element("filter-length").value, element("filter-direction").value
    view.refilter(
        Filter(
            text=plain(element("filter-text").value),
            shortest=int(shortest) if shortest.isdecimal() else 0,
            direction=int(direction) if direction else None,
            inner=element("filter-inner").checked,
        )
    )
    session.screen.refresh()


def more(session: Session, view: View, _: Any) -> None:
    added = view.shown[view.limit : view.limit + PAGE]
    view.limit += PAGE
    browser.append_html("word-list", panels.word_items(session.state, view, added))
    session.screen.word_counts(view)


def words_scrolled(session: Session, view: View, event: Any) -> None:
    box = event.target
    if view.limit < len(view.shown) and box.scrollTop + 2 * box.clientHeight > box.scrollHeight:
        more(session, view, event)


def scrolled(session: Session, view: View, _: Any) -> None:
    session.screen.board.scrolled(view)


def pin(session: Session, view: View, control: Any) -> None:
    at = int(control.dataset.arg)
    view.pinned ^= {at}
    session.screen.word(view, at)
    session.screen.board.draw(view)
    word = view.word(at)
    wanted = (m for m in word.matches if view.filter.direction in (None, m.direction))
    match = next(wanted, None) or next((miss.match for miss in word.near_misses), None)
    if match and at in view.pinned:
        session.screen.board.reveal(view, match.cell(0), match.cell(match.length - 1))
        element("board").scrollIntoView(browser.options(block="nearest"))


def preview(session: Session, view: View, event: Any) -> None:
    word = event.type in ("mousemove", "focusin") and event.target.closest("[data-do=pin]")
    at = int(word.dataset.arg) if word else None
    if at != view.preview:
        view.preview = at
        session.screen.board.highlight(view)


def choose(session: Session, view: View, event: Any) -> None:
    if cell := event.target.closest("[role=gridcell]"):
        _, row, col = cell.id.split("-")
        view.chosen = int(row), int(col)
        session.screen.board.highlight(view)
        session.screen.cell(view)


def key(session: Session, view: View, event: Any) -> None:
    if event.key == "Escape":
        unchoose(session, view, event)
    elif move := _MOVES.get(event.key):
        event.preventDefault()
        rows, cols = session.screen.board.in_view(view)
        row, col = (
            (view.chosen[0] + move[0], view.chosen[1] + move[1])
            if view.chosen
            else (rows[0], cols[0])
        )
        view.chosen = max(0, min(row, view.grid.height - 1)), max(0, min(col, view.grid.width - 1))
        session.screen.board.reveal(view, view.chosen, view.chosen)
        session.screen.board.highlight(view)
        session.screen.cell(view)


def unchoose(session: Session, view: View, _: Any) -> None:
    view.chosen = None
    session.screen.refresh()
    element("board").focus()


def switch(session: Session, view: View, control: Any) -> None:
    at, which = map(int, control.dataset.arg.split())
    document, match = session.state.document, list(view.doubtful[at].matches)[which]
    session.change(document._replace(off=document.off ^ {(view.number, match)}))
    session.put_in_address()
    session.screen.refresh()


def correct(session: Session, view: View, control: Any) -> None:
    state, before = session.state, session.state.document
    at, which = map(int, control.dataset.arg.split())
    miss = view.word(at).near_misses[which]
    if state.reading:
        text = corrected(before.puzzle, state.reading, view.number, miss.cell, miss.needs)
        undo = [
            *state.undo,
            (before, f"Changed {place(miss.cell)} from {miss.has} to {miss.needs}."),
        ]
        session.change(before._replace(puzzle=text))
        session.solve(view.number, focus="undo")
        state.undo = undo


def undo(session: Session, view: View, _: Any) -> None:
    *earlier, (before, _) = session.state.undo
    session.change(session.state.document._replace(puzzle=before.puzzle))
    session.solve(view.number, focus="undo" if earlier else "board")
    session.state.undo = earlier


def _picture(session: Session, view: View, colour: bool) -> tuple[Html, str]:
    """The grid with every word in the list, and a note if it is only a part."""
    state, grid = session.state, view.grid
    window, note = Window(range(grid.height), range(grid.width)), ""
    if max(grid.height, grid.width) > _LARGEST_PICTURE:
        rows, cols = window = session.screen.board.drawn
        note = f"It shows only {place((rows[0], cols[0]))} to {place((rows[-1], cols[-1]))}."
    outlines = state.outlines(view, window, view.shown)
    lit = {cell for match, style in outlines if style != "near" for cell in match.cells}
    return picture(grid, window, outlines, lit, colour), note


async def save_picture(session: Session, view: View, _: Any) -> None:
    svg, note = _picture(session, view, colour=True)
    browser.download(await browser.png(svg), "word-search.png")
    session.screen.say(f"The picture is saved. {note}")


def before_print(session: Session, view: View, _: Any) -> None:
    svg, note = _picture(session, view, colour=False)
    browser.set_html("key", panels.answer_key(session.state, view, svg, note))
