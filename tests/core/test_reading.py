"""Each case is a paste, with the rows and the words that a person would see in it."""

import calendar
import json
import random

import pytest

from samples import BATCH, SQUARE
from wordsearch import PuzzleError, english, read, read_dictionary, solve, to_json
from wordsearch.puzzle import Width
from wordsearch.reading import read_in_steps
from wordsearch.reading.result import Choices
from wordsearch.steps import finish

ROWS = ["OWLXSEA", "KZJVNXP", "HENPUZQ", "SEALION", "TREXJVK"]
PACKED = "\n".join(ROWS) + "\n"
SPACED = "\n".join(map(" ".join, ROWS)) + "\n"
TALLER = PACKED + "QZQZQZQ\nJVJVJVJ\n"


def table(pattern, separator=" "):
    """The grid with each row put into `pattern`, which may use its number and its letter."""
    rows = enumerate(map(separator.join, ROWS), 1)
    return "".join(pattern.format(row, n=n, a="?ABCDE"[n]) + "\n" for n, row in rows)


def seen(result):
    return [(["".join(row) for row in p.grid.rows], list(p.words)) for p in result.puzzles]


GRIDS = {
    "packed": PACKED,
    "spaced": SPACED,
    "tabs": table("{}", "\t"),
    "double tabs": table("\t{}\t", "\t\t"),
    "commas and spaces": table("{}", ", "),
    "quoted": table('"{}"', '","'),
    "python": table("['{}'],", "', '"),
    "framed": "+-------+\n" + table("|{}|", "") + "+-------+\n",
    "framed with signs": "#########\n" + table("#{}#", "") + "#########\n",
    "quoted in a mail": table("> {}"),
    "dashes": table("{}", "-"),
    "slashes": table("{}", " / "),
    "framed and spaced": table("│ {} │"),
    "box rules": "┌───┐\n" + table("│ {} │\n├───┤", " │ "),
    "markdown": table("| {} |", " | ").replace("\n", "\n|---|---|\n", 1),
    "bold cells": table("| {} |", " | ").replace("H |", "**H** |"),
    "double spaced": table("{}\n"),
    "double spaced and packed": table("{}\n", ""),
    "stray blank line": SPACED.replace("Q\n", "Q\n\n"),
    "stray blank line, packed": PACKED.replace("Q\n", "Q\n\n"),
    "uneven spaces": SPACED.replace("Z J", "Z  J").replace("H E", " H E"),
    "lost space": SPACED.replace("Z J", "ZJ"),
    "lost spaces": SPACED.replace("Z J V N", "ZJVN"),
    "lost every space": SPACED.replace("H E N P U Z Q", "HENPUZQ"),
    "stray space": PACKED.replace("HEN", "HEN "),
    "stray full stop": SPACED.replace("Q", "Q."),
    "first row lost its indent": table("    {}").lstrip(),
    "first packed row lost its indent": table("    {}", "").lstrip(),
    "numbered": "  1 2 3 4 5 6 7\n" + table("{n} {}"),
    "numbered with dots": table("{n}. {}"),
    "numbered on both sides": table("{n} {} {n}") + "  1 2 3 4 5 6 7\n",
    "numbered and packed": "  1234567\n" + table("{n} {}", ""),
    "numbered behind a rule": "    1 2 3 4 5 6 7\n   ---------\n" + table("{n} | {}"),
    "lettered columns": "\tA\tB\tC\tD\tE\tF\tG\n" + table("{n}\t{}", "\t"),
    "lettered rows": "  1 2 3 4 5 6 7\n" + table("{a} {}"),
    "size header": "5 7\n" + SPACED,
    "size header, packed": "5x7\n" + PACKED,
    "title": "Animals\n" + PACKED,
    "title that is partly in the grid": "An owl at Sea\n\n" + SPACED,
    "spaced title": "W O R D   S E A R C H\n\n" + SPACED,
    "instructions": "Name: ______\nFind the owl and the hen in the grid.\n\n" + SPACED,
    "invisible": "\ufeff" + SPACED.replace(" ", "\xa0").replace("Z", "Z\u200b"),
    "terminal colours": SPACED.replace("O", "\x1b[1;31mO\x1b[0m"),
    "terminal erase codes": SPACED.replace("\n", "\x1b[K\n"),
    "circled": "".join(chr(ord(c) - 65 + ord("Ⓐ")) if c.isalpha() else c for c in SPACED),
    "squared": "".join(chr(ord(c) - 65 + 0x1F170) + "\ufe0f" if c.isalpha() else c for c in PACKED),
    "page break": SPACED.replace("Q\n", "Q\n\nPage 1 of 2\n\n"),
    "web page": "<h1>Birds</h1><table>"
    + table("<tr><td>{}</td></tr>", "</td>\n<td><b>")
    + "</table>",
    "answer grid above": SPACED.translate(str.maketrans("KZJVXPQU", "........")) + "\n" + SPACED,
    "answer grid in small letters": SPACED + "\n" + SPACED.replace("K Z J", "k z j"),
    "named rows and columns": "    C00 C01 C02 C03 C04 C05 C06\n" + table("R0{n} {}", "   "),
    "named rows": table("Row {n}: {}"),
    "array on one line": json.dumps([list(row) for row in ROWS]) + "\n",
    "array of strings": f"grid = {ROWS}\n",
    "rows between slashes": " / ".join(map(" ".join, ROWS)) + "\n",
    "assigned rows": table('row = "{}"', ""),
    "fenced": f"```text\n{PACKED}```\n",
    "between rules": "-------\n" + PACKED + "-------\n",
    "heading as wide": "PUZZLES\n" + PACKED,
    "notes": "".join(f"Note {n}: words may overlap\n" for n in range(1, 9)) + SPACED,
    "numbered steps": "".join(f"Schritt {n}: suche genau\n" for n in range(1, 9)) + "\n" + PACKED,
    "badges": "[![Build](https://ci.example.org/a/b.svg)](https://ci.example.org/a/b)\n" * 2
    + "\n"
    + PACKED,
    "links": SPACED + "\n[npm-url]: https://example.org/birds\n[git-url]: https://example.org/b\n",
    "old Mac line ends": SPACED.replace("\n", "\r"),
}


