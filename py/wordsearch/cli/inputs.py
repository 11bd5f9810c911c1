"""Read the files that the command is given, and say how they were read."""

import argparse
import re
import sys
from contextlib import suppress
from pathlib import Path

from ..language.dictionary import Dictionary
from ..language.letters import has_letters
from ..language.word_lists import built_in
from ..limits import MAX_FILE, PuzzleError
from ..reading import read_dictionary, read_file
from ..reading.result import Reading
from ..sources.files import decode
from ..sources.typed import clean

_IGNORED_SHOWN = 10


def say(*lines: str) -> None:
    if sys.stderr:  # if it is closed, `print` would turn to standard output
        with suppress(OSError):
            print("\n".join(map(clean, lines)), file=sys.stderr)


def puzzles_of(options: argparse.Namespace) -> Reading:
    data, name = _bytes(options.file)
    words = text_of(options.words, options.encoding) if options.words else ""
    if options.words and not has_letters(words):
        raise PuzzleError(f"{options.words} has no words.")
    reading = read_file(data, words, options.encoding, width=options.width, name=name)
    if not options.encoding:
        _tell_encoding(name, reading.encoding)
    _explain(reading._replace(encoding=""))
    return reading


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


def _explain(reading: Reading) -> None:
    if not reading.classic:
        say(f"Read as: {reading.summary}")
    for fault in reading.unread:
        say(f"Warning: {fault}")
    for doubt in reading.doubts[:_IGNORED_SHOWN]:
        say(f"  {doubt}: {reading.lines[doubt.number].strip()[:70]}")
    for number, text, part in reading.ignored[:_IGNORED_SHOWN]:
        say(f"  Ignored {part} {number + 1}: {text.strip()[:70]}")
