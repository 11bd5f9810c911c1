"""The letters that no word uses, and the switches that change them."""

from collections.abc import Iterator
from itertools import islice

from ...rendering.phrases import route
from ...rendering.tags import Html, join, tag
from ...translation import trn
from ..answer import Answer
from ..state import State
from . import game, shown
from .shown import Properties

MOST_LEFTOVER = 2000


def are_shown(state: State, answer: Answer) -> bool:
    has_chosen = shown.chosen(state, answer) and not game.is_played(state, answer)
    return bool(answer.listed or has_chosen) and not state.hints


def leftovers(state: State, answer: Answer) -> Properties:
    wanted = are_shown(state, answer)
    letters = shown.leftover(state, answer) if wanted else ""
    text = letters[:MOST_LEFTOVER]
    if rest := letters[MOST_LEFTOVER:]:
        text += trn("… and {n} more", "… and {n} more", len(rest))
    return {
        "leftovers": {"hidden": not wanted},
        "leftover-count": {
            "textContent": trn("{n} leftover letter", "{n} leftover letters", len(letters))
        },
        "leftover": {"textContent": text},
        "repeats": {"innerHTML": join(_repeats(answer) if wanted else ())},
    }


def _repeats(answer: Answer) -> Iterator[Html]:
    """A switch for each occurrence that could change the leftovers."""
    off = answer.off
    for at, word in enumerate(answer.repeats[:20]):
        switches = (
            tag(
                "label",
                tag(
                    "input",
                    type="checkbox",
                    id=f"occurrence-{at}-{n}",
                    checked=match not in off,
                    data_do="switch",
                    data_arg=f"{at} {n}",
                ),
                route(match),
            )
            for n, match in enumerate(islice(word.matches, 20))
        )
        times = trn(
            "{word} occurs {n} time. Count it at:",
            "{word} occurs {n} times. Count it at:",
            len(word.matches),
            word=word.text,
        )
        yield tag("fieldset", tag("legend", times), *switches)
