"""Choose which lines are a grid's word list, and how they are cut into entries."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain, compress, pairwise
from math import inf
from typing import NamedTuple

from ..language.headings import (
    COMMAND,
    FIELD,
    GENERIC,
    GRAMMAR,
    HEADING,
    LIST_HEADING,
    OTHER_HEADING,
    PLACE,
    RULES,
    says,
    says_only,
)
from ..language.letters import plain
from ..steps import Steps, paced
from . import weights
from .entries import STYLES, Line
from .proposals import commonest
from .result import Doubt, Role
from .rows import case_of

_CODE = re.compile(r"://|\w\([^\d]|[=<>{}©@\\$]|___|^#(?!\d)|^[-=*_~]{3}")
_NO_SERIES = re.compile(r"\w \(\w\w|[a-z]{3}[.!?]\s+[A-Z]")  # a gloss, or a sentence's end
_COLUMN = 3  # lines
_JUDGED = 2000  # entries of one line
_REMARK = re.compile(r"\w+ \d+ ?[:.)-] \w+ \w")
_SENTENCE = re.compile(r"\w\s+\w+[.!?。](?:[\W_]*$|\s+[A-Z][a-z]*\s+[a-z])")


class Item(NamedTuple):
    line: Line
    entries: list[str]
    evidence: float
    """What its entries gain by being in the grid."""
    look: tuple[bool, str]
    """Whether it has a bullet, and the case of its first letters."""


class WordList(NamedTuple):
    score: float
    items: list[Item]
    doubts: list[Doubt]
    aside: tuple[str, ...] = ()
    """The lines that touch it, or are labelled as words, and are not in it."""

    @property
    def numbers(self) -> list[int]:
        lines = (item.line for item in self.items)
        return [n for line in lines for n in range(line.number, line.number + line.height)]


def word_list(
    lines: Sequence[Line], found: Mapping[str, float], rows: range, roles: Mapping[int, Role]
) -> Steps[WordList]:
    """The best list among `lines`, which stand round a grid's `rows`.

    `found` has the plain form of each phrase that is in the grid, with the surprise of that.
    """
    lists, key = [], (yield from _key(lines, found)) - roles.keys()
    tried: list[list[Item]] = []
    for style in STYLES if not all(line.text.isalnum() for line in lines) else STYLES[:1]:
        items = yield from _items(lines, style, found, key)
        if items in tried or (style == "clues" and not _has_clues(items)):
            continue
        if style != "spaces":  # which is judged by rules of its own
            tried.append(items)
        best = yield from _best_run(items, (yield from _gains(items, style, found, roles)), rows)
        cost = yield from _cost(best.items, style, found)
        lists.append(best._replace(score=best.score - cost))
    return max(lists, key=lambda one: (bool(one.items), one.score))


def _items(
    lines: Sequence[Line], style: str, found: Mapping[str, float], key: Container[int]
) -> Steps[list[Item]]:
    items, unseen = [], dict(found)
    for line in lines:
        entries, evidence = list[str](), 0.0
        for entry in () if line.number in key else line.entries(style, found):
            entries.append(entry)
            if (form := plain(entry)) in unseen:
                evidence += min(unseen.pop(form), weights.LISTED)
            if len(entries) % _JUDGED == 0:
                yield 0
        start = entries[0][:2].rstrip() if entries else ""
        items.append(Item(line, entries, evidence, (line.bulleted, case_of(start))))
        yield 0
    return items


def _gains(
    items: Sequence[Item], style: str, found: Mapping[str, float], roles: Mapping[int, Role]
) -> Steps[list[float]]:
    looks = set[tuple[bool, str]]()
    for item in items:
        if item.look not in looks and (item.evidence or item.entries[2:3]):
            if item.evidence + _series(item) >= weights.LINE:
                looks.add(item.look)
            yield 0
    if items and not looks:
        looks = {commonest(item.look for item in items)}
    looks |= {(bulleted, "title") for bulleted, case in looks if case == "lower"}  # names
    gains: list[float] = []
    for at, item in enumerate(items):
        gain, continues = -weights.LINE, _continues(items, gains, looks, found)
        if not continues or item.evidence or item.line.has_blanks:  # else it could gain no more
            gain = _gain(item, style, found, looks, first=not at)
        if gain < -weights.LINE and (continues or _leads(items, at)):
            gain = -weights.LINE
        gains.append(1000 if roles.get(item.line.number) == "words" else gain - item.line.cost)
        yield 0
    return gains


def _continues(
    items: Sequence[Item], gains: Sequence[float], looks: Container[object], found: Container[str]
) -> bool:
    """In step with the entries before it, and like them, even KEY or WORD is one more."""
    if not gains or gains[-1] < -weights.LINE:
        return False
    item, before = items[at := len(gains)], items[at - 1].line
    step = item.line.below(before)
    return (
        (step == 1 or (at > 1 and step == before.below(items[at - 2].line)))
        and (item.look in looks or plain(item.line.text) in found)
        and item.line.text[-1].isalpha()
        and len(item.entries) == item.line.height
        and item.entries[0].count(" ") < 2
    )


def _cost(items: Sequence[Item], style: str, found: Container[str]) -> Steps[float]:
    """What a way of cutting the lines loses by its many entries, and by its long ones."""
    cost = weights.SPLIT * sum(len(one.entries) - one.line.height for one in items if one.entries)
    yield 0
    long = (e for item in items for e in item.entries if e.count(" ") > 1)
    cost += weights.SPLIT * sum(e.count(" ") - 1 for e in long if plain(e) not in found)
    yield 0
    if style == "spaces":  # such a list has no use for other separators
        whole = sum(len(set(one.line.fields).intersection(one.entries)) for one in items)
        if whole and items[1:] and items[0].entries[2:]:  # it wraps, so one word may be left
            whole -= 1
        cost += weights.LISTED * whole
    return cost


def _has_clues(items: Sequence[Item]) -> bool:
    """If no word that is found has a clue, then `Homework: page 4` is no word with one."""
    found = [item for item in items if item.evidence]
    return not found or any(item.entries != item.line.fields for item in found)


def _leads(items: Sequence[Item], at: int) -> bool:
    """Whether a word such as NAME opens a column of entries like it, and so is one of them."""
    item, after = items[at], items[at + 1 : at + 2]
    if not after or len(item.entries) != 1 or not item.entries[0].isalpha() or item.line.label:
        return False
    is_in_step = after[0].line.number == item.line.number + 1 and after[0].look == item.look
    is_announced = item.line.bulleted or (at > 0 and _introduces(items[at - 1].line))
    is_field = FIELD.fullmatch(plain(item.line.text)) and "_" not in item.line.text
    return bool(is_in_step and after[0].evidence and (is_announced or is_field))


def _key(lines: Sequence[Line], found: Container[str]) -> Steps[set[int]]:
    """The lines that give places, unless most of them also name a word that no other line does."""
    places = yield from paced(not one.text.isalpha() and PLACE.search(one.text) for one in lines)
    placed = {line.number: line for line in compress(lines, places)}
    others = (line for line in lines if placed and line.number not in placed)
    texts = (text for line in others for text in chain(line.parts(), line.phrases(found)))
    listed = set((yield from paced(map(plain, texts))))
    named = (set(map(plain, (line.term, *line.fields))) - listed for line in placed.values())
    news = yield from paced(any(form in found for form in forms) for forms in named)
    return set() if 2 * sum(news) > len(placed) else set(placed)


def _series(item: Item) -> float:
    """What a line gains by being a row of like words, whether or not they are in the grid."""
    if not item.entries[2:3] or item.line.height > 1 or _NO_SERIES.search(item.line.text):
        return 0
    if not (words := [e for e in item.entries[:_JUDGED] if e.isalpha() and e[2:]])[2:]:
        return 0
    phrases = (field for field in item.line.fields[:_JUDGED] if " " in field)
    if len(set(map(case_of, words))) > 1 or says(GRAMMAR, " ".join(phrases)):
        return 0
    return min(weights.SERIES * (len(words) - 2), weights.PROSE)


def _gain(
    item: Item, style: str, found: Mapping[str, float], looks: Container[object], first: bool
) -> float:
    """How much likelier the line is as entries than as anything else."""
    line, entries, evidence = item.line, item.entries[:_JUDGED], item.evidence
    if line.has_blanks and not says(FIELD, line.label):
        return weights.LISTED
    absent = [entry for entry in entries if found.get(plain(entry), 0) < weights.LINE]
    gain = evidence - weights.LINE
    if not evidence and item.look not in looks:
        gain -= weights.UNLIKE_LIST
    if line.text.isalpha():
        return gain - weights.PROSE if absent and HEADING.fullmatch(plain(line.text)) else gain
    is_split = style == "spaces" and len(item.entries) != len(line.fields)
    mostly_absent = 2 * len(absent) >= len(entries)
    tokens = " ".join(line.fields[:_JUDGED]).split(maxsplit=_JUDGED)[:_JUDGED]
    unproven = " ".join(absent) if mostly_absent and (is_split or not evidence) else ""
    short = sum(len(entry) < 3 for entry in entries)
    sure = {
        "directions": line.text.endswith(":") and 2 * short > len(entries),
        "spaced title": len(tokens) > 2 and all(len(token) == 1 for token in tokens),
        "list's heading": not line.fields[1:] and says(LIST_HEADING, " ".join(entries)) > 1,
    }
    likely = {
        "no entries": not entries,
        "blank to fill in": "__" in line.text and says(OTHER_HEADING, line.text) > 0,
        "other label": says(HEADING, line.label) > 0 and not says(LIST_HEADING, line.label),
        "numbered remark": mostly_absent and _REMARK.match(line.text) and not line.fields[1:],
        "sentence": mostly_absent and _SENTENCE.search(line.text) and entries != [line.term],
        "long entry": any(entry.count(" ") >= weights.LONGEST_ENTRY for entry in absent),
        "mixed case": is_split and len({entry[0].islower() for entry in entries}) > 1,
        "title": is_split and first and line.text.istitle() and (mostly_absent or not entries[2:]),
        "code": mostly_absent and _CODE.search(line.text.strip("_")),
    }
    signs = 2 * sum(sure.values()) + sum(map(bool, likely.values())) + says(HEADING, unproven)
    return gain + _series(item) - weights.PROSE * signs


def _best_run(items: list[Item], gains: list[float], rows: range) -> Steps[WordList]:
    """The lines with the greatest total, where each gains by following another (Viterbi)."""
    numbers = [item.line.number for item in items]
    steps = [b.line.below(a.line) for a, b in pairwise(items) if a.evidence and b.evidence]
    usual = commonest(sorted(steps)) if steps else 1

    def link(at: int, after_entry: bool) -> float:
        """What a line gains from the one before it."""
        item, before = items[at], items[at - 1] if at else None
        crosses = numbers[at] >= rows.start > (numbers[at - 1] if at else -1)
        crosses &= not after_entry or numbers[at] > numbers[at - 1] + 1
        if before and after_entry and not crosses:
            if item.line.below(before.line) <= max(usual, 1):
                return weights.FOLLOWS
            may_be_title = numbers[at] < rows.start and not item.line.bulleted
            return 0 if may_be_title or " " in "".join(item.entries) else weights.FOLLOWS
        if crosses:
            is_plain = _is_bare(item) or _is_column(items[at : at + _COLUMN], of_words=True)
            return weights.FOLLOWS if is_plain or not rows else 0
        if before and _introduces(before.line):
            return weights.FOLLOWS
        is_title = numbers[at] < rows.start and not item.line.fields[1:]
        return -weights.ABOVE if is_title and not _is_column(items[at : at + _COLUMN]) else 0

    totals, back = (0.0, -inf), []  # with the last line left out, and with it taken
    for at, gain in enumerate(gains):
        going_on = totals[1] + link(at, True)
        is_ahead = going_on > totals[0] + weights.FOLLOWS  # which is the most that a link gives
        starting = -inf if is_ahead else totals[0] + link(at, False)
        back.append((totals[1] > totals[0], going_on > starting))
        totals = max(totals), max(starting, going_on) + gain
        if not is_ahead or at % _JUDGED == 0:
            yield 0
    chosen, taken = set(), totals[1] > totals[0]
    for at in reversed(range(len(items))):
        if taken:
            chosen.add(at)
        taken = back[at][taken]
    yield 0
    doubts = []
    for at in range(len(items) - 1):
        if at + 1 in chosen and at - 1 not in chosen and not items[at].evidence:
            margin = gains[at] + link(at, False) + link(at + 1, True) - link(at + 1, False)
            if abs(margin) < weights.CLOSE_LIST:
                doubts.append(Doubt(numbers[at], "ignored" if at in chosen else "words"))
    near = {numbers[at] + step for at in chosen for step in (-usual, -1, 1, usual)}
    left = (one.line for at, one in enumerate(items) if chosen and at not in chosen)
    close = (line for line in left if line.number in near or says(LIST_HEADING, line.label))
    aside = tuple(line.text for line in close if not _is_a_heading(line))
    return WordList(max(totals), [items[at] for at in sorted(chosen)], doubts, aside)


def _is_a_heading(line: Line) -> bool:
    """Whether it could be nothing else. WORDS could be a word to find, but not WORD BANK."""
    is_phrase = " " in line.text and says_only(line.text, LIST_HEADING, COMMAND, RULES, GENERIC)
    return is_phrase or line.text.endswith(":")


def _is_column(items: list[Item], of_words: bool = False) -> bool:
    """Whether the lines are alike, one straight under another."""
    if of_words and not all(item.line.text.isalpha() for item in items):
        return False
    ways = {(item.line.number - at, item.look) for at, item in enumerate(items)}
    return len(ways) == 1 and sum(bool(item.entries) for item in items) == _COLUMN


def _introduces(line: Line) -> bool:
    is_label = not line.fields and line.label and not says(FIELD, line.label)
    return bool(is_label or says(LIST_HEADING, line.text))


def _is_bare(item: Item) -> bool:
    is_title = item.look[1] == "title" and not item.line.fields[1:]
    return not is_title and all(" " not in entry for entry in item.entries[:1])


def entries_of(items: Iterable[Item]) -> tuple[str, ...]:
    return tuple(entry for item in items for entry in item.entries or [item.line.text])