@pytest.mark.parametrize("name", GRIDS)
def test_grid_layouts(name):
    assert seen(read(GRIDS[name] + "\nOWL\nHEN\nYAK\n")) == [(ROWS, ["OWL", "HEN", "YAK"])]


@pytest.mark.parametrize("name", [name for name in GRIDS if name != "instructions"])
def test_grid_layouts_without_words(name):
    assert seen(read(GRIDS[name])) == [(ROWS, [])]


LISTS = [
    ("OWL, HEN, YAK", "OWL|HEN|YAK"),
    ("OWL HEN YAK", "OWL|HEN|YAK"),
    ("OWL YAK", "OWL|YAK"),
    ("OWL SEA LION YAK HEN", "OWL|SEA LION|YAK|HEN"),
    ("OWL, HEN and T-REX.", "OWL|HEN|T-REX"),
    ("OWL   SEA LION\nYAK   POLAR BEAR", "OWL|SEA LION|YAK|POLAR BEAR"),
    ("OWL HEN\nYAK T-REX", "OWL|HEN|YAK|T-REX"),
    ("OWL\nSEA COW\nHEN", "OWL|SEA COW|HEN"),
    ("YAK\nOWL\nHEN", "YAK|OWL|HEN"),
    ("YAK\nEMU\nGNU", "YAK|EMU|GNU"),
    ("YAK\n\nOWL\n\nEMU\n\nHEN", "YAK|OWL|EMU|HEN"),
    ("1. yak 3. hen\n2. owl 4. sea lion", "yak|hen|owl|sea lion"),
    ("1) owl\n2) polar bear", "owl|polar bear"),
    ("1 owl\n2 hen", "owl|hen"),
    ("a) owl\nb) hen", "owl|hen"),
    ("• polar bear\n• owl", "polar bear|owl"),
    ("- [ ] owl\n- [ ] hen", "owl|hen"),
    ("☐ owl ☐ hen", "owl|hen"),
    ("owl / hen / yak", "owl|hen|yak"),
    ("owl (3)\nhen (3)", "owl|hen"),
    ('["owl", "hen"]', "owl|hen"),
    ("2\nowl\nhen", "owl|hen"),
    ("Wörter:\nowl\nhen", "owl|hen"),
    ("Wörter: owl, yak", "owl|yak"),
    ("単語：owl、hen", "owl|hen"),
    ("Palabras\nOWL\nHEN", "OWL|HEN"),
    ("WORDS\nowl\nhen", "owl|hen"),
    ("WORD LIST\nOWL\nHEN", "OWL|HEN"),
    ("WORDS\n-----\nOWL\nHEN", "OWL|HEN"),
    ("WORDS\n\nOWL\nHEN", "OWL|HEN"),
    ("WORDS\nOWL, HEN", "OWL|HEN"),
    ("## Words\nOwl\nHen", "Owl|Hen"),
    ("Mots à trouver\nOwl\nSea lion", "Owl|Sea lion"),
    ("Words can go in any direction.\nowl\nhen\n\nGood luck!", "owl|hen"),
    ("owl\nhen\n\nPage 1 of 2\nhttps://example.org/puzzle", "owl|hen"),
    ("owl: a bird of the night\nhen: lays eggs", "owl|hen"),
    ("owl - a bird of the night\nyak - an ox\nhen - lays eggs", "owl|yak|hen"),
    ("1. owl (a bird)\n2. yak (an ox)\n3. hen (lays eggs)", "owl|yak|hen"),
    ("owl - yak - hen", "owl|yak|hen"),
    ("___ owl\n___ hen\n___ yak\n___ sea", "owl|hen|yak|sea"),
    ('words = ["owl", "hen"]', "owl|hen"),
    ("OWL\nAPOLLO 11\nHEN\nPage 2\nwww.example.org", "OWL|APOLLO 11|HEN"),
    ("OWL\nHEN\n\nOWL(1,1,E)\nHEN(1,3,E)", "OWL|HEN"),
    ("OWL, HEN\n\nKey: OWL E @ (1, 1), HEN E @ (3, 1)", "OWL|HEN"),
    ("Word bank:\nRED PANDA\nOWL\nHEN", "RED PANDA|OWL|HEN"),
    ("RED PANDA\nOWL\nHEN", "RED PANDA|OWL|HEN"),
    ("Birds: owl, hen\nOthers: yak, gnu", "owl|hen|yak|gnu"),
    ("OWL YAK GNU", "OWL|YAK|GNU"),
    ("Find words going SE, EN, W, S, NW, E, and, NE:\nOWL, HEN", "OWL|HEN"),
    ('Find the words "owl", "hen"\nand "yak":', "owl|hen|yak"),
    ("Look for OWL, HEN and YAK in the grid.", "OWL|HEN|YAK"),
    ("OWL/HEN/YAK", "OWL|HEN|YAK"),
    ("o\towl\no\then", "owl|hen"),
    ("OWL❤️\nHEN✔️", "OWL|HEN"),
    ("OWL\nSEA\nHEN LION\nTREX", "OWL|SEA|HEN LION|TREX"),
    ("OWL HEN PUZ YAK", "OWL|HEN|PUZ|YAK"),
    (
        "owl  sealion  trex\nhen  aardvark sea\nyak  emu      gnu",
        "owl|sealion|trex|hen|aardvark|sea|yak|emu|gnu",
    ),
    ("owl;hen;sea trex", "owl|hen|sea|trex"),
    ("Find owl, hen and yak.", "owl|hen|yak"),
    ("#1 yak\n#2 owl\n#3 hen", "yak|owl|hen"),
    ("yak ______\nowl ______\nhen ______", "yak|owl|hen"),
    ("owl  (0,0)(2,0)  hen  (0,2)(2,2)\nsea  (4,0)(6,0)", "owl|hen|sea"),
    ("OWL (1, 1) E\nHEN (3, 1) E", "OWL|HEN"),
    ("OWL A1-C1\nHEN A3-C3", "OWL|HEN"),
    ("OWL R1C1 east\nHEN R3C1 east", "OWL|HEN"),
    ("owl at row 1, column 1, going right\nhen at row 3, column 1, going right", "owl|hen"),
    ("OWL: (FORWARD) row: 0 column: 0\nHEN: (UP) row: 2 column: 0\nYAK: not found", "OWL|HEN|YAK"),
    ("Words to find:\nHORSE, CAMEL, TURTLE, SNAKE", "HORSE|CAMEL|TURTLE|SNAKE"),
    ("HORSE CAMEL TURTLE\nSNAKE ZEBRA LIZARD\nGOAT", "HORSE|CAMEL|TURTLE|SNAKE|ZEBRA|LIZARD|GOAT"),
    ("Horse  Camel  Turtle\nSnake  Zebra", "Horse|Camel|Turtle|Snake|Zebra"),
    ("OX\nOWL\nHEN", "OX|OWL|HEN"),
    ("OWL\nHEN\nOX\nGO\nUP", "OWL|HEN|OX|GO|UP"),
    ("OW\nEX\nON", "OW|EX|ON"),
    ("owl, or, hen, en", "owl|or|hen|en"),
    ("OX OWL ON HEN EX", "OX|OWL|ON|HEN|EX"),
    ("1. ox\n2. go\n3. owl", "ox|go|owl"),
    ("1. UP (2)  2. OWL (3)\n3. HEN (3)  4. AT (2)", "UP|OWL|HEN|AT"),
    ("OWL\nWORD\nHEN", "OWL|WORD|HEN"),
    ("OWL\nZ\nKZ\n" + "LONG" * 20, "OWL|Z|KZ|" + "LONG" * 20),
]


