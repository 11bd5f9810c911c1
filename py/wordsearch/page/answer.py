"""One solved grid, with all that the page works out about it once."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from ..answer.games import game_of
from ..answer.leftovers import repeats
from ..answer.rank import ranking
from ..answer.routes import apart, is_bent
from ..answer.solution import Filled, Solution, Word, searching
from ..answer.suggestion import Suggestion, other_paths
from ..answer.warnings import warnings
from ..language.dictionary import Dictionary
from ..language.guess import language_of
from ..language.letters import plain
from ..language.rude import rude_words
from ..language.word_lists import extras
from ..puzzle import Puzzle
from ..puzzle.document import Document
from ..puzzle.game import Game
from ..puzzle.grid import SHORTEST, TURNING, Cell, Grid
from ..puzzle.item import Item
from ..rendering.picture import INKS
from ..search import only_inside_longer
from ..steps import Steps, paced, remembered
from ..translation import tr, trn

_WITH_EXTRAS = 2500  # cells; a larger grid has nearly every short word
_APART = 0.75  # the share of bending words that must keep clear of the rest
_COLOURED = 400  # words, and occurrences of each, whose crossings are looked at
likely_game = remembered(1)(game_of)  # a habit asks before the answer, and the advice after it


class Entry(NamedTuple):
    word: Word
    hue: int
    likely: bool = True
    folded: bool = False
    """Whether it lies only inside longer words."""
    rude: bool = False
    tier: str = ""
    """The heading that it stands under."""
    is_faint: bool = False
    is_extra: bool = False
    """Whether it is one of the names and short words that the dictionary leaves out."""
    is_known: bool = False
    """Whether the user gave or kept it, among words that fill the grid."""


class Advice(NamedTuple):
    """What the puzzle seems to call for, which is worked out after its answer is shown."""

    language: str | None = None
    paths: Suggestion | None = None
    game: Game | None = None


class Answer:
    def __init__(
        self,
        number: int,
        item: Item,
        solution: Solution,
        listed: Sequence[Entry],
        others: Sequence[Entry] | None,
        warnings: Sequence[str] = (),
    ) -> None:
        self.number, self.item, self.solution, self.listed = number, item, solution, listed
        self.warnings = warnings
        self.others = others
        """The dictionary's words, likeliest first, once they have been sought."""
        self.marked = [entry for entry in listed if entry.word.matches or entry.word.near_misses]
        """The listed words that have anything to show in the grid."""
        some = [entry.word for entry in self.marked[:_COLOURED] if solution.paths in TURNING]
        bent = list(filter(is_bent, some))
        self.is_crowded = len(list(apart(bent, crossing=1))) < _APART * len(bent)
        """Whether the listed words bend across each other too much to be drawn together."""
        self.repeats = repeats(solution) if listed else []
        """The listed words whose occurrences change the leftovers."""
        self.off = {m for word in self.repeats for m in word.matches if m in item.off}
        """The occurrences that are switched off. One that has no switch any more counts again."""

    @property
    def grid(self) -> Grid:
        return self.solution.grid


def answering(
    number: int, item: Item, solution: Solution, others: Solution | None, document: Document
) -> Steps[Answer]:
    """`others` has the dictionary's words in the same grid, if they are wanted."""
    listed, rest = (yield from _listed(solution)), None
    if isinstance(solution, Filled):
        rest = yield from _coloured(_filling(solution), reach=1)
    elif others:
        known = {plain(entry.word.text) for entry in listed}
        found = yield from _unlisted(others, document)
        rest = yield from _coloured(
            e for e in found if not known or plain(e.word.text) not in known
        )
    return Answer(number, item, solution, listed, rest, (yield from warnings(solution, item)))


def _listed(solution: Solution) -> Steps[list[Entry]]:
    """Of a long themed list the hits come first, and the rest are no misprints."""
    if not solution.puzzle.words:
        return []
    if not solution.is_themed:
        return (yield from _coloured(Entry(word, 0) for word in solution.words))
    tier, hits = tr("Not in the grid"), (yield from _coloured(Entry(w, 0) for w in solution.found))
    absent = (word for word in solution.words if not word.matches)
    rest = (word._replace(near_misses=()) if word.near_misses else word for word in absent)
    return hits + (yield from paced(Entry(word, 0, folded=True, tier=tier) for word in rest))


