"""Give each grid its word list, from the text round it or from a text of its own."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, groupby

from ..language.clues import Clue, clue_in
from ..language.headings import NUMBERED
from ..language.letters import exact, has_letters, plain
from ..limits import MAX_WORDS, check_words
from ..puzzle.grid import Grid
from ..search import present
from ..sources.typed import sheet_lines
from ..steps import Steps, paced
from ..translation import tr
from . import weights
from .entries import Line
from .result import Located, Role
from .rows import KINDS, case_of
from .score import surprise
from .word_list import WordList, entries_of, word_list

Text = tuple[int, str]
"""A line's number, and all or part of the line."""
Costs = Mapping[int, float]
"""What the look of each line of a picture says against its being in the list."""

_FREE: Costs = {}
_FIELD = re.compile(r"[^\t,;|]+?(?=\s\s|[\t,;|]|$)")
_WORD = re.compile(r"[^\W_]{3,}")
_GAP, _FULL = re.compile(r"\S  +(?=\w)"), re.compile(r"\w\w \w")
_GONE = str.maketrans("am.,", "   \t")  # what stands beside a row keeps its column
_LEEWAY = 2  # how far to the left of its grid an entry may start
_LOOKED_AT = 200  # lines whose layout is looked at, and fields of each
_DEEP, _ENDS = 250, 3  # lines in a stretch of a long list, and those weighed alone at each end
_TICKS = 3  # lines of a table that have the same word
_ROUND = 50  # lines on each side of a clue, among which its list is sought
_ALIKE = 2  # entries that show how a list is written
_STRAY = 6  # words of a table, for each meaning that may be in the grid by chance
_SAMPLE = 20  # grids that are asked about a list that serves them all


def given(lines: Sequence[str], grids: Sequence[Located], costs: Costs = _FREE) -> Steps[WordList]:
    """The list in a text that holds nothing else, and so cannot be all heading."""
    texts, some = list(enumerate(lines)), [located.grid for located in grids[:_SAMPLE]]
    found = yield from _list(texts, some, range(0), {}, costs)
    everything: dict[int, Role] = dict.fromkeys(range(len(lines)), "words")
    return found if found.items else (yield from _list(texts, some, range(0), everything, costs))


def entries(text: str, grids: Sequence[Grid]) -> Steps[tuple[str, ...]]:
    """The entries of a text that is known to be a list."""
    lines = yield from sheet_lines(text, tr("The word list"))
    words = entries_of((yield from given(lines, [Located(grid, ()) for grid in grids])).items)
    check_words(len(words))
    return tuple((yield from paced(filter(exact, words))))


def around(
    grids: Sequence[Located],
    lines: Sequence[str],
    roles: Mapping[int, Role],
    keys: Sequence[Located],
    costs: Costs = _FREE,
) -> Steps[list[WordList]]:
    """Each grid's list. Grids side by side share the text round them, or have a column each."""
    bands = [list(band) for _, band in groupby(grids, lambda located: located.spans[0][0])]
    spans = [range(b[0].spans[0][0], max(p.spans[-1][0] for p in b) + 1) for b in bands]
    cuts, opening = [0], lines[: spans[0].start][-weights.NEARBY :]
    for at in range(1, len(bands)):
        between = range(spans[at - 1].stop, spans[at].start)
        cuts.append((yield from _cut(lines, between, bands[at - 1], bands[at], opening)))
    lists, rest = [], (yield from without([*grids, *keys], lines))
    for band, rows, start, stop in zip(bands, spans, cuts, [*cuts[1:], len(lines)], strict=True):
        texts = [
            (n, rest.get(n, lines[n])) for n in range(start, stop) if roles.get(n) != "ignored"
        ]
        shared = yield from _list(texts, [located.grid for located in band], rows, roles, costs)
        apart = []
        for located in band if band[1:] else ():
            under = [(number, _under(text, located, band)) for number, text in texts]
            apart.append((yield from _list(under, [located.grid], rows, roles, costs)))
        evidence = [sum(item.evidence for item in one.items) for one in (shared, *apart)]
        own = apart and all(evidence[1:]) and sum(evidence[1:]) > evidence[0] - weights.LINE
        lists += apart if own else [shared] * len(band)
    return lists


def without(grids: Iterable[Located], lines: Sequence[str]) -> Steps[dict[int, str]]:
    """What is left of each line that has a row, if that is more than a label."""
    rest: dict[int, str] = {}
    for number, start, end in sorted((s for located in grids for s in located.spans), reverse=True):
        line = rest.get(number, lines[number])
        gone = line[start:end].translate(KINDS).translate(_GONE) if end - start < len(line) else ""
        rest[number] = line[:start] + gone + line[end:]
        yield 0
    return {n: text if re.search(r"[^\W\d_]{2}|\d{3}", text) else "" for n, text in rest.items()}


