"""The grid on the screen. Of a large one, only what is in view is drawn."""

from ..puzzle.grid import Cell
from ..rendering.drawing import Window, capsules
from ..rendering.html import cell_id, letters
from ..rendering.markup import Html
from . import browser
from .browser import element
from .state import State, View

_WHOLE = 50  # a grid with no side longer than this is drawn whole
_WIDE = 32  # with more columns than this, the answer may use the width of a large screen
_MARGIN = 6  # cells drawn beyond the view, so that a short scroll needs no drawing


class Board:
    def __init__(self, state: State) -> None:
        self._state = state
        self.drawn = Window(range(0), range(0))

    def open(self, view: View) -> None:
        board = element("board")
        board.style.setProperty("--rows", view.grid.height + 1)
        board.style.setProperty("--cols", view.grid.width + 1)
        board.setAttribute("aria-rowcount", view.grid.height)
        board.setAttribute("aria-colcount", view.grid.width)
        board.classList.toggle("large", max(view.grid.height, view.grid.width) > _WHOLE)
        board.classList.toggle("wide", view.grid.width > _WIDE)
        board.scrollTo(0, 0)

    def in_view(self, view: View, margin: int = 0) -> Window:
        grid, board, size = view.grid, element("board"), self._cell_size(view)
        if max(grid.height, grid.width) <= _WHOLE:
            return Window(range(grid.height), range(grid.width))

        def span(scrolled: float, extent: float, count: int) -> range:
            first, last = int(scrolled / size), int((scrolled + extent) / size)
            return range(max(0, min(first, count - 1) - margin), min(count, last + 1 + margin))

        return Window(
            span(board.scrollTop, board.clientHeight, grid.height),
            span(board.scrollLeft, board.clientWidth, grid.width),
        )

    def scrolled(self, view: View) -> None:
        rows, cols = self.in_view(view)
        if not all(map(self.drawn.holds, ((rows[0], cols[0]), (rows[-1], cols[-1])))):
            self.draw(view)

    def draw(self, view: View) -> None:
        state, board = self._state, element("board")
        window = self.drawn = self.in_view(view, _MARGIN)
        revealed = state.revealed(view)
        outlines = state.outlines(view, window, revealed)
        styles = dict.fromkeys(state.lit(view, window, outlines), "found")
        for at in revealed if view.listed else ():
            for miss in view.word(at).near_misses:
                styles[miss.cell] = f"{styles.get(miss.cell, '')} wrong"
        for name, value in ("--top", window.rows.start), ("--left", window.cols.start):
            element("window").style.setProperty(name, value)
        element("marks").setAttribute(
            "viewBox", f"0 0 {len(window.cols) + 1} {len(window.rows) + 1}"
        )
        board.classList.toggle("found-only", state.found_only)
        browser.set_html("letters", letters(view.grid, window, styles))
        browser.set_html("outlines", Html(capsules(outlines, window)))
        self.highlight(view)

    def highlight(self, view: View) -> None:
        """Bring out the pinned words, the previewed one and the chosen cell."""
        state, board, window = self._state, element("board"), self.drawn
        words = view.pinned | (
            {view.preview} if view.preview is not None and state.show_all else set()
        )
        marks = capsules(state.outlines(view, window, sorted(words)), window)
        board.classList.toggle("focused", bool(marks))
        board.removeAttribute("aria-activedescendant")
        if view.chosen and window.holds(view.chosen):
            y, x = view.chosen[0] - window.rows.start + 1, view.chosen[1] - window.cols.start + 1
            marks += f'<rect class="cursor" x="{x}.05" y="{y}.05" width=".9" height=".9" rx=".16"/>'
            board.setAttribute("aria-activedescendant", cell_id(view.chosen))
        browser.set_html("highlights", Html(marks))

    def reveal(self, view: View, first: Cell, last: Cell) -> None:
        """Scroll so that both cells are in view, if they are not."""
        board, size = element("board"), self._cell_size(view)
        for axis, scroll, extent in (
            (0, "scrollTop", board.clientHeight),
            (1, "scrollLeft", board.clientWidth),
        ):
            low, high = sorted((first[axis] * size, last[axis] * size))
            start = getattr(board, scroll)
            if low < start or high + 2 * size > start + extent:
                setattr(board, scroll, (low + high + 2 * size - extent) / 2)
        self.scrolled(view)

    def _cell_size(self, view: View) -> float:
        width: float = element("sheet").getBoundingClientRect().width
        return width / (view.grid.width + 1) or 24  # there is no width while it is being printed
