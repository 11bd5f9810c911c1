"""The `wordsearch` command."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import get_args

from .answer.fitness import fitness
from .answer.solution import Solution, solve
from .answer.suggesting import other_paths
from .language.dictionary import LANGUAGES, Dictionary, built_in
from .language.letters import has_letters
from .language.telling import language_of
from .limits import MAX_FILE, PuzzleError
from .puzzle.grid import Paths
from .puzzle.scan import Scan
from .reading import read, read_dictionary
from .reading.grids import WidthNeededError
from .reading.result import Reading
from .rendering.json import json_pieces
from .rendering.text import answer, notices, scan_notices
from .rendering.wording import plural
from .sources.files import Decoded, decode, kind_of
from .sources.text import clean
from .steps import finish

_IGNORED_SHOWN, _MOST_FAULTS, _ADVISED = 10, 200, 3


def main() -> int:
    options = _parser().parse_args()
    try:
        if not sys.stdout:
            raise OSError("Standard output is closed.")
        return options.run(options) or 0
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
    add("--language", choices=LANGUAGES, metavar="CODE", help=f"one of {', '.join(LANGUAGES)}")
    add("--paths", choices=get_args(Paths), default="straight", help="how a word may run")
    add("--width", type=positive, metavar="N", help="the width of a grid that lost its line breaks")
    add("--encoding", metavar="NAME", help="of the text files, such as cp1251")
    add("--json", action="store_true", help="print every occurrence, as JSON")
    command.set_defaults(run=_solve)

    command = commands.add_parser("check", help="check what programs printed for a puzzle")
    command.add_argument("file", metavar="PUZZLE")
    command.add_argument("outputs", nargs="+", metavar="OUTPUT")
    command.add_argument("--dictionary", metavar="FILE", help="the programs' own, if they have one")
    command.set_defaults(run=_check, words=None, width=None, encoding=None, language=None)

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
    dictionary = cache(partial(_dictionary, options))
    if options.dictionary:
        dictionary()  # so that a bad one is refused whether or not it is needed
    reading, scans = _puzzles(options)
    solutions = _solutions(reading, dictionary, options)
    answers = (answer(solution, number) for number, solution in enumerate(solutions, 1))
    for piece in json_pieces(solutions, scans) if options.json else answers:
        sys.stdout.buffer.write(piece.encode())
    sys.stdout.flush()


def _check(options: argparse.Namespace) -> int:
    from .answer.checking import faults

    puzzles = _puzzles(options)[0].puzzles
    words = None if any(puzzle.words for puzzle in puzzles) else _dictionary(options)
    answers = [answer(solve(puzzle, words), number) for number, puzzle in enumerate(puzzles, 1)]
    wrong = 0
    for name in options.outputs:
        try:
            found = finish(faults(answers, _text(name, None).text, words))
        except (OSError, PuzzleError) as error:
            found = [getattr(error, "strerror", None) or str(error)]
        wrong += bool(found)
        lines = [f"{name}: {plural(len(found), 'difference') if found else 'right'}"]
        lines += (
            f"  {fault}" for fault in (*found[:_MOST_FAULTS], *"…" * (len(found) > _MOST_FAULTS))
        )
        sys.stdout.buffer.write("".join(f"{clean(line)}\n" for line in lines).encode())
    sys.stdout.flush()
    _say(f"{len(options.outputs) - wrong} of {plural(len(options.outputs), 'output')} right")
    return int(wrong > 0)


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


def _dictionary(options: argparse.Namespace) -> Dictionary:
    if options.dictionary:
        return read_dictionary(_text(options.dictionary, options.encoding).text)
    return built_in(options.language or "en")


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


def _solutions(
    reading: Reading, dictionary: Callable[[], Dictionary], options: argparse.Namespace
) -> Iterator[Solution]:
    total = len(reading.puzzles)
    progress = total > 1 and sys.stderr and sys.stderr.isatty()
    for number, puzzle in enumerate(reading.puzzles, 1):
        if progress:
            sys.stdout.flush()
            print(f"Solving grid {number} of {total}", end="\r", file=sys.stderr, flush=True)
        solution = solve(puzzle, None if puzzle.words else dictionary(), options.paths)
        if progress:
            print("\x1b[K", end="", file=sys.stderr, flush=True)
        advice = _advice(solution, options, reading.classic) if number <= _ADVISED else ()
        for notice in chain(notices(solution, dictionary), advice):
            _say(f"Grid {number}: {notice}" if total > 1 else notice)
        yield solution


def _advice(solution: Solution, options: argparse.Namespace, classic: bool) -> Iterator[str]:
    """The flag that this puzzle seems to call for, and what a teacher would want to know."""
    if suggestion := finish(other_paths(solution)):
        yield f"{suggestion}: try --paths {suggestion.paths}"
    chosen = options.language or options.dictionary
    if not (solution.puzzle.words or chosen) and (code := language_of(solution.grid)):
        yield f"This grid looks {LANGUAGES[code]}: try --language {code}"
    if not classic and (fit := finish(fitness(solution, options.language or "en"))) and fit.flaws:
        yield str(fit)


def _say(message: str) -> None:
    if sys.stderr:  # if it is closed, `print` would turn to standard output
        with suppress(OSError):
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