def _under(text: str, located: Located, band: list[Located]) -> str:
    """The part of a line that stands under one of several grids."""
    kinds, fields = text.translate(KINDS), []
    table = located.columns.step > 1
    for field in _FIELD.finditer(text):
        start = field.end() - len(field[0].lstrip())
        column = 2 * kinds.count(",", 0, field.start()) if table else start + _LEEWAY
        if next((p for p in reversed(band) if p.columns.start <= column), band[0]) is located:
            fields.append(field[0])
    return "\t".join(fields)


def _cut(
    lines: Sequence[str],
    between: range,
    upper: list[Located],
    lower: list[Located],
    opening: Sequence[str],
) -> Steps[int]:
    """Where the text between two grids stops being the upper's: by words and titles, or a gap.

    The first grid has `opening` over it, and so the others are likely to have the like.
    """
    words = [set(map(plain, _WORD.findall(lines[number]))) for number in between]
    found = []
    for band in upper, lower:
        found.append((yield from _found([located.grid for located in band], set().union(*words))))
    leads = (sum(found[0].get(w, 0) - found[1].get(w, 0) for w in line) for line in words)
    titles = [*(weights.FOUND * bool(NUMBERED.match(lines[number])) for number in between), 0]
    totals = [round((a + b) / 3) for a, b in zip(accumulate(leads, initial=0), titles, strict=True)]
    blank = [False, *(not has_letters(lines[number]) for number in between)]
    ends_in_grid = not any(map(has_letters, lines[lower[0].spans[-1][0] + 1 :][: weights.NEARBY]))
    best = max(zip(totals, blank, strict=True))
    cuts = [at for at, key in enumerate(zip(totals, blank, strict=True)) if key == best]
    is_copy = found[0] and found[0].keys() == found[1].keys()  # or a key
    if is_copy and found[0].keys().isdisjoint(map(plain, _WORD.findall(" ".join(opening)))):
        last = max(at for at, line in enumerate(words) if not line.isdisjoint(found[0]))
        return between.start + next((at for at in cuts if at > last), last + 1)
    if (len(found[0]), not ends_in_grid) <= (len(found[1]), False):
        return between.start + cuts[0]
    head = _paragraphs(opening)
    for at in reversed(cuts[-weights.NEARBY :]):
        if _paragraphs(lines[between.start + at : between.stop]) >= head:
            break
    return between.start + at


def _paragraphs(lines: Sequence[str]) -> int:
    return sum(is_text for is_text, _ in groupby(lines[-weights.NEARBY :], has_letters))


def _found(grids: Iterable[Grid], words: set[str]) -> Steps[dict[str, float]]:
    found: dict[str, float] = {}
    for grid in grids:
        found |= {word: surprise(word, grid) for word in (yield from present(grid, words))}
    return found


def _folded(
    texts: Sequence[Text], apart: set[int]
) -> Steps[tuple[list[Text], dict[int, list[str]]]]:
    """The lines, with one for each stretch deep in a column of like words; and those words."""
    kept, deep = list[Text](), {}
    for start in range(0, len(texts), _DEEP):
        stretch = texts[start : start + _DEEP]
        numbers, words = zip(*stretch, strict=True)
        is_column = numbers[-1] - numbers[0] < _DEEP and apart.isdisjoint(numbers)
        is_deep = 0 < start <= len(texts) - 2 * _DEEP
        if is_column and is_deep and _are_alike(words):
            deep[numbers[_ENDS]] = list(words[_ENDS:-_ENDS])
            stretch = *stretch[: _ENDS + 1], *stretch[-_ENDS:]
        kept += stretch
        yield 0
    return kept, deep


def _are_alike(words: Sequence[str]) -> bool:
    starts = {word[:2] for word in words}
    return all(map(str.isalpha, words)) and len(set(map(case_of, starts))) == 1


def _unwrapped(texts: Sequence[Text], grids: Sequence[Grid]) -> Steps[Sequence[Text]]:
    """With each entry on one line, where a list with commas has wrapped in the middle of one."""
    lines = dict(texts)
    for number in list(lines)[:_LOOKED_AT]:
        start, comma, last = lines[number].rpartition(",")
        first = lines.get(number + 1, "").partition(",")[0]
        is_split = comma and plain(last) and plain(first)
        if is_split and any((yield from _found(grids, {plain(last + first)})).values()):
            lines[number], lines[number + 1] = start, f"{last} {lines[number + 1]}"
    return list(lines.items())


