"""All that needs the user, in one list, with the most important first."""

from collections.abc import Iterator
from itertools import islice

from ...language.word_lists import LANGUAGES
from ...puzzle.document import Lexicon
from ...puzzle.grid import ANY_DIRECTION
from ...rendering.phrases import HEADINGS, joined, likeness
from ...rendering.tags import Html, join, tag
from ...rendering.text import cut_short, disagreements
from ...translation import later, sentences, tr, trn
from ..answer import Advice, Answer
from ..state import State
from . import game, leftovers, misprints, shown
from .message import hidden_message
from .shown import Properties
from .tools import encodings

_UNFOLDED = 3  # notes
_MOST_UNREAD, _MOST_DOUBTS, _MOST_MISSES = 4, 3, 12
_FEWEST_LEFT, _MOST_LEFT, _LEFT_SHARE = 3, 100, 0.25  # letters, and a share of the cells
_QUOTED = 40  # characters of a line
_TAKE = {"grid": later("Make it a row"), "words": later("Add it"), "ignored": later("Leave it out")}
_PATHS = {
    "wrap": later("Words may wrap."),
    "snake": later("Words may snake."),
    "bend": later("Words may bend."),
}


def notes(state: State) -> Properties:
    answer = None if state.error else state.answer
    every = list(_by_importance(state, answer) if answer else _unsaved(state))
    folded = every[_UNFOLDED:]
    more = trn("{n} more note", "{n} more notes", len(folded))
    return {
        "needs": {"parent": "side-needs" if answer else "entry-needs"},
        "notes": {"innerHTML": join(every if state.look.all_notes else every[:_UNFOLDED])},
        "more-notes": {
            "hidden": not folded,
            "textContent": tr("Fewer notes") if state.look.all_notes else more,
        },
        "guessed": {"hidden": not state.document.encoding},
        "encoding": encodings(state.document.encoding),
    }


def note(text: str, *buttons: str, **attributes: str) -> Html:
    return tag("li", tag("span", text), *buttons, **attributes)


def _button(label: str, action: str, arg: str = "", **attributes: str) -> Html:
    return tag("button", label, data_do=action, data_arg=arg, **attributes)


def _by_importance(state: State, answer: Answer) -> Iterator[Html]:
    """Work that may be lost, an answer that may be wrong, a better one, and what was asked for."""
    advice = state.solved.advice if state.solved else Advice()
    if answer.warnings and advice.paths and 2 * advice.paths.found <= advice.paths.missing:
        advice = advice._replace(paths=None)  # what the picture lacks explains them better
    yield from _unsaved(state)
    yield from _not_whole(state, answer)
    if state.is_current:
        yield from _offer(state, answer, advice)
    yield from _doubts(state, answer)
    if not state.hints and not advice.paths:
        misses = ((e.word, miss) for e in answer.marked for miss in e.word.near_misses)
        for word, miss in islice(misses, _MOST_MISSES):
            said = misprints.said(state, answer, word, miss)
            yield note(said, *misprints.mends(state, word, miss), cls="miss")
    yield from _message_note(state, answer)
    if state.picture and not (answer.listed or advice.game or game.is_played(state, answer)):
        said = tr("No word list was read, so these words are from the dictionary.")
        yield note(said, _button(tr("Add a picture of the list"), "add-list"))
    yield from _own_language(state, answer, advice)
    yield from _rules(state, answer)


def _unsaved(state: State) -> Iterator[Html]:
    if trouble := state.shelf.trouble:
        yield note(str(trouble), _button(tr("Save again"), "save-again"), cls="warn", id="unsaved")


