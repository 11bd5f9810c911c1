"""What the command writes. A file's text is cleaned of all that a terminal would obey."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from ..limits import PuzzleError
from ..reading.grids import WidthNeededError
from ..sources.files import EncodingNeededError
from ..sources.typed import clean


def write(lines: Iterable[str]) -> None:
    sys.stdout.buffer.write("".join(f"{clean(line)}\n" for line in lines).encode())
    sys.stdout.flush()


def say(*lines: str) -> None:
    if sys.stderr:  # if it is closed, `print` would turn to standard output
        progress("")
        with suppress(OSError):
            print("\n".join(map(clean, lines)), file=sys.stderr)


def progress(doing: str) -> None:
    """On a terminal, a line that the next thing said takes the place of."""
    if sys.stderr and sys.stderr.isatty():
        sys.stdout.flush()
        print(f"\x1b[K{doing}", end="\r", file=sys.stderr, flush=True)


def explained(error: OSError | PuzzleError, with_name: bool = True) -> str:
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename and with_name else ""
        return f"{where}{error.strerror or error}"
    if isinstance(error, WidthNeededError):
        return f"{error} Use --width."
    if isinstance(error, EncodingNeededError):
        return f"{error} Name its encoding with --encoding."
    return str(error)
