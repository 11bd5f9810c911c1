"""The Share menu."""

from ...sources.files import kind_of
from ...translation import tr, trn
from ..moves.errands import is_alone, is_several
from ..state import State
from .shown import Properties


def share(state: State) -> Properties:
    source, is_stopped = state.source, not state.document.is_whole and not state.reads_on
    count = trn("All {n} puzzle", "All {n} puzzles", state.total)
    # Translators: answer keys.
    keys = tr("Print all the keys")
    if state.reads_on:
        count = tr("All the puzzles")
    elif is_stopped:
        # Translators: puzzles.
        count = trn("The {n} read so far", "The {n} read so far", state.total)
        # Translators: answer keys.
        keys = tr("Print the keys so far")
    drawn: Properties = {
        "save-pdf": {"hidden": kind_of(source.data) != "PDF"},
        "pdf-name": {"textContent": source.name if state.document.sources[1:] else ""},
        "scope": {"hidden": not is_several(state)},
        "scope-count": {"textContent": count},
        "scope-all": {"checked": not is_alone(state)},
        "scope-one": {"checked": is_alone(state)},
        "print-keys": {"textContent": keys},
    }
    if state.tools.errand:
        drawn["busy"] = {"hidden": False}
    return drawn
