"""The place to paste, what went wrong, and how the text was read."""

from itertools import islice

from ...language.letters import exact, has_letters
from ...limits import TransientError
from ...puzzle import Role
from ...puzzle.scan import Scan
from ...reading.grids import WidthNeededError
from ...reading.result import Reading
from ...reading.verdict import left_out
from ...rendering.tags import Html, join, tag
from ...sources.files import EncodingNeededError
from ...translation import later, tr, trn
from ..state import State
from ..status import Done, Opening, Solving, UnusedError
from .shown import Properties
from .tools import encodings

_MOST_LINES = 200
_LONGEST = 200  # characters of a line that are shown
_PARTS = {
    "beside line": later("Ignored beside the grid"),
    "word list line": later("Ignored in the word list"),
}
_ROLES = {"grid": later("Grid"), "words": later("Words"), "ignored": later("Ignored")}


def entry(state: State) -> Properties:
    document, draft, error = state.document, state.draft, state.error
    solved = None if error else state.solved
    reading, (width, roles) = solved.reading if solved else None, document.choices
    has_choices = bool(width or roles) and not document.is_printed
    summary = tr("Read as: {what}", what=solved.summary) if solved else tr("Choose how to read it")
    if has_choices:
        summary = tr("{reading}, with your choices", reading=summary)
    changes = _changes(state)
    scan = solved.answer.item.scan if solved and document.is_printed else None
    can_undo, can_redo = bool(state.back or draft.past), bool(state.forward or draft.future)
    return _problem(state) | {
        "root": {"data-state": _phase(state)},
        "app": {"data-layout": "answer" if state.answer else "start"},
        "puzzle": {"value": "" if state.is_held else state.text},
        "held": {"hidden": not state.is_held},
        "held-text": {
            "textContent": trn(
                "A puzzle of {n} character is loaded. It would slow the box down.",
                "A puzzle of {n} characters is loaded. It would slow the box down.",
                len(state.text),
            )
        },
        "hints-switch": {"parent": "headline" if state.answer and not error else "entry-hints"},
        "hints": {"checked": state.hints},
        "busy": {"hidden": not _is_busy(state)},
        "undo": {"disabled": not can_undo},
        "redo": {"disabled": not can_redo},
        "actions": {"hidden": not (document.text or can_undo or can_redo)},
        "share": {"hidden": not state.answer},
        "changed": {"hidden": not changes},
        "changed-text": {"textContent": changes},
        "reading": {
            "hidden": not (reading or (error and document.text.strip())),
            "open": state.visit.lines or isinstance(error, WidthNeededError),
        },
        "summary": {"textContent": summary},
        "width": {"value": str(width.columns) if width else ""},
        "automatic": {"hidden": not has_choices},
        "lines": {
            "innerHTML": _lines(state, reading) if state.visit.lines and not scan else Html()
        },
        "by-lines": {"hidden": bool(scan)},
        "edges": {"hidden": not state.scan or not scan},
        "left-out": {"innerHTML": _left_out(state, scan) if scan and state.visit.lines else Html()},
        "stage": {"hidden": not state.answer, "inert": bool(error)},
        "side": {"hidden": not state.answer, "inert": bool(error)},
        "picture-help": {"hidden": not state.picture},
        "add-list": {"hidden": not state.answer},
    }


def _is_busy(state: State) -> bool:
    return state.reads_on or isinstance(state.status, Opening | Solving)


def _phase(state: State) -> str:
    if isinstance(state.status, Opening):
        return "solving"
    if state.error or state.refusal:
        return "error"
    if _is_busy(state):
        return "solving"
    return "solved" if isinstance(state.status, Done) else "ready"


