"""What is worth saying under the words: misprints, doubts about a picture, and the leftovers."""

from collections.abc import Iterator
from itertools import islice

from ...answer.near_misses import NearMiss
from ...answer.solution import Word
from ...language.word_lists import english
from ...proof.flaws import misprint
from ...puzzle.grid import ANY_DIRECTION
from ...rendering.phrases import HEADINGS, almost, joined, plural, route
from ...rendering.tags import Html, join, tag
from ...rendering.text import cut_short, disagreements
from ..answer import Advice, Answer
from ..state import WHOLE, State
from . import game, shown
from .message import hidden_message as hidden_message
from .shown import Properties

MOST_LEFTOVER = 2000
_MOST_UNREAD = 4  # pages that are each named


def notes(state: State, answer: Answer) -> Properties:
    has_chosen = shown.chosen(state, answer) and not game.is_played(state, answer)
    wanted = not state.hints and (answer.listed or has_chosen)
    letters = shown.leftover(state, answer) if wanted else ""
    spaced = "" if answer.solution.is_themed else hidden_message(state, letters)
    rest = f"… and {len(letters) - MOST_LEFTOVER:,} more" * (len(letters) > MOST_LEFTOVER)
    return {
        "warnings": {"innerHTML": join(note(text) for text in _warnings(state, answer))},
        "notes": {"innerHTML": join(_notes(state, answer))},
        "message": {"hidden": not spaced},
        "message-text": {"textContent": spaced},
        "leftovers": {"hidden": not wanted},
        "leftover-count": {"textContent": plural(len(letters), "leftover letter")},
        "leftover": {"textContent": letters[:MOST_LEFTOVER] + rest},
        "repeats": {"innerHTML": join(_repeats(state, answer) if wanted else ())},
    }


def note(*parts: str, cls: str = "") -> Html:
    text, *buttons = parts
    return tag("li", tag("span", text), *buttons, cls=cls)


def _warnings(state: State, answer: Answer) -> Iterator[str]:
    yield from answer.warnings
    if not state.is_a_book and (unread := [one.said for one in state.document.unread]):
        yield " ".join(unread[:_MOST_UNREAD])
        if rest := unread[_MOST_UNREAD:]:
            yield f"{plural(len(rest), 'more page')} could not be read."


def _notes(state: State, answer: Answer) -> Iterator[Html]:
    advice, document = state.solved.advice if state.solved else Advice(), state.document
    if not document.is_whole and not state.reads_on:
        yield note(
            f"Only {document.progress} have been read.",
            tag("button", "Read the rest", data_do="read-on") if document.can_read_on else "",
            cls="warn",
        )
    if (source := state.source).encoding:
        said = "If its letters look wrong, open it by itself and choose another encoding."
        yield note(f"{source.name} was read as {source.encoding}. {said}", cls="warn")
    if state.scan and (count := len(state.scan.doubtful)):
        yield note(
            f"{plural(count, 'letter')} may be misread.",
            tag("button", "Check", data_do="next-doubt"),
            cls="warn",
        )
    if document.paths != "straight" and not game.is_played(state, answer):
        yield note(
            f"Words may {document.paths}.",
            tag("button", "Straight only", data_do="use-paths", data_arg="straight"),
        )
    if document.directions != ANY_DIRECTION:
        ways = joined([HEADINGS[one] for one in sorted(document.directions)])
        yield note(
            f"Only words that run {ways} count.",
            tag("button", "Any direction", data_do="any-direction"),
        )
    yield from (note(text, cls="warn") for text in cut_short(answer.solution))
    for text in () if state.hints else disagreements(answer.solution):
        yield note(text, cls="warn")
    seen = (e.word for e in answer.marked if shown.level(state, e) == WHOLE and not advice.paths)
    for word, miss in islice(((one, miss) for one in seen for miss in one.near_misses), 12):
        yield _near_miss(state, answer, word, miss)


def _near_miss(state: State, answer: Answer, word: Word, miss: NearMiss) -> Html:
    text, buttons = f"Near miss: {almost(word.text, miss)}.", []
    blamed = state.has_words and miss.blames_list(word.text, state.dictionary or english())
    if blamed or not miss.is_one_letter:
        text += " The list is the likelier misprint." * blamed
        spelled = miss.spelled.upper() if word.text.isupper() else miss.spelled.lower()
        spelled = spelled.capitalize() if word.text.istitle() else spelled
        buttons.append(
            tag(
                "button",
                f"List {spelled} instead",
                data_do="respell",
                data_arg=f"{spelled} {word.text}",
            )
        )
    if miss.is_one_letter:
        lost = [] if state.hints else answer.solution.needing(miss.cell)
        text += f" Changing it breaks {', '.join(lost[:3])}." * bool(lost)
        buttons.append(
            tag(
                "button",
                f"Change {miss.has} to {miss.needs}",
                data_do="put",
                data_arg=f"{miss.cell[0]} {miss.cell[1]} {miss.needs}",
            )
        )
    elif miss is word.near_misses[0] and not state.hints:
        label = "Swap them back" if miss.has and miss.needs else "Correct the grid"
        buttons.append(tag("button", label, data_do="mend", data_arg=f"grid {misprint(word).said}"))
    return note(text, *buttons, cls="miss")


def _repeats(state: State, answer: Answer) -> Iterator[Html]:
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
        times = f"{word.text} occurs {len(word.matches):,} times. Count it at:"
        yield tag("fieldset", tag("legend", times), *switches)
