"""The list of words beside the grid."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...answer.solution import Filled, Word
from ...answer.unknowns import unknown_letters
from ...puzzle.grid import TURNING
from ...rendering.phrases import ARROWS, needed, place, route
from ...rendering.tags import Html, join, tag
from ...rendering.text import best_guess, rivalled
from ...translation import tr, trn
from ..answer import Answer, Entry
from ..state import FIRST_LETTER, WHOLE, State
from . import game, shown
from .shown import Properties
from .tools import dictionary_name

_MOST_CHOSEN = 2000
_LONG_LIST = 12  # words; a shorter one needs no search
_MOST_NAMED, _MOST_ROUTES = 4, 3
_WIDE = 0.4  # how much wider M and W are than other letters
_CAPITAL, _SMALL = 1.13, 0.95  # the width of a letter, beside a digit's


def side(state: State, answer: Answer) -> Properties:
    look, listed = state.look, shown.is_listed(state, answer)
    entries, editing = shown.entries(state, answer), look.typed_list is not None
    page, last = entries[: look.limit], shown.latest(state, answer)
    stop = next((e for e in page if last and e.word is last.word), next(iter(page), None))
    absent, rest = len(answer.listed) - len(answer.marked), len(entries) - look.limit
    widest = [*page, *answer.marked[: look.limit]] if listed else page
    layout = "plain"
    if isinstance(answer.solution, Filled):
        layout = "cover"
    elif answer.solution.paths in TURNING and not listed:
        layout = "chips"
    edit = tr("Edit list") if answer.listed else tr("Add a word list")
    return _sifting(state, answer, entries) | {
        "sources": {"hidden": not answer.listed or state.hints},
        "listed": {"ariaPressed": str(listed).lower()},
        "others": {"ariaPressed": str(not listed).lower()},
        "edit-list": {
            "textContent": tr("Done") if editing else edit,
            "hidden": game.is_played(state, answer) and not editing,
        },
        "list-editor": {"hidden": not editing},
        "words": {"value": look.typed_list or ""},
        "word-scroll": {"hidden": editing},
        "apart": {"hidden": not state.document.words},
        "absent-choice": {"hidden": not (listed and answer.solution.is_themed)},
        "absent-count": {
            "textContent": trn(
                "Show the {n} that is not in the grid",
                "Show the {n} that are not in the grid",
                absent,
            )
        },
        "filter-absent": {"checked": look.filter.absent},
        "word-note": {
            "textContent": _note(state, answer, entries),
            "className": "hint spare" if listed and entries and not state.hints else "hint",
        },
        "word-list": {
            "innerHTML": join(_items(state, answer, page, stop)),
            "className": layout,
            "--longest": max((_width(entry.word.text) for entry in widest), default=0),
        },
        "more": {
            "hidden": rest <= 0,
            "textContent": trn("Show more ({n} left)", "Show more ({n} left)", rest),
        },
    }


def _width(text: str) -> float:
    """Of the longest part that cannot be broken."""
    parts = shown.shortened(text).split()
    lengths = (len(part) + _WIDE * sum(map(part.lower().count, "mw")) for part in parts)
    return max(lengths, default=0) * (_CAPITAL if text.isupper() else _SMALL)


def _sifting(state: State, answer: Answer, entries: Sequence[Entry]) -> Properties:
    """The search, the filters of a dictionary's words, and the ways to choose many at once."""
    wanted, listed = state.look.filter, shown.is_listed(state, answer)
    others = () if listed else answer.others or ()
    if listed:
        can_sift = len(answer.listed) > _LONG_LIST or wanted.is_open
    else:
        can_sift = not (state.hints or isinstance(answer.solution, Filled))
    turns, rude = answer.solution.paths in TURNING, sum(entry.rude for entry in others)
    likely = sum(entry.likely for entry in entries)
    can_choose = not (turns or answer.listed or state.hints) and 0 < len(entries) <= _MOST_CHOSEN
    return {
        "sift": {"hidden": not can_sift, "ariaExpanded": str(wanted.is_open).lower()},
        "filters": {"hidden": not (can_sift and wanted.is_open)},
        "filter-text": {"value": wanted.text},
        "filter-sorted": {"checked": wanted.is_sorted},
        "filter-length": {"value": str(wanted.shortest or "")},
        "length-choice": {"hidden": listed},
        "filter-direction": {"value": "" if wanted.direction is None else str(wanted.direction)},
        "direction-choice": {"hidden": listed or (turns and wanted.direction is None)},
        "filter-inner": {"checked": wanted.inner},
        "inner-choice": {"hidden": not any(entry.folded for entry in others)},
        "filter-rude": {"checked": wanted.rude},
        "rude-choice": {"hidden": not rude},
        "rude-count": {"textContent": trn("Show {n} rude word", "Show {n} rude words", rude)},
        "choosing": {"hidden": not can_choose},
        "choose-likely": {"hidden": likely in (0, len(entries))},
        "choose-none": {"hidden": not state.pins},
    }


