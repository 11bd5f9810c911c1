"""Keep the draft and the address in step with the document."""

from ..puzzle.link import Link, to_fragment
from . import browser
from .browser import host
from .drafts import Drafts
from .session import Session
from .state import State

drafts = Drafts()


def watch(session: Session, before: State, state: State) -> None:
    if state.mine is not before.mine:
        host.dictionary.set(state.mine[1])
    if state.now is not before.now:
        session.start("", _save(session, state))
    if _in_link(state) != _in_link(before):
        if state.phase == "solved":
            host.setFragment(fragment(state) or "")
        elif state.now is not state.linked:
            host.setFragment("")


def _in_link(state: State) -> object:
    return state.now, state.phase, state.look.grid, state.hints


def fragment(state: State) -> str | None:
    document = state.document
    if not state.solved or all(puzzle.words for puzzle in state.solved.reading.puzzles):
        document = document._replace(dictionary="", dictionary_name="")
    return to_fragment(Link(document, state.look.grid, state.hints))


def restore(session: Session, state: State, key: str, linked: bool = False) -> None:
    """Show a state that needs no saving, having come from a link or from the draft at `key`."""
    if key:
        drafts.keys[state.now.puzzle] = key
        own = state.document.dictionary, state.document.dictionary_name
        state = state._replace(mine=own) if own[0] and own[1] == host.dictionary.get() else state
    session.show(state._replace(restored=state.now, linked=state.now if linked else None))


async def _save(session: Session, state: State) -> None:
    """Save what the user has changed. A link or an example is no draft until then."""
    empty = not (state.document.puzzle.strip() or state.document.source)
    edited = any(v.change for v in (state.now, *state.future[:1]) if v.puzzle == state.now.puzzle)
    host.tab.set(drafts.keys.get(state.now.puzzle) or "none")
    try:
        if edited and not empty and state.now is not state.restored:
            await drafts.save(state)
            host.saved()
    except browser.JsException:
        return session.show(session.state._replace(saving=False))
    return await list_drafts(session)


async def list_drafts(session: Session, tidy: bool = False) -> None:
    try:
        listed, saving = await drafts.listed(session.state), True
        if tidy:
            await drafts.tidy()
    except browser.JsException:
        listed, saving = [], False
    if (listed, saving) != (session.state.drafts, session.state.saving):
        session.show(session.state._replace(drafts=listed, saving=saving))
