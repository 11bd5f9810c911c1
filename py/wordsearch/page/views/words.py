"""The list of words beside the grid."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...answer.solution import Word, unknown_letters
from ...language.letters import exact
from ...rendering.phrases import ARROWS, needed, place, plural, route
from ...rendering.tags import Html, join, tag
from ..answer import Answer, Entry
from ..state import FIRST_LETTER, WHOLE, State
from . import shown
from .shown import Properties
from .tools import dictionary_name


def side(state: State, answer: Answer) -> Properties:
    look, listed = state.look, shown.is_listed(state, answer)
    entries, editing = shown.entries(state, answer), look.typed_list is not None
    rest, has_inner = len(entries) - look.limit, any(entry.folded for entry in answer.others or ())
    rude = sum(entry.rude for entry in answer.others or ())
    latest = next(reversed(list(state.pins)), "")
    last = next((entry for entry in shown.chosen(state, answer) if entry.word.text == latest), None)
    stop = last if last in entries[: look.limit] else next(iter(entries), None)
    return {
        "sources": {"hidden": not answer.listed or state.hints},
        "listed": {"ariaPressed": str(listed).lower()},
        "others": {"ariaPressed": str(not listed).lower()},
        "edit-list": {
            "textContent": "Done"
            if editing
            else "Edit list"
            if answer.listed
            else "Add a word list"
        },
        "list-editor": {"hidden": not editing},
        "words": {"value": look.typed_list or ""},
        "word-scroll": {"hidden": editing},
        "apart": {"hidden": not state.document.words},
        "filters": {"hidden": listed or state.hints or editing},
        "filter-text": {"value": look.filter.text},
        "filter-length": {"value": str(look.filter.shortest or "")},
        "filter-direction": {
            "value": "" if look.filter.direction is None else str(look.filter.direction)
        },
        "filter-inner": {"checked": look.filter.inner},
        "inner-choice": {"hidden": not has_inner},
        "filter-rude": {"checked": look.filter.rude},
        "rude-choice": {"hidden": not rude},
        "rude-count": {"textContent": f"Show {plural(rude, 'rude word')}"},
        "word-note": {"textContent": _note(state, answer, entries)},
        "word-list": {"innerHTML": join(_items(state, answer, entries[: look.limit], stop))},
        "more": {"hidden": rest <= 0, "textContent": f"Show more ({rest:,} left)"},
        "caption": {
            "textContent": f"{_name(state, answer, last)}: {_where(state, answer, last)}"
            if last and not look.cell
            else ""
        },
    }


def _note(state: State, answer: Answer, entries: Sequence[Entry]) -> str:
    """The verdict counts the dictionary's words, so this counts them apart from the rest."""
    if state.hints:
        return "Choose a word for its first letter, and again for all of it."
    if shown.is_listed(state, answer) or state.look.typed_list is not None:
        return ""
    lexicon = (state.solved or state).document.lexicon  # that of the words in view
    extra = sum(entry.extra for entry in entries)
    count = len(entries) - extra
    note = f"{count:,} of them shown, likeliest first" if count else "No words to show"
    note += f", from {dictionary_name(lexicon, answer.sought)}."
    return f"{note} Names and short words add {extra:,}." if extra else note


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
        tag("bdi", _name(state, answer, entry), cls="name"),
        tag("span", _where(state, answer, entry), cls="where"),
        id=f"word-{at}",
        cls=(f"word hue-{entry.hue}" if first else "word missing")
        + " faint" * (not entry.likely)
        + " extra" * entry.extra,
        tabindex=0 if is_tab_stop else -1,
        aria_pressed=str(bool(shown.pinned(state, entry))).lower(),
        data_do="pin-at",
        data_arg=at,
    )
    return tag("li", button)


def _items(
    state: State, answer: Answer, entries: Sequence[Entry], stop: Entry | None
) -> Iterator[Html]:
    tier = ""
    for at, entry in enumerate(entries):
        heading = (
            "Names and short words"
            if entry.extra
            else ""
            if entry.likely
            else "Probably there by chance"
        )
        if heading != tier:
            yield tag("li", tier := heading, cls="tier")
        yield _item(state, answer, at, entry, entry is stop)


def _name(state: State, answer: Answer, entry: Entry) -> str:
    """With no list, the word itself is part of the answer."""
    text, level = entry.word.text, shown.level(state, entry)
    if answer.listed or level == WHOLE:
        return text
    return text[:level] + "•" * (len(exact(text)) - level)


def _where(state: State, answer: Answer, entry: Entry) -> str:
    word, level = entry.word, shown.level(state, entry)
    if not (first := next(iter(word.matches), None)):
        return "Only in another direction" if word.barred else "Not found"
    if level == FIRST_LETTER:
        return f"starts at {place(first.cell(0))}"
    read = state.scan and state.scan.snapped.get(word.text)
    if letters := unknown_letters(answer.grid, word.text, first) if level else {}:
        return f"{where(word)}; needs {needed(letters)}"
    return (
        where(word) + ", inside a longer word" * entry.folded + f"; read as {read}" * bool(read)
    ) * bool(level)


def where(word: Word) -> str:
    count = len(word.matches)
    routes = "; ".join(map(route, islice(word.matches, 3))) + "; …" * (count > 3)
    return f"{count:,} times: " * (count > 1) + routes + ", without accents" * word.accents_ignored
