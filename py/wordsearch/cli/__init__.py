"""The `wordsearch` command."""

import argparse
import codecs
import os
import sys
from pathlib import Path
from typing import get_args

from ..language.word_lists import LANGUAGES
from ..limits import PuzzleError
from ..puzzle.grid import Paths
from ..reading.grids import WidthNeededError
from ..sources.files import EncodingNeededError
from .inputs import say
from .solve import solve_all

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
    except WidthNeededError as error:
        say(f"wordsearch: {error} Use --width.")
    except EncodingNeededError as error:
        say(f"wordsearch: {error} Name its encoding with --encoding.")
    except PuzzleError as error:
        say(f"wordsearch: {error}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        say(f"wordsearch: {where}{error.strerror or error}")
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
    add("--encoding", type=encoding, metavar="NAME", help=_ENCODING)
    add("--json", action="store_true", help="print every occurrence, as JSON")
    command.set_defaults(run=solve_all)

    command = commands.add_parser("check", help="check what programs printed for a puzzle")
    command.add_argument("file", metavar="PUZZLE")
    command.add_argument("outputs", nargs="+", metavar="OUTPUT")
    command.add_argument("--dictionary", metavar="FILE", help="the programs' own, if they have one")
    command.add_argument("--encoding", type=encoding, metavar="NAME", help=_ENCODING)
    command.set_defaults(run=_check, words=None, width=None, language=None)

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


def encoding(name: str) -> str:
    try:
        codecs.lookup(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no encoding called {name!r}") from None
    return name


def port(text: str) -> int:
    return range(65536).index(int(text))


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
