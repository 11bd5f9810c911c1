"""What is worth saying under the words: misprints, doubts about a picture, and the leftovers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ...answer.message import message
from ...rendering.markup import Html, join, tag
from ...rendering.wording import almost, plural, route
from ..answer import Answer
from ..state import WHOLE, State
from . import shown
from .shown import Properties

MOST_LEFTOVER = 2000
_message = lru_cache(4)(message)


def notes(state: State, answer: Answer) -> Properties:
    wanted = not state.hints and (answer.listed or shown.chosen(state, answer))
    letters = shown.leftover(state, answer) if wanted else ""
    spaced = hidden_message(state, letters)
    rest = f"… and {len(letters) - MOST_LEFTOVER:,} more" * (len(letters) > MOST_LEFTOVER)
    return {
        "notes": {"innerHTML": join(_notes(state, answer))},
        "message": {"hidden": not spaced},
        "message-text": {"textContent": spaced},
        "leftovers": {"hidden": not wanted},
        "leftover-count": {"textContent": plural(len(letters), "leftover letter")},
        "leftover": {"textContent": letters[:MOST_LEFTOVER] + rest},
        "repeats": {"innerHTML": join(_repeats(state, answer) if wanted else ())},
    }


def hidden_message(state: State, letters: str) -> str:
    """It takes the English words, which come after the first answer."""
    return (state.has_words and not state.document.language and _message(letters)) or ""


def note(*parts: str, cls: str = "") -> Html:
    text, *buttons = parts
    return tag("li", tag("span", text), *buttons, cls=cls)


def _notes(state: State, answer: Answer) -> Iterator[Html]:
    if state.scan and (count := len(state.scan.doubtful)):
        yield note(
            f"{plural(count, 'letter')} may be misread.",
            tag("button", "Check", data_do="next-doubt"),
        )
    seen = (e.word for e in answer.listed if shown.level(state, answer, e) == WHOLE)
    misses = ((one, miss) for one in seen for miss in one.near_misses)
    for word, miss in islice(misses, 12):
        lost = [] if state.hints else answer.solution.needing(miss.cell)
        warning = f" Changing it breaks {', '.join(lost[:3])}." * bool(lost)
        arg = f"{miss.cell[0]} {miss.cell[1]} {miss.needs}"
        change = tag("button", f"Change {miss.has} to {miss.needs}", data_do="put", data_arg=arg)
        yield note(f"Near miss: {almost(word.text, miss)}.{warning}", change, cls="miss")


def _repeats(state: State, answer: Answer) -> Iterator[Html]:
    """A switch for each occurrence that could change the leftovers."""
    off = shown.off(state, answer)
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
        times = f"{word.text} occurs {len(word.matches):,} times. Count it at:"
        yield tag("fieldset", tag("legend", times), *switches)
