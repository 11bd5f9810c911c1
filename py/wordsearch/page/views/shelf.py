"""Earlier puzzles."""

from ...rendering.tags import Html, join, tag
from ...stored.record import shown_title
from ...translation import spoken_cache, tr
from ..state import Row, State
from .shown import Properties


def shelf(state: State) -> Properties:
    rows = _rows(state.shelf.rows, state.draft.key)
    return {
        "drafts": {"hidden": not rows},
        "draft-list": {"innerHTML": rows},
    }


@spoken_cache(1)
def _rows(rows: tuple[Row, ...], in_view: str) -> Html:
    return join(_row(at, row) for at, row in enumerate(r for r in rows if r.key != in_view))


def _row(at: int, row: Row) -> Html:
    """A deleted draft keeps its place, so that a second click deletes nothing."""
    title = shown_title(row.title)

    def button(text: str, action: str, label: str) -> Html:
        named = {"id": f"delete-{at}", "aria_label": label}
        return tag("button", text, cls="link", data_do=action, data_arg=row.key, **named)

    if row.is_deleted:
        undo = button(tr("Undo"), "undelete", tr("Undo deleting {title}", title=title))
        return tag("li", undo, tag("s", title), cls="deleted")
    name = tag("bdi", title), tag("small", row.when)
    opener = tag("button", *name, cls="draft", data_do="open-draft", data_arg=row.key)
    return tag("li", opener, button(tr("Delete"), "delete", tr("Delete {title}", title=title)))
