"""Pages of glyphs as the networks might give them, set out by hand."""

from wordsearch.reading.glyphs.leaves import typeset
from wordsearch.sources.glyph import Glyph
from wordsearch.steps import finish

OF_GLYPHS = {
    *("ALIGNED", "ASTRAY", "UNSURE", "NO_CELL", "OUTLINE"),
    *("UNCLEAR", "SAME_SIZE", "OTHER_SIZE", "ALONE"),
}
"""The weights that only pictures and PDFs have."""
ROWS = ["PLANETQKC", "XMOONZJBO", "VRKWSUNDM", "EBGJQHZYE", "NIFROCKET", "UTWZJVQKA", "STARSXGBH"]
WORDS = ("PLANET", "MOON", "ROCKET", "STARS", "COMET")
PITCH, CORNER = 40, 200 + 200j


def line(text, at, step=15, height=20, sure=1.0):
    return [
        Glyph(at + n * step, height, 0.75 * height, 0, text[n + 1 : n + 2] in " ", {char: sure})
        for n, char in enumerate(text)
        if char != " "
    ]


def grid(rows=ROWS, corner=CORNER, **look):
    glyphs = [line(row, corner + 1j * PITCH * n, PITCH, **look) for n, row in enumerate(rows)]
    return [glyph for row in glyphs for glyph in row]


def column(words=WORDS, corner=200 + 560j, **look):
    lines = [line(word, corner + 36j * n, **look) for n, word in enumerate(words)]
    return [glyph for word in lines for glyph in word]


def items(*parts, size=1400 + 1400j):
    return finish(typeset([glyph for part in parts for glyph in part], size)).items


def puzzles(*parts):
    return [(list(item.original.grid.rows), item.original.words) for item in items(*parts)]
