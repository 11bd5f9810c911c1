"""Changes to a cell or to the list, which the text then follows. These too are pure."""

from ..answer.fitness import mending
from ..language.letters import exact
from ..limits import PuzzleError
from ..puzzle.document import Document
from ..puzzle.grid import HOLE, Cell
from ..reading.result import Reading
from ..reading.writing import reading_of, with_letter, with_words
from ..rendering.wording import place
from .state import State
from .update import LISTING, ORDINARY, begin, edit, look, passing


def pasted(state: State, text: str) -> State:
    """Text was pasted outside the box: a puzzle or, if it has no grid, the list of this one."""
    if state.is_current and len(text) <= ORDINARY:
        try:
            reading_of(Document(text))
        except PuzzleError as error:
            if error.line is None and state.solved and state.answer:
                words = reading_of(state.document._replace(words=text)).puzzles[0].words
                return listed(state, words, "pasting a list")
    return begin(state, text, "pasting")


def _reading(state: State) -> Reading:
    """Keys can come faster than answers."""
    return state.solved.reading if state.solved and state.is_current else reading_of(state.document)


def put(state: State, cell: Cell, letter: str) -> State:
    """Change a cell, in the case that the grid uses, and say which words that breaks."""
    if not (answer := state.answer) or state.error:
        return state
    reading, document, number = _reading(state), state.document, answer.number
    rows = reading.puzzles[number].grid.rows
    sample = "".join(map("".join, rows[:20]))
    cased = letter.upper() if sample.isupper() else letter.lower() if sample.islower() else letter
    letter, old = cased if len(cased) == len(letter) else letter, rows[cell[0]][cell[1]]
    if letter != old:
        document = with_letter(document, reading, number, cell, letter)
    if scan := state.scan:  # the user has looked at it
        sure = scan._replace(
            doubtful=scan.doubtful - {cell},
            settled={c: w for c, w in scan.settled.items() if c != cell},
        )
        document = document._replace(
            scans=(*document.scans[:number], sure, *document.scans[number + 1 :])
        )
    state = edit(state, document, f"the change to {place(cell)}")
    lost = answer.solution.needing(cell) if exact(letter) != exact(old) and not state.hints else []
    remark = f"Changed {old.strip() or 'a hole'} to {'a hole' if letter == HOLE else letter}."
    return (
        passing(state, remark=remark + f" That breaks {', '.join(lost[:5])}." * bool(lost))
        if letter != old
        else state
    )


def listed(state: State, words: tuple[str, ...], change: str = LISTING) -> State:
    if not state.answer or state.error:
        return state
    document = with_words(state.document, _reading(state), state.answer.number, words)
    return edit(look(state, others=False), document, change)


def type_list(state: State, text: str) -> State:
    lines = (
        line.replace(",", "\n").replace(";", "\n").replace("\t", "\n") for line in text.splitlines()
    )
    words = (" ".join(word.split()) for line in lines for word in line.split("\n"))
    return listed(look(state, typed_list=text), tuple(word for word in words if exact(word)))


def respell(state: State, word: str, spelled: str) -> State:
    words = state.answer.solution.puzzle.words if state.answer else ()
    return listed(
        state, tuple(spelled if one == word else one for one in words), f"the change to {word}"
    )


def mend(state: State, at: int) -> State:
    """Change a letter of the filler, to be rid of a rude word or a second copy."""
    if not (state.solved and state.is_current and (fit := state.solved.advice.fitness)):
        return state
    language = state.document.language or state.solved.advice.language or "en"
    if change := mending(state.solved.answer.solution, fit.flaws[at], language):
        return put(state, *change)
    return passing(state, remark="Each of its letters is needed by a listed word.")
