"""What is printed or saved as a picture. Whatever does not fit is said to be left out."""

from collections.abc import Sequence
from itertools import islice

from ...answer.routes import apart
from ...answer.solution import Filled
from ...puzzle.grid import TURNING, Match
from ...rendering.outlines import Outline, Window
from ...rendering.phrases import ARROWS, capitalised, nth_puzzle, place, whereabouts
from ...rendering.picture import on_scan, overlay, painted, picture, unsolved
from ...rendering.sheet import Line, sheet
from ...rendering.tags import Html
from ...rendering.text import best_guess
from ...translation import number, tr, trn
from ..answer import Answer, Entry
from ..moves.errands import is_several, shortfall
from ..moves.look import set_hints
from ..state import Look, State
from . import board, shown
from .message import hidden_message

LARGEST = 100  # cells a side
_MOST_LISTED, _MOST_LIKELY, _MOST_PLACES = 1000, 60, 3


def _window(state: State, answer: Answer) -> tuple[Window, str]:
    grid = answer.grid
    if max(grid.height, grid.width) <= LARGEST:
        return Window(range(grid.height), range(grid.width)), ""
    rows, cols = window = board.window_of(state, answer)
    first, last = place((rows[0], cols[0])), place((rows[-1], cols[-1]))
    # Translators: {first} and {last} are corners of a part of the grid: "row 1, column 1".
    return window, tr("Only {first} to {last} is shown.", first=first, last=last) + " "


def _cut(outlines: Sequence[Outline]) -> str:
    if len(outlines) < shown.MOST_OUTLINES:
        return ""
    return tr("Only the first {most} outlines are drawn.", most=number(shown.MOST_OUTLINES))


def saved(state: State, answer: Answer) -> tuple[Html, str, str]:
    """The picture, the address of any photo to lay it over, and a note if it is only a part."""
    window, note = _window(state, answer)
    outlines = shown.outlines(state, answer, shown.unasked(state, answer), window)
    note += _cut(outlines)
    outlines += (one for one in shown.standing_out(state, answer, window) if one not in outlines)
    if state.scan and state.image and not state.look.clean:
        changes = painted(on_scan(state.scan), answer.grid, answer.item.changed)
        return overlay(state.scan, outlines, changes), state.image, note
    caption = hidden_message(state, answer) if answer.listed and not state.hints else ""
    return (
        picture(answer.grid, window, outlines, shown.lit(outlines), True, note or caption),
        "",
        note,
    )


def in_view(state: State) -> Html:
    """What the browser's own Print gives."""
    if not state.answer:
        return Html()
    if not state.is_current:
        return sheet(tr("This puzzle is not solved yet"), Html(), (), "")
    return (puzzle if state.hints else key)(state, state.answer)


def puzzle(state: State, answer: Answer) -> Html:
    window, note = _window(state, answer)
    listed = answer.solution.words[:_MOST_LISTED] if answer.listed else ()
    lines = [Line(word.pattern or word.text) for word in listed]
    note += _left_out(len(lines), len(answer.listed))
    return sheet(title(state, answer), unsolved(answer.grid, window), lines, note)


def key(state: State, answer: Answer) -> Html:
    state = _unfiltered(state)
    entries = [entry for entry in words(state, answer) if entry.likely]
    named = entries[: _MOST_LISTED if answer.listed else _MOST_LIKELY]
    window, part = _window(state, answer)
    drawn = answer.listed or named
    if not answer.listed and shown.is_one_by_one(state, answer):
        clear = {word.text for word in apart(entry.word for entry in named)}
        drawn = [entry for entry in named if entry.word.text in clear]
    outlines = shown.outlines(state, answer, drawn, window)
    image = picture(answer.grid, window, outlines, shown.lit(outlines), colour=False)
    has_misses = any(outline.style == "near" for outline in outlines)
    said = (
        _message(state, answer),
        f"{board.verdict(state, answer)}." if answer.listed else _likely(answer, len(entries)),
        tr("Places are row, column.") if named else "",
        tr("A broken outline is a near miss.") if has_misses else "",
        part + _cut(outlines),
        _left_out(len(named), len(entries)),
        f"({_whence(state, answer)})" if answer.item.title and is_several(state) else "",
        shortfall(state.document),
    )
    lines = [_placed(entry, answer.off) for entry in named]
    heading = tr("{title}: answer key", title=title(state, answer))
    return sheet(heading, image, lines, " ".join(filter(None, said)))


def words(state: State, answer: Answer) -> Sequence[Entry]:
    """The listed ones or, with no list, those that the page puts forward."""
    return answer.listed or shown.entries(_unfiltered(state), answer)


def title(state: State, answer: Answer) -> str:
    if answer.item.title or not is_several(state):
        return answer.item.title or tr("Word Search")
    return _whence(state, answer) if answer.item.file else capitalised(_whence(state, answer))


def _unfiltered(state: State) -> State:
    return set_hints(state, False)._replace(look=Look(window=state.look.window))


def _whence(state: State, answer: Answer) -> str:
    """A number is added where the file and the page do not tell it from the others."""
    item, items = answer.item, state.solved.items if state.solved else ()
    sharing = [one.id for one in items if (one.file, one.page) == (item.file, item.page)]
    which = nth_puzzle(sharing.index(item.id) + 1) if sharing[1:] else ""
    return ", ".join(filter(None, [whereabouts(item.file, item.page), which]))


def _message(state: State, answer: Answer) -> str:
    spaced = hidden_message(state, answer) if answer.listed else ""
    return tr("Hidden message: {message}", message=spaced) + "." if spaced else ""


def _likely(answer: Answer, count: int) -> str:
    if isinstance(answer.solution, Filled):
        return best_guess(answer.solution)
    if answer.solution.paths in TURNING:
        return tr("These are the common words. Only a few are drawn.")
    if count:
        return tr("There is no list, so these are the likely words.")
    return tr("There is no list, and no word stands out from chance.")


def _left_out(printed: int, total: int) -> str:
    if printed >= total:
        return ""
    return trn(
        "These are the first {printed} of {n} word.",
        "These are the first {printed} of {n} words.",
        total,
        printed=number(printed),
    )


def _placed(entry: Entry, off: set[Match]) -> Line:
    text, matches = entry.word[:2]
    counted = list(islice((match for match in matches if match not in off), _MOST_PLACES + 1))
    places = "; ".join(
        f"{m.row + 1},\xa0{m.col + 1}\xa0{ARROWS[m.direction]}" for m in counted[:_MOST_PLACES]
    )
    if counted[_MOST_PLACES:]:
        # Translators: {places} are the first few where a word is found.
        places = tr("{places} and more ({total} in all)", places=places, total=number(len(matches)))
    return Line(text, places or (tr("switched off") if matches else tr("not found")))
