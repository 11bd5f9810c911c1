"""Printable worksheets."""

from random import Random

from . import fonts, parts, puzzles
from .parts import Page, art, font
from .puzzles import SHAPES, Puzzle

_WIDTH = 816
_PHRASES = {
    "en": "Word Search|Name|Date|Find and circle all of the hidden words.|Words to find",
    "es": "Sopa de letras|Nombre|Fecha|Encuentra las palabras escondidas.|Palabras",
    "fr": "Mots mêlés|Nom|Date|Retrouve les mots cachés dans la grille.|Mots à trouver",
    "de": "Suchsel|Name|Datum|Finde alle versteckten Wörter.|Wörter",
    "it": "Cerca le parole|Nome|Data|Trova tutte le parole nascoste.|Parole",
    "pt": "Caça-palavras|Nome|Data|Encontre as palavras escondidas.|Palavras",
    "nl": "Woordzoeker|Naam|Datum|Zoek alle verborgen woorden.|Woorden",
    "cs": "Osmisměrka|Jméno|Datum|Najdi všechna ukrytá slova.|Slova",
    "pl": "Wykreślanka|Imię|Data|Znajdź wszystkie ukryte słowa.|Słowa",
    "ru": "Найди слова|Имя|Дата|Найдите все спрятанные слова.|Слова",
}
_FOOTERS = ["© 2021 Puzzle Corner. All rights reserved.", "www.example.com/puzzles", "Page 1", ""]
_TABLES = {
    "plain": "",
    "framed": "table { outline: 2px solid; outline-offset: 5px }",
    "ruled": ".cell { border: 1px solid }",
    "faint": ".cell { border: 1px solid #bbb }",
    "tiles": "table { border-collapse: separate } .cell { background: #59c4; border-radius: 20% }",
}
_TYPED = {"spaced": "{} ", "packed": "{}", "barred": "|{}"}


def worksheet(rng: Random) -> Page:
    look = rng.choice([*_TABLES, *_TABLES, *_TYPED])
    width = height = round(rng.triangular(4, 25, 12))
    shape = "rectangle"
    if look in _TABLES and width > 10 and rng.random() < 0.2:
        shape, width = rng.choice(list(SHAPES)[1:]), width | 1
        height = width
    elif rng.random() < 0.4:
        height = min(max(width + rng.randint(-5, 5), 4), 25)
    code = puzzles.language(rng)
    puzzle = puzzles.puzzle(rng, code, height, width, rng.randint(width * 2 // 3, width + 4), shape)
    if rng.random() < 0.2:
        puzzle.rows = [[cell.lower() for cell in row] for row in puzzle.rows]
    place = rng.choice(["column", "column", "column", "column-reverse", "row", "row-reverse"])
    beside = place.startswith("row")
    pitch = min(rng.uniform(34, 54), (490 if beside else 660) / width, 720 / height)
    board, board_style = _board(rng, puzzle, look, pitch)
    found = list(puzzle.ends)[: rng.choice([0, 0, rng.randint(1, 7)])]
    if look in _TABLES:
        marks = parts.marks(rng, puzzle, found, pitch, rng.choice(["highlight", "ring", "stroke"]))
    else:
        marks = parts.marks(rng, puzzle, found, pitch / 2, "highlight")
    layout = "columns" if beside else rng.choice(["columns", "columns", "columns", "line", "pills"])
    columns = 1 if beside else rng.randint(1 + len(puzzle.words) // 9, 5)
    words = parts.word_list(rng, puzzle, rng.choice([found, []]), layout, columns)
    title, name, date, instruction, heading = _PHRASES[code].split("|")
    title = rng.choice([title, f"{rng.choice(puzzles.vocabulary(code)).title()}: {title}"])
    top = [
        (0.5, f"<header><p>{name}: {'_' * 24}</p><p>{date}: {'_' * 12}</p></header>"),
        (0.9, f"<h1>{rng.choice([title, f'{art(rng, 48)} {title} {art(rng, 48)}'])}</h1>"),
        (0.6, f"<p>{instruction}</p>"),
    ]
    body = "".join(html for chance, html in top if rng.random() < chance)
    body += f"<main>{board}<div>{rng.choice(['', f'<h3>{heading}:</h3>'])}{words}</div></main>"
    if rng.random() < 0.25:
        body += f"<header>{art(rng, 70)}{art(rng, 50)}{art(rng, 70)}</header>"
    body += f"<small>{rng.choice(_FOOTERS)}</small>{marks}"
    style = f"""{board_style} main {{ flex-direction: {place}; gap: 28px }}
    body {{ {font(rng, code, rng.uniform(13, 19) if columns < 4 else 13)} padding: 40px }}
    h1 {{ {font(rng, code, 30)} color: {rng.choice(["#000", "#000", "#b33", "#26a"])} }}"""
    return Page(puzzle, _WIDTH, style, body)


def _board(rng: Random, puzzle: Puzzle, look: str, pitch: float) -> tuple[str, str]:
    """The grid's HTML and its style."""
    if look in _TABLES:
        face = font(rng, puzzle.language, pitch * rng.uniform(0.52, 0.72))
        style = f"td {{ {face} line-height: 1; width: {pitch}px; height: {pitch}px }}"
        style += "td { box-sizing: border-box }" + _TABLES[look]
        return parts.table(puzzle, labelled=look != "framed" and rng.random() < 0.15), style
    rows = ["".join(map(_TYPED[look].format, cells)) for cells in parts.letters(puzzle)]
    if look == "barred":
        rows = [f"{row}|" for row in rows]
    families = fonts.TEXT if look == "spaced" else fonts.MONOSPACE
    face = font(rng, puzzle.language, min(pitch * 0.7, 26), families)
    return f"<div id=board>{'<br>'.join(rows)}</div>", f"#board {{ {face} line-height: 1.35 }}"
