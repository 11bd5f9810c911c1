"""Actions on the puzzle as a whole: opening it, overruling the reader, checking and sharing."""

from typing import Any

from ..answer.checking import batch_faults, square_faults
from ..language.dictionary import Dictionary, english
from ..limits import PuzzleError, check_bytes
from ..reading import reading_dictionary
from ..reading.lines import decode
from ..reading.result import Choices
from ..rendering.markup import join
from . import browser, panels
from .browser import element
from .session import Session


def cancel(session: Session, _: Any) -> None:
    state = session.state
    session.stop()
    done, state.answers, state.phase = len(state.answers), [], "ready"
    session.screen.status()
    session.screen.say(f"Stopped after {done:,} of the grids." if done else "Stopped.")
    element("solve").focus()


async def _file_text(file: Any) -> str:
    check_bytes(file.size, file.name)
    try:
        content = await file.arrayBuffer()
    except browser.JsException:
        raise PuzzleError(f"{file.name} could not be read.") from None
    return decode(content.to_bytes(), file.name)


async def open_file(session: Session, file: Any) -> None:
    text = await _file_text(file)
    await browser.pause()
    session.editor.openText(browser.to_js(text.encode()))


async def load_dictionary(session: Session, control: Any) -> None:
    file = control.files.item(0)
    control.value = ""
    try:
        text = await _file_text(file)
        dictionary = await browser.run(reading_dictionary(text))
    except PuzzleError as error:
        browser.set_text("dictionary-name", str(error))
    else:
        _use_dictionary(session, dictionary, text, file.name)


def builtin_dictionary(session: Session, _: Any) -> None:
    _use_dictionary(session, english(), "", "")


def _use_dictionary(session: Session, dictionary: Dictionary, text: str, name: str) -> None:
    session.state.dictionary = dictionary
    session.change(session.state.document._replace(dictionary=text, dictionary_name=name))
    look_up(session, element("look-up"))
    element("look-up").focus()
    if session.state.phase == "ready":
        session.edited()
    else:
        session.solve(focus="look-up")


def look_up(session: Session, control: Any) -> None:
    word = control.value.strip()
    verdict = "is" if word in session.state.dictionary else "is not"
    browser.set_text("looked-up", f"“{word}” {verdict} in the dictionary." if word else "")


def go_to_line(session: Session, _: Any) -> None:
    if (error := session.state.error) and error.line is not None:
        lines = session.state.document.puzzle.splitlines(keepends=True)
        start, length = (
            len(text.encode("utf-16-le")) // 2  # as JavaScript counts
            for text in ("".join(lines[: error.line]), lines[error.line].rstrip())
        )
        session.editor.select(start, start + length)


def role(session: Session, control: Any) -> None:
    width, roles = session.state.document.choices
    _choose(session, Choices(width, {**roles, int(control.dataset.arg): control.value}), control.id)


def width(session: Session, control: Any) -> None:
    wanted = int(control.value) if control.value.isdecimal() else 0
    _choose(session, session.state.document.choices._replace(width=wanted or None), control.id)


def automatic(session: Session, _: Any) -> None:
    _choose(session, Choices(), "width")


def _choose(session: Session, choices: Choices, focus: str) -> None:
    session.change(session.state.document._replace(choices=choices))
    session.solve(focus=focus)


def edit_words(session: Session, _: Any) -> None:
    """Move the list into the words box, one a line, where any entry can be put right."""
    state = session.state
    if state.reading and state.view:
        words = state.reading.puzzles[state.view.number].words
        session.change(state.document._replace(words="\n".join(words)))
    element("words-box").open = True
    element("words").focus()


async def check(session: Session, _: Any) -> None:
    state, printed = session.state, element("printed").value
    if not state.reading or not printed.strip():
        return browser.set_html("faults", join(["Paste the program’s output first."]))
    if any(puzzle.words for puzzle in state.reading.puzzles):
        found = square_faults("".join(state.answers), printed)
        basis = "Checked against the puzzle’s own word list; no dictionary was used."
    else:
        found = await browser.run(batch_faults(state.answers, printed, state.dictionary))
        basis = f"Checked with {state.dictionary_name}. Any order and repeats are right."
    return browser.set_html("faults", panels.faults(found, basis))


async def copy_output(session: Session, _: Any) -> None:
    await _copy(session, "".join(session.state.answers), "The text output")


def download_output(session: Session, _: Any) -> None:
    browser.download(browser.blob("".join(session.state.answers), "text/plain"), "answer.txt")


async def copy_link(session: Session, _: Any) -> None:
    if session.put_in_address():
        await _copy(session, browser.window.location.href, "The link")
    else:
        extra = ", with your dictionary," if session.state.document.dictionary else ""
        session.screen.say(f"This puzzle{extra} is too large for a link. Share it as a file.")


async def _copy(session: Session, text: str, name: str) -> None:
    try:
        await browser.window.navigator.clipboard.writeText(text)
    except (browser.JsException, AttributeError):  # a page on plain HTTP has no clipboard
        session.screen.say(f"{name} could not be copied. Select it and copy it yourself.")
    else:
        session.screen.say(f"{name} is copied.")
