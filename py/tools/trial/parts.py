"""The HTML that worksheets and games share: the board, the marks on it and the list."""

from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from . import fonts
from .puzzles import Puzzle

_ART = "🌻🐢🚀🎈🍎🦊⭐🐝🎃⛄🐬🌈📚🍕"
_STYLE = """body { margin: 0; box-sizing: border-box } h1, p { margin: 0 }
body, main { display: flex; flex-direction: column; align-items: center; gap: 18px }
header { display: flex; justify-content: space-between; align-items: center; width: 100% }
#board { white-space: pre; flex: none } table { border-collapse: collapse }
td, th { padding: 0; text-align: center; line-height: 1 } i { font-style: normal }
th { font: 12px 'Liberation Sans'; color: #666 } td i { display: inline-block }
.mark { position: absolute; box-sizing: border-box; border-radius: 99px }
.list { display: grid; gap: .4em 1.6em; white-space: nowrap } .list s { opacity: .75 }
.line, .pills { display: flex; flex-wrap: wrap; justify-content: center; gap: .45em }
.pills span { border: 1px solid; border-radius: 1em; padding: .15em .7em; background: #8882 }"""
_SCRIPT = """for (const mark of document.querySelectorAll('.mark')) {
  const [a, b] = mark.dataset.ends.split(' ').map(id => {
    const box = document.getElementById(id).getBoundingClientRect()
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  })
  const width = Math.hypot(b.x - a.x, b.y - a.y) + mark.offsetHeight
  mark.style.cssText += `width: ${width}px; rotate: ${Math.atan2(b.y - a.y, b.x - a.x)}rad;
    left: ${(a.x + b.x - width) / 2}px; top: ${(a.y + b.y - mark.offsetHeight) / 2}px`
}"""


@dataclass
class Page:
    puzzle: Puzzle
    width: int
    style: str
    body: str

    @property
    def html(self) -> str:
        style = f"{_STYLE} body {{ width: {self.width}px }} {self.style}"
        head = f"<!doctype html><meta charset=utf-8><style>{style}</style>"
        return f"{head}<body>{self.body}<script>{_SCRIPT}</script>"


def font(rng: Random, language: str, size: float, families: list[str] = fonts.TEXT) -> str:
    if language == "ru":
        families = [family for family in families if family != "Comic Neue"]
    weight = rng.choice(["normal", "normal", "bold"])
    return f"font: {weight} {size:.1f}px '{rng.choice(families)}', 'DejaVu Sans';"


def art(rng: Random, size: int) -> str:
    return f"<span style=\"font: {size}px 'Noto Color Emoji'\">{rng.choice(_ART)}</span>"


def letters(puzzle: Puzzle) -> list[list[str]]:
    """An element for each cell, by which the marks find it."""
    return [
        [f"<i id={row}-{col}>{cell}</i>" if cell else "" for col, cell in enumerate(cells)]
        for row, cells in enumerate(puzzle.rows)
    ]


def table(puzzle: Puzzle, labelled: bool = False) -> str:
    rows = [
        "".join(f"<td class=cell>{cell}" if cell else "<td>" for cell in cells)
        for cells in letters(puzzle)
    ]
    if labelled:
        top = "".join(f"<th>{label}" for label in ascii_uppercase[: len(puzzle.rows[0])])
        rows = [f"<th>{top}", *(f"<th>{at}&ensp;{row}" for at, row in enumerate(rows, 1))]
    return f"<table id=board><tr>{'<tr>'.join(rows)}</table>"


def marks(rng: Random, puzzle: Puzzle, found: list[str], pitch: float, kind: str) -> str:
    """A ring, a highlight or a pen stroke on each of the words that are found."""
    pen, html = rng.choice(["#c22", "#23a", "#444"]), ""
    for word in found:
        style = {
            "ring": f"height: {pitch * 0.9}px; border: 1.5px solid {pen}",
            "highlight": f"height: {pitch * 0.8}px; z-index: -1;"
            f"background: hsl({rng.randrange(360)} 90% 55% / .45)",
            "stroke": f"height: 1.5px; background: {pen}; opacity: .7",
        }[kind]
        ends = " ".join(f"{row}-{col}" for row, col in puzzle.ends[word])
        html += f"<div class=mark data-ends='{ends}' style='{style}'></div>"
    return html


def word_list(rng: Random, puzzle: Puzzle, struck: list[str], layout: str, columns: int) -> str:
    case = rng.choice([str.upper, str.upper, str.lower, str.title])
    items = [f"<s>{case(word)}</s>" if word in struck else case(word) for word in puzzle.words]
    if layout == "columns":
        bullet = rng.choice(["", "", "", "• ", "☐ ", "{}. "])
        items = [bullet.format(at) + item for at, item in enumerate(items, 1)]
    elif layout == "line":
        between = rng.choice([",", ",", " •", "&emsp;"])
        items = [item + between for item in items[:-1]] + items[-1:]
    flow = f"grid-auto-flow: column; grid-template-rows: repeat({-(-len(items) // columns)}, auto)"
    spans = "".join(f"<span>{item}</span>" for item in items)
    return f"<div class='list {layout}' style='{flow}'>{spans}</div>"
