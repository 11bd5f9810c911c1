"""What a click does beyond its move: the focus, dialogs, the clipboard and downloads."""

from collections.abc import Callable

from ...reading.printed import puzzle_text
from ...translation import tr
from ..jobs import address
from ..moves import look
from ..session import Session
from ..views import paper
from . import corners, dom
from .dom import element, host


def _edit_list(session: Session) -> None:
    dom.focus("edit-list" if session.state.look.typed_list is None else "words")
    dom.reveal("edit-list")


def _to_letter(session: Session) -> None:
    """Inside the click, or a phone would not bring up its keyboard."""
    if session.state.look.cell:
        element("letter").focus()
        element("letter").select()
    else:
        dom.focus("board")


def _start_afresh(_: Session) -> None:
    """Where there is a camera, the box would cover it with a keyboard."""
    dom.window.scrollTo(0, 0)
    dom.focus("camera" if element("shutter").getClientRects().length else "puzzle")


def _show_flaws(_: Session) -> None:
    element("report").close()
    dom.focus("check-line")


def _go_to_line(session: Session) -> None:
    if (error := session.state.error) and error.line is not None:
        session.apply(look.visit, unheld=True, is_untouched=False)
        lines = session.state.document.text.splitlines(keepends=True)
        before, line = "".join(lines[: error.line]), "".join(lines[error.line :][:1]).rstrip()
        # JavaScript counts in UTF-16.
        start, length = (len(text.encode("utf-16-le")) // 2 for text in (before, line))
        element("puzzle").setSelectionRange(start, start)
        element("puzzle").focus()
        element("puzzle").setSelectionRange(start, start + length)


def _copy(session: Session, text: str, done: str) -> None:
    copying = host.copy(text)  # Safari wants this begun inside the click

    async def report() -> None:
        failure = tr("It could not be copied. Select it and copy it yourself.")
        session.apply(look.say, done if await copying else failure)

    session.start("", report())


def _copy_link(session: Session) -> None:
    if fragment := address.fragment(session.state):
        _copy(
            session,
            f"{dom.window.location.href.partition('#')[0]}#{fragment}",
            tr("The link is copied."),
        )
    elif session.state.document.lexicon.text:
        said = tr("This puzzle, with your dictionary, is too large for a link. Share it as a file.")
        session.apply(look.say, said)
    else:
        session.apply(look.say, tr("This puzzle is too large for a link. Share it as a file."))


def _copy_puzzle(session: Session) -> None:
    if answer := session.state.answer:
        _copy(session, puzzle_text(answer.item), tr("The grid with its list is copied."))


def _download_output(session: Session) -> None:
    document = session.state.document
    name = "answer" if document.is_whole else f"answer to {document.progress}"
    dom.download(dom.blob("".join(session.state.outputs), "text/plain"), f"{name}.txt")


async def _save_picture(session: Session) -> None:
    if answer := session.state.answer:
        svg, under, note = paper.saved(session.state, answer)
        dom.download(await dom.png(svg, under), "word-search.png")
        session.apply(look.say, f"{tr('The picture is saved.')} {note}")


ACTIONS: dict[str, Callable[[Session], object]] = {
    "clear": _start_afresh,
    "check-letters": _to_letter,
    "next-doubt": _to_letter,
    "unchoose": _to_letter,
    "sift": lambda _: dom.focus("filter-text"),
    "add-list": lambda _: element("list-file").click(),
    "edit-list": _edit_list,
    "know": lambda _: element("word-scroll").scrollTo(0, 0),
    "mark": corners.show,
    "flawed": _show_flaws,
    "go-to-line": _go_to_line,
    "copy-link": _copy_link,
    "copy-puzzle": _copy_puzzle,
    "copy-output": lambda s: _copy(s, "".join(s.state.outputs), tr("The text output is copied.")),
    "download-output": _download_output,
    "save-picture": lambda session: session.start("", _save_picture(session)),
    "print-keys": lambda _: element("report").close(),
}
