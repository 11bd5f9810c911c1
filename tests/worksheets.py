"""Seeded worksheets of many layouts, each with its true reading.

python tests/worksheets.py FIRST_SEED COUNT      prints the misread rate of each layout
"""

import random
import string
import sys
from collections import Counter
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from wordsearch import PuzzleError, english, read
from wordsearch.answer.rank import level
from wordsearch.language.letters import exact

STEPS = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)]
SEPARATORS = {
    "packed": "".join,
    "spaced": " ".join,
    "wide": "  ".join,
    "tabs": "\t".join,
    "commas": lambda row: ",".join(cell.strip() for cell in row),
    "pipes": lambda row: f"| {' | '.join(row)} |",
    "code": lambda row: f"  {list(row)},",
}
TITLES = ["Summer Fun", "ANIMALS", "Week 12 Spelling", "Ocean Life Word Search", "Sopa de letras"]
TITLES += ["# My Puzzle", "W O R D   S E A R C H", "Halloween", "** AT THE FARM **", "Unit 4: Food"]
NOTES = [
    "Name: ______________  Date: ________",
    "Find the words hidden in the grid.",
    "Words may be forwards, backwards or diagonal",
    "Can you spot them all? Circle each one!",
    "CIRCLE ALL THE WORDS YOU CAN FIND",
    "Name ____________",
]
HEADINGS = ["Words:", "WORD LIST", "Word Bank", "Find these words:", "Palabras", "Things to spot:"]
FOOTERS = ["Page 1 of 2", "https://example.org/puzzles/7", "© 2024 Puzzle Press", "Good luck!"]


def in_columns(words, count=3, gap=None):
    width = max(map(len, words)) + 3
    rows = (words[at : at + count] for at in range(0, len(words), count))
    return [gap.join(row) if gap else "".join(w.ljust(width) for w in row).rstrip() for row in rows]


LISTS = {
    "one a line": list,
    "double spaced": lambda words: "\n\n".join(words).split("\n"),
    "comma line": lambda words: [", ".join(words)],
    "comma lines": lambda words: [f"{line}," for line in in_columns(words, 4, ", ")],
    "run on": lambda words: in_columns(words, 7, " "),
    "columns": in_columns,
    "tab columns": lambda words: in_columns(words, 4, "\t"),
    "numbered": lambda words: [f"{n}. {word}" for n, word in enumerate(words, 1)],
    "bullets": lambda words: [f"• {word}" for word in words],
    "slashes": lambda words: ["/".join(words)],
    "quoted": lambda words: ["Look for " + ", ".join(f'"{word}"' for word in words) + "."],
    "labels": lambda words: [
        f"Set {c}: {s}" for c, s in zip("ABCDEFGHIJ", in_columns(words, 3, ", "), strict=False)
    ],
    "clues": lambda words: [f"{word} - something you may know" for word in words],
}


class Worksheet(NamedTuple):
    text: str
    truth: object
    """Each puzzle's rows and words, or the line that must be named as damaged."""
    layout: list[str]


@cache
def vocabulary():
    short = "cat dog owl hen fox pig bee ant sun sea egg cup box hat map"
    return [word for word in english() if len(word) < 11 and level(word) < 2] + short.split() * 30


