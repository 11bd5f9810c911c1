"""The one offer, the ways to play a board, the route in view, and the words that fill a grid."""

from ...answer.routes import routes
from ...answer.solution import Filled
from ...language.word_lists import LANGUAGES
from ...puzzle.grid import TURNING
from ...rendering.phrases import likeness, place
from ...rendering.tags import Html, join, tag
from ..answer import Advice, Answer, Entry
from ..state import FIRST_LETTER, WHOLE, State
from . import shown
from .shown import Properties


def game(state: State, answer: Answer) -> Properties:
    document, is_cover = state.document, isinstance(answer.solution, Filled)
    way = "cover" if document.cover else "bend"
    struck = [word for word, is_kept in answer.item.verdicts.items() if not is_kept]
    restorers = (
        tag("button", tag("s", word), cls="link", data_do="unjudge", data_arg=word, title="Restore")
        for word in struck
    )
    return {
        "offer": {"innerHTML": _offer(state, answer)},
        "games": {"hidden": not is_played(state, answer)},
        "game-bend": {"ariaPressed": str(way == "bend").lower()},
        "game-cover": {"ariaPressed": str(way == "cover").lower()},
        "knowing": {"hidden": not is_cover},
        "known": {"value": state.look.typed_word},
        "struck": {"innerHTML": join(["Struck: ", *restorers] if struck and is_cover else ())},
    }


def is_played(state: State, answer: Answer) -> bool:
    return not answer.listed and (state.document.cover or state.document.paths in TURNING)


def _offer(state: State, answer: Answer) -> Html:
    advice = state.solved.advice if state.solved and state.is_current else Advice()
    if advice.language and not answer.listed and not state.document.lexicon.text:
        name = LANGUAGES[advice.language]
        said, label, do = f"This grid looks {name}", f"Use {name}", "use-language"
        arg = advice.language
    elif advice.game:
        label = "Fill the grid" if advice.game.cover else "Find the words"
        said, do, arg = likeness(advice.game), "play", ""
    elif advice.paths:
        said, label, do, arg = str(advice.paths), "Count them", "use-paths", advice.paths.paths
    else:
        return Html()
    button = tag("button", label, id="take-offer", cls="primary", data_do=do, data_arg=arg)
    return join([tag("span", f"{said}."), button])


def route_bar(state: State, answer: Answer) -> Properties:
    """Which word is drawn, and which of its routes."""
    entry, said, count = shown.current(state, answer), "", 0
    if entry and (every := routes(entry.word)):
        count, number = len(every), shown.route_number(state, entry)
        count = 1 if shown.level(state, entry) == FIRST_LETTER else count
        where = f"starts at {place(every[0].cell(0))}"
        if count > 1:
            where = f"route {number % count + 1:,} of {count:,}"
        said = f"{shown.name(state, answer, entry)}: {where}"
    return {
        "route": {"hidden": answer.solution.paths not in TURNING or bool(state.look.cell)},
        "route-text": {"textContent": said},
        "next-route": {"hidden": count < 2},
    }


def verdicts(state: State, answer: Answer, at: int, entry: Entry) -> list[Html]:
    """The buttons that keep or strike one of the words that fill the grid."""
    if not isinstance(answer.solution, Filled) or shown.level(state, entry) != WHOLE:
        return []
    text, is_kept = entry.word.text, entry.is_known
    buttons: dict[str, tuple[str, str, str, str | bool]] = {
        "keep": ("✓", f"Keep {text}", "unjudge" if is_kept else "keep", str(is_kept).lower()),
        "strike": ("✕", f"Strike {text}", "strike", False),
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
