"""What each control does. An action is given the session and its control."""

from collections.abc import Callable, Coroutine
from typing import Any

from ..answer.checking import faults
from ..puzzle import Choices
from ..puzzle.grid import Match
from . import backdrop, browser, edits, keeping, opening, update, work
from .browser import element, host
from .session import Session
from .state import PAGE, Filter, State
from .views import paper, shown

Action = Callable[[Session, Any], Coroutine[Any, Any, None] | None]


def _pure(change: Callable[[State, Any], State]) -> Action:
    return lambda session, control: session.show(change(session.state, control))


def _number(control: Any) -> int:
    return int(control.value) if control.value.isdecimal() else 0


def _filter(state: State, _: Any) -> State:
    direction = element("filter-direction")
    wanted = Filter(
        element("filter-text").value,
        _number(element("filter-length")),
        _number(direction) if direction.value else None,
        element("filter-inner").checked,
    )
    return update.look(state, filter=wanted, limit=PAGE)


def _pin_at(state: State, control: Any) -> State:
    entries = shown.entries(state, state.answer) if state.answer else ()
    return update.pin(state, entries[int(control.dataset.arg)].word.text)


def _switch(state: State, control: Any) -> State:
    at, which = map(int, control.dataset.arg.split())
    match = list(state.answer.repeats[at].matches)[which] if state.answer else None
    return update.switch(state, match) if isinstance(match, Match) else state


def _put(state: State, control: Any) -> State:
    row, col, letter = control.dataset.arg.split()
    return edits.put(state, (int(row), int(col)), letter)


def _take(state: State, control: Any) -> State:
    line, role = control.dataset.arg.split()
    return update.give_role(state, int(line), role)


def _next_doubt(state: State, _: Any) -> State:
    cells = sorted(state.scan.doubtful) if state.scan else []
    later = [cell for cell in cells if cell > (state.look.cell or (-1, -1))]
    return update.look(state, cell=next(iter(later or cells), None))


def _edit_list(session: Session, _: Any) -> None:
    state = session.state
    words = state.answer.solution.puzzle.words if state.answer else ()
    typed = "".join(f"{word}\n" for word in words) if state.look.typed_list is None else None
    session.apply(update.look, typed_list=typed)
    browser.focus("edit-list" if typed is None else "words")


def _clear(session: Session, _: Any) -> None:
    session.apply(update.begin, "")
    browser.focus("puzzle")


def _go_to_line(session: Session, _: Any) -> None:
    if (error := session.state.error) and error.line is not None:
        session.show(session.state._replace(unheld=True))
        lines = session.state.document.puzzle.splitlines(keepends=True)
        before, line = "".join(lines[: error.line]), "".join(lines[error.line :][:1]).rstrip()
        start, length = (
            len(text.encode("utf-16-le")) // 2 for text in (before, line)
        )  # as JavaScript counts
        element("puzzle").setSelectionRange(start, start)
        element("puzzle").focus()
        element("puzzle").setSelectionRange(start, start + length)


async def _delete(session: Session, control: Any) -> None:
    change = keeping.drafts.delete if control.dataset.do == "delete" else keeping.drafts.undelete
    await change(control.dataset.arg)
    await keeping.list_drafts(session)


async def _encoding(session: Session, control: Any) -> None:
    if opened := session.state.opened:
        await opening.text(session, opened.name, opened.data, control.value)


def _load_dictionary(session: Session, control: Any) -> Coroutine[Any, Any, None] | None:
    file, control.value = control.files.item(0), ""
    return opening.dictionary(session, file) if file else None


async def _with_dictionary(session: Session, _: Any) -> None:
    await work.dictionary(session)


def _language(session: Session, control: Any) -> Coroutine[Any, Any, None]:
    session.apply(update.use_language, control.value)
    return _with_dictionary(session, control)


def _tools(session: Session, control: Any) -> Coroutine[Any, Any, None]:
    element("tools").showModal()
    return _with_dictionary(session, control)


async def _check(session: Session, _: Any) -> None:
    state = session.state
    if state.solved and state.phase == "solved":
        outputs, printed = state.solved.outputs, state.tools.printed
        listed = any(puzzle.words for puzzle in state.solved.reading.puzzles)
        found = await browser.run(
            faults(outputs, printed, None if listed else await work.dictionary(session))
        )
        if (session.state.run, session.state.tools.printed) == (state.run, printed):
            session.apply(update.tools, faults=found)


def _output(session: Session) -> str:
    return "".join(session.state.solved.outputs) if session.state.solved else ""


def _copy(session: Session, text: str, name: str) -> Coroutine[Any, Any, None]:
    copying = host.copy(text)  # Safari wants this begun inside the click

    async def report() -> None:
        session.say(
            f"{name} is copied."
            if await copying
            else f"{name} could not be copied. Select it and copy it yourself."
        )

    return report()


