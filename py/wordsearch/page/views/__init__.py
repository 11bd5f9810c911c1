"""The page as a function of its state: for each element's id, the properties that it should have.

A control in the markup names its action in `data-do`, and what it acts on in `data-arg`.
"""

from ..state import State
from . import board, check, entry, game, notes, photo, shelf, tools, words
from .shown import Properties

__all__ = ["Properties", "page", "passing"]


def page(state: State) -> Properties:
    drawn = entry.entry(state) | shelf.shelf(state) | tools.tools(state)
    drawn |= photo.refused(state)
    drawn["directions"] = check.directions("tools", state.document.directions)
    if answer := state.answer:
        drawn |= board.stage(state, answer) | words.side(state, answer) | notes.notes(state, answer)
        drawn |= check.check(state, answer) | game.game(state, answer)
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
        drawn |= board.highlights(state, answer) | game.route_bar(state, answer)
    return drawn