@pytest.mark.parametrize("grid", [PACKED, SPACED], ids=["packed", "spaced"])
@pytest.mark.parametrize(("text", "words"), LISTS)
def test_word_lists(grid, text, words):
    expected = [(ROWS, words.split("|"))]
    assert seen(read(f"Birds\n\n{grid}\n{text}\n")) == expected
    assert seen(read(grid, words=text)) == expected


@pytest.mark.parametrize(
    ("text", "rows", "words"),
    [
        ("OWL\nYAK\nHEN\n" + PACKED, ROWS, "OWL|YAK|HEN"),
        (PACKED + "OWL\nYAK\nHEN\n", ROWS, "OWL|YAK|HEN"),
        (PACKED + "SEA LION\nT REX\n", ROWS, "SEA LION|T REX"),
        (PACKED + "AESXLWO\nHEN\n", ROWS, "AESXLWO|HEN"),
        (PACKED + "Heron\nSealion\n", ROWS, "Heron|Sealion"),
        (PACKED + "SEALION, HEN\n", ROWS, "SEALION|HEN"),
        ("HEN\nAESXLWO\nTREXJ\n" + PACKED, ROWS, "HEN|AESXLWO|TREXJ"),
        ("5 7\n" + PACKED + "SEALION\nOWL\n", ROWS, "SEALION|OWL"),
        ("1\n5 7\n" + PACKED + "2\nOWL\nHEN\n", ROWS, "OWL|HEN"),
        ("OWL\nHEN\n\n" + SPACED + "\nSEA\nTREX\n", ROWS, "OWL|HEN|SEA|TREX"),
        ("O W L X   owl\nK Z J V   T REX\nT R E X   ox", ["OWLX", "KZJV", "TREX"], "owl|T REX|ox"),
        ("Name\nDate\n" + SPACED + "OWL\nHEN\nSEA\nYAK\nEMU", ROWS, "OWL|HEN|SEA|YAK|EMU"),
        (table("{} owl", "") + "QZQZQZQ sea lion", [*ROWS, "QZQZQZQ"], "owl|" * 5 + "sea lion"),
        (table("owl  {}", "") + "     QZQZQZQ", [*ROWS, "QZQZQZQ"], "owl|owl|owl|owl|owl"),
        ("Owlx\nkzjv\nhenp\nqzqz\n\nowl", ["Owlx", "kzjv", "henp", "qzqz"], "owl"),
        ("CA.T\nK.ZJ\nPXVQ\n\nCAT", ["CA T", "K ZJ", "PXVQ"], "CAT"),
        ("OWLX   1. owl\nKZJV   2. hen\nHENP", ["OWLX", "KZJV", "HENP"], "owl|hen"),
        ("owl,,O,W,L,X\nhen,,K,Z,J,V\n,,H,E,N,P", ["OWLX", "KZJV", "HENP"], "owl|hen"),
        ("O,W,L,X,Words\nK,Z,J,V,owl\nH,E,N,P,hen", ["OWLX", "KZJV", "HENP"], "owl|hen"),
        (
            "CATS\nOXZK\nWVJI\nSQPN\nCATS\nCOWS\nSKIN",
            ["CATS", "OXZK", "WVJI", "SQPN"],
            "CATS|COWS|SKIN",
        ),
        (
            "CATS\nOXZK\nWVJI\nSQPN\n\nCATS\nCOWS\nSKIN\nYAKS",
            ["CATS", "OXZK", "WVJI", "SQPN"],
            "CATS|COWS|SKIN|YAKS",
        ),
        (
            "O,W,L,X,E\nK,Z,J,V,T\n,,,,\nH,E,N,P,Q\nS,E,A,Q,R\n\nOWL",
            ["OWLXE", "KZJVT", "HENPQ", "SEAQR"],
            "OWL",
        ),
        ("  S\n KUZ\nJXNVP\n\nSUN", ["  S  ", " KUZ ", "JXNVP"], "SUN"),
        ("..S..\n.KUZ.\nJXNVP\nSUN", ["  S  ", " KUZ ", "JXNVP"], "SUN"),
        ("    S\n  K U Z\nJ X N V P\n\nSUN", ["  S  ", " KUZ ", "JXNVP"], "SUN"),
        (",,S,,\n,K,U,Z,\nJ,X,N,V,P\nSUN", ["  S  ", " KUZ ", "JXNVP"], "SUN"),
        ("S\nU X\nN Z K\nP V J Q\n\nSUN", ["S   ", "UX  ", "NZK ", "PVJQ"], "SUN"),
        ("S X K\nU Z J\n. . .\nN V P\n\nSUN", ["SXK", "UZJ", "   ", "NVP"], "SUN"),
        ("KZJVX\nBO AT\nPXZKJ\n\nBOAT", ["KZJVX", "BO AT", "PXZKJ"], "BOAT"),
        ("A B   C\nD   E F\n  G H I\n\nBAD", ["AB C", "D EF", " GHI"], "BAD"),
        ("A B C D\nE F G H\nI J K L\n\nABC", ["ABCD", "EFGH", "IJKL"], "ABC"),
        ("1 2 3\n4 5 6\n7 8 9\n\n159\n42", ["123", "456", "789"], "159|42"),
        ("1 0 7 1\n2 3 5 8\n3 6 6 4\n\n1071", ["1071", "2358", "3664"], "1071"),
        ("3 4\n4 0 7 1\n9 3 5 8\n2 6 6 4\n\n4071", ["4071", "9358", "2664"], "4071"),
        ("4071\n9358\n2664\n\n4071, 436", ["4071", "9358", "2664"], "4071|436"),
        ("OWLXKZJVHENPXZKJ\nowl\nhen", ["OWLX", "KZJV", "HENP", "XZKJ"], "owl|hen"),
        ("OWLXKZJVHENPXZKJ\n\nowl\nhen\nyak", ["OWLX", "KZJV", "HENP", "XZKJ"], "owl|hen|yak"),
        ("O W L X K Z J V H E N P X Z K J\nowl", ["OWLX", "KZJV", "HENP", "XZKJ"], "owl"),
        ("O\nW\nL\nK\nZ\nJ\nH\nE\nN\n\nowl", ["OWL", "KZJ", "HEN"], "owl"),
        ("OWLX KZJV HENP\n\nowl", ["OWLX", "KZJV", "HENP"], "owl"),
        ("3x4\nOWLXKZJVHENP\n\nowl", ["OWLX", "KZJV", "HENP"], "owl"),
        ("bcat-\n-----\n-owlz\nkwjv-\n\ncow", ["bcat ", "     ", " owlz", "kwjv "], "cow"),
        ("#KAT#\nZQWLZ\n#####\nK#JVX\n\nKAT", [" KAT ", "ZQWLZ", "     ", "K JVX"], "KAT"),
        ("OWL EMU JAY KITE\n\n" + SPACED, ROWS, "OWL|EMU|JAY|KITE"),
        ("emu, jay, kite, lark, wren\n\n" + PACKED, ROWS, "emu|jay|kite|lark|wren"),
        ("EMU\nJAY\nKITE\nLARK\n\n" + SPACED, ROWS, "EMU|JAY|KITE|LARK"),
        (SPACED + "\nEmu, With, Kite", ROWS, "Emu|With|Kite"),
        ("OX\nOWL\nHEN\n\n" + PACKED, ROWS, "OX|OWL|HEN"),
        (PACKED.replace("EA\n", "EA  ox\n").replace("XP\n", "XP  owl\n"), ROWS, "ox|owl"),
        ("ANIMALS\n" + PACKED + "\nOWL\nHEN", ROWS, "OWL|HEN"),
        ("W E A T H E R\n" + SPACED + "\nOWL\nHEN", ROWS, "OWL|HEN"),
        ("WEATHER\n" + PACKED + "\nWEATHER\nHEN", ["WEATHER", *ROWS], "WEATHER|HEN"),
        ("O\tW\tL\t\t1) owl\nK\tZ\tJ\t\t2) hen\nH\tE\tN", ["OWL", "KZJ", "HEN"], "owl|hen"),
        ('[["O","W","L"],["K",".","J"],["H","E","N"]]\n["owl"]', ["OWL", "K J", "HEN"], "owl"),
        ("A \nA\nI\n", ["A"], "A|I"),
        ("O W\nL X\nWords\nA\nOW\n", ["OW", "LX"], "A|OW"),
    ],
)
def test_arrangements(text, rows, words):
    assert seen(read(text)) == [(rows, words.split("|"))]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("CH A T\nK LL J\nP X Z", ["CH", "A", "T"]),
        ("A  SCH T\nK  L   J\nP  X   Z", ["A", "SCH", "T"]),
        ("CH A SCH\nK L J\nP X Z", ["CH", "A", "SCH"]),
        ("QuITE\nZKSV\nBWJX", ["Qu", "I", "T", "E"]),
        ("kquiz\nzksv\nbwjx", ["k", "qu", "i", "z"]),
        ("KZAThX\nZKSVP\nBWQuJX", ["K", "Z", "A", "Th", "X"]),
        ("DZS,A,T\nK,L,J\nP,X,Z", ["DZS", "A", "T"]),
        ("किताब\nमनर\nसलघ", ["कि", "ता", "ब"]),
        ("क्षमाब\nमनर\nसलघ", ["क्ष", "मा", "ब"]),
        ("E\u0301TE\nKZJ\nPXZ", ["É", "T", "E"]),
        ("12 7 33\n45 19 2\n8 61 50", ["12", "7", "33"]),
    ],
)
def test_a_cell_is_what_a_reader_sees(text, cells):
    (puzzle,) = read(text).puzzles
    assert (list(puzzle.grid.rows[0]), puzzle.grid.height) == (cells, 3)


