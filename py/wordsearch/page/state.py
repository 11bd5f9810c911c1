"""All that the page knows, and what follows from it."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ..answer.leftovers import doubtful, used_without
from ..answer.ranking import Ranked, ranking
from ..answer.solution import Solution, Word, unused
from ..language.dictionary import Dictionary, english
from ..language.letters import plain
from ..limits import PuzzleError
from ..puzzle.grid import Cell, Match
from ..puzzle.link import Document
from ..reading.result import Reading
from ..rendering.drawing import Outline, Window
from ..rendering.wording import plural
from ..steps import Steps

PAGE = 100
"""How many words the list grows by."""
_HUES = 6
_MOST_OUTLINES = 2500


class Filter(NamedTuple):
    text: str = ""
    shortest: int = 0
    direction: int | None = None
    inner: bool = False
    """Whether to show words that lie only inside longer ones."""

    def passes(self, entry: Ranked) -> bool:
        word = entry.word
        return (
            (self.inner or bool(self.text) or not entry.folded)
            and len(word.text) >= self.shortest
            and (not self.text or self.text in plain(word.text))
            and (self.direction is None or any(m.direction == self.direction for m in word.matches))
        )


class View:
    """One solved grid, as the user is looking at it. Words are known by their index."""

    def __init__(self, number: int, solution: Solution, entries: list[Ranked]) -> None:
        self.number, self.entries = number, entries
        self.solution, self.grid = solution, solution.grid
        self.listed = bool(solution.puzzle.words)
        self.doubtful = doubtful(solution) if self.listed else []
        self.pinned: set[int] = set()
        self.preview: int | None = None
        self.chosen: Cell | None = None
        self.refilter(Filter())

    def refilter(self, wanted: Filter) -> None:
        self.filter, self.limit = wanted, PAGE
        self.shown = [at for at, entry in enumerate(self.entries) if wanted.passes(entry)]

    def word(self, at: int) -> Word:
        return self.entries[at].word

    def occurrences(self, words: Iterable[int], window: Window) -> Iterator[tuple[int, Match]]:
        """The occurrences of `words` that pass the filter and may be seen in `window`."""
        for at in words:
            word = self.word(at)
            reach = len(word.text) * 2 if not word.text.isascii() else len(word.text)
            rows = range(max(0, window.rows.start - reach), window.rows.stop + reach)
            for match in word.matches.starting_in(rows):
                if window.meets(match) and self.filter.direction in (None, match.direction):
                    yield at, match


def viewing(number: int, solution: Solution, leave_out: Iterable[str] = ()) -> Steps[View]:
    if solution.puzzle.words:
        return View(number, solution, [Ranked(word, True, False) for word in solution.words])
    known = set(map(plain, leave_out))
    entries = yield from ranking(solution)
    return View(
        number, solution, [e for e in entries if not known or plain(e.word.text) not in known]
    )


def hue(at: int) -> str:
    return f"hue-{at % _HUES}"


class State:
    def __init__(self) -> None:
        self.document = Document()
        self.dictionary: Dictionary = english()
        self.show_all, self.found_only = True, False
        self.forget()

    def forget(self) -> None:
        """Drop all that was worked out from the document."""
        self.phase: Literal["ready", "solving", "solved", "error"] = "ready"
        self.error: PuzzleError | None = None
        self.reading: Reading | None = None
        self.answers: list[str] = []
        """The text output of each grid solved so far."""
        self.view: View | None = None
        self.undo: list[tuple[Document, str]] = []
        """The document before each letter was corrected, and what the correction was."""

    @property
    def dictionary_name(self) -> str:
        own = self.document.dictionary and f"your dictionary, {self.document.dictionary_name}"
        size = plural(len(self.dictionary), "word")
        return f"{own or 'the built-in English dictionary'} ({size})"

    def off(self, view: View) -> set[Match]:
        """The occurrences in `view` that are switched off."""
        stored = {match for number, match in self.document.off if number == view.number}
        return {match for word in view.doubtful for match in word.matches if match in stored}

    def used(self, view: View) -> bytes:
        off = self.off(view)
        return used_without(view.solution, off) if off else view.solution.used

    def leftover(self, view: View) -> str:
        return unused(view.grid, self.used(view))

    def outlines(self, view: View, window: Window, words: Iterable[int]) -> list[Outline]:
        """An outline for each occurrence of `words`, and a broken one for each near miss."""
        off, words = self.off(view), list(words)
        outlines = [
            Outline(match, hue(at) + ("" if view.entries[at].likely else " faint"))
            for at, match in islice(view.occurrences(words, window), _MOST_OUTLINES)
            if match not in off
        ]
        misses = (miss for at in words if view.listed for miss in view.word(at).near_misses)
        return outlines + [
            Outline(miss.match, "near") for miss in misses if window.meets(miss.match)
        ]

    def revealed(self, view: View) -> list[int]:
        return view.shown if self.show_all else sorted(view.pinned)

    def lit(self, view: View, window: Window, outlines: Iterable[Outline]) -> set[Cell]:
        """The cells in `window` whose letters count as found."""
        if view.listed and self.show_all:
            used, index = self.used(view), view.grid.index
            return {(r, c) for r in window.rows for c in window.cols if used[index(r, c)]}
        return {cell for match, style in outlines if style != "near" for cell in match.cells}