def _problem(state: State) -> Properties:
    """The message, and each way on from it."""
    refusal = None if isinstance(state.status, Opening) else state.refusal
    error = refusal.error if refusal else state.error
    can_retry = isinstance(error, TransientError) and (not refusal or refusal.arrival is not None)
    is_unused = isinstance(error, UnusedError)
    return {
        "problem": {"hidden": not error, "className": "bar asks" if is_unused else "bar"},
        "error": {"textContent": str(error or "")},
        "go-to-line": {"hidden": bool(refusal) or not error or error.line is None},
        "retry": {"hidden": not can_retry},
        "use-english": {
            "hidden": not (can_retry and not refusal and state.document.lexicon.language)
        },
        "retry-choice": {"hidden": not isinstance(error, EncodingNeededError)},
        "retry-as": encodings(""),
        "list-anyway": {"hidden": not (isinstance(error, UnusedError) and error.words)},
        "open-anyway": {"hidden": not is_unused},
        "dismiss": {"hidden": not refusal},
    }


def _changes(state: State) -> str:
    """How the puzzle in view differs from the text in the box."""
    if not state.answer or state.error:
        return ""
    count, has_listed = len(state.answer.item.changed), state.answer.item.words is not None
    if count and has_listed:
        said = trn(
            "You changed {n} letter and the list in the answer.",
            "You changed {n} letters and the list in the answer.",
            count,
        )
    elif count:
        said = trn(
            "You changed {n} letter in the answer.", "You changed {n} letters in the answer.", count
        )
    elif has_listed:
        said = tr("You changed the list in the answer.")
    else:
        return ""
    return f"{said} {tr('This text is as it was.')}"


def _lines(state: State, reading: Reading | None) -> Html:
    """The first lines of the puzzle, and the first of those that were ignored."""
    texts = reading.lines if reading else state.document.text[:100_000].splitlines()
    numbers = islice((n for n, text in enumerate(texts) if has_letters(text)), _MOST_LINES)
    roles: dict[int, Role | None] = dict.fromkeys(numbers)
    ignored = reading.ignored[:_MOST_LINES] if reading else ()
    if reading:
        roles = dict.fromkeys([*roles, *(n for n, _, part in ignored if part == "line")], "ignored")
        for spans, listed in zip(reading.spans[:_MOST_LINES], reading.listed, strict=False):
            roles |= {number: "words" for number in listed[:_MOST_LINES] if number in roles}
            roles |= {span[0]: "grid" for span in spans[:_MOST_LINES] if span[0] in roles}
    roles |= {n: role for n, role in state.document.choices.roles.items() if n in roles}
    items = [_line(n, _choice(n, roles[n]), texts[n], roles[n] == "ignored") for n in sorted(roles)]
    items += (
        _line(n, tag("em", tr(_PARTS[part])), text, True)
        for n, text, part in ignored
        if part != "line"
    )
    return join(items)


def _left_out(state: State, scan: Scan) -> Html:
    """The lines of a picture that are in no list."""
    listed = set(map(exact, state.answer.item.puzzle.words if state.answer else ()))
    return join(
        tag(
            "li",
            tag("bdi", text[:_LONGEST]),
            tag(
                "button", tr("Add to the list"), id=f"restore-{at}", data_do="restore", data_arg=at
            ),
        )
        for at, text in enumerate(scan.ignored[:_MOST_LINES])
        if exact(text)[1:] and not listed.issuperset(map(exact, left_out(text)))
    )


def _line(number: int, role: Html, text: str, ignored: bool) -> Html:
    return tag(
        "li",
        tag("span", str(number + 1)),
        role,
        tag("code", text[:_LONGEST]),
        cls="ignored" * ignored,
    )


def _choice(number: int, role: Role | None) -> Html:
    return tag(
        "select",
        "" if role else tag("option", tr("Automatic"), value=""),
        *(tag("option", tr(name), value=r, selected=r == role) for r, name in _ROLES.items()),
        id=f"role-{number}",
        aria_label=tr("Read line {number} as", number=number + 1),
        data_do="role",
        data_arg=number,
    )
