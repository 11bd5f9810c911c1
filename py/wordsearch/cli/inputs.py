"""Read the files that the command is given, and say how they were read."""

import argparse
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.letters import has_letters
from ..language.word_lists import built_in
from ..limits import MAX_FILE, PuzzleError
from ..puzzle.item import Unread
from ..reading import read_dictionary, read_file
from ..reading.list_files import ListFiles, may_be_list, wants_list
from ..reading.result import Reading
from ..reading.verdict import check_not_a_list
from ..sources.files import as_counted, decode, is_shown
from ..steps import finish
from .terminal import explained, progress, say

_IGNORED_SHOWN = 10


class Book(NamedTuple):
    """All the files that the command was given."""

    readings: list[Reading]
    unread: list[Unread]
    files: list[str]
    errors: list[tuple[str, OSError | PuzzleError]]
    """Each file that was not read at all, with the cause."""


def book_of(options: argparse.Namespace) -> Book:
    """A file that cannot be read stops none of the others."""
    paths, words = list(_paths(options.files)), _words(options)
    readings, errors = list[Reading](), list[tuple[str, OSError | PuzzleError]]()
    for number, path in enumerate(paths, 1):
        progress(f"Reading file {number} of {len(paths)}" if paths[1:] else "")
        try:
            reading = reading_of(path, words, options)
            if paths[1:]:
                check_not_a_list(reading)
            readings.append(reading)
        except (OSError, PuzzleError) as error:
            errors.append((path, error))
    progress("")
    lists = _join_lists(readings, [path for path, _ in errors], options.encoding)
    errors = [(file_name(path), error) for path, error in errors if path not in lists]
    unread = [one._replace(file=reading.file) for reading in readings for one in reading.unread]
    unread += (Unread(explained(error, with_name=False), file) for file, error in errors)
    return Book(readings, unread, [file_name(path) for path in paths if path not in lists], errors)


def _join_lists(readings: list[Reading], others: list[str], encoding: str | None) -> set[str]:
    """Give each grid with no list its own among the other files. Returns those that were used."""
    texts, used = {}, set[str]()
    for path in filter(os.path.isfile, others if readings else ()):
        with suppress(OSError, PuzzleError):
            data, name = _bytes(path)
            if may_be_list(data):
                texts[path] = decode(data, name, encoding).text
    lists = ListFiles(texts)
    for at, reading in enumerate(readings if texts else ()):
        grid = reading.puzzles[0].grid
        if wants_list(reading.puzzles) and (found := finish(lists.of(grid, reading.file))):
            used.add(found[0])
            readings[at] = reading.with_list(found[1])
    return used


def _paths(given: Sequence[str]) -> Iterator[str]:
    """A folder stands for the files in it and under it, but for hidden ones and Word's locks."""
    for name in given:
        inside = Path(name).rglob("*") if name != "-" and Path(name).is_dir() else ()
        files = (path for path in inside if path.is_file())
        names = [str(path) for path in files if is_shown(path.relative_to(name).parts)]
        yield from sorted(names, key=as_counted) or [name]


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
    if Path(name).is_dir():
        raise PuzzleError(f"There are no files in {name}.")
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


def tell_doubts(reading: Reading, prefix: str) -> None:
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
    tell_doubts(reading, "  ")
    for number, text, part in reading.ignored[:_IGNORED_SHOWN]:
        say(f"  Ignored {part} {number + 1}: {text.strip()[:70]}")
