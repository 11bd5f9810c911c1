"""The page as a function of its state: for each element's id, the properties that it should have.

A control in the markup names its action in `data-do`, and what it acts on in `data-arg`.
"""

from collections.abc import Iterable

from ...puzzle.draft import Draft, Version
from ...translation import spoken_cache
from ..answer import Advice, Answer
from ..state import Passing, Shelf, State, Tools, Visit
from ..status import Idle
from . import board, check, dock, entry, game, leftovers, notes, photo, shelf, tools, words
from .shown import Properties

__all__ = ["Properties", "merged", "page", "passing"]

_OF_THE_PAGE = entry.entry, shelf.shelf, tools.tools, notes.notes, photo.refused
_OF_AN_ANSWER = dock.cell, check.check, game.game
_COSTLY = board.stage, words.side, leftovers.leftovers
"""They are given only what `_steady` leaves of the state, and run only when that has changed."""


def page(state: State) -> Properties:
    parts = [view(state) for view in _OF_THE_PAGE]
    if answer := state.answer:
        parts.append(_drawing(answer).of(_steady(state)))
        parts += (view(state, answer) for view in _OF_AN_ANSWER)
    return merged([*parts, {"directions": check.directions("tools", state.document.directions)}])


def merged(parts: Iterable[Properties]) -> Properties:
    drawn: Properties = {}
    for part in parts:
        drawn |= part | {name: drawn[name] | part[name] for name in drawn.keys() & part.keys()}
    return drawn


def _steady(state: State) -> State:
    """Without what comes and goes round an answer: the text, its history, saving and advice."""
    draft, solved = state.draft, state.solved
    rules = Version(state.document._replace(text="", items=(), sources=(), is_printed=False))
    return state._replace(
        made=0,
        draft=Draft(now=rules, pins=draft.pins, hints=draft.hints),
        others={},
        back=(),
        forward=(),
        status=Idle(),
        solved=solved and solved._replace(outputs=(), advice=Advice(), is_left=False),
        refusal=None,
        unused=(),
        visit=Visit(checks=state.visit.checks),
        dictionary=None,
        shelf=Shelf(),
        tools=Tools(found_only=state.tools.found_only),
        passing=Passing(),
    )


class _Drawing:
    """The costly views of an answer, as they were for the last state."""

    def __init__(self, answer: Answer) -> None:
        self._answer = answer
        self._last: tuple[object, Properties] = None, {}

    def of(self, state: State) -> Properties:
        given = state, list(state.pins)  # their order counts too
        if given != self._last[0]:
            self._last = given, merged(view(state, self._answer) for view in _COSTLY)
        return self._last[1]


_drawing = spoken_cache(1)(_Drawing)


def passing(state: State) -> Properties:
    """The few parts that depend on `state.passing`."""
    progress, doing, _, remark, *_ = state.passing
    drawn: Properties = {
        "progress": {"value": progress},
        "progress-text": {"textContent": doing},
        "remark": {"textContent": remark, "hidden": not remark},
        **photo.marking(state),
    }
    if answer := state.answer:
        drawn |= board.highlights(state, answer) | dock.word(state, answer)
    return drawn
