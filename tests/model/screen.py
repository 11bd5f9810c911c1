"""What a user can tell from looking at a tab."""

import html
import re
from typing import NamedTuple

_PROSE = re.compile(r"Name: _+|Sheet \d+|Note \d+|a clue to \w+")


class Seen(NamedTuple):
    """A puzzle as it stands on the screen."""

    prose: tuple = ()
    """What is in the box that is neither the grid nor the list."""
    rows: tuple = ()
    words: tuple = ()
    picture: bytes = b""


def prose(text):
    return tuple(_PROSE.findall(text))


def texts(markup, pattern):
    return [html.unescape(re.sub("<.*?>", "", part)) for part in re.findall(pattern, markup)]


def names(tab):
    return tuple(texts(tab["word-list", "innerHTML"], r'class="name">(.*?)</bdi>'))


def pressed(tab):
    return texts(tab["word-list", "innerHTML"], r'aria-pressed="true".*?class="name">(.*?)</bdi>')


def seen(tab):
    text = prose(tab["puzzle", "value"])
    if tab["stage", "hidden"]:
        return Seen(text)
    rows = {}
    for row, letter in re.findall(r'id="cell-(\d+)-\d+"[^>]*>(.*?)<', tab["letters", "innerHTML"]):
        rows[row] = rows.get(row, "") + letter
    listed = tab["edit-list", "textContent"] != "Add a word list"
    image = re.search(r'href="(.*?)"', tab["photo", "innerHTML"])
    picture = tab.picture_at(image[1]) if image else b""
    return Seen(text, tuple(rows.values()), names(tab) if listed else (), picture)


def earlier(tab, action="open-draft"):
    """What each button of one kind in Earlier puzzles acts on."""
    return re.findall(rf'data-do="{action}" data-arg="(.*?)"', tab["draft-list", "innerHTML"])


def problem(tab):
    return "" if tab["problem", "hidden"] else tab["error", "textContent"]


def notes(tab):
    return " ".join(texts(tab["notes", "innerHTML"], r"<li.*?>(.*?)</li>"))


def caption(tab):
    return texts(tab["caption", "innerHTML"], ".+")[0]


def is_saving(tab):
    return 'id="unsaved"' not in tab["notes", "innerHTML"]


def message(tab):
    return "".join(texts(tab["notes", "innerHTML"], r'id="message-text".*?>(.*?)</b>'))
