"""The move that each control makes. Those that need the browser are in `browser/actions.py`."""

from collections.abc import Callable
from typing import NamedTuple, cast

from ..limits import PuzzleError
from ..puzzle import Choices, Role
from ..puzzle.grid import ANY_DIRECTION, LONGEST, Direction, Match, Paths
from ..sources.files import recoded
from ..translation import later
from .moves import corners, corrections, doubts, edits, errands, games, history, look, work
from .state import PAGE, WHOLE, State
from .status import Earlier, Recode
from .views import shown


class Control(NamedTuple):
    arg: str = ""
    """What it acts on, from its `data-arg`."""
    value: str = ""
    checked: bool = False

    @property
    def number(self) -> int:
        return int(self.value) if self.value.isdecimal() else 0


def _filter(state: State, control: Control) -> State:
    wanted = state.look.filter
    match control.arg:
        case "text":
            wanted = wanted._replace(text=control.value)
        case "shortest":
            wanted = wanted._replace(shortest=control.number)
        case "direction":
            wanted = wanted._replace(direction=control.number if control.value else None)
        case "inner":
            wanted = wanted._replace(inner=control.checked)
        case "rude":
            wanted = wanted._replace(rude=control.checked)
        case "sorted":
            wanted = wanted._replace(is_sorted=control.checked)
        case "absent":
            wanted = wanted._replace(absent=control.checked)
    return look.look(state, filter=wanted, limit=PAGE)


def _sift(state: State, _: Control) -> State:
    """A search that is put away hides no word."""
    wanted = state.look.filter
    if wanted.is_open:
        wanted = wanted._replace(text="", shortest=0, direction=None)
    return look.look(state, filter=wanted._replace(is_open=not wanted.is_open))


def _pin_at(state: State, control: Control) -> State:
    entries = shown.entries(state, state.answer) if state.answer else ()
    return look.pin(state, entries[int(control.arg)].word.text)


def _pin_all(state: State, control: Control) -> State:
    entries = shown.entries(state, state.answer) if state.answer and control.arg else ()
    wanted = (entry for entry in entries if entry.likely or control.arg == "all")
    return look.with_pins(state, {entry.word.text: WHOLE for entry in wanted})


def _shortest(state: State, control: Control) -> State:
    return games.play(state, state.document.game._replace(shortest=min(control.number, LONGEST)))


def _switch(state: State, control: Control) -> State:
    at, which = map(int, control.arg.split())
    match = list(state.answer.repeats[at].matches)[which] if state.answer else None
    return corrections.switch(state, match) if isinstance(match, Match) else state


def _put(state: State, control: Control) -> State:
    row, col, letter = control.arg.split()
    return corrections.put(state, (int(row), int(col)), letter)


def _respell(state: State, control: Control) -> State:
    spelled, word = control.arg.split(" ", 1)
    return corrections.respell(state, word, spelled)


def _take(state: State, control: Control) -> State:
    line, role = control.arg.split()
    return edits.give_role(state, int(line), cast(Role, role))


def _resize(state: State, control: Control) -> State:
    edge, by = control.arg.split()
    return corrections.resize(state, edge, int(by))


def _direction(state: State, control: Control) -> State:
    allowed, one = state.document.directions, {Direction(int(control.arg))}
    return edits.use_directions(state, allowed | one if control.checked else allowed - one)


def _role(state: State, control: Control) -> State:
    if not control.value:
        return state
    return edits.give_role(state, int(control.arg), cast(Role, control.value))


def _dictionary_encoding(state: State, control: Control) -> State:
    lexicon = state.document.lexicon
    if state.refusal and state.refusal.is_of_a_dictionary:
        return work.retry(state, control.value)
    try:
        words = recoded(lexicon.text, lexicon.encoding, control.value)
    except PuzzleError as error:
        return look.tools(state, complaint=str(error))
    return edits.use_lexicon(state, lexicon._replace(text=words, encoding=control.value))


