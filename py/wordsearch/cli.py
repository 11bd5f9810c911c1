"""The `wordsearch` command."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from .answer.solution import Solution, solve
from .language.dictionary import Dictionary
from .language.letters import has_letters
from .limits import MAX_FILE, PuzzleError
from .puzzle.scan import Scan
from .reading import read, read_dictionary
from .reading.grids import WidthNeededError
from .reading.result import Reading
from .rendering.json import json_pieces
from .rendering.text import answer, notices, scan_notices
from .sources.files import Decoded, decode, kind_of
from .sources.text import clean

_IGNORED_SHOWN = 10


def main() -> int:
    options = _parser().parse_args()
    try:
        options.run(options)
    except BrokenPipeError:  # the reader has gone, as `head` does; keep the exit flush quiet
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except WidthNeededError as error:
        _say(f"wordsearch: {error} Use --width.")
    except PuzzleError as error:
        _say(f"wordsearch: {error}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _say(f"wordsearch: {where}{error.strerror or error}")
    else:
        return 0
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordsearch", description="Solve word search puzzles.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("solve", help="solve a puzzle and print the answer")
    add = command.add_argument
    add(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="text, a picture or a PDF; default: standard input",
    )
    add("--words", metavar="FILE", help="the words to find, instead of any list in the puzzle")
    add("--dictionary", metavar="FILE", help="the words to find in a grid that has no list")
    add("--width", type=positive, metavar="N", help="the width of a grid that lost its line breaks")
    add("--encoding", metavar="NAME", help="of the text files, such as cp1251")
    add("--json", action="store_true", help="print every occurrence, as JSON")
    command.set_defaults(run=_solve)

    command = commands.add_parser("serve", help="serve the page on this computer")
    command.add_argument("--port", type=port, help="default: 8000, or any free port if it is taken")
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", help="write the static site")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.set_defaults(run=_build)
    return parser


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def port(text: str) -> int:
    return range(65536).index(int(text))


def _solve(options: argparse.Namespace) -> None:
    reading, scans = _puzzles(options)
    dictionary = _dictionary(options)
    solutions = _solutions(reading, dictionary)
    answers = (answer(solution, number) for number, solution in enumerate(solutions, 1))
    for piece in json_pieces(solutions, scans) if options.json else answers:
        sys.stdout.buffer.write(piece.encode())
    sys.stdout.flush()


def _puzzles(options: argparse.Namespace) -> tuple[Reading, Sequence[Scan]]:
    data, name = _bytes(options.file)
    words = _text(options.words, options.encoding).text if options.words else ""
    if options.words and not has_letters(words):
        raise PuzzleError(f"{options.words} has no words.")
    if kind_of(data) == "text":
        text, encoding = decode(data, name, options.encoding)
        _explain(reading := read(text, words, options.width), encoding)
        return reading, ()
    from .reading.placed.whole import document_in  # text should not pay for these imports
    from .reading.writing import reading_of

    document = document_in(data, name)
    reading = reading_of(document._replace(words=words))._replace(ignored=(), doubts=())
    _explain(reading, "")
    for number, scan in enumerate(document.scans):
        for notice in scan_notices(scan, reading.puzzles[number].grid):
            _say(f"Grid {number + 1}: " * (len(document.scans) > 1) + notice)
    return reading, document.scans


def _dictionary(options: argparse.Namespace) -> Dictionary | None:
    if options.dictionary:
        return read_dictionary(_text(options.dictionary, options.encoding).text)
    return None


def _bytes(name: str) -> tuple[bytes, str]:
    """A file's content, of which too much is enough to refuse it, and what to call it."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE + 1) if sys.stdin else b"", "The input"
    with Path(name).open("rb") as file:
        return file.read(MAX_FILE + 1), name


def _text(name: str, encoding: str | None) -> Decoded:
    return decode(*_bytes(name), encoding)


def _explain(reading: Reading, encoding: str) -> None:
    if encoding or not reading.classic:
        _say(f"Read as: {reading.summary}" + f", {encoding} text" * bool(encoding))
    for doubt in reading.doubts[:_IGNORED_SHOWN]:
        _say(f"  {doubt}: {reading.lines[doubt.number].strip()[:70]}")
    for number, text, part in reading.ignored[:_IGNORED_SHOWN]:
        _say(f"  Ignored {part} {number + 1}: {text.strip()[:70]}")


def _solutions(reading: Reading, dictionary: Dictionary | None) -> Iterator[Solution]:
    total = len(reading.puzzles)
    progress = total > 1 and sys.stderr.isatty()
    for number, puzzle in enumerate(reading.puzzles, 1):
        if progress:
            sys.stdout.flush()
            print(f"Solving grid {number} of {total}", end="\r", file=sys.stderr, flush=True)
        solution = solve(puzzle, dictionary)
        if progress:
            print("\x1b[K", end="", file=sys.stderr, flush=True)
        for notice in notices(solution):
            _say(f"Grid {number}: {notice}" if total > 1 else notice)
        yield solution


def _say(message: str) -> None:
    print(clean(message), file=sys.stderr)


def _serve(options: argparse.Namespace) -> None:
    from .site import server, site_files  # solving should not pay for these imports

    with server.server(site_files(), options.port) as running:
        host, number = running.socket.getsockname()
        print(f"Serving at http://{host}:{number}/ (Ctrl+C stops)", flush=True)
        running.serve_forever()


def _build(options: argparse.Namespace) -> None:
    from .site import folder, site_files

    folder.write(site_files(), options.folder)
    _say(f"Wrote the site to {options.folder}")
