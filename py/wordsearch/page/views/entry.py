"""The place to paste, how the text was read, and the drafts."""

from itertools import islice
from typing import get_args

from ...language.letters import has_letters
from ...puzzle import Role
from ...reading.grids import WidthNeededError
from ...reading.result import Reading
from ...rendering.markup import Html, join, tag
from ..state import Draft, State
from .shown import Properties

_MOST_LINES = 200
_PARTS = {"beside line": "Ignored beside the grid", "word list line": "Ignored in the word list"}
_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_TAKE = {"grid": "Make it a row", "words": "Add it", "ignored": "Leave it out"}


def entry(state: State) -> Properties:
    document, error = state.document, state.error
    reading = state.solved.reading if state.solved and not error else None
    needs_width = isinstance(error, WidthNeededError)
    phase = "solving" if state.phase == "opening" or state.unfinished else state.phase
    summary = f"Read as: {reading.summary}" if reading else "Choose how to read it"
    encoding = state.opened.encoding if state.opened else ""
    summary += f", {encoding} text" * bool(encoding) + ", with your choices" * any(document.choices)
    doubts = reading.doubts[:3] if reading else ()
    return {
        "root": {"data-state": "error" if error or state.refusal else phase},
        "app": {"data-layout": "answer" if state.answer else "start"},
        "puzzle": {"value": "" if state.is_held else document.puzzle},
        "held": {"hidden": not state.is_held},
        "held-size": {"textContent": f"{len(document.puzzle):,}"},
        "hints": {"checked": state.hints},
        "problem": {"hidden": not (error or state.refusal)},
        "error": {"textContent": state.refusal or str(error or "")},
        "go-to-line": {"hidden": bool(state.refusal) or not error or error.line is None},
        "dismiss": {"hidden": not state.refusal},
        "busy": {"hidden": phase != "solving"},
        "undo": {"disabled": not state.past, "title": f"Undo {state.now.change}".strip()},
        "redo": {"disabled": not state.future},
        "actions": {"hidden": not (document.puzzle or state.past or state.future)},
        "share": {"hidden": not state.answer},
        "reading": {
            "hidden": not (reading or (error and document.puzzle.strip())),
            "open": state.tools.lines or needs_width,
        },
        "summary": {"textContent": summary},
        "width": {"value": str(document.choices.width or "")},
        "automatic": {"hidden": not any(document.choices)},
        "encoding-choice": {"hidden": not state.opened},
        "encoding": {"value": encoding or "UTF-8"},
        "lines": {"innerHTML": _lines(state, reading) if state.tools.lines else Html()},
        "doubts": {
            "innerHTML": join(
                tag(
                    "li",
                    tag("span", f"{doubt}: ", tag("bdi", reading.lines[doubt.number].strip()[:40])),
                    tag(
                        "button",
                        _TAKE[doubt.role],
                        data_do="take",
                        data_arg=f"{doubt.number} {doubt.role}",
                    ),
                )
                for doubt in doubts
                if reading
            )
        },
        "drafts": {"hidden": not state.drafts},
        "draft-list": {
            "innerHTML": join(_draft(at, draft) for at, draft in enumerate(state.drafts))
        },
        "unsaved": {"hidden": state.saving},
        "stage": {"hidden": not state.answer, "inert": bool(error)},
        "side": {"hidden": not state.answer, "inert": bool(error)},
        "picture-help": {"hidden": not state.picture},
        "add-list": {"hidden": not state.answer or bool(state.unread)},
        "corners": {
            "points": " ".join(
                f"{p.real:.3f},{p.imag:.3f}" for p in (*state.look.corners[:1], *state.look.corners)
            )
        },
        "next-corner": {"textContent": _CORNERS[len(state.look.corners) % 4]},
    }


def _draft(at: int, draft: Draft) -> Html:
    """A deleted draft keeps its place, so that a second click deletes nothing."""
    title = draft.title or "(blank)"
    if draft.deleted:
        again = tag(
            "button",
            "Undo",
            id=f"delete-{at}",
            cls="link",
            data_do="undelete",
            data_arg=draft.key,
            aria_label=f"Undo deleting {title}",
        )
        return tag("li", again, tag("s", title), cls="deleted")
    return tag(
        "li",
        tag(
            "button",
            tag("bdi", title),
            tag("small", draft.when),
            cls="draft",
            data_do="open-draft",
            data_arg=draft.key,
        ),
        tag(
            "button",
            "Delete",
            id=f"delete-{at}",
            cls="link",
            data_do="delete",
            data_arg=draft.key,
            aria_label=f"Delete {title}",
        ),
    )


def _lines(state: State, reading: Reading | None) -> Html:
    """The first lines of the puzzle, and the first of those that were ignored."""
    texts = reading.lines if reading else state.document.puzzle[:100_000].splitlines()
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
        _line(n, tag("em", _PARTS[part]), text, True) for n, text, part in ignored if part != "line"
    )
    return join(items)


def _line(number: int, role: Html, text: str, ignored: bool) -> Html:
    return tag(
        "li", tag("span", str(number + 1)), role, tag("code", text[:200]), cls="ignored" * ignored
    )


def _choice(number: int, role: Role | None) -> Html:
    return tag(
        "select",
        "" if role else tag("option", "Automatic", value=""),
        *(tag("option", r.title(), value=r, selected=r == role) for r in get_args(Role)),
        id=f"role-{number}",
        aria_label=f"Read line {number + 1} as",
        data_do="role",
        data_arg=number,
    )
