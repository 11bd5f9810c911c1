"""The `wordsearch` command."""

import argparse
import codecs
import os
import sys
from pathlib import Path
from typing import get_args

from .. import __version__
from ..language.word_lists import LANGUAGES
from ..limits import PuzzleError
from ..puzzle.grid import ANY_DIRECTION, Direction, Directions, Paths
from .solve import solve_all
from .terminal import explained, say

_FILES = "text, an office file, a picture, a PDF, or a folder of them"
_DIRECTIONS = "the only ones that count, such as E,S for across and down"
_SHORTEST = "the fewest letters in a dictionary word; 4 in a built-in one, unless given"
_ENCODING = "of the text files that are not Unicode, such as cp1251"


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
    except (OSError, PuzzleError) as error:
        say(f"wordsearch: {explained(error)}")
        return 1


def _add_reading(command: argparse.ArgumentParser) -> None:
    """The options that `solve` and `proof` share."""
    add = command.add_argument
    add("--words", metavar="FILE", help="the words to find, instead of any list in the puzzle")
    add("--language", choices=LANGUAGES, metavar="CODE", help=f"one of {', '.join(LANGUAGES)}")
    add("--paths", choices=get_args(Paths), default="straight", help="how a word may run")
    add("--directions", type=directions, default=ANY_DIRECTION, metavar="LIST", help=_DIRECTIONS)
    add("--width", type=positive, metavar="N", help="the width of a grid that lost its line breaks")
    add("--encoding", type=encoding, metavar="NAME", help=_ENCODING)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordsearch", description="Solve word search puzzles.")
    parser.add_argument("--version", action="version", version=f"wordsearch {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("solve", help="solve puzzles and print the answers")
    add = command.add_argument
    add(
        "files", nargs="*", default=["-"], metavar="FILE", help=f"{_FILES}; default: standard input"
    )
    _add_reading(command)
    add("--dictionary", metavar="FILE", help="the words to find in a grid that has no list")
    add("--min-length", type=positive, default=0, metavar="N", help=_SHORTEST)
    add("--cover", action="store_true", help="guess the words that use every cell once")
    add("--json", action="store_true", help="print every occurrence, as JSON")
    add("--draw", type=drawing, metavar="OUT", help="also write the answer as .svg, .png or .pdf")
    command.set_defaults(run=solve_all)

    command = commands.add_parser("proof", help="list the flaws of worksheets or a book")
    command.add_argument("files", nargs="+", metavar="FILE", help=_FILES)
    _add_reading(command)
    command.add_argument("--json", action="store_true", help="print the flaws as JSON")
    command.set_defaults(run=_proof)

    command = commands.add_parser("check", help="check what programs printed for a puzzle")
    command.add_argument("file", metavar="PUZZLE")
    command.add_argument("outputs", nargs="+", metavar="OUTPUT")
    command.add_argument("--dictionary", metavar="FILE", help="the programs' own, if they have one")
    command.add_argument("--encoding", type=encoding, metavar="NAME", help=_ENCODING)
    command.set_defaults(run=_check, width=None, language=None)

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


def directions(text: str) -> Directions:
    names = text.upper().replace(",", " ").split()
    if not names or not set(names) <= Direction.__members__.keys():
        choices = ", ".join(Direction.__members__)
        raise argparse.ArgumentTypeError(f"choose from {choices}, with commas between them")
    return frozenset(Direction[name] for name in names)


def drawing(name: str) -> Path:
    if Path(name).suffix.lower() not in (".svg", ".png", ".pdf"):
        raise argparse.ArgumentTypeError("the name must end in .svg, .png or .pdf")
    return Path(name)


def encoding(name: str) -> str:
    try:
        codecs.lookup(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no encoding called {name!r}") from None
    return name


def port(text: str) -> int:
    return range(65536).index(int(text))


def _proof(options: argparse.Namespace) -> int:
    from .proof import proof

    return proof(options)


def _check(options: argparse.Namespace) -> int:
    from .check import check

    return check(options)


def _serve(options: argparse.Namespace) -> None:
    from ..site import server, site_files  # solving should not pay for these imports

    with server.server(site_files(), options.port) as running:
        host, number = running.socket.getsockname()
        print(f"Serving at http://{host}:{number}/ (Ctrl+C stops)", flush=True)
        running.serve_forever()


def _build(options: argparse.Namespace) -> None:
    from ..site import folder, site_files

    folder.write(site_files(), options.folder)
    say(f"Wrote the site to {options.folder}")
