"""Read the files that the command is given, and say how they were read."""

import argparse
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..language.dictionary import Dictionary
from ..language.letters import has_letters
from ..language.word_lists import built_in
from ..limits import MAX_FILE, PuzzleError
from ..puzzle.scan import Scan
from ..reading import read, read_dictionary
from ..reading.result import Reading
from ..rendering.text import scan_notices
from ..sources.files import decode, kind_of
from ..sources.typed import clean

_IGNORED_SHOWN = 10


def say(*lines: str) -> None:
    if sys.stderr:  # if it is closed, `print` would turn to standard output
        with suppress(OSError):
            print("\n".join(map(clean, lines)), file=sys.stderr)


def puzzles_of(options: argparse.Namespace) -> tuple[Reading, Sequence[Scan]]:
    data, name = _bytes(options.file)
    words = text_of(options.words, options.encoding) if options.words else ""
    if options.words and not has_letters(words):
        raise PuzzleError(f"{options.words} has no words.")
    if kind_of(data) == "text":
        _explain(reading := read(_text(data, name, options.encoding), words, options.width))
        return reading, ()
    from ..reading.placed.whole import read_whole  # text should not pay for these imports

    reading, scans = read_whole(data, name, words)
    _explain(reading)
    for number, (scan, puzzle) in enumerate(zip(scans, reading.puzzles, strict=True), 1):
        for notice in scan_notices(scan, puzzle.grid):
            say(f"Grid {number}: {notice}" if scans[1:] else notice)
    return reading, scans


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


def text_of(name: str, encoding: str | None) -> str:
    return _text(*_bytes(name), encoding)


def _text(data: bytes, name: str, encoding: str | None) -> str:
    text, used = decode(data, name, encoding)
    if used and not encoding:
        say(f"{name} is not UTF-8, and was read as {used}. If that is wrong, use --encoding.")
    return text


def _explain(reading: Reading) -> None:
    if not reading.classic:
        say(f"Read as: {reading.summary}")
    for doubt in reading.doubts[:_IGNORED_SHOWN]:
        say(f"  {doubt}: {reading.lines[doubt.number].strip()[:70]}")
    for number, text, part in reading.ignored[:_IGNORED_SHOWN]:
        say(f"  Ignored {part} {number + 1}: {text.strip()[:70]}")