def _copy_link(session: Session, _: Any) -> Coroutine[Any, Any, None] | None:
    if fragment := keeping.fragment(session.state):
        return _copy(
            session, f"{browser.window.location.href.partition('#')[0]}#{fragment}", "The link"
        )
    extra = ", with your dictionary," if session.state.document.dictionary else ""
    session.say(f"This puzzle{extra} is too large for a link. Share it as a file.")
    return None


async def _save_picture(session: Session, _: Any) -> None:
    if answer := session.state.answer:
        svg, under, note = paper.saved(session.state, answer)
        browser.download(await browser.png(svg, under), "word-search.png")
        session.say(f"The picture is saved. {note}")


CLICKS: dict[str, Action] = {
    "turn": lambda session, _: opening.again(session, turns=1),
    "use-language": _pure(lambda state, control: update.use_language(state, control.dataset.arg)),
    "use-paths": _pure(lambda state, control: update.use_paths(state, control.dataset.arg)),
    "respell": _pure(lambda state, c: edits.respell(state, *c.dataset.arg.split(" ", 1)[::-1])),
    "mend": _pure(lambda state, control: edits.mend(state, int(control.dataset.arg))),
    "mark": lambda session, _: backdrop.start_marking(session),
    "cancel": _pure(lambda state, _: update.cancel(state)),
    "undo": _pure(lambda state, _: update.undo(state)),
    "redo": _pure(lambda state, _: update.redo(state)),
    "clear": _clear,
    "unhold": _pure(lambda state, _: state._replace(unheld=True)),
    "dismiss": _pure(lambda state, _: state._replace(refusal="", unread=b"")),
    "go-to-line": _go_to_line,
    "automatic": _pure(lambda state, _: update.choose(state, Choices())),
    "take": _pure(_take),
    "open-draft": lambda session, control: opening.draft(session, control.dataset.arg),
    "delete": _delete,
    "undelete": _delete,
    "step": _pure(lambda state, c: update.go_to(state, state.look.grid + int(c.dataset.arg))),
    "zoom": _pure(
        lambda s, c: update.look(s, zoom=max(0, min(s.look.zoom + int(c.dataset.arg), 5)))
    ),
    "clean": _pure(lambda state, control: update.look(state, clean=control.id == "on-grid")),
    "source": _pure(lambda state, c: update.look(state, others=c.id == "others", limit=PAGE)),
    "more": _pure(lambda state, _: update.look(state, limit=state.look.limit + PAGE)),
    "pin": _pure(lambda state, control: update.pin(state, control.dataset.arg)),
    "pin-at": _pure(_pin_at),
    "unchoose": _pure(lambda state, _: update.look(state, cell=None)),
    "next-doubt": _pure(_next_doubt),
    "put": _pure(_put),
    "edit-list": _edit_list,
    "own-list": _pure(
        lambda s, _: update.edit(s, s.document._replace(words=""), "dropping the list")
    ),
    "tools": _tools,
    "strings": _with_dictionary,
    "builtin-dictionary": lambda session, _: _language(session, element("language")),
    "check": _check,
    "copy-output": lambda session, _: _copy(session, _output(session), "The text output"),
    "download-output": lambda s, _: browser.download(
        browser.blob(_output(s), "text/plain"), "answer.txt"
    ),
    "copy-link": _copy_link,
    "save-picture": _save_picture,
    "print": lambda *_: browser.window.print(),
}
CHANGES: dict[str, Action] = {
    "hints": _pure(lambda state, control: update.set_hints(state, control.checked)),
    "role": _pure(lambda s, c: update.give_role(s, int(c.dataset.arg), c.value) if c.value else s),
    "width": _pure(
        lambda s, c: update.choose(s, s.document.choices._replace(width=_number(c) or None))
    ),
    "encoding": _encoding,
    "language": _language,
    "paths": _pure(lambda state, control: update.use_paths(state, control.value)),
    "grid-number": _pure(lambda state, control: update.go_to(state, _number(control) - 1)),
    "switch": _pure(_switch),
    "found-only": _pure(lambda state, control: state._replace(found_only=control.checked)),
    "key-page": _pure(lambda state, control: update.tools(state, key_page=control.checked)),
    "load-dictionary": _load_dictionary,
}
INPUTS: dict[str, Action] = {
    "filter": _pure(_filter),
    "words": _pure(lambda state, control: edits.type_list(state, control.value)),
    "printed": _pure(lambda state, c: update.tools(state, printed=c.value, faults=None)),
    "look-up": _pure(lambda state, control: update.tools(state, look_up=control.value)),
}
