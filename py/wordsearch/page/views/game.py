"""The ways to play a board, and the words that fill a grid."""

from ...answer.solution import Filled
from ...puzzle.grid import TURNING
from ...rendering.tags import Html, join, tag
from ...translation import tr
from ..answer import Answer, Entry
from ..state import WHOLE, State
from . import shown
from .shown import Properties


def game(state: State, answer: Answer) -> Properties:
    document, is_cover = state.document, isinstance(answer.solution, Filled)
    way = "cover" if document.cover else "bend"
    struck = [word for word, is_kept in answer.item.verdicts.items() if not is_kept]
    restorers = (
        tag(
            "button",
            tag("s", word),
            cls="link",
            data_do="unjudge",
            data_arg=word,
            title=tr("Restore"),
        )
        for word in struck
    )
    return {
        "games": {"hidden": not is_played(state, answer)},
        "game-bend": {"ariaPressed": str(way == "bend").lower()},
        "game-cover": {"ariaPressed": str(way == "cover").lower()},
        "knowing": {"hidden": not is_cover},
        "known": {"value": state.look.typed_word},
        "struck": {
            "innerHTML": join([tr("Struck:"), " ", *restorers] if struck and is_cover else ())
        },
    }


def is_played(state: State, answer: Answer) -> bool:
    return not answer.listed and (state.document.cover or state.document.paths in TURNING)


def verdicts(state: State, answer: Answer, at: int, entry: Entry) -> list[Html]:
    """The buttons that keep or strike one of the words that fill the grid."""
    if not isinstance(answer.solution, Filled) or shown.level(state, entry) != WHOLE:
        return []
    text, is_kept = entry.word.text, entry.is_known
    buttons: dict[str, tuple[str, str, str, str | bool]] = {
        "keep": (
            "✓",
            tr("Keep {word}", word=text),
            "unjudge" if is_kept else "keep",
            str(is_kept).lower(),
        ),
        "strike": ("✕", tr("Strike {word}", word=text), "strike", False),
    }
    return [
        tag(
            "button",
            sign,
            id=f"{name}-{at}",
            cls=f"icon {name}",
            aria_label=label,
            title=label,
            aria_pressed=pressed,
            data_do=do,
            data_arg=text,
        )
        for name, (sign, label, do, pressed) in buttons.items()
    ]
