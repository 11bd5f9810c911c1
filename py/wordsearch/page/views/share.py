"""The Share menu."""

from ...sources.files import kind_of
from ..moves.errands import is_alone, is_several
from ..state import State
from .shown import Properties


def share(state: State) -> Properties:
    source, is_stopped = state.source, not state.document.is_whole and not state.reads_on
    count = "All the puzzles" if state.reads_on else f"All {state.total:,} puzzles"
    keys = "Print all the keys"
    if is_stopped:
        count, keys = f"The {state.total:,} read so far", "Print the keys so far"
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
