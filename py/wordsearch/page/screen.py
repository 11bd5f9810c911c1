"""Show the state."""

from ..reading.grids import WidthNeededError
from ..rendering.markup import Html
from ..rendering.wording import plural
from . import browser, panels
from .board import Board
from .browser import element, set_html, set_text, show
from .roles import line_items
from .state import State, View


class Screen:
    def __init__(self, state: State) -> None:
        self._state, self.board = state, Board(state)
        self._view: View | None = None
        set_html("filter-direction", panels.direction_options())

    def refresh(self) -> None:
        state = self._state
        self.status()
        show("answer", state.view)
        if state.view is not self._view:
            self._view = state.view
            self._open(state.view)
        if state.view:
            self._answer(state.view)

    def status(self) -> None:
        """All that does not depend on which grid is in view."""
        state, reading = self._state, self._state.reading
        browser.document.documentElement.dataset.state = state.phase
        set_text("error", str(state.error or ""))
        show("problem", state.error)
        show("go-to-line", state.error and state.error.line is not None)
        show("busy", state.phase == "solving")
        show("undo-bar", state.undo)
        set_text("undo-text", state.undo[-1][1] if state.undo else "")

        overruled = any(state.document.choices)
        show("reading", reading or (state.error and state.document.puzzle.strip()))
        show("automatic", overruled)
        if isinstance(state.error, WidthNeededError):
            element("reading").open = True
        summary = f"Read as: {reading.summary}" if reading else "Choose how to read it"
        set_text("summary", summary + ", with your choices" * bool(reading and overruled))
        element("width").value = state.document.choices.width or ""
        self.lines()

        show("own-dictionary", state.document.dictionary)
        set_text("dictionary-name", f"Using {state.dictionary_name}.")
        show("tools", state.phase == "solved")
        if not state.answers:
            element("output").replaceChildren()
            set_html("faults", Html())
        self.pager()

    def lines(self) -> None:
        wanted = element("reading").open and not element("reading").hidden
        set_html("lines", line_items(self._state) if wanted else Html())

    def pager(self) -> None:
        state = self._state
        total = len(state.reading.puzzles) if state.reading else 0
        show("pager", total > 1)
        if state.view:
            set_text("grid-count", f"of {total:,}")
            element("grid-number").max = total
            element("previous").ariaDisabled = str(state.view.number == 0).lower()
            element("next").ariaDisabled = str(state.view.number + 1 == total).lower()

    def progress(self, done: float, text: str) -> None:
        element("progress").value = done
        set_text("progress-text", text)

    def add_output(self, answer: str) -> None:
        part = browser.document.createElement("span")
        part.textContent = answer
        element("output").append(part)

    def say(self, text: str) -> None:
        """A passing remark, which screen readers also hear."""
        remark = element("remark")
        remark.replaceChildren(browser.document.createElement("span"))
        remark.firstChild.textContent = text

    def _open(self, view: View | None) -> None:
        if not view:
            set_text("announcement", "")
            for name in "key", "letters", "outlines", "highlights", "word-list", "cell", "message":
                set_html(name, Html())
            return
        element("filters").reset()
        element("grid-number").value = view.number + 1
        element("word-scroll").scrollTop = 0
        self.board.open(view)

    def _answer(self, view: View) -> None:
        state = self._state
        has_list = bool(state.reading and state.reading.puzzles[view.number].words)
        set_text("verdict", panels.verdict(view).replace("word", "other word", has_list))
        show("sources", has_list)
        element("listed").ariaPressed = str(view.listed).lower()
        element("others").ariaPressed = str(not view.listed).lower()
        show("filters", not view.listed)
        self.board.draw(view)  # it measures the page, which is quicker before the words are in
        set_html("word-list", panels.word_items(state, view, view.shown[: view.limit]))
        self.word_counts(view)
        leftovers = view.listed and state.show_all
        show("message", leftovers)
        set_html("message", panels.message(state, view) if leftovers else Html())
        self.cell(view)

    def word(self, view: View, at: int) -> None:
        browser.replace_html(f"item-{at}", panels.word_items(self._state, view, [at]))

    def word_counts(self, view: View) -> None:
        state, rest = self._state, len(view.shown) - view.limit
        show("more", rest > 0)
        set_text("more", f"Show more ({rest:,} left)")
        inner = sum(entry.folded for entry in view.entries)
        show("inner-choice", inner)
        set_text("inner-count", f"Show {plural(inner, 'word')} inside longer ones")
        count = f"{len(view.shown):,} shown, likeliest first" if view.shown else "No words to show"
        set_text("word-note", "" if view.listed else f"{count}, from {state.dictionary_name}.")

    def cell(self, view: View) -> None:
        chosen = view.chosen if view.chosen and view.chosen in view.grid else None
        show("cell", chosen)
        set_html("cell", panels.cell(self._state, view, chosen) if chosen else Html())
