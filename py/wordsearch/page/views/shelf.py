"""Earlier puzzles, and whether drafts are being saved."""

from functools import lru_cache

from ...rendering.markup import Html, join, tag
from ..state import Row, State
from .shown import Properties


def shelf(state: State) -> Properties:
    rows = _rows(state.shelf.rows, state.draft.key)
    return {
        "drafts": {"hidden": not rows},
        "draft-list": {"innerHTML": rows},
        "unsaved": {"hidden": not state.shelf.trouble},
        "unsaved-text": {"textContent": state.shelf.trouble},
    }


@lru_cache(1)
def _rows(rows: tuple[Row, ...], in_view: str) -> Html:
    return join(_row(at, row) for at, row in enumerate(r for r in rows if r.key != in_view))


def _row(at: int, row: Row) -> Html:
    """A deleted draft keeps its place, so that a second click deletes nothing."""
    title = row.title or "(blank)"
    if row.is_deleted:
        again = tag(
            "button",
            "Undo",
            id=f"delete-{at}",
            cls="link",
            data_do="undelete",
            data_arg=row.key,
            aria_label=f"Undo deleting {title}",
        )
        return tag("li", again, tag("s", title), cls="deleted")
    return tag(
        "li",
        tag(
            "button",
            tag("bdi", title),
            tag("small", row.when),
            cls="draft",
            data_do="open-draft",
            data_arg=row.key,
        ),
        tag(
            "button",
            "Delete",
            id=f"delete-{at}",
            cls="link",
            data_do="delete",
            data_arg=row.key,
            aria_label=f"Delete {title}",
        ),
    )