def _without_clues(
    texts: Sequence[Text], grids: Sequence[Grid], roles: Mapping[int, Role]
) -> Steps[Sequence[Text]]:
    """Without the clue to a hidden message, which may wrap within its name or after it."""
    lines = dict(texts)
    free = {number for number, _ in (*texts[:_LOOKED_AT], *texts[-_LOOKED_AT:])} - roles.keys()

    def is_spare(number: int) -> Steps[bool]:
        return number in free and not (yield from _found(grids, _long_words(lines[number])))

    for number in sorted(free):
        line, over = lines[number], lines.get(number - 1, "")
        wrapped = clue_in(f"{over} {line}") if over.isalpha() and ":" in line else None
        if wrapped and (yield from is_spare(number - 1)):
            lines[number - 1], lines[number] = "", f"{over} {line}"
        if not (clue := clue_in(lines[number])):
            continue
        near = (n for n in range(number - _ROUND, number + _ROUND) if n in lines and n != number)
        others = [Line.parse(n, lines[n], False) for n in near if has_letters(lines[n])]
        if (yield from _is_listed(clue, others, grids)):
            continue
        lines[number], is_last = clue.rest, not has_letters(lines.get(number + 2, ""))
        if clue.body.rstrip().endswith(":") and is_last and (yield from is_spare(number + 1)):
            lines[number + 1] = ""
        yield 0
    return list(lines.items())


def _is_listed(clue: Clue, others: Sequence[Line], grids: Sequence[Grid]) -> Steps[bool]:
    """Whether it is a list with a label, or an entry as in `Solution: a mixture`."""
    name, terms = plain(clue.name), {plain(line.term or line.label) for line in others} - {""}
    words = _long_words(clue.body)
    found = yield from _found(grids, {name} | terms | words)
    is_elsewhere = any(name in map(plain, line.fields) for line in others)
    return (
        len(words & found.keys()) >= max(_ALIKE, len(words) / 2)
        or (name in found and not is_elsewhere)
        or (not clue.is_sure and (name in terms or len(terms & found.keys()) >= _ALIKE))
    )


def _long_words(text: str) -> set[str]:
    return {plain(word) for word in re.findall(r"[^\W\d_]{3,}", text)}


def _without_ticks(lines: list[Line]) -> Steps[list[Line]]:
    """A table may have a column that says the same of many words, such as "no" or FALSE."""
    rows = (set(line.fields[:_LOOKED_AT]) for line in lines[:_LOOKED_AT] if line.fields[1:])
    counts = Counter(field for row in rows for field in row)
    ticks = {field for field, count in counts.items() if count >= _TICKS}
    if not ticks:
        return lines
    bare = (line._replace(fields=[f for f in line.fields if f not in ticks]) for line in lines)
    return (yield from paced(bare))


def _without_meanings(lines: list[Line], found: Mapping[str, float]) -> Steps[list[Line]]:
    """A table may have the words at one side, and beside them their clues or translations."""
    rows = [line.fields for line in lines[:_LOOKED_AT] if line.fields[1:]]
    hits = []
    for row in rows:
        hits.append((yield from paced(found.get(plain(field), 0) > 0 for field in row)))
    for side in slice(1), slice(-1, None):
        own = sum(sum(row[side]) for row in hits)
        others = sum(map(sum, hits)) - own
        if own >= _TICKS and 2 * own > len(rows) and others * _STRAY < own:
            cut = (s._replace(fields=s.fields[side]) if s.height == 1 else s for s in lines)
            return (yield from paced(cut))
    return lines


def _list(
    texts: Sequence[Text],
    grids: Sequence[Grid],
    rows: range,
    roles: Mapping[int, Role],
    costs: Costs,
) -> Steps[WordList]:
    sample = grids[0].flat[:200]
    digits = 2 * sum(map(str.isdigit, sample)) > len(sample) - grids[0].height
    lines, tokens = [], 0
    starts = Counter(gap.end() for _, text in texts[:_LOOKED_AT] for gap in _GAP.finditer(text))
    columns = sorted((at for at, count in starts.items() if count > 1), reverse=True)[:20]
    texts, deep = yield from _folded(texts, {*roles, *costs})
    texts = yield from _without_clues(texts, grids, roles)
    for number, text in (yield from _unwrapped(texts, grids)):
        tokens += len(text.split(maxsplit=5 * MAX_WORDS)) + text.count(",")
        check_words(tokens // 4)  # an early refusal, with room for phrases and numbering
        for at in columns:  # an entry that fills its column leaves only one space
            if "  " in text and _FULL.match(text, at - 3):
                text = f"{text[:at]} {text[at:]}"
        if words := deep.get(number):
            lines.append(Line(number, text, "", words, False, height=len(words)))
            tokens += len(words) - 1
        elif has_letters(text):
            line = yield from Line.parsing(number, text, digits)
            lines.append(line._replace(cost=costs[number]) if number in costs else line)
        yield 0
    lines = yield from _without_ticks(lines)
    parts = yield from _forms(part for line in lines for part in line.parts())
    found = yield from _found(grids, parts)
    phrases = yield from _forms(phrase for line in lines for phrase in line.phrases(found))
    found |= yield from _found(grids, phrases - parts)
    lines = yield from _without_meanings(lines, found)
    return (yield from word_list(lines, found, rows, roles))


def _forms(texts: Iterable[str]) -> Steps[set[str]]:
    return set((yield from paced(filter(None, map(plain, texts)))))
