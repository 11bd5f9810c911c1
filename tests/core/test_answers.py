"""What is said about a solution: near misses, the hidden message, the ranking, the JSON."""

import json
import random
import re
import string

import pytest

from samples import WORKSHEET
from wordsearch import Direction, Grid, Match, Puzzle, english, read, solve, to_json, to_text
from wordsearch.answer.leftovers import repeats, used_by
from wordsearch.answer.message import message
from wordsearch.answer.rank import level, ranking
from wordsearch.answer.solution import unused
from wordsearch.language.store import CHECKOUT
from wordsearch.proof.flaws import flaws_of
from wordsearch.puzzle.item import Item
from wordsearch.rendering.tags import tag
from wordsearch.rendering.text import notices
from wordsearch.steps import finish


def solved(text):
    return solve(read(text).puzzles[0])


def test_notices():
    assert list(notices(solved(WORKSHEET))) == [
        "Not found: PLANET",
        "  Near miss: row 1, column 5 has F; PLANET needs E",
        "Not found: COMET",
    ]


def test_a_near_miss_uses_no_letters():
    assert to_text([solved("P L A N F T\nX Z X Z X Z\n\nPLANET")]) == (" " * 12 + "\n") * 2


@pytest.mark.parametrize(
    ("row", "word", "misses"),
    [
        ("TFNALP", "planet", [((0, 1), "F", "E")]),
        ("planft", "PLANET", [((0, 4), "f", "e")]),
        ("SEALIXN", "SEA LION", [((0, 5), "X", "O")]),
        ("LEVXL", "LEVEL", [((0, 3), "X", "E")]),
        ("MOXN", "MOON", []),
        ("PLXNFT", "PLANET", []),
        ("PLAN T", "PLANET", []),
        ("PLANE", "PLANET", []),
    ],
)
def test_near_misses(row, word, misses):
    (found,) = solve(Puzzle(Grid([row]), (word,))).words
    assert [(miss.cell, miss.has, miss.needs) for miss in found.near_misses] == misses


@pytest.mark.parametrize(
    "text",
    [
        WORKSHEET,
        "F is for fun\n\nFFFFFF\nPLANFT\nFFFFFF\n\nPLANET",
        "  1 2 3 4 5 6\nA Z X Z X Z F\nB P L A N F T   PLANET\nC Z X Z X Z F",
        "..F...\nPLANFT\n.FFFF.\n\nPLANET",
        "P L A N F T" + " Z" * 30 + "\n\nPLANET",
    ],
)
def test_a_near_miss_names_the_cell_that_mends_it(text):
    (miss,) = solved(text).words[0].near_misses
    mended = Item(0, read(text).puzzles[0]).with_letter(miss.cell, miss.needs)
    assert (miss.has, miss.needs, bool(solve(mended.puzzle).words[0].matches)) == ("F", "E", True)


def test_json():
    (puzzle,) = json.loads(to_json([solved("PLANFT\nÉTÉ.XZ\nZXZXZX\n\nplanet, ete, ETE")]))[
        "puzzles"
    ]
    east = {"row": 1, "col": 1, "direction": "E"}
    wrong = {"row": 1, "col": 5, "has": "F", "needs": "E"}
    assert puzzle == {
        "grid": [list("PLANFT"), [*"ÉTÉ", None, *"XZ"], list("ZXZXZX")],
        "listed": True,
        **{"warnings": [], "title": None, "file": None, "page": None},
        "words": [
            {
                "word": "planet",
                "matches": [],
                "accents_ignored": False,
                "near_misses": [east | {"length": 6, "spelled": "PLANFT", "wrong": wrong}],
            },
            {
                "word": "ete",
                "matches": [east | {"row": 2, "length": 3}],
                "accents_ignored": True,
                "near_misses": [],
            },
        ],
        "doubtful": [],
        "leftover": "PLANFTXZZXZXZX",
    }


@pytest.mark.parametrize(
    ("rows", "words", "in_doubt"),
    [
        (["SUNXSUN"], ("SUN",), ["SUN"]),
        (["SUNSETXSUN"], ("SUN", "SUNSET"), ["SUN"]),
        (["SUNSETSUNDAY"], ("SUN", "SUNSET", "SUNDAY"), []),
        (["SUNXZ"], ("SUN",), []),
    ],
)
def test_repeats_that_change_the_leftovers(rows, words, in_doubt):
    assert [word.text for word in repeats(solve(Puzzle(Grid(rows), words)))] == in_doubt


def test_an_occurrence_switched_off_gives_back_only_its_own_letters():
    solution = solve(Puzzle(Grid(["SUNXSUNO"]), ("SUN", "NO")))
    off = {Match(0, 4, Direction.E, 3)}
    assert unused(solution.grid, used_by(solution.grid, solution.words, off)) == "XSU"


def ranked(rows):
    return finish(ranking(solve(Puzzle(Grid(rows)))))


def test_planted_words_rank_above_chance():
    planted = ["elephant", "giraffe", "monkey", "penguin", "rabbit", "tiger", "zebra"]
    pick = random.Random(3).choices
    rows = ["".join(pick(string.ascii_lowercase, k=20)) for _ in range(20)]
    for at, word in enumerate(planted):
        rows[3 * at] = word + rows[3 * at][len(word) :]
    shown = [entry.word.text for entry in ranked(rows) if not entry.folded]
    assert len(shown) > 3 * len(planted)
    assert set(planted) <= set(shown[: 2 * len(planted)])


def test_a_common_word_ranks_above_a_rare_one():
    assert [entry.word.text for entry in ranked(["tace", "    ", "face"])] == [
        "face",
        "tace",
    ]


@pytest.mark.parametrize(
    ("rows", "folded"),
    [(["swing"], {"wing"}), (["gniws"], {"wing"}), (["swing", "wingz"], set())],
)
def test_words_only_inside_longer_ones_are_folded(rows, folded):
    assert {entry.word.text for entry in ranked(rows) if entry.folded} == folded


def test_the_dictionary_file_has_its_format():
    count, *words = (CHECKOUT / "dictionary.txt").read_text().splitlines()
    assert int(count) == len(words) == len(english()) > 100_000
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{4,19}", word) for word in words)
    assert level("house") == 0 < level("lobster") < level(words[-1]) <= 7


def test_text_stays_text_in_markup():
    assert tag("p", tag("b", "<i>"), title='"&') == '<p title="&quot;&amp;"><b>&lt;i&gt;</b></p>'


@pytest.mark.parametrize(
    ("letters", "spaced"),
    [
        ("YOUFOUNDTHEMALL", "YOU FOUND THEM ALL"),
        ("merrychristmas", "merry christmas"),
        ("THESUNISOUTTODAYXQZKJVWPQ", "THE SUN IS OUT TODAY"),
        ("XQZCATKJVWPQHRTDOGBNMK", ""),
    ],
)
def test_leftovers_as_a_message(letters, spaced):
    assert message(letters) == spaced


def test_unknown_cells_alone_spell_nothing_and_raise_no_alarm():
    solution = solve(Puzzle(Grid(["????", "OWLX", "HE?Z"]), ("OWL", "HEN", "BUCK")))
    assert [len(word.matches) for word in solution.words] == [1, 1, 0]
    assert [flaw.kind for flaw in finish(flaws_of(solution, ("en",)))] == ["missing"]
