"""A whole picture or PDF, for the command and the API. The page takes the same steps."""

from ...language.letters import has_letters
from ...limits import MAX_FILE, PuzzleError, check_bytes, check_words
from ...puzzle.scan import Scan
from ...sources.files import kind_of
from ...sources.typed import sheet_lines
from ...steps import finish
from ..lists import given
from ..result import Located, Reading
from ..word_list import entries_of
from . import Found, in_picture


def read_whole(data: bytes, name: str, words: str = "") -> tuple[Reading, list[Scan]]:
    """A list in `words` is used instead of any that the file has."""
    found = _found(data, name)
    puzzles = [one.puzzle for one in found]
    if has_letters(words):
        lines = finish(sheet_lines(words, "The word list"))
        listed = finish(given(lines, [Located(puzzle.grid, ()) for puzzle in puzzles]))
        check_words(len(entries := entries_of(listed.items)))
        puzzles = [puzzle._replace(words=entries) for puzzle in puzzles]
    return Reading(tuple(puzzles), (), (), False), [one.scan for one in found]


def _found(data: bytes, name: str) -> list[Found]:
    async def read() -> list[Found]:
        from ...sources.picture.native import NativeScanner

        scanner = NativeScanner()
        if kind_of(data) == "PDF":
            from .book import in_pdf

            return [one async for page in in_pdf(data, scanner) for one in page.found]
        await scanner.open(data)
        return await in_picture(scanner)

    check_bytes(len(data), name, MAX_FILE)
    try:
        # This scanner never waits, so it needs no event loop, and a running one does no harm.
        return finish(read().__await__())
    except ModuleNotFoundError as missing:
        raise PuzzleError(
            f"{name} needs the package {missing.name}, which is not installed here. "
            "The page reads it without that: run “wordsearch serve”."
        ) from None