@pytest.mark.parametrize("grid", [PACKED, SPACED], ids=["packed", "spaced"])
def test_words_of_one_length_in_a_long_list_are_not_a_grid(grid):
    words = english()[::20] + english()[36_000:37_000]
    assert seen(read("\n".join([grid, *words]))) == [(ROWS, words)]


@pytest.mark.parametrize("grid", [PACKED, SPACED], ids=["packed", "spaced"])
def test_several_grids(grid):
    swap = str.maketrans("ZIR", "YQW")
    other = grid.replace("OWL", "EMU").replace("O W L", "E M U").translate(swap)
    rows = [row.replace("OWL", "EMU").translate(swap) for row in ROWS]
    assert seen(read(f"{grid}\n{other}")) == [(ROWS, []), (rows, [])]
    both = [(ROWS, ["OWL", "HEN"]), (rows, ["EMU", "YAK"])]
    assert seen(read(f"Puzzle 1\n{grid}\nOWL\nHEN\n\nPuzzle 2\n{other}\nEMU\nYAK")) == both
    assert seen(read(f"OWL, HEN\n{grid}\nEMU, YAK\n{other}")) == both


@pytest.mark.parametrize("at", range(7))
@pytest.mark.parametrize(("separator", "damaged"), [("", "{} {}"), (" ", "{}{}")])
def test_any_row_of_a_square_may_be_spaced_wrongly(at, separator, damaged):
    rows = TALLER.split()
    lines = list(map(separator.join, rows))
    lines[at] = damaged.format(rows[at][:3], rows[at][3:])
    assert seen(read("\n".join([*lines, "", "OWL", "HEN"]))) == [(rows, ["OWL", "HEN"])]


