"""pypdf's writer, for plain values."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from pypdf import PdfWriter, generic
from pypdf.errors import PdfReadError
from pypdf.generic import IndirectObject, PdfObject

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # or it prints each flaw of a file

Dictionary = dict[str, Any]
"""A string in it is a name if it starts with a slash."""


class Writer(PdfWriter):
    def __init__(self, data: bytes) -> None:
        with _names_as_written():
            super().__init__(BytesIO(data), full=True)  # `incremental` would lose the metadata

    def saved(self) -> bytes:
        with _names_as_written():
            self.write(file := BytesIO())
        return file.getvalue()

    def get_object(self, indirect_reference: int | IndirectObject) -> PdfObject:
        """A missing one is null, as the standard says."""
        try:
            return super().get_object(indirect_reference)
        except (IndexError, PdfReadError):
            return generic.NullObject()

    def add(self, head: Dictionary, data: bytes | None = None) -> IndirectObject:
        """With `data` it is a stream, which is packed here unless `head` says how it already is."""
        if data is None:
            return self._add_object(converted(head))
        stream = generic.DecodedStreamObject()
        stream.update(converted(head))
        stream.set_data(data)
        return self._add_object(stream if "/Filter" in head else stream.flate_encode())


@contextmanager
def _names_as_written() -> Iterator[None]:
    """pypdf would turn each name into UTF-8, and so part a page from a font named in GBK."""
    name: Any = generic.NameObject
    usual = vars(name)["unnumber"], name.renumber
    name.unnumber, name.renumber = bytes, str.encode
    try:
        yield
    finally:
        name.unnumber, name.renumber = usual


def converted(value: Any) -> Any:
    match value:
        case PdfObject():
            return value
        case dict():
            return generic.DictionaryObject({converted(k): converted(v) for k, v in value.items()})
        case list():
            return generic.ArrayObject(map(converted, value))
        case str():
            return (generic.NameObject if value[0] == "/" else generic.TextStringObject)(value)
    return generic.NumberObject(value)
