"""Exact letters come to what a clear picture of them would, with less work."""

import random

import pytest

from glyphs import CORNER, PITCH, ROWS, WORDS, column, grid, line, puzzles
from wordsearch.reading.glyphs import lattices
from wordsearch.reading.glyphs.alignment import Aligner
from wordsearch.sources import growth
from wordsearch.sources.glyph import Glyph, Nearby
from wordsearch.sources.lines import chains

BELOW = CORNER + 1j * PITCH * len(ROWS)
SHAPE = [f"  {ROWS[0][2:7]}  ", f" {ROWS[1][1:8]} ", *ROWS[2:]]
LARGE = ["".join(ROWS)[at:][:14] for at in range(0, 42, 3)]
FIVES = ("PLANE", "LANET", "MOONZ", "ROCKE", "OCKET", "STARS", "FROCK")


def exact(parts):
    for part in parts:
        for glyph in part:
            glyph.exact = True
    return parts


def packed(rows):
    return [one for n, row in enumerate(rows) for one in line(row, CORNER + 30j * n)]


def proportional(rows):
    """Each letter stands a little farther on than it would in a column, or a little less far."""
    steps = (PITCH + 3 * (n % 3) for n in range(len(rows)))
    lines = (line(row, CORNER + 1j * PITCH * n, next(steps)) for n, row in enumerate(rows))
    return [one for row in lines for one in row]


PAGES = {
    "a rectangle": (lambda: [grid(), column(WORDS)], ROWS),
    "a shape": (lambda: [grid(SHAPE), column(WORDS)], SHAPE),
    "a list beside it": (lambda: [grid(), column(WORDS, 700 + 210j)], ROWS),
    "labels": (lambda: [grid(["123456789"], CORNER - 1j * PITCH), grid(), column()], ROWS),
    "rows that do not line up": (lambda: [proportional(ROWS), column()], ROWS),
    "a last row out of line": (
        lambda: [grid(), grid(["KJVWXZQBG"], BELOW + PITCH / 2), column()],
        [*ROWS, "KJVWXZQBG"],
    ),
    "packed rows and a spaced list": (
        lambda: [packed(LARGE), grid(FIVES, 200 + 800j)],
        LARGE,
    ),
}


@pytest.mark.parametrize("name", PAGES)
def test_a_typeset_page_reads_as_its_picture_does(name):
    page, rows = PAGES[name]
    read = puzzles(*exact(page()))
    assert (read, [grid for grid, _ in read]) == (puzzles(*page()), [rows])


def test_a_whole_grid_is_not_sought_by_the_cell_nor_stacked_nor_aligned(monkeypatch):
    sought, seek = [], growth._at
    monkeypatch.setattr(growth, "_at", lambda *place: sought.append(place) or seek(*place))
    monkeypatch.delattr(lattices, "_stacks")
    monkeypatch.delattr(Aligner, "_slipped")
    pick = random.Random(1).choices
    rows = ["".join(pick("BCDFGKQVWXZ", k=40)) for _ in range(40)]
    words = (rows[3][2:9], rows[9][::-1][:6], "COMET")
    assert puzzles(*exact([grid(rows), column(words, 200 + 1900j)])) == [(rows, words)]
    assert len(sought) < 40 * 40 / 2


@pytest.mark.parametrize("widest", [0.3, 1.15, 3])
def test_typeset_lines_are_chained_as_any_others_are(widest):
    def texts(parts):
        found = chains([one for part in parts for one in part], widest)
        return ["".join(one.text for one in phrase) for phrase in found]

    def page():
        return [grid(), column(), line("FIND THEM   ALL", 200 + 100j), line("TM", 420 + 95j, 8, 10)]

    assert texts(exact(page())) == texts(page())


def test_the_glyphs_near_a_point_are_all_found_and_no_others():
    span = random.Random(2).uniform
    places = [complex(span(0, 300), span(0, 300)) for _ in range(400)]
    glyphs = [Glyph(at, span(2, 40), 10, 0, 0, {"A": 1}) for at in places[:300]]
    nearby = Nearby(glyphs)
    for at in places[200:]:
        reach = span(1, 90)
        assert set(nearby.within(at, reach)) == {one for one in glyphs if abs(one.at - at) < reach}


@pytest.mark.parametrize(
    ("word", "cells"),
    [
        (["A", "B", "C"], [(0, 0), (0, 1), (0, 2)]),
        (["I", "E", "A"], [(2, 2), (1, 1), (0, 0)]),
        (["c", "é", "Qu"], [(0, 2), (1, 1), (2, 0)]),
        (["B", "C", "D"], None),  # round the end of a row
        (["D", "Q", "U"], None),
    ],
)
def test_a_word_as_printed_lies_along_one_line(word, cells):
    def letter(text):
        return Glyph(0j, 1, 1, 0, 1, {text: 1}, exact=True)

    rows = ["ABC", "DEF", ["QU", "H", "I"]]
    letters = {(r, c): letter(text) for r, row in enumerate(rows) for c, text in enumerate(row)}
    fit = Aligner(letters).fit(list(map(letter, word)))
    assert (fit and [pair.cell for pair in fit.pairs]) == cells
