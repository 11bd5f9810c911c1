"""Phrases that the page and the command line share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce

from ..answer.near_misses import NearMiss
from ..puzzle.game import Game
from ..puzzle.grid import Cell, Match, Path
from ..puzzle.item import Item
from ..translation import later, tr

ARROWS = "↖↑↗←→↙↓↘"
HEADINGS = (
    later("up-left"),
    # Translators: the direction in which a word runs.
    later("up"),
    later("up-right"),
    # Translators: the direction in which a word runs.
    later("left"),
    # Translators: the direction in which a word runs.
    later("right"),
    later("down-left"),
    # Translators: the direction in which a word runs.
    later("down"),
    later("down-right"),
)


def capitalised(text: str) -> str:
    """`str.capitalize` would take the capitals from German's nouns."""
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    # Translators: use your language's quotation marks.
    return tr("“{text}”", text=text)


def each_of(parts: Iterable[str]) -> str:
    """`a and b and c`, of one part or more."""
    return reduce(lambda first, last: tr("{first} and {last}", first=first, last=last), parts)


def joined(parts: Sequence[str]) -> str:
    """`a, b and c`."""
    return each_of([", ".join(parts[:-1]), parts[-1]]) if parts[1:] else "".join(parts)


def whereabouts(file: str, page: int) -> str:
    return ", ".join(filter(None, [file, tr("page {page}", page=page) if page else ""]))


def nth_puzzle(number: int) -> str:
    return tr("puzzle {number}", number=number)


def names_of(items: Sequence[Item]) -> list[str]:
    """What tells each puzzle of a book from the rest: `book.pdf, page 18, “Round 17”`."""
    sharing, seen, names = Counter((one.file, one.page) for one in items), Counter[object](), []
    for item in items:
        seen[where := (item.file, item.page)] += 1
        number = nth_puzzle(seen[where]) if sharing[where] > 1 else ""
        title = quoted(item.title) if item.title else ""
        names.append(", ".join(filter(None, [whereabouts(*where), number, title])))
    return names


def likeness(game: Game) -> str:
    if not game.cover:
        return tr("This looks like a board where words bend, as in Boggle")
    if game.paths == "bend":
        # Translators: Strands is the name of a game.
        return tr("Words seem to fill this grid, as in Strands")
    # Translators: a fillword (филворд) is a puzzle whose words snake and use every cell.
    return tr("Words seem to fill this grid, as in a fillword")


def place(cell: Cell) -> str:
    # Translators: it fills {place} and its like in other texts, and cannot be inflected there.
    return tr("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def route(match: Match | Path) -> str:
    start = f"{place(match.cell(0))}, {tr(HEADINGS[match.direction])}"
    if isinstance(match, Path):
        # Translators: {route} is "row 1, column 2, down", and {place} is where the word ends.
        return tr("{route}, on to {place}", route=start, place=place(match.cell(-1)))
    return start


def almost(word: str, miss: NearMiss) -> str:
    if miss.is_one_letter:
        # Translators: {has} and {needs} are letters: "row 1, column 2 has X; CAT needs A".
        text = later("{place} has {has}; {word} needs {needs}")
    elif miss.has and miss.needs:
        # Translators: "row 1, column 2, down spells CTA: CAT with AT swapped".
        text = later("{route} spells {spelled}: {word} with {needs} swapped")
    elif miss.has:
        # Translators: {has} is a letter.
        text = later("{route} spells {spelled}: {word} with an extra {has}")
    else:
        # Translators: {needs} is a letter.
        text = later("{route} spells {spelled}: {word} without its {needs}")
    where = {"place": place(miss.cell), "route": route(miss.match)}
    return tr(text, word=word, has=miss.has, needs=miss.needs, spelled=miss.spelled, **where)


def needed(letters: Mapping[Cell, str]) -> str:
    parts = [
        tr("{letter} at {place}", letter=letter, place=place(cell))
        for cell, letter in letters.items()
    ]
    return each_of(parts) if parts else ""
