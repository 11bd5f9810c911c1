"""Read the files that the command is given, and say how they were read."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.letters import has_letters
from ..language.word_lists import built_in
from ..limits import MAX_FILE, PuzzleError
from ..puzzle.item import Unread
from ..reading import read_dictionary, read_file
from ..reading.result import Reading
from ..sources.files import as_counted, decode, is_shown
from .terminal import explained, progress, say

_IGNORED_SHOWN = 10


class Book(NamedTuple):
    """All the files that the command was given."""

    readings: list[Reading]
    unread: list[Unread]
    files: list[str]

    @property
    def is_whole(self) -> bool:
        """Whether every file was read, though a page of one may not have been."""
        return len(self.readings) == len(self.files)


def book_of(options: argparse.Namespace, explains: bool = True) -> Book:
    """A file that cannot be read stops none of the others."""
    paths, words = list(_paths(options.files)), _words(options)
    book = Book([], [], [file_name(path) for path in paths])
    for number, (path, file) in enumerate(zip(paths, book.files, strict=True), 1):
        progress(f"Reading file {number} of {len(paths)}" if paths[1:] else "")
        try:
            reading = reading_of(path, words, options)
        except (OSError, PuzzleError) as error:
            if explains and not paths[1:]:
                raise
            book.unread.append(Unread(explained(error, with_name=False), file))
            if explains:
                say(f"{file} was not read. {book.unread[-1].said}")
            continue
        book.readings.append(reading)
        book.unread.extend(one._replace(file=file) for one in reading.unread)
        if explains:
            explain(reading, f"{file}: " if paths[1:] else "")
        else:
            _tell_doubts(reading, f"{file}: " if file else "")
    progress("")
    return book


def _paths(given: Sequence[str]) -> Iterator[str]:
    """A folder stands for the files in it and under it, but for hidden ones and Word's locks."""
    for name in given:
        if name == "-" or not Path(name).is_dir():
            yield name
            continue
        inside = (path for path in Path(name).rglob("*") if path.is_file())
        names = [str(path) for path in inside if is_shown(path.relative_to(name).parts)]
        if not names:
            raise PuzzleError(f"There are no files in {name}.")
        yield from sorted(names, key=as_counted)


def file_name(path: str) -> str:
    return "" if path == "-" else path.encode(errors="replace").decode()


def _words(options: argparse.Namespace) -> str:
    words = text_of(options.words, options.encoding) if options.words else ""
    if options.words and not has_letters(words):
        raise PuzzleError(f"{options.words} has no words.")
    return words


def reading_of(path: str, words: str, options: argparse.Namespace) -> Reading:
    data, name = _bytes(path)
    reading = read_file(data, words, options.encoding, width=options.width, name=name)
    if not options.encoding:
        _tell_encoding(name, reading.encoding)
    return reading._replace(encoding="", file=file_name(path))


def dictionary_of(options: argparse.Namespace) -> Dictionary:
    if options.dictionary:
        return read_dictionary(text_of(options.dictionary, _declared(options) or options.encoding))
    return built_in(options.language or "en")


def _declared(options: argparse.Namespace) -> str | None:
    """The encoding of a Hunspell dictionary, which the .aff file beside it gives."""
    path = Path(options.dictionary)
    if path.suffix == ".dic" and path.with_suffix(".aff").is_file():
        rules = path.with_suffix(".aff").read_bytes()
        if setting := re.search(rb"^SET\s+(?:microsoft-)?([\w-]+)", rules, re.MULTILINE):
            return setting[1].decode()
    return None


def _bytes(name: str) -> tuple[bytes, str]:
    """A file's content, of which too much is enough to refuse it, and what to call it."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE + 1) if sys.stdin else b"", "The input"
    with Path(name).open("rb") as file:
        return file.read(MAX_FILE + 1), name


def text_of(path: str, encoding: str | None) -> str:
    data, name = _bytes(path)
    text, used = decode(data, name, encoding)
    if not encoding:
        _tell_encoding(name, used)
    return text


def _tell_encoding(name: str, used: str) -> None:
    if used:
        say(f"{name} is not UTF-8, and was read as {used}. If that is wrong, use --encoding.")


def _tell_doubts(reading: Reading, prefix: str) -> None:
    for doubt in reading.doubts[:_IGNORED_SHOWN]:
        say(f"{prefix}{doubt}: {reading.lines[doubt.number].strip()[:70]}")


def explain(reading: Reading, prefix: str = "") -> None:
    if not reading.classic:
        say(f"{prefix}Read as: {reading.summary}")
    for fault in reading.unread:
        say(f"{prefix}Warning: {fault.said}")
    if len(reading.items) == 1 and (scan := reading.items[0].scan):
        for text in scan.ignored[:_IGNORED_SHOWN]:
            say(f"  Ignored: {text[:70]}")
    _tell_doubts(reading, "  ")
    for number, text, part in reading.ignored[:_IGNORED_SHOWN]:
        say(f"  Ignored {part} {number + 1}: {text.strip()[:70]}")
