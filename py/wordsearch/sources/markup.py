"""The source of a web page, laid out as a browser would copy it: a table has tabs."""

import re
from html.parser import HTMLParser

from ..steps import Steps

_BLOCKS = {"br", "div", "li", "p", "pre", "tr"}
_SET_APART = {"h1", "h2", "h3", "h4", "h5", "h6", "ol", "table", "ul"}
_UNSEEN = {"script", "style", "title"}
_PIECE = 20_000


class _Layout(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts = ["\n"]
        self._open: set[str] = set()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open -= {"td", "th"} if tag in ("tr", "table") else set()
        self._part(tag)
        self._open.add(tag)

    def handle_endtag(self, tag: str) -> None:
        self._open -= {tag, "td", "th"} if tag in ("tr", "table") else {tag}
        if tag not in ("td", "th"):
            self._part(tag)

    def _part(self, tag: str) -> None:
        in_cell = self._open & {"td", "th"} and tag not in ("br", "li")
        if tag in ("td", "th"):
            self.parts.append("\t")
        elif tag in _BLOCKS | _SET_APART and not in_cell:
            self.parts.append(
                "\n" * (self.parts[-1][-1:] != "\n") + "\n" * (tag in _SET_APART)
                or self.parts.pop()
            )

    def handle_data(self, data: str) -> None:
        text = data if "pre" in self._open else re.sub(r"[ \t\r\n]+", " ", data)
        if not self._open & _UNSEEN and (text.strip() or self.parts[-1][-1] not in "\t\n"):
            self.parts.append(text)


def shown_text(source: str) -> Steps[str]:
    layout = _Layout()
    source = source.replace("<![", "<! [")  # a comment to a browser, but the parser may fail on it
    for start in range(0, len(source), _PIECE):
        layout.feed(source[start : start + _PIECE])
        yield start / len(source)
    layout.close()
    return "".join(layout.parts).lstrip("\n")