def puzzle(rng, height, width, shaped, phrases, as_wide):
    """Rows, and the words that were meant to be in them. A few are not."""

    def inside(r, c):
        y, x = (2 * r + 1) / height - 1, (2 * c + 1) / width - 1
        return 0 <= r < height and 0 <= c < width and (not shaped or x * x + y * y <= 1)

    pool = [w for w in vocabulary() if len(w) == width] if as_wide else vocabulary()
    cells, words, wanted = {}, [], rng.randint(3, max(3, min(20, height * width // 9)))
    for _ in range(3000):
        word = rng.choice(pool)
        word += f" {rng.choice(pool)}" * (phrases and rng.random() < 0.3)
        (down, across), r, c = rng.choice(STEPS), rng.randrange(height), rng.randrange(width)
        path = {(r + n * down, c + n * across): x for n, x in enumerate(exact(word))}
        if word not in words and all(
            inside(*at) and cells.get(at, x) == x for at, x in path.items()
        ):
            cells |= path
            words.append(word)
            if len(words) == wanted:
                break
    for _ in range(rng.choice([0, 0, 1, 2]) * (len(words) > 2)):
        absent = rng.choice(pool) + f" {rng.choice(pool)}" * (phrases and rng.random() < 0.5)
        words.insert(rng.choice([0, len(words), rng.randrange(len(words))]), absent)
    filler = rng.choice([string.ascii_lowercase, "".join(rng.sample(vocabulary(), 50))])
    rows = [
        "".join(
            cells.get((r, c), rng.choice(filler)) if inside(r, c) else " " for c in range(width)
        )
        for r in range(height)
    ]
    return rows, sorted(set(words)) if rng.random() < 0.4 else list(dict.fromkeys(words))


def damaged(rng, lines, damage, separator):
    """Damages the lines of a grid, and gives the index of the row."""
    at = rng.randrange(len(lines))
    line = lines[at]
    cut = rng.choice([n for n, char in enumerate(line) if char.isalpha()][1:-1])
    if damage == "wrong space":
        lines[at] = (
            line[:cut] + " " + line[cut:]
            if separator == "packed"
            else line[:cut].rstrip() + line[cut:]
        )
    elif damage == "lost letter":
        lines[at] = line[:cut] + line[cut + 1 :].lstrip()
    elif damage == "page break":
        lines.insert(rng.randrange(2, len(lines) - 1), rng.choice(["", "\nPage 1 of 2\n"]))
    return at


def worksheet(seed):
    rng = random.Random(seed)
    separator = rng.choice([*SEPARATORS, "packed", "packed", "spaced", "spaced"])
    position = rng.choice(["below"] * 5 + ["above", "above", "beside", "no list", "no list"])
    style = rng.choice([*LISTS, "one a line", "one a line"])
    style = rng.choice(["one a line", "bullets"]) if position == "beside" else style
    plain = separator in ("packed", "spaced")
    kind = rng.choice(
        ["plain"] * 8 + ["shaped", "labelled", "as wide", "answer grid", "two", "side by side"]
    )
    if (position == "beside" and kind in ("shaped", "side by side")) or (kind, separator) == (
        "labelled",
        "code",
    ):
        kind = "plain"
    damage = (
        rng.choice(["wrong space", "lost letter", "page break"] + ["whole"] * 3)
        if plain and kind == "plain" and position != "beside"
        else "whole"
    )
    width = (
        rng.randint(5, 8) if kind == "as wide" else rng.randint(8 if kind == "shaped" else 5, 20)
    )
    height = width if rng.random() < 0.6 else max(5, width + rng.randint(-4, 4))
    grid_case = rng.choice([str.upper, str.upper, str.lower])
    list_case = rng.choice([grid_case, grid_case, str.upper, str.lower, str.title])
    phrases = style != "run on" and kind != "as wide" and rng.random() < 0.3
    gap = [""] * rng.choice([0, 1, 1, 1, 2])

    def paragraphs(*parts):
        return [line for part in parts if part for line in (*part, *gap)]

    truth, grids, lists = [], [], []
    for _ in range(2 if kind in ("two", "side by side") else 1):
        rows, words = puzzle(rng, height, width, kind == "shaped", phrases, kind == "as wide")
        words = [] if position == "no list" else list(map(list_case, words))
        truth.append((rows, sorted(map(exact, words))))
        grids.append([SEPARATORS[separator](grid_case(row)).rstrip(" ") for row in rows])
        lists.append(LISTS[style](words) if words else [])
    if kind == "labelled":
        grids[0] = [f"{n:2} {line}" for n, line in enumerate(grids[0], 1)]
        grids[0].insert(
            0, "   " + SEPARATORS[separator]([str(n % 10) for n in range(1, width + 1)])
        )
    if kind == "side by side":
        between = {"tabs": "\t\t", "commas": ",,"}.get(separator, " " * 6)
        grids = [[between.join(pair) for pair in zip(*grids, strict=True)]]
        shared = sorted({word for _, words in truth for word in words})
        truth, lists = [(rows, shared) for rows, _ in truth], [lists[0] + lists[1]]
    marked = grids[0][damaged(rng, grids[0], damage, separator)] if damage != "whole" else None

    lines = paragraphs([rng.choice(TITLES)] * (rng.random() < 0.6) + [""] * rng.choice([0, 1, 1]))
    lines += paragraphs(rng.sample(NOTES, rng.choice([0, 0, 1, 2])))
    for number, (grid, entries) in enumerate(zip(grids, lists, strict=True)):
        heading = [rng.choice(HEADINGS)] * (bool(entries) and rng.random() < 0.5)
        lines += ["", f"Puzzle {number + 1}", ""] * number
        if position == "beside":
            between, wide = {"tabs": "\t\t", "commas": ",,"}.get(separator, " " * 5), len(grid[0])
            pairs = zip_longest(grid, [""] * (kind == "labelled") + heading + entries, fillvalue="")
            lines += paragraphs([(a.ljust(wide) + between + b).rstrip() for a, b in pairs])
        else:
            lines += paragraphs(*(heading + entries, grid)[:: 1 if position == "above" else -1])
    if kind == "answer grid":
        key = [[c if rng.random() < 0.4 else "." for c in grid_case(row)] for row in truth[0][0]]
        lines += [
            "",
            *paragraphs(["Answers"] * (rng.random() < 0.5), map(SEPARATORS[separator], key)),
        ]
    if rng.random() < 0.15 and truth[0][1]:
        lines += [
            "",
            "Answer key",
            *(f"{w.upper()} ({n}, 3) E" for n, w in enumerate(truth[0][1], 1)),
        ]
    lines += ["", rng.choice(FOOTERS)] * (rng.random() < 0.3)
    text = "\n".join(lines).lstrip("\n")
    if damage == "lost letter":
        truth = text.split("\n").index(marked)
    return Worksheet(
        text, truth, [separator, position, kind, damage, style * (position != "no list")]
    )


def seen(text):
    """The puzzles as they were read, and the lines that were named as damaged or in doubt."""
    try:
        reading = read(text)
    except PuzzleError as error:
        return None, [error.line]
    puzzles = [
        (["".join(row).lower() for row in p.grid.rows], sorted(set(map(exact, p.words))))
        for p in reading.puzzles
    ]
    return puzzles, [doubt.number for doubt in reading.doubts if doubt.role == "grid"]


def is_right(sheet):
    puzzles, named = seen(sheet.text)
    return sheet.truth in named if isinstance(sheet.truth, int) else puzzles == sheet.truth


def misread(seeds):
    """For each layout, and for all, how many were misread and how many were tried."""
    wrong, tried = Counter(), Counter()
    for sheet in map(worksheet, seeds):
        layouts = ["all", *filter(None, sheet.layout)]
        tried.update(layouts)
        wrong.update(() if is_right(sheet) else layouts)
    return {layout: (wrong[layout], count) for layout, count in tried.items()}


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for layout, (wrong, tried) in sorted(misread(range(first, first + count)).items()):
        print(f"{layout:15}{wrong:5} of {tried:5}  {wrong / tried:.2%}")