def _filling(solution: Filled) -> Iterable[Entry]:
    """In the order of the grid, so that a correction moves few of them."""
    words = [word for word in solution.words if not word.matches]  # first, so as to be seen
    words += sorted(solution.found, key=lambda word: min(next(iter(word.matches)).cells))
    return (Entry(word, 0, is_known=word.text in solution.known) for word in words)


def _unlisted(found: Solution, document: Document) -> Steps[list[Entry]]:
    """The dictionary's words and, in English, the names and short words that it leaves out."""
    language, is_own = document.lexicon.language, bool(document.lexicon.text)
    ranked, more = (yield from ranking(found)), []
    if not (language or is_own) and len(found.grid.flat) <= _WITH_EXTRAS:
        wanted = _extras(document.shortest, with_names=found.paths not in TURNING)
        also = yield from searching(
            Puzzle(found.grid), wanted, found.paths, directions=found.directions
        )
        more = yield from ranking(also)
    words = {one.word.text: one.word.matches for one in (*ranked, *more)} if more else {}
    inside = yield from only_inside_longer(found.grid, words)
    rude, entries = set(rude_words(("en", language) if language else ("en",))), []
    of_extras, by_chance = tr("Names and short words"), tr("Probably there by chance")
    by_length = cache(_tier_of_length)
    for at, (word, likely, folded, _) in enumerate((*ranked, *more)):
        is_faint, is_extra, tier = not (likely or is_own), False, ""
        if found.paths in TURNING:
            tier = by_length(len(word.text), is_faint)
        elif is_extra := at >= len(ranked):
            tier = of_extras
        elif is_faint:
            tier = by_chance
        is_inside, is_rude = folded or word.text in inside, word.text in rude
        entries.append(Entry(word, 0, likely, is_inside, is_rude, tier, is_faint, is_extra))
        yield 0
    if found.paths in TURNING:
        return sorted(entries, key=lambda one: (one.is_faint, -len(one.word.text)))
    return sorted(entries, key=lambda one: (bool(one.tier), not one.is_extra))


def _tier_of_length(length: int, is_rare: bool) -> str:
    if is_rare:
        return trn("{n} letter, rarer", "{n} letters, rarer", length)
    return trn("{n} letter", "{n} letters", length)


@lru_cache(2)
def _extras(shortest: int, with_names: bool) -> Dictionary:
    """Once the user has chosen a shortest word, the dictionary itself has the short ones."""
    lengths = list(map(len, extras()))
    return extras().only(
        [not shortest if n < SHORTEST else with_names and n >= shortest for n in lengths]
    )


def advising(solution: Solution, document: Document, is_alone: bool) -> Steps[Advice]:
    is_settled = document.lexicon.language or solution.puzzle.words
    language = None if is_settled else language_of(solution.grid)
    may_be_a_game = is_alone and not document.cover
    game = (yield from likely_game(solution, document.lexicon.language)) if may_be_a_game else None
    return Advice(language, (yield from other_paths(solution)), game)


def _coloured(plain_entries: Iterable[Entry], reach: int = 0) -> Steps[list[Entry]]:
    """Each word in the colour least used so far, of those that no word within `reach` has."""
    rest, entries = iter(plain_entries), list[Entry]()
    cells_of: list[set[Cell]] = [set() for _ in INKS]
    uses, steps = [0] * len(INKS), list(product(range(-reach, reach + 1), repeat=2))
    for entry in islice(rest, _COLOURED):
        cells = [cell for match in islice(entry.word.matches, 20) for cell in match.cells]
        near = {(r + down, c + across) for r, c in cells for down, across in steps}
        crossed = [not near.isdisjoint(taken) for taken in cells_of]
        *_, hue = min(zip(crossed, uses, range(len(INKS)), strict=True))
        uses[hue] += 1
        cells_of[hue].update(cells)
        entries.append(entry._replace(hue=hue))
        yield 0
    later = (Entry(one.word, at % len(INKS), *one[2:]) for at, one in enumerate(rest, _COLOURED))
    return entries + (yield from paced(later))
