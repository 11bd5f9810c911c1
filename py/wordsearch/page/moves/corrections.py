"""Changes to the puzzle in view. They are kept with it, and the text stays as it is."""

from collections.abc import Sequence

from ...language.letters import exact
from ...language.patterns import compared
from ...limits import PuzzleError
from ...proof.mends import Mend
from ...puzzle.document import Document
from ...puzzle.edges import SMALLEST, resized
from ...puzzle.grid import EDGES, Cell, Match
from ...puzzle.item import Item
from ...puzzle.pairs import onto
from ...reading.printed import with_grid_of
from ...reading.verdict import left_out, typed_entries
from ...rendering.phrases import place
from ...sources.typed import clean
from ...translation import later, tr, trn
from ..state import Filter, Solved, State
from . import changes
from .history import edit
from .look import look, say

_LISTING = later("editing the list")
_NAMED = 5  # words that a remark names


def in_view(state: State) -> Item | None:
    """With the document's latest corrections, since keys can come faster than answers."""
    if not state.solved or state.solved.is_left or state.error:
        return None
    return _latest(state.document, state.solved.answer.item)


def _latest(document: Document, shown: Item) -> Item:
    plain = Item(shown.id, shown.original, shown.title)
    known = document.item(shown.id)
    if known and document.is_printed:
        return known
    return onto(known, plain) if known else plain


def without_letters(document: Document, solved: Solved, line: int, offsets: range) -> Document:
    """Without the changes to the cells that stood in part of a line of the solved text."""
    for at, shown in enumerate(solved.items):
        if shown.letters and any(span[0] == line for span in solved.reading.spans[at]):
            places, item = solved.reading.places(at), _latest(document, shown)
            typed = {cell for cell, (n, offset) in places if n == line and offset in offsets}
            letters = {cell: text for cell, text in item.letters.items() if cell not in typed}
            document = document.with_item(item._replace(letters=letters))
    return document


def _correct(state: State, item: Item, change: str, goes_on: bool = False) -> State:
    return edit(state, state.document.with_item(item), change, goes_on=goes_on)


def put(state: State, cell: Cell, letter: str) -> State:
    """Change a cell, in the case that the grid uses, and say which words that breaks."""
    if not (item := in_view(state)) or not state.answer or not (letter := clean(letter)):
        return state
    rows = item.puzzle.grid.rows
    sample = "".join(map("".join, rows[:20]))
    cased = letter.upper() if sample.isupper() else letter.lower() if sample.islower() else letter
    letter, old = cased if len(cased) == len(letter) else letter, rows[cell[0]][cell[1]]
    changed = _correct(state, item.with_letter(cell, letter), changes.of_cell(cell))
    if letter == old:
        return changed
    # Translators: a cell with no letter, in place of {was} or {now} in "Changed {was} to {now}".
    was, now = (text.strip() or tr("a hole") for text in (old, letter))
    # Translators: {was} and {now} are letters.
    remark = tr("Changed {was} to {now} at {place}.", was=was, now=now, place=place(cell))
    lost = state.answer.solution.needing(cell)
    if lost and exact(letter) != exact(old) and not state.hints:
        # Translators: the words are no longer in the grid.
        remark += " " + tr("That breaks {words}.", words=", ".join(lost[:_NAMED]))
    return say(changed, remark)


def add_words(state: State, item: Item, words: Sequence[str]) -> State:
    """A list that comes in joins the puzzle's own, so that no word is lost."""
    before = item.puzzle.words
    seen = set(map(compared, before))
    more = tuple({compared(word): word for word in words if compared(word) not in seen}.values())
    if not more:
        return say(state._replace(refusal=None), tr("The list has those words already."))
    state = _correct(
        look(state, others=False), item.with_words(before + more), later("adding words")
    )
    return say(state, trn("Added {n} word to the list.", "Added {n} words to the list.", len(more)))


def restore(state: State, line: int) -> State:
    """Put a line of a picture that was left out into the list."""
    if not (item := in_view(state)) or not item.scan or line >= len(item.scan.ignored):
        return state
    return add_words(state, item, left_out(item.scan.ignored[line]))


def resize(state: State, edge: str, by: int) -> State:
    """Add a row or a column to a picture's grid, or take one off."""
    item, is_row = in_view(state), bool(EDGES[edge][0])
    if not (
        item and item.scan and item.scan.fits(item.original.grid) and state.document.is_printed
    ):
        return state
    item = resized(item, item.scan, edge, by)
    if min(item.original.grid.height, item.original.grid.width) < SMALLEST:
        return say(
            state, tr("A grid needs two rows.") if is_row else tr("A grid needs two columns.")
        )
    if is_row:
        change = later("adding a row") if by > 0 else later("removing a row")
    else:
        change = later("adding a column") if by > 0 else later("removing a column")
    return edit(look(state, cell=None), with_grid_of(state.document, item), change)


def toggle_editor(state: State) -> State:
    if state.look.typed_list is not None or not (item := in_view(state)):
        return look(state, typed_list=None)
    state = look(state, filter=Filter())  # which might hide a word that is added
    return look(state, typed_list="".join(f"{w}\n" for w in item.puzzle.words), has_listed=False)


def type_list(state: State, text: str) -> State:
    """All that is typed while the editor is open is one step."""
    if not (item := in_view(state)):
        return state
    try:
        words = typed_entries(text, item.puzzle.words)
    except PuzzleError as error:
        return say(look(state, typed_list=text), str(error))
    changed = _correct(state, item.with_words(words), _LISTING, state.look.has_listed)
    has_listed = state.look.has_listed or changed is not state
    return look(changed, typed_list=text, has_listed=has_listed, others=False)


def respell(state: State, word: str, spelled: str) -> State:
    if not (item := in_view(state)):
        return state
    words = tuple(spelled if one == word else one for one in item.puzzle.words)
    return _correct(state, item.with_words(words), changes.of_word(word))


def drop(state: State, word: str) -> State:
    if not (item := in_view(state)) or word not in item.puzzle.words:
        return state
    words = tuple(one for one in item.puzzle.words if one != word)
    state = _correct(state, item.with_words(words), _LISTING)
    return say(state, tr("Took {word} off the list.", word=word))


def switch(state: State, match: Match) -> State:
    """Count an occurrence towards the leftovers, or stop counting it."""
    if not (item := in_view(state)):
        return state
    # Translators: turning one occurrence of a word on or off. It fills "Undid {change}."
    change = later("switching an occurrence")
    return _correct(state, item._replace(off=item.off ^ {match}), change)


def take_back(state: State) -> State:
    """Have the puzzle as its source has it."""
    if not (item := in_view(state)):
        return state
    return _correct(state, item._replace(letters={}, words=None), later("taking back your changes"))


def mended(state: State, mend: Mend) -> State:
    if not (item := in_view(state)):
        return state
    for cell, letter in mend.letters.items():
        item = item.with_letter(cell, letter)
    # Translators: the repair of a flaw. It fills "Undid {change}."
    return say(_correct(state, item.with_words(mend.words), later("a mend")), mend.said)
