"""Which words, outlines and letters are shown. With hints only, the rest is kept back here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from ...answer.leftovers import used_by
from ...answer.solution import Word, unused
from ...language.letters import plain
from ...puzzle.grid import Cell, Match, Path
from ...rendering.outlines import Outline, Window
from ..answer import Answer, Entry
from ..state import FIRST_LETTER, WHOLE, Filter, State

Properties = dict[str, dict[str, object]]
MOST_OUTLINES = 2500


def is_listed(state: State, answer: Answer) -> bool:
    """Whether the words in view are those of the list."""
    return bool(answer.listed) and not (state.look.others and answer.others is not None)


def entries(state: State, answer: Answer) -> Sequence[Entry]:
    """The words in view."""
    if is_listed(state, answer):
        return answer.listed
    return _filtered(answer, _filter(state), state.hints)


def _filter(state: State) -> Filter:
    """With hints only the filters are out of sight, so they do not count."""
    return Filter() if state.hints else state.look.filter


@lru_cache(1)
def _filtered(answer: Answer, wanted: Filter, hints: bool) -> list[Entry]:
    text = "".join(
        "." if char in "?._" else ".*" if char == "*" else re.escape(plain(char))
        for char in re.sub(r"\*+", "*", wanted.text)[:40]
    )
    fits = re.compile(text).fullmatch if set(wanted.text) & set("?._*") else re.compile(text).search
    return [
        entry
        for entry in answer.others or ()
        if (wanted.inner or text or not entry.folded)
        and (entry.likely or not hints)
        and (wanted.rude or not entry.rude or plain(wanted.text) == plain(entry.word.text))
        and len(entry.word.text) >= wanted.shortest
        and (not text or fits(plain(entry.word.text)))
        and (
            wanted.direction is None
            or any(m.direction == wanted.direction for m in entry.word.matches)
        )
    ]


def pinned(state: State, entry: Entry) -> int:
    return state.pins.get(entry.word.text, 0)


def level(state: State, entry: Entry) -> int:
    """How much of a word may be seen."""
    return pinned(state, entry) if state.hints else WHOLE


def chosen(state: State, answer: Answer) -> list[Entry]:
    """The pinned words of this grid, listed or not."""
    texts = state.pins
    return (
        [e for e in (*answer.listed, *(answer.others or ())) if e.word.text in texts]
        if texts
        else []
    )


def occurrences(word: Word, window: Window) -> Iterator[Match | Path]:
    """Those that may be seen in `window`."""
    reach = len(word.text) * (1 if word.text.isascii() else 2)
    if word.matches.walked:  # it may come round an edge
        return iter(word.matches)
    rows, cols = window
    return word.matches.starting_in(
        range(max(0, rows.start - reach), rows.stop + reach),
        range(cols.start - reach, cols.stop + reach),
    )


def outlines(state: State, answer: Answer, words: Iterable[Entry], window: Window) -> list[Outline]:
    """An outline for each occurrence, a broken one for each near miss, and a disc for a hint."""
    way = None if is_listed(state, answer) else _filter(state).direction

    def each() -> Iterator[Outline]:
        for entry in words:
            if seen := level(state, entry):
                faint = " faint" * (not entry.likely and not pinned(state, entry))
                for match in occurrences(entry.word, window):
                    if match not in answer.off and way in (None, match.direction):
                        cells = match.cells[: 1 if seen == FIRST_LETTER else None]
                        yield Outline(cells, f"hue-{entry.hue}{faint}")
            if seen == WHOLE:
                yield from (Outline(miss.match.cells, "near") for miss in entry.word.near_misses)

    return list(islice(each(), MOST_OUTLINES))


def lit(drawn: Iterable[Outline]) -> set[Cell]:
    """The cells whose letters count as found."""
    return {
        cell for cells, style in drawn if style != "near" and "faint" not in style for cell in cells
    }


def leftover(state: State, answer: Answer) -> str:
    """The letters that no listed word uses or, with no list, no chosen word."""
    if answer.listed and not answer.off:
        return answer.solution.leftover
    words = [entry.word for entry in answer.listed or chosen(state, answer)]
    return unused(answer.grid, used_by(answer.grid, words, answer.off))
