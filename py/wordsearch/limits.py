"""How much input is accepted, and the error for input that cannot be used."""

from typing import TYPE_CHECKING

from .translation import number, tr

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_BYTES = 25_000_000
MAX_LINES = 1_200_000
MAX_CELLS = 1_000_000
MAX_WORDS = 100_000
MAX_MARKS = 30
MAX_FILE = 100_000_000
MAX_PIXELS = 64_000_000
MAX_LETTERS = 12_000
MAX_PAGES = 600
MAX_FILES = 600
MAX_BOOK = 300_000_000
MAX_UNPACKED = 25_000_000
MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 200


class PuzzleError(ValueError):
    """The input cannot be used. The message is written for the person who gave it."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        """The line at fault, counted from 0, if there is one."""


class TransientError(PuzzleError):
    """A download, a worker or the storage failed. The input is not at fault, so try again."""


def check_bytes(size: int, name: str = "The input", most: int = MAX_BYTES) -> None:
    if size > most:
        # Translators: here and in like messages, {name} is a file's name or a label such as
        # "The word list". Let nothing agree with it: "{name}: the limit of 25 MB is exceeded."
        text = tr("{name} is too large: the limit is {most} MB.", name=name, most=most // 10**6)
        raise PuzzleError(text)


def check_unpacked(size: int, name: str) -> None:
    if size > MAX_UNPACKED:
        most = MAX_UNPACKED // 10**6
        raise PuzzleError(
            tr("{name} is too large unpacked: the limit is {most} MB.", name=name, most=most)
        )


class _Elements:
    """Counts XML as it is parsed. Pyodide runs out of stack, for good, as it frees a deep tree."""

    def __init__(self, name: str) -> None:
        self.name, self.count, self.depth = name, 0, 0

    def start(self, *_: object) -> None:
        self.count, self.depth = self.count + 1, self.depth + 1
        if self.count > MAX_ELEMENTS or self.depth > MAX_DEPTH:
            raise PuzzleError(
                tr(
                    "{name} is too complex: the limit is {most} XML elements, {depth} deep.",
                    name=self.name,
                    most=number(MAX_ELEMENTS),
                    depth=MAX_DEPTH,
                )
            )

    def end(self, _: str) -> None:
        self.depth -= 1


def check_archive(archive: "ZipFile", name: str) -> None:
    """Its stated sizes may be false, and deflated data alone can be tested a piece at a time."""
    from zipfile import ZIP_DEFLATED

    from defusedxml.ElementTree import XMLParser

    check_unpacked(sum(entry.file_size for entry in archive.filelist), name)
    if any(entry.compress_type > ZIP_DEFLATED for entry in archive.filelist) or archive.testzip():
        raise PuzzleError(tr("{name} is damaged.", name=name))
    elements = _Elements(name)
    for entry in archive.filelist:
        if entry.file_size and entry.filename.endswith((".xml", ".rels")):
            XMLParser(target=elements).parser.ParseFile(archive.open(entry))


def check_pixels(count: int) -> None:
    if count > MAX_PIXELS:
        most = MAX_PIXELS // 10**6
        raise PuzzleError(
            tr("This picture is too large: the limit is {most} megapixels.", most=most)
        )


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise PuzzleError(tr("This PDF is too long: the limit is {most} pages.", most=MAX_PAGES))


def check_cells(count: int, line: int) -> None:
    if count > MAX_CELLS:
        message = tr(
            "The grid at line {line} is too large: the limit is {most} cells.",
            line=line + 1,
            most=number(MAX_CELLS),
        )
        raise PuzzleError(message, line)


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise PuzzleError(
            tr("The word list is too long: the limit is {most} words.", most=number(MAX_WORDS))
        )
