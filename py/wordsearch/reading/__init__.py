"""A sheet of letters to puzzles. This is the one gate: what passes it cannot crash later code.

A classic format is read exactly (`classic`). Anything else is one choice among whole readings:

    lines --labels, passages, rows--> rows --proposals--> blocks --score, choice--> grids
    the other lines --entries, word_list--> a list, which `lists` gives to its grid

A picture or a PDF has `glyphs` instead of lines, and goes through the same score.

Proposers only offer. Every judgement is a term of the score, and `weights` names them all.
"""

from collections.abc import Container, Sequence

from ..language.letters import has_letters
from ..limits import PuzzleError, check_words
from ..puzzle import Choices, Puzzle, Width
from ..sources.files import decode, kind_of
from ..sources.typed import sheet_lines
from ..steps import Steps, finish
from ..translation import tr
from . import classic, lists
from .dictionaries import dictionary_in_steps as dictionary_in_steps
from .dictionaries import read_dictionary as read_dictionary
from .grids import Grids, grids_in
from .labels import unlabelled
from .result import Ignored, Located, Reading
from .word_list import entries_of

_NO_CHOICES = Choices()


def read(text: str, words: str = "", width: int | None = None) -> Reading:
    """The puzzles in `text`. A list in `words` is used instead of any that `text` has."""
    return finish(read_in_steps(text, words, Choices(Width(width) if width else None)))


def read_file(
    data: bytes,
    words: str = "",
    encoding: str | None = None,
    *,
    width: int | None = None,
    name: str = "The file",
) -> Reading:
    """The puzzles in a file's content, of any kind. `name` is what messages call it."""
    if kind_of(data) == "text":
        text, used = decode(data, name, encoding)
        return read(text, words, width)._replace(encoding=used)
    from .glyphs.scanned import scanned  # text should not pay for these imports

    items, unread = scanned(data, name)
    puzzles = tuple(item.original for item in items)
    reading = Reading(puzzles, (), (), False, items=items, unread=unread, source=data)
    if has_letters(words):
        return reading.with_list(finish(lists.entries(words, [one.grid for one in puzzles])))
    return reading


def read_in_steps(text: str, words: str = "", choices: Choices = _NO_CHOICES) -> Steps[Reading]:
    """`read`, with the user's choices as constraints."""
    lines = yield from sheet_lines(text)
    word_lines = yield from sheet_lines(words, tr("The word list"))
    if not any(map(has_letters, lines)):
        raise PuzzleError(tr("There is no grid here: the puzzle is empty."))
    automatic, separate = not any(choices), any(map(has_letters, word_lines))
    if automatic and not separate and (square := classic.square(lines)):
        (grid, spans, _), entries = square
        return Reading(
            (Puzzle(grid, entries),), (spans,), lines, True, [range(len(spans), len(lines))]
        )
    batch = (yield from classic.batch(lines)) if automatic else None
    bare = lines if batch else (yield from unlabelled(lines))
    located, keys, doubts = (
        Grids(batch, [], []) if batch else (yield from grids_in(bare, choices, word_lines))
    )
    all_spans = tuple(one.spans for one in located)
    if batch and not separate:
        return Reading(
            tuple(Puzzle(one.grid) for one in located), all_spans, lines, True, [()] * len(located)
        )

    if separate:
        found = [(yield from lists.given(word_lines, located))] * len(located)
    else:
        found = yield from lists.around(located, bare, choices.roles, keys)
        doubts += [d for one in found for d in one.doubts if d.number not in choices.roles]
    entries_in = {
        id(one): entries_of(one.items) for one in {id(one): one for one in found}.values()
    }
    check_words(max(map(len, entries_in.values())))
    puzzles = tuple(
        Puzzle(p.grid, entries_in[id(one)]) for p, one in zip(located, found, strict=True)
    )

    yield 0
    listed = [[] if separate else one.numbers for one in found]
    ignored = [] if batch else (yield from _ignored(lines, [*located, *keys], set().union(*listed)))
    used = set(found[0].numbers) if separate else ()
    unused = yield from _ignored(word_lines, (), used)
    ignored += (line._replace(part="word list line") for line in unused)
    return Reading(
        puzzles,
        all_spans,
        lines,
        bool(batch),
        listed,
        ignored,
        list(dict.fromkeys(doubts)),
        len(keys),
        aside=[one.aside for one in found],
    )


def _ignored(
    lines: list[str], grids: Sequence[Located], listed: Container[int]
) -> Steps[list[Ignored]]:
    rest, ignored = (yield from lists.without(grids, lines)), []
    for number, line in enumerate(lines):
        if number not in listed and rest.get(number):
            ignored.append(Ignored(number, rest[number].strip(), "beside line"))
        elif number not in listed and number not in rest and has_letters(line):
            ignored.append(Ignored(number, line))
        yield 0
    return ignored
