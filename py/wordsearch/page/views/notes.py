"""What is worth saying under the words: misprints, doubts about a picture, and the leftovers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ...answer.fitness import Fitness
from ...answer.message import message
from ...answer.near_misses import NearMiss
from ...answer.solution import Word
from ...language.word_lists import LANGUAGES, english
from ...rendering.phrases import almost, plural, route
from ...rendering.tags import Html, join, tag
from ...rendering.text import cut_short
from ..answer import Advice, Answer
from ..state import WHOLE, State
from . import shown
from .shown import Properties

MOST_LEFTOVER = 2000
_MOST_UNREAD = 4  # pages that are each named
_message = lru_cache(4)(message)


def notes(state: State, answer: Answer) -> Properties:
    wanted = not state.hints and (answer.listed or shown.chosen(state, answer))
    letters = shown.leftover(state, answer) if wanted else ""
    is_judged = not (state.hints or answer.warnings)  # a grid that may not be whole is not
    fit = state.solved.advice.fitness if state.solved and is_judged else None
    spaced = hidden_message(state, letters)
    rest = f"… and {len(letters) - MOST_LEFTOVER:,} more" * (len(letters) > MOST_LEFTOVER)
    return {
        "warnings": {"innerHTML": join(note(text) for text in _warnings(state, answer))},
        "notes": {"innerHTML": join(_notes(state, answer))},
        "fitness": {"hidden": not fit},
        "fitness-line": {
            "textContent": str(fit or ""),
            "className": "bad" * bool(fit and any(fit)),
        },
        "flaws": {"innerHTML": join(_flaws(fit)) if fit else Html()},
        "message": {"hidden": not spaced},
        "message-text": {"textContent": spaced},
        "leftovers": {"hidden": not wanted},
        "leftover-count": {"textContent": plural(len(letters), "leftover letter")},
        "leftover": {"textContent": letters[:MOST_LEFTOVER] + rest},
        "repeats": {"innerHTML": join(_repeats(state, answer) if wanted else ())},
    }


def hidden_message(state: State, letters: str) -> str:
    """It takes the English words, which come after the first answer."""
    return (state.has_words and not state.document.lexicon.language and _message(letters)) or ""


def note(*parts: str, cls: str = "") -> Html:
    text, *buttons = parts
    return tag("li", tag("span", text), *buttons, cls=cls)


def _warnings(state: State, answer: Answer) -> Iterator[str]:
    yield from answer.warnings
    if unread := state.document.source.unread:
        yield " ".join(unread[:_MOST_UNREAD])
        if rest := unread[_MOST_UNREAD:]:
            yield f"{plural(len(rest), 'more page')} could not be read."


def _notes(state: State, answer: Answer) -> Iterator[Html]:
    advice, document = state.solved.advice if state.solved else Advice(), state.document
    if not (source := document.source).is_whole and not state.reads_on:
        yield note(
            f"Only {source.pages_read} of this PDF’s {source.pages} pages have been read.",
            tag("button", "Read the rest", data_do="read-on") if source.data else "",
            cls="warn",
        )
    if state.scan and (count := len(state.scan.doubtful)):
        yield note(
            f"{plural(count, 'letter')} may be misread.",
            tag("button", "Check", data_do="next-doubt"),
            cls="warn",
        )
    if advice.language and not answer.listed and not document.lexicon.text:
        name = LANGUAGES[advice.language]
        yield note(
            f"This grid looks {name}.",
            tag("button", f"Use {name}", data_do="use-language", data_arg=advice.language),
        )
    if advice.paths:
        yield note(
            f"{advice.paths}.",
            tag("button", "Count them", data_do="use-paths", data_arg=advice.paths.paths),
        )
    if document.paths != "straight":
        yield note(
            f"Words may {document.paths}.",
            tag("button", "Straight only", data_do="use-paths", data_arg="straight"),
        )
    yield from (note(text, cls="warn") for text in cut_short(answer.solution))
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
    return note(text, *buttons, cls="miss")


def _flaws(fit: Fitness) -> Iterator[Html]:
    """They are folded away, since a rude word is not put forward unasked."""
    for at, (word, match, is_rude) in enumerate(fit.flaws[:20]):
        text = f"The filler spells “{word}”" if is_rude else f"{word} is there again"
        yield note(
            f"{text}: {route(match)}.",
            tag("button", "Change a letter", id=f"mend-{at}", data_do="mend", data_arg=at),
        )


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
