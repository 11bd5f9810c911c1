"""What the storage has said."""

from ...puzzle.document import Lexicon
from ...puzzle.draft import Draft
from ...translation import tr
from ..state import Shelf, State
from .history import keyed
from .look import say


def listed(state: State, shelf: Shelf) -> State:
    if shelf.trouble and not state.shelf.trouble:  # on a phone, its bar is out of sight
        state = say(state, tr("Your work is not being saved."))
    return state if shelf == state.shelf else state._replace(shelf=shelf)


def remembered(state: State, mine: Lexicon) -> State:
    """The user's own dictionary, from their last visit."""
    blank = state.draft.amended(lambda document: document._replace(lexicon=mine))
    return state._replace(mine=mine, draft=blank)


def undeleted(state: State, draft: Draft) -> State:
    """It is saved again like any other draft, and so never over another tab's."""
    if draft.is_borrowed:
        state, draft = keyed(state, draft)
    return state._replace(others={draft.key: draft, **state.others})
