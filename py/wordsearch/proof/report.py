"""The flaws of a book, each with the puzzle, the file and the page that it is in."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..answer.rules import Rules
from ..answer.solution import searching
from ..answer.warnings import warnings
from ..language.dictionary import Dictionary
from ..language.headings import KEY_HEADING, says
from ..language.letters import plain
from ..language.rude import languages_checked
from ..language.word_lists import LANGUAGES
from ..puzzle.item import Item, Unread
from ..rendering.phrases import joined, names_of, quoted, whereabouts
from ..steps import Steps
from ..translation import later, tr, trn
from ..translation import number as numeral
from .flaws import Flaw, flaws_of

_NAMED = 10  # puzzles with no list, or lines that were left out
_UNJOINED = later(
    "A list in a picture or a PDF of its own joins its grid if the page opens it afterwards."
)
_QUOTED = 60  # characters of such a line


class Checked(NamedTuple):
    item: Item
    languages: tuple[str, ...]
    flaws: list[Flaw]
    """Those that it has by itself."""


class Finding(NamedTuple):
    flaw: Flaw
    number: int | None
    """The index of its puzzle, if it has one."""
    file: str
    page: int
    title: str


class Report:
    def __init__(
        self,
        rules: Rules,
        puzzles: Sequence[Checked],
        names: Sequence[str],
        findings: Sequence[Finding],
    ) -> None:
        self.rules, self.puzzles, self._names = rules, puzzles, names
        self.findings = findings
        """In the order of the files and their pages."""
        self.flawed = dict[int, list[Flaw]]()
        """The flaws of each puzzle that has any, by its index."""
        for finding in findings:
            if finding.number is not None:
                self.flawed.setdefault(finding.number, []).append(finding.flaw)

    @cached_property
    def verdict(self) -> str:
        total, flawed = len(self.puzzles), len(self.flawed)
        unread = [one for one in self.findings if one.number is None]
        pages = sum(bool(one.page) for one in unread)
        counts = [trn("{n} file", "{n} files", len(unread) - pages)] if len(unread) > pages else []
        if pages:
            counts.append(trn("{n} page", "{n} pages", pages))
        lost, said = joined(counts), ""
        if len(unread) == 1:
            lost = whereabouts(unread[0].file, unread[0].page) or lost
        if flawed:
            # Translators: of the puzzles in a book.
            said = trn(
                "{n} of {total} needs attention",
                "{n} of {total} need attention",
                flawed,
                total=numeral(total),
            )
        elif total:
            said = trn("No flaws in {n} puzzle", "No flaws in {n} puzzles", total)
        if said and lost:
            # Translators: {verdict} is "No flaws in 5 puzzles". {lost} is "1 file and 2 pages"
            # or "book.pdf, page 3", so let nothing agree with it.
            return tr("{verdict}, and {lost} could not be read", verdict=said, lost=lost)
        # Translators: {lost} is "1 file and 2 pages" or "book.pdf, page 3".
        return tr("{lost} could not be read", lost=lost) if lost else said

    @cached_property
    def scope(self) -> str:
        said = scope_of(self.puzzles, self._names)
        has_bare = any(not one.item.puzzle.words for one in self.puzzles)
        if has_bare and any(one.number is None for one in self.findings):
            said += f" {tr(_UNJOINED)}"
        return said

    def groups(self) -> Iterator[tuple[str, list[Finding]]]:
        """The findings of each puzzle, under its name."""
        for (number, file, page, _), group in groupby(self.findings, lambda one: one[1:]):
            yield whereabouts(file, page) if number is None else self._names[number], list(group)


def scope_of(puzzles: Sequence[Checked], names: Sequence[str] = ("",)) -> str:
    """What was checked, so that silence about the rest is not taken as a verdict."""
    codes = dict.fromkeys(code for one in puzzles for code in one.languages)
    if not codes:
        return ""
    languages = joined([tr(LANGUAGES[code]) for code in codes])
    # Translators: the names cannot be inflected, so write "…in these languages: {languages}."
    said = [tr("Rude words were sought in {languages}.", languages=languages)]
    items = [one.item for one in puzzles]
    bare = [name for item, name in zip(items, names, strict=True) if not item.puzzle.words]
    if bare and not puzzles[1:]:
        said.append(tr("No word list was found, so no words were checked."))
    elif bare:
        said.append(tr("These have no word list to check: {puzzles}.", puzzles=_first_of(bare)))
    if aside := _left_out(items, names):
        lines = _first_of(aside)
        said.append(
            tr("Next to a word list, but not read as a word to find: {lines}.", lines=lines)
        )
    return " ".join(said)


def _left_out(items: Sequence[Item], names: Sequence[str]) -> list[str]:
    """Each line once, with the puzzle that has it. The rarest come first, being no footers."""
    places: dict[str, list[str]] = {}
    for item, name in zip(items, names, strict=True):
        known = {plain(item.title), *map(plain, item.puzzle.words)} if item.aside else set()
        for line in (line for line in item.aside if plain(line) not in known):
            places.setdefault(" ".join(line.split())[:_QUOTED], []).append(name)
    said = []
    for line, where in sorted(places.items(), key=lambda pair: len(pair[1])):
        whence = trn("{n} puzzle", "{n} puzzles", len(where)) if where[1:] else where[0]
        said.append(f"{quoted(line)} ({whence})" if items[1:] else quoted(line))
    return said


def _first_of(parts: Sequence[str]) -> str:
    rest = [trn("and {n} more", "and {n} more", len(parts) - _NAMED)] if parts[_NAMED:] else []
    return "; ".join([*parts[:_NAMED], *rest])


def reporting(
    items: Sequence[Item],
    unread: Sequence[Unread],
    files: Sequence[str],
    rules: Rules,
    before: Report | None = None,
) -> Steps[Report]:
    """`files` gives their order. A puzzle that is as it was `before` is not checked again."""
    known = {one.item.id: one for one in before.puzzles} if before and before.rules == rules else {}
    names = names_of(items)
    puzzles, findings, grids = [], list[Finding](), dict[Sequence[str], list[int]]()
    for number, item in enumerate(items):
        checked = known.get(item.id)
        if not checked or checked.item != item:
            checked = yield from _checked(item, rules)
        puzzles.append(checked)
        alike = grids.setdefault(item.puzzle.grid.folded(plain), [])
        flaws = list(checked.flaws)
        if (first := next((at for at in alike if _repeats(item, items[at])), None)) is not None:
            said = tr("It repeats an earlier puzzle: {name}.", name=names[first])
            flaws.insert(0, Flaw("duplicate", said))
        else:
            alike.append(number)
        findings += (Finding(flaw, number, item.file, item.page, item.title) for flaw in flaws)
        yield number / len(items)
    findings += (
        Finding(Flaw("unread", str(one.said)), None, one.file, one.page, "") for one in unread
    )
    order = {file: at for at, file in enumerate(files)}
    findings.sort(key=lambda one: (order.get(one.file, 0), one.page))
    return Report(rules, puzzles, names, findings)


def _checked(item: Item, rules: Rules) -> Steps[Checked]:
    puzzle, languages = item.puzzle, languages_checked(item.puzzle, rules.language)
    if puzzle.words:
        solution = yield from rules.solving(puzzle)
    else:
        solution = yield from searching(puzzle, Dictionary(()))
    doubts = yield from warnings(solution, item)
    flaws = [Flaw("unread", said) for said in doubts]
    return Checked(item, languages, flaws + (yield from flaws_of(solution, languages)))


def _repeats(item: Item, other: Item) -> bool:
    """Whether two puzzles with one grid are the same, and neither is there as the other's key."""
    is_key = [
        says(KEY_HEADING, f"{one.title} {one.file.rpartition('/')[2]}") > 0 for one in (item, other)
    ]
    own, theirs = (set(map(plain, one.puzzle.words)) for one in (item, other))
    return is_key[0] == is_key[1] and 2 * len(own & theirs) >= max(len(own), len(theirs))
