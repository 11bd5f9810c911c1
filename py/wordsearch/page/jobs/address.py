"""The address follows the answer, and the page follows the address."""

from functools import partial

from ...limits import PuzzleError, TransientError
from ...puzzle.document import Document, Lexicon
from ...puzzle.draft import Draft, Version
from ...stored.fields import to_fields
from ...stored.link import Link, from_fragment, shared, to_fragment
from ...translation import tr
from ..moves import history, look, work
from ..session import Session
from ..state import State
from ..status import Address, Done, Opening
from ..update import Move
from .keeper import Keeper


def _without_own(document: Document) -> Document:
    return document._replace(lexicon=Lexicon(document.lexicon.language))


def fragment(state: State) -> str | None:
    """It holds the user's own dictionary only if the answer needs it."""
    document = state.document
    items = state.solved.items if state.solved and state.is_current else ()
    if items and not any(state.rules.needs_dictionary(one.puzzle) for one in items):
        document = _without_own(document)
    return to_fragment(Link(document, state.look.grid, state.hints))


def _named(state: State) -> tuple[object, ...] | None:
    """All that the address depends on, or None while it must be left as it is."""
    is_refused = state.refusal and isinstance(state.refusal.arrival, Address)
    if is_refused or isinstance(state.status, Opening):
        return None
    is_done = isinstance(state.status, Done)
    return state.draft.key, id(state.document), is_done, state.look.grid, state.hints


def watch(session: Session, before: State, state: State) -> None:
    named, draft = _named(state), state.draft
    if named and named != _named(before):
        # A link stays in the address while it is solved, since nothing else holds it.
        is_wanted = state.document.text and (isinstance(state.status, Done) or not draft.is_made)
        is_new = not (state.document.text or state.others or draft.past or draft.future)
        text = fragment(state) if is_wanted else None
        session.platform.set_address(text or "", "" if is_new else draft.key)


async def follow(keeper: Keeper, session: Session, address: Address) -> Move:
    """Show the draft that was at this address, or else its link, or else the newest draft."""
    link = await session.platform.run(from_fragment(address.fragment)) if address.fragment else None
    draft, key = None, address.key
    try:
        if address.is_first and not (key or link):
            key = next((row.key for row in await session.platform.store.rows()), "")
        draft = await keeper.draft(session, key) if key else None
    except PuzzleError as error:
        if not link and not isinstance(error, TransientError):  # the keeper reports those
            raise
    if link and not (draft and _holds(draft, link)):
        hints = link.hints and not session.state.wants_hints
        opening = partial(history.open_version, version=Version(link.document), hints=hints)
        return lambda state: look.look(opening(state), grid=link.grid)
    if draft:
        return partial(_shown, draft=draft, grid=link.grid if link else 0)
    return work.dismiss if address.is_first else history.new


def _holds(draft: Draft, link: Link) -> bool:
    own = shared(draft.now.document)
    return to_fields(link.document) in (to_fields(own), to_fields(_without_own(own)))


def _shown(state: State, draft: Draft, grid: int = 0) -> State:
    if draft.key == state.draft.key:
        return work.dismiss(state)
    return look.look(history.switch(state, draft), grid=grid)


async def earlier(keeper: Keeper, session: Session, key: str) -> Move:
    if not (draft := await keeper.draft(session, key)):
        raise PuzzleError(tr("That puzzle has been deleted, in another tab."))
    return partial(_shown, draft=draft)
