"""The file that `--draw` names."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import cast

from ..answer.solution import Solution
from ..limits import PuzzleError
from ..puzzle.item import Item
from ..reading.result import Reading
from ..steps import finish
from . import Kind, files
from .plan import Plan, planned


class Target:
    def __init__(self, path: Path, inputs: Iterable[str | None]) -> None:
        self._path, self._kind = path, cast(Kind, path.suffix.lower()[1:])
        self.plans: list[Plan] = []
        """One for each puzzle, in order."""
        self._check_not_among(inputs)
        if not path.parent.is_dir():
            raise OSError(f"There is no folder called {path.parent}.")
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise OSError(f"{path} is not a file that can be written.")

    def _check_not_among(self, inputs: Iterable[str | None]) -> None:
        for name in inputs:
            with suppress(OSError):
                read = os.fstat(0) if name in ("-", "") else name and Path(name).stat()
                if read and os.path.samestat(read, self._path.stat()):
                    raise PuzzleError(f"{self._path} is an input too: draw to another name.")

    def check(self, readings: Sequence[Reading], names: Iterable[str]) -> None:
        """`names` are all the files that were read, those in folders too."""
        self._check_not_among(names)
        files.check(readings, self._kind)

    def plan(self, item: Item, solution: Solution) -> Plan:
        return finish(planned(item, solution))

    def write(self, readings: Sequence[Reading]) -> None:
        """The file is replaced whole, or not at all."""
        plans = iter(self.plans)
        sources = [files.Source(one.source, [*islice(plans, len(one.puzzles))]) for one in readings]
        data, path = files.drawn(sources, self._kind), self._path.resolve()
        part = path.with_name(f".wordsearch-{os.getpid()}.part")
        try:
            part.write_bytes(data)
            if path.exists():
                part.chmod(path.stat().st_mode)
            part.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, self._path) from None
        finally:
            with suppress(OSError):
                part.unlink()
