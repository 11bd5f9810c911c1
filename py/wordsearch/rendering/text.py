"""The classic output, and the notices that go with it."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice

from ..answer.solution import Filled, Solution, Word
from ..answer.unknowns import TOLD, clashes, unknown_letters
from ..language.dictionary import Dictionary
from ..language.word_lists import english
from ..puzzle.grid import HOLE, UNKNOWN, Grid
from ..puzzle.scan import Scan
from ..translation import tr, trn
from .phrases import almost, joined, needed, place, route

_MOST_MISSING, _MOST_CLASHES = 200, 3


def answer(solution: Solution, number: int) -> str:
    """The output for the `number`th grid of a text, counted from 1."""
    if not solution.puzzle.words:
        return "\n".join([f"Words Found Grid #{number}:", *solution.names, ""])
    grid, lines = solution.grid, ["\n"] if number > 1 else []
    for at, row in enumerate(grid.rows):
        used = solution.used[grid.index(at, 0) : grid.index(at, grid.width)]
        cells = [cell if use else HOLE for cell, use in zip(row, used, strict=True)]
        lines.append(" ".join([*cells, "\n"]))
    return "".join(lines)


def to_text(solutions: Iterable[Solution]) -> str:
    """What `wordsearch solve` prints."""
    return "".join(answer(solution, number) for number, solution in enumerate(solutions, 1))


def notices(solution: Solution, dictionary: Callable[[], Dictionary] = english) -> Iterator[str]:
    """What the output cannot say: which listed words are missing, or matched loosely."""
    has_unknown = UNKNOWN in solution.grid.flat
    words = solution.words if solution.puzzle.words or isinstance(solution, Filled) else ()
    named = 0 if solution.is_themed else _MOST_MISSING
    unnamed = max(len(words) - len(solution.found) - named, 0) if words else 0
    for word in _named(solution, named) if words else ():
        if word.pattern:
            yield f"{word.pattern} is taken as {word.text}{rivalled(word)}"
        if word.accents_ignored:
            yield f"Found only without accents: {word.text}"
        elif word.barred:
            yield f"Not found: {word.text}, but for one that does not count: {route(word.barred)}"
        elif not word.matches:
            yield f"Not found: {word.text}"
        for miss in word.near_misses:
            is_blamed = miss.blames_list(word.text, dictionary())
            blame = ". The list is the likelier misprint" if is_blamed else ""
            yield f"  Near miss: {almost(word.text, miss)}{blame}"
        for match in islice(word.matches, TOLD) if has_unknown else ():
            if letters := unknown_letters(solution.grid, word.text, match):
                yield f"{word.text} needs {needed(letters)}"
    if solution.is_themed:
        yield f"Of the {len(words):,} listed, these are in the grid: {_found(solution)}"
    if unnamed:
        yield f"Not found: {unnamed:,} more, which --json lists"
    if isinstance(solution, Filled):
        yield best_guess(solution)
    yield from disagreements(solution)
    yield from cut_short(solution)


def _named(solution: Solution, most: int) -> Iterator[Word]:
    """The words that are found, and the first few that are not, in the order of the list."""
    found = 0
    for at, word in enumerate(solution.words):
        if word.matches:
            found += 1
        elif at - found == most:
            break
        yield word
    yield from solution.found[found:]


def _found(solution: Solution) -> str:
    names = [word.text for word in solution.found]
    return ", ".join([*names[:_MOST_MISSING], *(["…"] if names[_MOST_MISSING:] else [])])


def rivalled(word: Word) -> str:
    if not word.rivals:
        return ""
    words = reduce(lambda first, last: tr("{first} or {last}", first=first, last=last), word.rivals)
    # Translators: it follows "C?T is taken as CAT". {words} is "COT" or "COT or CUT".
    return tr(", though {words} would fit too", words=words)


def best_guess(solution: Filled) -> str:
    if count := len(solution.leftover):
        return trn(
            "This is a best guess, and it leaves {n} letter over.",
            "This is a best guess, and it leaves {n} letters over.",
            count,
        )
    return tr("This is a best guess: other words may fill the grid too.")


def disagreements(solution: Solution) -> Iterator[str]:
    """Where words need different letters in one unknown cell."""
    for cell, words in islice(clashes(solution), _MOST_CLASHES):
        needs = [
            tr("{word} needs {letter}", word=word, letter=letter)
            for letter, word in islice(words.items(), _MOST_CLASHES)
        ]
        # Translators: {needs} is "CAT needs A and DOG needs O".
        yield tr(
            "The unknown cell at {place} cannot suit every word: {needs}.",
            place=place(cell),
            needs=joined(needs),
        )


def cut_short(solution: Solution) -> Iterator[str]:
    if solution.is_floor:
        # Translators: a floor is a lower bound.
        yield tr("There are too many paths to try, so the counts are floors: there may be more.")
    if solution.unsought:
        # Translators: a near miss is a place where a word is spelled with one mistake.
        yield trn(
            "No near misses were sought for {n} missing word.",
            "No near misses were sought for {n} missing words.",
            solution.unsought,
        )


def scan_notices(scan: Scan, grid: Grid) -> Iterator[str]:
    """What was unsure in a picture, and what the list and the grid settled between them."""
    for row, col in sorted(scan.doubtful):
        yield f"May be misread: {grid.rows[row][col].strip() or 'a hole'} at {place((row, col))}"
    for (row, col), word in sorted(scan.settled.items()):
        yield f"Settled by {word}: {grid.rows[row][col]} at {place((row, col))}"
    for word, read in scan.snapped.items():
        yield f"Put right from the grid: {word}, which was read as {read}"