def _note(state: State, answer: Answer, entries: Sequence[Entry]) -> str:
    hint = tr("Choose a word for its first letter, and again for all of it.")
    if isinstance(answer.solution, Filled):
        if not answer.solution.leftover and all(entry.is_known for entry in entries):
            return tr("You have kept every word.")
        how = hint if state.hints else tr("Keep or strike one, and the rest are solved again.")
        return f"{best_guess(answer.solution)} {how}"
    if not entries and state.look.filter.narrows:
        return tr("No word fits the search.")
    if state.hints:
        return hint
    if shown.is_listed(state, answer):
        return _missing(answer)
    lexicon = (state.solved or state).document.lexicon  # that of the words in view
    said = dictionary_name(lexicon, 0)
    if not state.look.filter.rude and any(entry.rude for entry in answer.others or ()):
        return f"{said} {tr('Rude words are kept back.')}"
    return said


def _missing(answer: Answer) -> str:
    absent = (shown.shortened(e.word.text) for e in answer.listed if not e.word.matches)
    if answer.solution.is_themed:
        return tr("Most of this list is not in the grid, so its hits come first.")
    if not (texts := list(islice(absent, _MOST_NAMED + 1))):
        return tr("Every word is in the grid.")
    texts[_MOST_NAMED:] = ["…"] if texts[_MOST_NAMED:] else []
    return tr("Not found: {words}", words=", ".join(texts))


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
        tag("span", whereabouts(state, answer, entry), cls="where"),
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


def whereabouts(state: State, answer: Answer, entry: Entry) -> str:
    """As much of where a word is as may be told."""
    word, level = entry.word, shown.level(state, entry)
    if not (first := next(iter(word.matches), None)):
        if entry.is_known:
            return tr("Not in the grid, or not beside the other kept words")
        return tr("Only in another direction") if word.barred else tr("Not found")
    if level == FIRST_LETTER:
        return tr("starts at {place}", place=place(first.cell(0)))
    if not level:
        return ""
    parts = [where(word)]
    if letters := unknown_letters(answer.grid, word.text, first):
        parts.append(tr("needs {letters}", letters=needed(letters)))
    if entry.folded:
        parts.append(tr("inside a longer word"))
    if word.pattern:
        parts.append(tr("for {pattern}", pattern=word.pattern) + rivalled(word))
    if read := state.scan and state.scan.snapped.get(word.text):
        parts.append(tr("read as {word}", word=read))
    return "; ".join(parts)


def where(word: Word) -> str:
    count, routes = len(word.matches), list(map(route, islice(word.matches, _MOST_ROUTES)))
    said = "; ".join([*routes, "…"] if count > _MOST_ROUTES else routes)
    if count > 1:
        said = trn("{n} time: {places}", "{n} times: {places}", count, places=said)
    return tr("{places}, without accents", places=said) if word.accents_ignored else said
