"""The page as a function of its state: for each element's id, the properties that it should have.

A control in the markup names its action in `data-do`, and what it acts on in `data-arg`.
"""

from ..state import State
from . import board, check, dock, entry, game, leftovers, notes, photo, shelf, tools, words
from .shown import Properties

__all__ = ["Properties", "page", "passing"]

_OF_THE_PAGE = entry.entry, shelf.shelf, tools.tools, notes.notes, photo.refused
_OF_AN_ANSWER = board.stage, dock.cell, words.side, leftovers.leftovers, check.check, game.game


def page(state: State) -> Properties:
    parts = [view(state) for view in _OF_THE_PAGE]
    if answer := state.answer:
        parts += (view(state, answer) for view in _OF_AN_ANSWER)
    drawn: Properties = {}
    for part in parts:
        drawn |= {name: drawn.get(name, {}) | wanted for name, wanted in part.items()}
    drawn["directions"] = check.directions("tools", state.document.directions)
    return drawn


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
