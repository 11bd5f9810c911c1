"""What is printed or saved as a picture. Whatever does not fit is said to be left out."""

from itertools import islice

from ...puzzle.grid import Match
from ...rendering.outlines import Outline, Window
from ...rendering.phrases import ARROWS, place
from ...rendering.picture import overlay, picture
from ...rendering.tags import Html, join, tag
from ..answer import Answer, Entry
from ..moves.look import set_hints
from ..state import State
from . import board, notes, shown

_LARGEST = 100  # cells a side
_MOST_LISTED, _MOST_FOUND = 1000, 60


def _drawn(state: State, answer: Answer) -> tuple[Window, list[Outline], str]:
    grid, note = answer.grid, ""
    window = Window(range(grid.height), range(grid.width))
    if max(grid.height, grid.width) > _LARGEST:
        rows, cols = window = board.window_of(state, answer)
        note = f"Only {place((rows[0], cols[0]))} to {place((rows[-1], cols[-1]))} is shown. "
    outlines = shown.outlines(state, answer, shown.entries(state, answer), window)
    note += f"Only the first {len(outlines):,} outlines are drawn." * (
        len(outlines) == shown.MOST_OUTLINES
    )
    return window, outlines, note


def saved(state: State, answer: Answer) -> tuple[Html, str, str]:
    """The picture, the address of any photo to lay it over, and a note if it is only a part."""
    window, outlines, note = _drawn(state, answer)
    if state.scan and state.image and not state.look.clean:
        return overlay(state.scan, outlines), state.image, note
    letters = shown.leftover(state, answer) if answer.listed and not state.hints else ""
    caption = note or notes.hidden_message(state, letters)
    return picture(answer.grid, window, outlines, shown.lit(outlines), True, caption), "", note


def printed(state: State, answer: Answer) -> Html:
    """The answer key or, with hints only, a clean sheet with the key on a second page if asked."""
    title = answer.item.title or "Word Search"
    if not state.hints:
        return _key(state, answer, title)
    window, _, note = _drawn(state, answer)
    words = [tag("li", tag("bdi", entry.word.text)) for entry in answer.listed]
    sheet = _page(title, picture(answer.grid, window, (), (), False), words, _MOST_LISTED, note)
    return join(
        [sheet, _key(set_hints(state, False), answer, title) if state.tools.key_page else ""]
    )


def _key(state: State, answer: Answer, title: str) -> Html:
    window, outlines, note = _drawn(state, answer)
    image = picture(answer.grid, window, outlines, shown.lit(outlines), colour=False)
    if state.scan and state.image and not state.look.clean:
        image = overlay(state.scan, outlines, under=state.image)
    most, off = _MOST_LISTED if answer.listed else _MOST_FOUND, answer.off
    entries = shown.entries(state, answer)
    words = [_placed(entry, off) if at < most else Html() for at, entry in enumerate(entries)]
    if letters := shown.leftover(state, answer) if answer.listed else "":
        text, cut = (
            notes.hidden_message(state, letters) or letters,
            len(letters) > notes.MOST_LEFTOVER,
        )
        part = f" (the first {notes.MOST_LEFTOVER:,})" * cut
        note += f" Leftover letters{part}: {text[: notes.MOST_LEFTOVER]}"
    heading = f"{title}: answer key, {board.verdict(state, answer)}"
    return _page(heading, image, words, most, f"Places are row, column. {note}")


def _placed(entry: Entry, off: set[Match]) -> Html:
    matches = list(islice((match for match in entry.word.matches if match not in off), 4))
    places = "; ".join(f"{m.row + 1},\xa0{m.col + 1}\xa0{ARROWS[m.direction]}" for m in matches[:3])
    more = f" and more ({len(entry.word.matches):,} in all)" * (len(matches) > 3)
    missing = "switched off" if entry.word.matches else "not found"
    return tag("li", tag("b", entry.word.text), f" {places or missing}{more}")


def _page(heading: str, image: Html, words: list[Html], most: int, note: str) -> Html:
    note = f"These are the first {most:,} of {len(words):,} words. " * (len(words) > most) + note
    return tag("section", tag("h2", heading), image, tag("ul", *words[:most]), tag("p", note))