@pytest.mark.parametrize("line", ["  A B C D E F G", "SEA LION", "TREX OWL"])
def test_labels_and_words_do_not_complete_a_square(line):
    rows = TALLER.split()[:6]
    numbered = (f"{n} {' '.join(row)}" for n, row in enumerate(rows, 1))
    assert seen(read("\n".join([line, *numbered])))[0][0] == rows


def test_a_small_grid_with_its_words_beside_a_larger_one():
    small = ["CATZ", "QJVX", "DOGZ", "XVJQ"]
    text = "\n".join([*small, "CAT", "DOG", "", TALLER])
    assert seen(read(text)) == [(small, ["CAT", "DOG"]), (TALLER.split(), [])]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: "\n\n" + text.rstrip(),
        lambda text: "\ufeff" + text + "\x1a",
        lambda text: text.replace(" ", "\t"),
    ],
)
@pytest.mark.parametrize("text", [BATCH, SQUARE], ids=["batch", "square"])
def test_classic_formats_as_people_save_them(text, change):
    assert seen(read(change(text))) == seen(read(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no grid"),
        ("Hello there, how are you?", "no grid"),
        ("cat\nhorse\nelephant", "no grid"),
        ("1\n4 4\nsyrt\ngtr\nfaaq\npmrc", "Line 4 has 3 letters, but line 2 announces 4 columns"),
        ("3\n2 2\nab\ncd", "ends after 1 grid, but line 1 announces 3 grids"),
        ("1\n2 3\nabc\ndef\n2 3\nabc\ndef", "Line 5 starts one grid more"),
        ("2\n3 3\nabc\ndef\n2 3\nabc\ndef", "Line 2 announces 3 rows, but there are 2"),
        ("1\n2 3\nabc\ndef\nghi", "Line 5 is one more than the 2 rows"),
        ("1\n0 4\n", "no cells"),
        (SPACED.replace("H E", "H"), r"Line 3 \(row 3 of the grid\) has 6 letters .* have 7"),
        (SPACED.replace("O W", "O"), "Line 1 .* has 6"),
        (SPACED.replace("H E", "H E E"), "Line 3 .* has 8"),
        (PACKED.replace("HE", "H"), "Line 3 .* has 6"),
        (TALLER.replace("HENP", ""), "Line 3 .* has 3"),
        (TALLER.replace("HEN", "HEN\n"), "Line 3 .* has 3"),
        (TALLER.replace("P\nH", "PH"), "Line 2 .* has 14"),
        ("CATSXQDOGZ\n\nCAT\nDOG", "10 letters .* give its width"),
        (PACKED.replace("OWLX", "QWX"), "Line 1 .* has 6"),
        (PACKED.replace("VK", "V") + "\nOWL", "Line 5 .* has 6"),
        (table("{}", ",").replace("H,E", "H"), "Line 3 .* has 6"),
        ("OWLXKZJVHENP\n\nowl", "12 letters .* give its width"),
        (calendar.month(2024, 3), "no grid"),
        ("Q W E R T Y U I O P\n A S D F G H J K L\n  Z X C V B N M", "no grid"),
        ("m[0][0]='O'; m[0][1]='W';\nm[1][0]='K'; m[1][1]='Z';", "no grid"),
        ("for (i = 0; i < n; i++)\n  for (j = 0; j < m; j++)\n    x = y;", "no grid"),
        ("of keeping the free status of all our work, and\nof sharing it more widely.", "no grid"),
        ("O\0W\0", "not text"),
        ("Toys\n\nBlanket  Bottle\nRattles  Cradle\nDiapers  Sitter", "only words"),
        pytest.param("a" + "\u0301\u0323" * 90_000, "limit is 30", id="marks"),
        pytest.param("1\n1001 1000\n", "limit is 1,000,000 cells", id="announced cells"),
        pytest.param(("ab" * 500 + "\n") * 1001, "limit is 1,000,000 cells", id="cells"),
        pytest.param("a" * 25_000_001, "limit is 25 MB", id="bytes"),
        pytest.param("a\n" * 1_200_001, "limit is 1,200,000 lines", id="lines"),
        pytest.param(SQUARE + "word\n" * 100_000, "limit is 100,000 words", id="words"),
        pytest.param(PACKED + "\nowl\nyaks" * 60_000, "limit is 100,000 words", id="pasted words"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


@pytest.mark.parametrize("title", ["Sea Fun", "OWL", "Owl Sea", "Name: ____  Owl: ____"])
def test_a_title_that_is_in_the_grid_is_no_list(title):
    assert seen(read(f"{title}\n\n{SPACED}")) == [(ROWS, [])]


@pytest.mark.parametrize(
    ("below", "left", "right"),
    [
        ("CAT\nDOG\nSUN", "CAT DOG SUN", "CAT DOG SUN"),
        ("CAT        DOG\nYAK        PIG\nHEN", "CAT YAK HEN", "DOG PIG"),
    ],
)
def test_grids_side_by_side(below, left, right):
    text = f"C A T      D O G\nX Q S      U N Z\nH E N      P I G\n\n{below}"
    assert seen(read(text)) == [
        (["CAT", "XQS", "HEN"], left.split()),
        (["DOG", "UNZ", "PIG"], right.split()),
    ]


def test_a_numbered_title_keeps_a_chance_word_from_taking_a_list():
    words = ("SUN", "PLANET", "COMET")
    grids = (
        ["QWZXK", "JHVBQ", "ZKXWJ", "VQBHZ", "XJWKV"],
        ["SUNXK", "BVQJZ", "KWHXQ", "ZJVBW", "HQKZX"],
    )
    text = "".join(
        "\n".join([f"Puzzle {n}", "", *map(" ".join, rows), "", *words, "", ""])
        for n, rows in enumerate(grids, 1)
    )
    assert [puzzle.words for puzzle in read(text).puzzles] == [words, words]


@pytest.mark.parametrize("gap", ["\t", "   "])
def test_packed_grids_side_by_side_with_lists_beside_them(gap):
    lines = ["OWLXQ OWL FOXQZ FOX", "KZJVB HEN BVJKW CAT", "HENPD ___ CATPD", "TQYFM ___ MQYGT"]
    assert seen(read("\n".join(lines).replace(" ", gap).replace("_", " "))) == [
        (["OWLXQ", "KZJVB", "HENPD", "TQYFM"], ["OWL", "HEN"]),
        (["FOXQZ", "BVJKW", "CATPD", "MQYGT"], ["FOX", "CAT"]),
    ]


@pytest.mark.parametrize(
    "grid", [PACKED, SPACED, ". . O . .\n. H W N .\nK Z L V B\n. H E N .\n. . Q . .\n"]
)
@pytest.mark.parametrize("second", [("OWL", "HEN"), ("HEN", "YAK", "OWL")])
@pytest.mark.parametrize("page", ["{0}\n{1}\n", "{0}{1}\n", "{1}\n{0}", "Puzzle\n{0}\n{1}\n"])
def test_the_same_grid_twice_is_two_puzzles(grid, second, page):
    lists = [("OWL", "HEN"), second]
    text = "\n".join(page.format(grid, "\n".join(words)) for words in lists)
    assert read(text).puzzles == tuple((read(grid).puzzles[0].grid, words) for words in lists)


@pytest.mark.parametrize("words", [["walrus", "otter"], ["otter", "seahorse", "eel", "starfish"]])
def test_a_list_straight_under_a_tall_grid(words):
    rng = random.Random(0)
    rows = ["walruszv", "otterxpj", *("".join(rng.choices("bfjkqvxz", k=8)) for _ in range(700))]
    assert seen(read("\n".join(rows + words))) == [(rows, words)]


def test_the_end_of_a_long_numbered_list_is_no_grid():
    rng = random.Random(0)
    rows = ["".join(rng.choices("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ", k=30)) for _ in range(30)]
    words = [row[at : at + rng.choice([4, 5])] for row in rows for at in (0, 7, 14, 21)]
    numbered = (f"{n}. {word}" for n, word in enumerate(words, 1))
    assert seen(read("\n".join([*map(" ".join, rows), "", *numbered]))) == [(rows, words)]


@pytest.mark.parametrize("word", ["きって", "キッテ", "ｷｯﾃ", "かめら", "ちゃわん"])
def test_kana_match_in_either_size_and_script(word):
    (puzzle,) = read(f"き つ て ぬ\nカ メ ラ ル\nち や わ ん\n\n{word}").puzzles
    assert json.loads(to_json([solve(puzzle)]))["puzzles"][0]["words"][0]["matches"]


def test_counted_cases_with_their_lists():
    text = "2\n3 4\nowlx\nkzje\nhenp\n2\nowl\nhen\n2 4\ncatq\ndogk\n2\ncat\ndog"
    assert [words for _, words in seen(read(text))] == [["owl", "hen"], ["cat", "dog"]]


@pytest.mark.parametrize(
    ("text", "doubt", "rows", "words"),
    [
        (PACKED + "ISLAND\n\nOWL", (5, "grid"), [*ROWS, "ISLAND "], ["OWL"]),
        (SPACED + "\nBirds of prey\nOWL\nHEN", (6, "words"), ROWS, ["Birds of prey", "OWL", "HEN"]),
    ],
)
def test_a_close_runner_up_is_named_and_can_be_taken(text, doubt, rows, words):
    assert doubt in read(text).doubts
    assert seen(finish(read_in_steps(text, "", Choices(None, dict([doubt]))))) == [(rows, words)]


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("o Owl\no Sea Lion\no Hen", ["Owl", "Sea Lion", "Hen"]),
        ("i. Owl\nii. Hen\niii. Sea\niv. Yak", ["Owl", "Hen", "Sea", "Yak"]),
        ("Can you find these animals? Owl, Hen and Yak.", ["Owl", "Hen", "Yak"]),
        ("Owl, Yak, Sea\nLion, Hen", ["Owl", "Yak", "Sea Lion", "Hen"]),
        ("OWL\tno\nHEN\tno\nSEA\tno", ["OWL", "HEN", "SEA"]),
        ("Patching\nBathroom\nRecipients", ["Patching", "Bathroom", "Recipients"]),
        ("owl (búho)\then (gallina)\nsea (mar)\tyak (yak)", ["owl", "hen", "sea", "yak"]),
        ("OWL, HEN\n\nyou  act  today.  A  friend  will  bring  news", ["OWL", "HEN"]),
        ("owl\nhen\nsea\nJupiter", ["owl", "hen", "sea", "Jupiter"]),
        ("Words:\nJupiter\nowl\nhen", ["Jupiter", "owl", "hen"]),
        ("OWL\nHEN\nOwl", ["OWL", "HEN", "Owl"]),
        ("NAME\nOWL\nHEN", ["NAME", "OWL", "HEN"]),
        ("• KEY\n• OWL\n• HEN", ["KEY", "OWL", "HEN"]),
        ("Words to find:\nPUZZLE\nOWL\nHEN", ["PUZZLE", "OWL", "HEN"]),
        ("WORDS\nOWL\nHEN", ["OWL", "HEN"]),
        ("OWL\nHEN\nwww.quiz.com/owl", ["OWL", "HEN"]),
    ],
)
def test_what_stands_round_an_entry_is_no_part_of_it(listed, words):
    assert seen(read(f"{SPACED}\n{listed}")) == [(ROWS, words)]


@pytest.mark.parametrize("rows", [ROWS, [list(row) for row in ROWS]])
def test_a_grid_in_one_line_of_json(rows):
    assert seen(read(f"{json.dumps(rows)}\n\nOWL\nHEN")) == [(ROWS, ["OWL", "HEN"])]


def test_a_bulleted_word_alone_above_the_grid_is_no_title():
    assert seen(read(f"• OWL\n• HEN\n\n• PI\n\n{SPACED}")) == [(ROWS, ["OWL", "HEN", "PI"])]


def test_a_title_under_a_name_line_is_no_word():
    reading = read(f"Name: ______\nBirds\nFind the words in the grid.\n\n{SPACED}\nOwl\nHen")
    assert (seen(reading), list(reading.titles())) == ([(ROWS, ["Owl", "Hen"])], ["Birds"])


def test_a_letter_on_each_line_does_not_make_a_shape_with_its_list():
    rows = ["OWLXQZ", "KZJVBH", "HENPUD", "TQYFMW", "SEAGKC", "YAKRJX"]
    text = "\n".join([*"".join(rows), "", "OWL", "HEN", "SEA", "YAK"])
    assert seen(read(text)) == [(rows, ["OWL", "HEN", "SEA", "YAK"])]


def test_summary_and_ignored_lines():
    result = read(f"Birds\n\n{SPACED}\nFind these:\nOWL, HEN, owl")
    assert result.summary == "5 x 7 grid, 2 words, 2 lines ignored"
    assert result.ignored == [(0, "Birds", "line"), (8, "Find these:", "line")]


def test_no_text_is_dropped_unannounced():
    result = read("O,W,L,X,,Birds\nK,Z,J,V\nH,E,N,P\n\nyak", words="Words:\nowl")
    assert result.ignored == [
        (0, ",,Birds", "beside line"),
        (4, "yak", "line"),
        (0, "Words:", "word list line"),
    ]


@pytest.mark.parametrize(
    ("text", "choices", "rows", "words"),
    [
        ("OWLXKZJVHENP\n\nowl", Choices(Width(4)), ["OWLX", "KZJV", "HENP"], ["owl"]),
        (SPACED + "\nWORD LIST\nOWL", Choices(None, {6: "words"}), ROWS, ["WORD LIST", "OWL"]),
        (SPACED + "\nWORDS\nOWL", Choices(None, {6: "ignored"}), ROWS, ["OWL"]),
        (SPACED, Choices(None, {1: "ignored"}), [ROWS[0], *ROWS[2:]], []),
        (PACKED, Choices(None, {4: "words"}), ROWS[:4], ["TREXJVK"]),
        (PACKED + "ABC", Choices(None, {5: "grid"}), [*ROWS, "ABC    "], []),
        ("O W L\nH E\nK Z J", Choices(None, {1: "grid"}), ["OWL", "HE ", "KZJ"], []),
    ],
)
def test_the_user_overrules(text, choices, rows, words):
    assert seen(finish(read_in_steps(text, "", choices))) == [(rows, words)]


@pytest.mark.parametrize("text", ["3\nox\npear\nplum\n", "Plum\r\npear\r\n\r\nPEAR\r\n ox "])
def test_own_dictionary(text):
    assert list(read_dictionary(text)) == ["ox", "pear", "plum"]


def test_a_grid_at_the_limit_may_have_a_list_as_long_as_a_row():
    assert read(("ab" * 500 + "\n") * 1000 + "\n" + "ab" * 20).summary == "1000 x 1000 grid, 1 word"