Moves = dict[str, Callable[[State, Control], State]]
CLICKS: Moves = {
    "undo": lambda s, _: history.undo(s),
    "redo": lambda s, _: history.redo(s),
    "clear": lambda s, _: work.new(s),
    "open-draft": lambda s, c: work.arrive(s, Earlier(c.arg)),
    "cancel": lambda s, _: work.cancel(errands.ended(s)),
    "dismiss": lambda s, _: work.dismiss(s),
    "retry": lambda s, _: work.retry(s),
    "open-anyway": lambda s, _: work.open_anyway(s),
    "list-anyway": lambda s, _: work.list_anyway(s),
    "read-on": lambda s, _: work.read_on(s),
    "turn": lambda s, _: work.read_again(s, turns=1),
    "unhold": lambda s, _: look.visit(s, unheld=True),
    "automatic": lambda s, _: edits.choose(s, Choices()),
    "take": _take,
    "resize": _resize,
    "restore": lambda s, c: corrections.restore(s, int(c.arg)),
    "own-list": lambda s, _: edits.drop_list(s),
    "use-language": lambda s, c: edits.use_language(s, c.arg),
    "use-paths": lambda s, c: edits.use_paths(s, cast(Paths, c.arg)),
    "put": _put,
    "respell": _respell,
    "flawed": lambda s, c: look.show_flaws(s, int(c.arg)),
    "proof-again": lambda s, _: work.proof_again(s),
    "next-flawed": lambda s, _: look.next_flawed(s),
    "any-direction": lambda s, _: edits.use_directions(s, ANY_DIRECTION),
    "edit-list": lambda s, _: corrections.toggle_editor(s),
    "take-back": lambda s, _: corrections.take_back(s),
    "step": lambda s, c: look.go_to(s, s.look.grid + int(c.arg)),
    "zoom": lambda s, c: look.zoom(s, int(c.arg)),
    "clean": lambda s, c: look.look(s, clean=c.arg == "grid"),
    "source": lambda s, c: look.look(s, others=c.arg == "others", limit=PAGE),
    "more": lambda s, _: look.look(s, limit=s.look.limit + PAGE),
    "pin": lambda s, c: look.pin(s, c.arg),
    "pin-at": _pin_at,
    "pin-all": _pin_all,
    "next-route": lambda s, _: look.look(s, route=s.look.route + 1),
    "play": lambda s, _: games.take_offer(s),
    "game": lambda s, c: games.switch(s, c.arg),
    "keep": lambda s, c: games.judge(s, {c.arg: True}, later("keeping a word")),
    "strike": lambda s, c: games.judge(s, {c.arg: False}, later("striking a word")),
    "unjudge": lambda s, c: games.judge(s, {c.arg: None}, later("a change of mind")),
    "know": lambda s, _: games.know(s),
    "unchoose": lambda s, _: look.choose(s, None),
    "check-letters": lambda s, _: doubts.begin(s),
    "next-doubt": lambda s, _: doubts.go_on(s),
    "sift": _sift,
    "more-notes": lambda s, _: look.look(s, all_notes=not s.look.all_notes),
    "drop": lambda s, c: corrections.drop(s, c.arg),
    "mark": lambda s, _: corners.begin(s),
    "read-marked": lambda s, _: corners.finish(s),
    "print": lambda s, c: errands.ask(s, cast(errands.Sheets, c.arg)),
    "print-keys": lambda s, _: errands.ask_for_all_keys(s),
    "copy-table": lambda s, _: errands.ask_for_table(s),
    "save-pdf": lambda s, _: errands.ask_for_pdf(s),
    "tools": lambda s, _: look.use_tools(s),
}
CHANGES: Moves = {
    "hints": lambda s, c: look.set_hints(s, c.checked),
    "role": _role,
    "width": lambda s, c: edits.give_width(s, c.number),
    "encoding": lambda s, c: work.arrive(s, Recode(c.value)),
    "retry-as": lambda s, c: work.retry(s, c.value),
    "dictionary-encoding": _dictionary_encoding,
    "language": lambda s, c: edits.use_language(s, c.value),
    "paths": lambda s, c: edits.use_paths(s, cast(Paths, c.value)),
    "direction": _direction,
    "shortest": _shortest,
    "cover": lambda s, c: (
        games.switch(s, "cover")
        if c.checked
        else games.play(s, s.document.game._replace(cover=False))
    ),
    "grid-number": lambda s, c: look.go_to(s, c.number - 1),
    "switch": _switch,
    "found-only": lambda s, c: look.tools(s, found_only=c.checked),
    "scope": lambda s, c: errands.choose_scope(s, is_alone=c.arg == "one"),
}
INPUTS: Moves = {
    "filter": _filter,
    "words": lambda s, c: corrections.type_list(s, c.value),
    "known": lambda s, c: look.look(s, typed_word=c.value),
    "printed": lambda s, c: look.tools(s, printed=c.value, faults=None),
    "look-up": lambda s, c: look.tools(s, look_up=c.value),
}
