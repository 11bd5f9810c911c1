"""The bar under the grid, which tells of the chosen word or cell and offers its mend."""

from itertools import islice

from ...answer.routes import routes
from ...puzzle.grid import HOLE, TURNING, UNKNOWN, Cell
from ...rendering.outlines import Window
from ...rendering.phrases import almost, place
from ...rendering.tags import Html, join, tag
from ...translation import number, tr
from ..answer import Answer, Entry
from ..moves import doubts
from ..state import WHOLE, State
from . import misprints, photo, shown
from .shown import Properties
from .words import whereabouts

_MOST_THROUGH, _MOST_OCCURRENCES = 6, 2000


def word(state: State, answer: Answer) -> Properties:
    """The word that was chosen last. Of those that can turn, the one that is drawn."""
    turns = answer.solution.paths in TURNING
    entry = shown.current(state, answer) if turns else shown.latest(state, answer)
    caption, mends, count = Html(), [], 0
    if not entry and not state.hints and shown.entries(state, answer):
        caption = join([tr("Choose a word to make it stand out.")])
    elif entry:
        said, is_whole = whereabouts(state, answer, entry), shown.level(state, entry) == WHOLE
        if is_whole and turns and (count := len(every := routes(entry.word))):
            at = shown.route_number(state, entry) % count
            said = tr("starts at {place}", place=place(every[at].cell(0)))
            if count > 1:
                said = tr("route {at} of {total}", at=number(at + 1), total=number(count))
        if is_whole and answer.listed and not entry.word.matches:
            mends = _mends(state, answer, entry)
            said = next((almost(entry.word.text, miss) for miss in entry.word.near_misses), said)
        caption = join([tag("b", shown.name(state, answer, entry)), f": {said}"])
    return {
        "caption": {"innerHTML": caption},
        "word-mends": {"innerHTML": join(mends)},
        "next-route": {"hidden": count < 2},
    }


def _mends(state: State, answer: Answer, entry: Entry) -> list[Html]:
    for miss in entry.word.near_misses:
        return misprints.mends(state, entry.word, miss)
    return [
        tag("button", tr("Edit list"), data_do="edit-list"),
        tag("button", tr("Drop it"), data_do="drop", data_arg=entry.word.text),
    ]


def cell(state: State, answer: Answer) -> Properties:
    if not (at := state.look.cell):
        return {"cell": {"hidden": True}}
    letter = answer.grid.rows[at[0]][at[1]]
    is_checking = state.look.checks_letters or bool(state.scan and at in state.scan.doubtful)
    crop = photo.crop(state, state.scan, at) if state.scan and state.image else Html()
    misses = [
        (entry.word, miss)
        for entry in answer.marked
        for miss in entry.word.near_misses
        if miss.cell == at and shown.level(state, entry) == WHOLE
    ]
    mends, below, rest = [], Html(), len(doubts.left(state))
    if misses and not is_checking:
        mends = misprints.mends(state, *misses[0])
        below = join([tr("Near miss: {what}.", what=misses[0][0].text)])
    elif letter != HOLE and not (state.hints or is_checking):
        below = _through(answer, at)
    return {
        "cell": {"hidden": False},
        "crop": {"innerHTML": crop, "hidden": not crop},
        "letter": {
            "value": letter.strip(),
            "ariaLabel": tr("The letter at {place}", place=place(at)),
        },
        "cell-place": {"textContent": _about(state, answer, at)},
        "through": {"innerHTML": below},
        "cell-mends": {"innerHTML": join(mends)},
        "next-doubt": {
            "hidden": not is_checking,
            "textContent": tr("Next") if rest else tr("Done"),
        },
    }


def _about(state: State, answer: Answer, at: Cell) -> str:
    if at in answer.item.changed:
        was = answer.item.original.grid.rows[at[0]][at[1]]
        if was == HOLE:
            return tr("You filled this hole.")
        return tr("You changed it from {letter}.", letter=was)
    if state.scan and at in state.scan.doubtful:
        is_unseen = answer.grid.rows[at[0]][at[1]] == UNKNOWN
        return tr("Type this letter.") if is_unseen else tr("Is this letter right?")
    if state.scan and at in state.scan.settled and not state.hints:
        return tr("Unclear in the picture, and settled by {word}.", word=state.scan.settled[at])
    return tr("Row {row}, column {column}.", row=at[0] + 1, column=at[1] + 1)


def _through(answer: Answer, at: Cell) -> Html:
    """The words through a cell, whatever the list is showing."""
    here = Window(range(at[0], at[0] + 1), range(at[1], at[1] + 1))

    def passes(entry: Entry) -> bool:
        matches = islice(shown.occurrences(entry.word, here), _MOST_OCCURRENCES)
        return any(at in match.cells for match in matches)

    entries = (*answer.marked, *(answer.others or ()))
    texts = (
        e.word.text for e in entries if not (e.rude or (e.folded and e.is_extra)) and passes(e)
    )
    if buttons := [
        tag("button", text, cls="link", data_do="pin", data_arg=text)
        for text in islice(texts, _MOST_THROUGH)
    ]:
        return join(buttons)
    if answer.others is None:
        return join([tr("No listed word passes through it.")])
    return join([tr("No word passes through it.")])
