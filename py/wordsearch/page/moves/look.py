"""Ways of looking at an answer, which leave the document as it is."""

from collections.abc import Mapping
from typing import Any

from ...puzzle.draft import Pins
from ...puzzle.grid import TURNING, Cell
from ...puzzle.item import Item
from ..state import FIRST_LETTER, WHOLE, Look, State

_MOST_ZOOM = 5


def look(state: State, /, **changes: Any) -> State:
    return state._replace(look=state.look._replace(**changes))


def visit(state: State, /, **changes: Any) -> State:
    return state._replace(visit=state.visit._replace(**changes))


def tools(state: State, /, **changes: Any) -> State:
    return state._replace(tools=state.tools._replace(**changes))


def passing(state: State, /, **changes: Any) -> State:
    return state._replace(passing=state.passing._replace(**changes))


def say(state: State, remark: str) -> State:
    return passing(state, remark=remark)


def go_to(state: State, grid: int) -> State:
    last = len(state.solved.items) - 1 if state.solved else 0
    return say(state, "")._replace(look=Look(max(0, min(grid, last)), clean=state.look.clean))


def show_flaws(state: State, number: int) -> State:
    return visit(go_to(state, number), checks=True)


def next_flawed(state: State) -> State:
    flawed = sorted(state.proof.report.flawed) if state.proof.report else []
    later = [number for number in flawed if number > state.look.grid]
    return show_flaws(state, (later or flawed)[0]) if flawed else state


def zoom(state: State, steps: int) -> State:
    return look(state, zoom=max(0, min(state.look.zoom + steps, _MOST_ZOOM)))


def choose(state: State, cell: Cell | None) -> State:
    return look(state, cell=cell, checks_letters=False)


def pin(state: State, word: str) -> State:
    """Choose a word, or let it go. With hints only, its first letter comes first."""
    if not state.solved or state.solved.is_left:
        return state
    levels = dict(state.pins)
    level = levels.pop(word, 0 if state.hints else FIRST_LETTER) + 1
    adds_up = state.hints or not (state.solved.answer.listed or state.document.paths in TURNING)
    if not adds_up:  # hints do, and so do the words that are chosen for their leftovers
        levels.clear()
    if level <= WHOLE:
        levels[word] = level
    return with_pins(state, levels)


def with_pins(state: State, levels: Mapping[str, int]) -> State:
    if not state.solved or state.solved.is_left:
        return state
    item = state.solved.answer.item
    bare = Item(item.id, item.original)
    pins = state.draft.pins.get(item.id, Pins(bare))._replace(item=bare)
    pins = pins._replace(hinted=levels) if state.hints else pins._replace(chosen=levels)
    state = state._replace(draft=state.draft._replace(pins={**state.draft.pins, item.id: pins}))
    return passing(look(choose(state, None), route=0), preview="")


def set_hints(state: State, hints: bool) -> State:
    draft = state.draft._replace(hints=False) if state.draft.hints else state.draft
    return look(state, others=False)._replace(wants_hints=hints, draft=draft)


def use_tools(state: State) -> State:
    return tools(state, uses=state.tools.uses + 1, complaint="")
