"""The puzzles of a document, each with what belongs to it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..puzzle.document import Document
from ..puzzle.item import Item, identified
from ..puzzle.pairs import attached
from ..steps import Steps, paced, remembered
from . import read_in_steps
from .printed import as_printed
from .result import Reading

# A correction leaves the text alone, and a paste is compared with the text that is there.
_read = remembered(2)(read_in_steps)


class Contents(NamedTuple):
    reading: Reading
    """Of the text, and so without the corrections."""
    items: tuple[Item, ...]


def contents(document: Document, also: Iterable[Item] = ()) -> Steps[Contents]:
    """`also` has items that should keep their ids, though the document does not hold them."""
    if document.is_printed:
        return Contents(as_printed(document), document.items)
    reading = yield from _read(document.text, document.words, document.choices)
    read = identified((yield from paced(reading.typed_items())))
    known = {item.id: item for item in (*also, *document.items)}
    return Contents(reading, (yield from attached(list(known.values()), read)))
