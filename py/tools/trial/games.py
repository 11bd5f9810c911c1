"""The screens of word games on a phone."""

from random import Random

from . import parts, puzzles
from .parts import Page, art, font
from .puzzles import Puzzle

_WIDTH, _HEIGHT, _BOARD = 390, 844, 350
_STRANDS = 8, 6
_BUTTONS = ["Hint", "Shuffle", "New game", "Pause", "Menu", "Undo"]


def game(rng: Random) -> Page:
    kind = rng.choice(["search", "search", "search", "boggle", "strands"])
    code, style, tiled = puzzles.language(rng), "", rng.random() < 0.5
    if kind == "boggle":
        puzzle, style = _boggle(rng)
        tiled = True
    elif kind == "strands":
        puzzle = puzzles.puzzle(rng, code, *_STRANDS, count=0)
    else:
        width = rng.randint(5, 13)
        puzzle = puzzles.puzzle(rng, code, width + rng.randint(0, 2), width, width)
    pitch = min(_BOARD / len(puzzle.rows[0]), 430 / len(puzzle.rows))
    hue = rng.randrange(360)
    back, ink, tile, letter = rng.choice([
        ("#121216", "#eee", "#fff2", "#fff"),
        ("#fff", "#222", f"hsl({hue} 60% 60% / .2)", "#111"),
        (f"linear-gradient(hsl({hue} 60% 32%), hsl({hue + 50} 60% 18%))", "#fff", "#0004", "#fff"),
        (f"hsl({hue} 55% 33%)", "#fff", "#fffd", "#222"),
        (f"hsl({hue} 70% 86%)", "#223", "#fff8", f"hsl({hue} 60% 20%)"),
    ])  # fmt: skip
    found = list(puzzle.ends)[: rng.randint(0, 4)]
    words = parts.word_list(rng, puzzle, found, rng.choice(["columns", "pills", "line"]), 2)
    icons = "".join(art(rng, 20) for _ in range(rng.choice([0, 4, len(puzzle.rows[0])])))
    buttons = "".join(f"<b>{label}</b>" for label in rng.sample(_BUTTONS, rng.randint(2, 3)))
    body = f"""<header><p>{rng.randint(1, 12)}:{rng.randint(10, 59)}</p><p>▂▄▆ 5G 🔋</p></header>
    <header><b>←</b><h3>Level {rng.randint(1, 300)}</h3><p>⭐ {rng.randint(0, 2000)}</p></header>
    <main><header>{icons}</header>{parts.table(puzzle)}{words}</main><header>{buttons}</header>
    {parts.marks(rng, puzzle, found, pitch, "highlight")}"""
    style += f"""html {{ background: {back} }} h3 {{ margin: 0 }}
    main {{ margin: auto; flex-direction: {rng.choice(["column", "column-reverse"])} }}
    main header {{ justify-content: space-around }}
    body {{ {font(rng, code, 15)} color: {ink}; padding: 12px 16px; min-height: {_HEIGHT}px }}
    b {{ padding: 8px 14px; border-radius: 20px; background: #8885 }}
    table {{ border-collapse: separate; border-spacing: 3px; border-radius: 12px }}
    td {{ {font(rng, code, pitch * rng.uniform(0.5, 0.62))} line-height: 1; color: {letter};
      width: {pitch - 3}px; height: {pitch - 3}px; border-radius: {rng.choice([8, 20, 50])}% }}
    {"td" if tiled else "table"} {{ background: {tile} }}
    td i {{ position: relative; z-index: 2 }} .mark {{ z-index: 1 !important }}"""
    return Page(puzzle, _WIDTH, style, body)


def _boggle(rng: Random) -> tuple[Puzzle, str]:
    """A board and its style. Dice that lie any way up underline the letters that could mislead."""
    size = rng.choice([4, 4, 5])
    puzzle = puzzles.puzzle(rng, "en", size, size, count=0)
    puzzle.rows[rng.randrange(size)][rng.randrange(size)] = "Qu"
    style = ""
    if rng.random() < 0.35:
        for row, cells in enumerate(puzzle.rows):
            for col, cell in enumerate(cells):
                line = "underline" if cell in "MWNZ" else "none"
                turn = rng.randrange(0, 360, 90)
                style += f"[id='{row}-{col}'] {{ rotate: {turn}deg; text-decoration: {line} }}"
    return puzzle, style
