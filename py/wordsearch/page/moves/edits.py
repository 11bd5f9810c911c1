"""Changes to the text in the box, and to how it is read and solved."""

from bisect import bisect_left

from ...puzzle import Choices, Role, Width
from ...puzzle.document import Document, Lexicon
from ...puzzle.grid import Directions, Paths
from ...puzzle.line_choices import with_choices, with_text
from ...translation import later, tr
from ..state import State, is_too_large
from ..status import Address, Opening, Paste, Solving, Splice
from .corrections import without_letters
from .history import begin, edit, undo
from .look import say, visit

# Translators: nouns, which fill "Undid {change}."
TYPING, DELETING, PASTING = later("typing"), later("deleting"), later("pasting")
_LITTLE = 3  # characters, which may be typed over without beginning another puzzle


def as_typed(text: str) -> str:
    """With the line ends that a text area gives."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_typing(state: State) -> bool:
    """Whether the solving in hand comes of a key in the box, and not of Solve."""
    is_unasked = isinstance(state.status, Solving) and not state.status.asked
    return is_unasked and state.draft.now.change in (TYPING, DELETING)


def example(state: State, text: str) -> State:
    return begin(state, Document(text))


def _shared(a: str, b: str) -> int:
    """The length of the start that they have in common."""
    return bisect_left(range(len(a)), True, key=lambda n: not b.startswith(a[: n + 1]))


def _changed(old: str, new: str) -> tuple[int, int]:
    """How much at the start and how much at the end is the same in both."""
    start = _shared(old, new)
    return start, _shared(old[start:][::-1], new[start:][::-1])


def _retyped(state: State, text: str) -> Document:
    """The document without the corrections of letters that the user has now typed over."""
    solved = state.solved
    if not solved or solved.is_left or not any(item.letters for item in state.document.items):
        return state.document
    old = solved.document.text
    start, end = _changed(old, text)
    gone, offset = old[start : len(old) - end], start - old.rfind("\n", 0, start) - 1
    if not gone or "\n" in gone:
        return state.document
    line = old.count("\n", 0, start)
    return without_letters(state.document, solved, line, range(offset, offset + len(gone)))


def _overtaken(state: State) -> State:
    """Typing makes stale what was waiting to fill the box, but for a paste that it never showed."""
    if not isinstance(status := state.status, Opening):
        return state
    arrivals = status.arrivals
    if state.is_held:
        arrivals = tuple(Paste(one.text) if isinstance(one, Splice) else one for one in arrivals)
    rest = tuple(one for one in arrivals if not isinstance(one, Splice | Address))
    return state._replace(status=status.leaving(rest))


def typed(state: State, text: str) -> State:
    """The user has typed in the box."""
    state = _overtaken(state)
    if state.is_held:
        remark = tr("This is a new puzzle. Undo brings back the long one.")
        state = say(begin(state, Document(text), TYPING), remark)
    else:
        state = written(state, text, TYPING)
    # The box must not empty under the caret, as it would once a book had grown too long for it.
    return visit(state, unheld=is_too_large(text) or state.document.can_read_on)


def written(state: State, text: str, change: str) -> State:
    """The box has new text. If that stands in place of most of the old, it is another puzzle."""
    old, last = state.document.text, state.draft.now
    start, end = _changed(old, text)
    gone, added = old[start : len(old) - end], text[start : len(text) - end]
    if gone and not text:
        # The draft that is left has the puzzle, and not the last letter to be rubbed out.
        if last.change == DELETING and state.draft.past and len(old) <= _LITTLE:
            state = say(undo(state), "")
        return begin(state, Document(), DELETING)
    if added and len(gone) > max(len(old) / 2, _LITTLE):
        return begin(state, Document(text), change)
    # One step is a word, or a run of deleting.
    if change == TYPING and not added:
        change, goes_on = DELETING, len(gone) == 1 and last.caret in (start, start + 1)
    else:
        goes_on = last.caret == start and len(added) == 1 and not (gone or old[start - 1].isspace())
    is_cut = len(gone) > _LITTLE and not added  # it may be on its way to another place
    document = with_text(state.document if is_cut else _retyped(state, text), text)
    state = edit(state, document, change, len(text) - end, goes_on and change != PASTING)
    return visit(state, is_untouched=False)


def is_put_back(state: State, text: str) -> bool:
    """Whether a paste only returns the text that was just cut from the box."""
    is_cut = state.draft.now.change == DELETING and not state.document.text
    left = state.others.get(state.back[-1]) if is_cut and state.back else None
    return bool(left and left.now.document.text == text)


def choose(state: State, choices: Choices) -> State:
    document = with_choices(state.document, choices)._replace(is_printed=False)
    return edit(state, document, later("a choice of reading"))


def give_role(state: State, line: int, role: Role) -> State:
    width, roles = state.document.choices
    return choose(state, Choices(width, {**roles, line: role}))


def give_width(state: State, columns: int) -> State:
    """The width is for the grid at fault or else the one in view, and for no other."""
    width, roles = state.document.choices
    line = width and width.line
    if state.error and state.error.line is not None:
        line = state.error.line
    elif state.solved and state.is_current:
        line = state.solved.reading.spans[state.solved.answer.number][0][0]
    return choose(state, Choices(Width(columns, line) if columns else None, roles))


def drop_list(state: State) -> State:
    return edit(state, state.document._replace(words=""), later("dropping the list"))


def use_lexicon(state: State, lexicon: Lexicon) -> State:
    """The user's own dictionary serves their later puzzles too, until they choose another."""
    state = state._replace(mine=lexicon if lexicon.text else Lexicon())
    return edit(state, state.document._replace(lexicon=lexicon), later("a change of dictionary"))


def use_language(state: State, code: str) -> State:
    return use_lexicon(state, Lexicon("" if code == "en" else code))


def use_paths(state: State, paths: Paths) -> State:
    return edit(state, state.document._replace(paths=paths), later("a change of paths"))


def use_directions(state: State, directions: Directions) -> State:
    if not directions:
        return state
    return edit(
        state, state.document._replace(directions=directions), later("a change of directions")
    )
