"""The list of words beside the grid."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...answer.solution import Filled, Word
from ...answer.unknowns import unknown_letters
from ...puzzle.grid import TURNING
from ...rendering.phrases import ARROWS, needed, place, plural, route
from ...rendering.tags import Html, join, tag
from ...rendering.text import best_guess, rivalled
from ..answer import Answer, Entry
from ..state import FIRST_LETTER, WHOLE, State
from . import game, shown
from .shown import Properties
from .tools import dictionary_name

_MOST_CHOSEN = 2000


def side(state: State, answer: Answer) -> Properties:
    look, listed = state.look, shown.is_listed(state, answer)
    entries, editing = shown.entries(state, answer), look.typed_list is not None
    rest, last = len(entries) - look.limit, shown.latest(state, answer)
    stop = last if last in entries[: look.limit] else next(iter(entries), None)
    is_cover, turns = isinstance(answer.solution, Filled), answer.solution.paths in TURNING
    absent = len(answer.listed) - len(answer.marked)
    layout = "cover" if is_cover else "chips" if turns and not listed else ""
    return _sifting(state, answer, entries) | {
        "sources": {"hidden": not answer.listed or state.hints},
        "listed": {"ariaPressed": str(listed).lower()},
        "others": {"ariaPressed": str(not listed).lower()},
        "edit-list": {
            "textContent": "Done"
            if editing
            else "Edit list"
            if answer.listed
            else "Add a word list",
            "hidden": game.is_played(state, answer) and not editing,
        },
        "list-editor": {"hidden": not editing},
        "words": {"value": look.typed_list or ""},
        "word-scroll": {"hidden": editing},
        "apart": {"hidden": not state.document.words},
        "absent-choice": {"hidden": not (listed and answer.solution.is_themed)},
        "absent-count": {"textContent": f"Show the {absent:,} that are not in the grid"},
        "filter-absent": {"checked": look.filter.absent},
        "word-note": {"textContent": _note(state, answer, entries)},
        "word-list": {
            "innerHTML": join(_items(state, answer, entries[: look.limit], stop)),
            "className": layout,
        },
        "more": {"hidden": rest <= 0, "textContent": f"Show more ({rest:,} left)"},
        "caption": {
            "textContent": f"{shown.name(state, answer, last)}: {_where(state, answer, last)}"
            if last and not look.cell and not turns
            else "",
            "hidden": turns,
        },
    }


def _sifting(state: State, answer: Answer, entries: Sequence[Entry]) -> Properties:
    """The filters of a dictionary's words, and the ways to choose many at once."""
    wanted, others = state.look.filter, answer.others or ()
    is_fixed = shown.is_listed(state, answer) or isinstance(answer.solution, Filled)
    turns, rude = answer.solution.paths in TURNING, sum(entry.rude for entry in others)
    likely = sum(entry.likely for entry in entries)
    can_choose = not (turns or answer.listed) and 0 < len(entries) <= _MOST_CHOSEN
    return {
        "sifting": {"hidden": is_fixed or state.hints},
        "filter-line": {"textContent": "Filter (on)" if wanted.narrows else "Filter"},
        "filter-text": {"value": wanted.text},
        "filter-length": {"value": str(wanted.shortest or "")},
        "filter-direction": {"value": "" if wanted.direction is None else str(wanted.direction)},
        "direction-choice": {"hidden": turns and wanted.direction is None},
        "filter-inner": {"checked": wanted.inner},
        "inner-choice": {"hidden": not any(entry.folded for entry in others)},
        "filter-rude": {"checked": wanted.rude},
        "rude-choice": {"hidden": not rude},
        "rude-count": {"textContent": f"Show {plural(rude, 'rude word')}"},
        "choosing": {"hidden": not can_choose},
        "choose-likely": {"hidden": likely in (0, len(entries))},
        "choose-none": {"hidden": not state.pins},
    }


def _note(state: State, answer: Answer, entries: Sequence[Entry]) -> str:
    hint = "Choose a word for its first letter, and again for all of it."
    if isinstance(answer.solution, Filled):
        if not answer.solution.leftover and all(entry.is_known for entry in entries):
            return ""
        how = hint if state.hints else "Keep or strike one, and the rest are solved again."
        return f"{best_guess(answer.solution)} {how}"
    if state.hints:
        return hint
    if shown.is_listed(state, answer):
        return ""
    lexicon = (state.solved or state).document.lexicon  # that of the words in view
    said = f"{'From' if entries else 'No words from'} {dictionary_name(lexicon, 0)}."
    has_rude = not state.look.filter.rude and any(entry.rude for entry in answer.others or ())
    return f"{said} Rude words are kept back, under Filter." if has_rude else said


def _item(state: State, answer: Answer, at: int, entry: Entry, is_tab_stop: bool) -> Html:
    first, whole = next(iter(entry.word.matches), None), shown.level(state, entry) == WHOLE
    button = tag(
        "button",
        tag(
            "span",
            "✕" if not first else ARROWS[first.direction] if whole else "?",
            cls="sign",
            aria_hidden="true",
        ),
        tag("bdi", shown.name(state, answer, entry), cls="name"),
        tag("span", _where(state, answer, entry), cls="where"),
        id=f"word-{at}",
        cls=(f"word hue-{entry.hue}" if first else "word missing")
        + (" faint" if entry.is_faint else ""),
        tabindex=0 if is_tab_stop else -1,
        aria_pressed=str(bool(shown.pinned(state, entry))).lower(),
        data_do="pin-at",
        data_arg=at,
    )
    return tag("li", button, *game.verdicts(state, answer, at, entry))


def _items(
    state: State, answer: Answer, entries: Sequence[Entry], stop: Entry | None
) -> Iterator[Html]:
    tier = ""
    for at, entry in enumerate(entries):
        if entry.tier != tier:
            yield tag("li", tier := entry.tier, cls="tier")
        yield _item(state, answer, at, entry, entry is stop)


def _where(state: State, answer: Answer, entry: Entry) -> str:
    word, level = entry.word, shown.level(state, entry)
    if not (first := next(iter(word.matches), None)):
        if entry.is_known:
            return "Not in the grid, or not beside the other kept words"
        return "Only in another direction" if word.barred else "Not found"
    if level == FIRST_LETTER:
        return f"starts at {place(first.cell(0))}"
    if not level:
        return ""
    said = where(word)
    if letters := unknown_letters(answer.grid, word.text, first):
        said += f"; needs {needed(letters)}"
    if entry.folded:
        said += ", inside a longer word"
    if word.pattern:
        said += f"; for {word.pattern}{rivalled(word)}"
    if read := state.scan and state.scan.snapped.get(word.text):
        said += f"; read as {read}"
    return said


def where(word: Word) -> str:
    count = len(word.matches)
    routes = "; ".join(map(route, islice(word.matches, 3))) + "; …" * (count > 3)
    return f"{count:,} times: " * (count > 1) + routes + ", without accents" * word.accents_ignored