def _not_whole(state: State, answer: Answer) -> Iterator[Html]:
    document, texts = state.document, list(cut_short(answer.solution))
    for text in answer.warnings:
        can_mark = (
            state.picture and state.scan and state.scan.is_close and text is answer.warnings[-1]
        )
        button = _button(tr("Mark the corners"), "mark") if can_mark else ""
        yield note(text, button, cls="warn")
    if not state.is_a_book and (unread := [one.said for one in document.unread]):
        texts.append(sentences(*unread[:_MOST_UNREAD]))
        if rest := len(unread[_MOST_UNREAD:]):
            texts.append(
                trn("{n} more page could not be read.", "{n} more pages could not be read.", rest)
            )
    if (source := state.source).encoding:
        texts.append(
            tr(
                "{file} was read as {encoding}. "
                "If its letters look wrong, open it by itself and choose another encoding.",
                file=source.name,
                encoding=source.encoding,
            )
        )
    if not document.is_whole and not state.reads_on:
        said = tr("Only {progress} have been read.", progress=document.progress)
        button = _button(tr("Read the rest"), "read-on") if document.can_read_on else ""
        yield note(said, button, cls="warn")
    yield from (note(text, cls="warn") for text in texts)


def _offer(state: State, answer: Answer, advice: Advice) -> Iterator[Html]:
    if advice.language and not answer.listed and not state.document.lexicon.text:
        name = tr(LANGUAGES[advice.language])
        # Translators: {language} is the name of one, as it stands in a menu.
        said, label = (
            tr("This grid looks {language}", language=name),
            tr("Use {language}", language=name),
        )
        action, arg = "use-language", advice.language
    elif advice.game:
        label = tr("Fill the grid") if advice.game.cover else tr("Find the words")
        said, action, arg = likeness(advice.game), "play", ""
    elif advice.paths:
        said, label = str(advice.paths), tr("Count them")
        action, arg = "use-paths", advice.paths.paths
    else:
        return
    yield note(f"{said}.", _button(label, action, arg, id="take-offer", cls="primary"), id="offer")


def _own_language(state: State, answer: Answer, advice: Advice) -> Iterator[Html]:
    """Few grids say what language they are in, but the page's is a likely one."""
    if state.speech == "en" or answer.listed or advice.language:
        return
    if state.document.lexicon == Lexicon():
        label = tr("Use {language}", language=tr(LANGUAGES[state.speech]))
        yield note(tr("These words are English."), _button(label, "use-language", state.speech))


def _doubts(state: State, answer: Answer) -> Iterator[Html]:
    if state.scan and (count := len(state.scan.doubtful)):
        said = trn("{n} letter may be misread.", "{n} letters may be misread.", count)
        yield note(said, _button(tr("Check"), "check-letters", id="check-letters"), cls="warn")
    if state.solved and (reading := state.solved.reading):
        for doubt in reading.doubts[:_MOST_DOUBTS]:
            said = join([f"{doubt}: ", tag("bdi", reading.lines[doubt.number].strip()[:_QUOTED])])
            button = _button(tr(_TAKE[doubt.role]), "take", f"{doubt.number} {doubt.role}")
            yield note(said, button, cls="warn")
    if not state.hints:
        yield from (note(text, cls="warn") for text in disagreements(answer.solution))


def _message_note(state: State, answer: Answer) -> Iterator[Html]:
    """Leftovers that read as nothing are still the point of a grid that words nearly fill."""
    if not leftovers.are_shown(state, answer) or answer.solution.is_themed:
        return
    letters, cells = shown.leftover(state, answer), answer.grid.height * answer.grid.width
    is_solved = answer.listed and all(entry.word.matches for entry in answer.listed)
    if spaced := hidden_message(state, answer):
        yield _labelled(tr("Hidden message"), spaced, "message")
    elif is_solved and _FEWEST_LEFT <= len(letters) <= min(_LEFT_SHARE * cells, _MOST_LEFT):
        label = trn("{n} leftover letter", "{n} leftover letters", len(letters))
        yield _labelled(label, letters, "left")


def _labelled(label: str, text: str, name: str) -> Html:
    return note(
        join([tag("small", label), " ", tag("b", text, id=f"{name}-text", dir="auto")]), id=name
    )


def _rules(state: State, answer: Answer) -> Iterator[Html]:
    document = state.document
    if document.paths != "straight" and not game.is_played(state, answer):
        button = _button(tr("Straight only"), "use-paths", "straight")
        yield note(tr(_PATHS[document.paths]), button)
    if document.directions != ANY_DIRECTION:
        ways = joined([tr(HEADINGS[one]) for one in sorted(document.directions)])
        said = tr("Only words that run {directions} count.", directions=ways)
        yield note(said, _button(tr("Any direction"), "any-direction"))
