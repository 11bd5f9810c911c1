"""Which words, outlines and letters are shown. With hints only, the rest is kept back here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from ...answer.leftovers import used_by
from ...answer.routes import is_bent, plainest, routes
from ...answer.solution import Filled, Word, unused
from ...language.collation import sort_key
from ...language.letters import exact, plain
from ...language.patterns import shape_of
from ...language.rude import languages_checked
from ...puzzle import Puzzle
from ...puzzle.grid import TURNING, Cell, Match, Path
from ...rendering.outlines import Outline, Window
from ..answer import Answer, Entry
from ..state import FIRST_LETTER, WHOLE, Filter, State

Properties = dict[str, dict[str, object]]
MOST_OUTLINES = 2500
_LONGEST_FILTER, _LONGEST_NAME = 40, 200  # characters
_NAMED, _ROUTES = 200, 8  # the words, and the occurrences of each, that cells are named for


def is_listed(state: State, answer: Answer) -> bool:
    """Whether the words in view are those of the list."""
    return bool(answer.listed) and not (state.look.others and answer.others is not None)


def entries(state: State, answer: Answer) -> Sequence[Entry]:
    """The words in view."""
    if isinstance(answer.solution, Filled):
        return answer.others or ()
    wanted, language = _filter(state), state.document.lexicon.language
    if wanted.is_sorted and state.has_words and answer.listed:
        language = language or languages(state, answer)[-1]
    return _in_view(answer, is_listed(state, answer), wanted, state.hints, language)


def languages(state: State, answer: Answer) -> tuple[str, ...]:
    """English, and any other that the puzzle is said or seems to be in."""
    return _languages(answer.solution.puzzle, state.document.lexicon.language, answer.item.title)


@lru_cache(4)
def _languages(puzzle: Puzzle, chosen: str, title: str) -> tuple[str, ...]:
    words = tuple(map(shortened, puzzle.words))
    return languages_checked(Puzzle(puzzle.grid, words), chosen, title)


def _filter(state: State) -> Filter:
    """With hints only, a dictionary's filters are out of sight, so they do not count."""
    is_usable = not state.hints or (state.answer and state.answer.listed)
    return state.look.filter if is_usable else Filter()


@lru_cache(1)
def _in_view(
    answer: Answer, is_listed: bool, wanted: Filter, hints: bool, language: str
) -> Sequence[Entry]:
    words: Sequence[Entry] = answer.listed
    if not is_listed:
        words = _filtered(answer, wanted, hints)
    elif answer.solution.is_themed and not (wanted.absent or wanted.text):
        words = answer.marked

    def visible(entry: Entry) -> str:
        return (hints and entry.word.pattern) or entry.word.text

    if shape := shape_of(wanted.text[:_LONGEST_FILTER]):
        pattern = re.compile(shape)
        fits = pattern.fullmatch if set(wanted.text) & set("?._*") else pattern.search
        words = [entry for entry in words if fits(plain(visible(entry)))]
    if wanted.is_sorted:
        key = sort_key(language)
        words = sorted((e._replace(tier="") for e in words), key=lambda e: key(visible(e)))
    return words


def _filtered(answer: Answer, wanted: Filter, hints: bool) -> list[Entry]:
    return [
        entry
        for entry in answer.others or ()
        if (wanted.inner or wanted.text or not entry.folded)
        and (entry.likely or not hints)
        and (wanted.rude or not entry.rude or plain(wanted.text) == plain(entry.word.text))
        and len(entry.word.text) >= wanted.shortest
        and (
            wanted.direction is None
            or any(m.direction == wanted.direction for m in entry.word.matches)
        )
    ]


def pinned(state: State, entry: Entry) -> int:
    return state.pins.get(entry.word.text, 0)


def level(state: State, entry: Entry) -> int:
    """How much of a word may be seen."""
    return pinned(state, entry) if state.hints and not entry.is_known else WHOLE


def name(state: State, answer: Answer, entry: Entry) -> str:
    """With no list, or for a pattern, the word itself is part of the answer."""
    text, seen = entry.word.text, level(state, entry)
    if seen == WHOLE:
        return shortened(text)
    if answer.listed:
        return entry.word.pattern or shortened(text)
    return text[:seen] + "•" * (len(exact(text)) - seen)


def shortened(text: str) -> str:
    """No more of an entry than can be weighed and laid out at once."""
    return text if len(text) <= _LONGEST_NAME else f"{text[:_LONGEST_NAME]}…"


def is_one_by_one(state: State, answer: Answer) -> bool:
    """Whether the words in view bend across each other, so that only one is drawn."""
    if is_listed(state, answer):
        return answer.is_crowded
    return answer.solution.paths in TURNING and not isinstance(answer.solution, Filled)


def latest(state: State, answer: Answer) -> Entry | None:
    """The word that was chosen last."""
    pinned = {entry.word.text: entry for entry in chosen(state, answer)}
    return next((pinned[text] for text in reversed(list(state.pins)) if text in pinned), None)


def current(state: State, answer: Answer) -> Entry | None:
    """The word under the pointer, or else the latest, or the first if only one is drawn."""
    words, preview = entries(state, answer), state.passing.preview
    seen = (entry for entry in words if entry.word.text == preview and level(state, entry))
    entry = (next(seen, None) if preview else None) or latest(state, answer)
    if not entry and is_one_by_one(state, answer) and not state.hints:
        return next((one for one in words if one.word.matches), None)
    return entry


def route_number(state: State, entry: Entry) -> int:
    is_passing = entry.word.text == state.passing.preview and not pinned(state, entry)
    return 0 if is_passing else state.look.route


def unasked(state: State, answer: Answer) -> Sequence[Entry]:
    """The words that are drawn without being chosen."""
    if is_listed(state, answer) and answer.is_crowded:
        return [entry for entry in answer.marked if not is_bent(entry.word)]
    if is_listed(state, answer):
        return answer.marked
    if is_one_by_one(state, answer):
        return []
    return [entry for entry in entries(state, answer) if entry.likely]


def standing_out(state: State, answer: Answer, window: Window) -> list[Outline]:
    """The chosen words and the one under the pointer. Of those that can turn, one route of one."""
    entry = current(state, answer)
    if answer.solution.paths not in TURNING:
        words = list(chosen(state, answer))
        if entry and not pinned(state, entry):
            words.append(entry)
        return outlines(state, answer, words, window)
    if not entry or not (every := routes(entry.word)):
        return []
    return [_outline(state, answer, entry, every[route_number(state, entry) % len(every)])]


def chosen(state: State, answer: Answer) -> Sequence[Entry]:
    """The pinned words of this grid, listed or not."""
    return _named(answer, frozenset(state.pins)) if state.pins else ()


@lru_cache(1)
def _named(answer: Answer, texts: frozenset[str]) -> tuple[Entry, ...]:
    return tuple(e for e in (*answer.listed, *(answer.others or ())) if e.word.text in texts)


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
            matches = occurrences(entry.word, window) if (seen := level(state, entry)) else iter(())
            for match in plainest(matches) if answer.solution.paths in TURNING else matches:
                if match not in answer.off and way in (None, match.direction):
                    yield _outline(state, answer, entry, match)
            if seen == WHOLE:
                yield from (Outline(miss.match.cells, "near") for miss in entry.word.near_misses)

    return list(islice(each(), MOST_OUTLINES))


def _outline(state: State, answer: Answer, entry: Entry, match: Match | Path) -> Outline:
    """In a game even a straight word is a trail, as the others are."""
    cells = match.cells[:1] if level(state, entry) == FIRST_LETTER else match.cells
    is_game = answer.solution.paths in TURNING and not is_listed(state, answer)
    return Outline(cells, f"hue-{entry.hue}", is_trail=is_game)


def words_at(state: State, answer: Answer, window: Window) -> dict[Cell, list[str]]:
    """The words that are drawn whole through each cell."""
    names: dict[Cell, list[str]] = {}
    words = {e.word.text: e for e in (*chosen(state, answer), *unasked(state, answer)[:_NAMED])}
    for text, entry in words.items():
        matches = occurrences(entry.word, window) if level(state, entry) == WHOLE else ()
        for cell in {cell for match in islice(matches, _ROUTES) for cell in match.cells}:
            names.setdefault(cell, []).append(text)
    return names


def lit(drawn: Iterable[Outline]) -> set[Cell]:
    """The cells whose letters count as found."""
    return {cell for outline in drawn if outline.style != "near" for cell in outline.cells}


def leftover(state: State, answer: Answer) -> str:
    """The letters that no listed word uses or, with no list, no chosen word."""
    if answer.listed and not answer.off:
        return answer.solution.leftover
    return _left_by(answer, frozenset(() if answer.listed else state.pins))


@lru_cache(1)
def _left_by(answer: Answer, pins: frozenset[str]) -> str:
    words = [entry.word for entry in answer.listed or _named(answer, pins)]
    return unused(answer.grid, used_by(answer.grid, words, answer.off))
