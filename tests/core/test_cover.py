"""Words that fill the grid. Rows are parted by slashes."""

import pytest

from wordsearch.answer.cover import covering, filling_paths
from wordsearch.answer.prices import lexicon
from wordsearch.language.dictionary import Dictionary
from wordsearch.language.letters import plain
from wordsearch.language.rude import rude_words
from wordsearch.language.word_lists import built_in, english
from wordsearch.puzzle import Puzzle
from wordsearch.puzzle.grid import Grid, Match
from wordsearch.steps import finish

ANIMALS = "HORS/RABE/TIBC/LEMA"
SEWING = "THIMBL/LDEENE/ECHALK/SWNBSE/EIGAKT/SCISSO/ERHTSR/ADYARN"


def grid_of(rows):
    return Grid(row.split(",") if "," in row else row for row in rows.split("/"))


def cover(rows, paths="snake", listed="", words="en", struck=(), shortest=4):
    """The cover, once its paths are seen to spell its words and to share no cell."""
    grid = grid_of(rows)
    dictionary = built_in(words, shortest) if isinstance(words, str) else Dictionary(words)
    puzzle = Puzzle(grid, tuple(filter(None, listed.split(","))))
    result = finish(covering(puzzle, dictionary, paths, struck, shortest))
    cells = [cell for _, match in result.words for cell in match.cells]
    assert len(cells) == len(set(cells))
    for text, match in result.words:
        letters = "".join(grid.rows[row][col] for row, col in match.cells)
        assert "?" in letters or plain(letters) == plain(text)
    return result


def texts(result):
    return ",".join(sorted(text for text, _ in result.words))


@pytest.mark.parametrize(
    ("rows", "paths", "words", "expected"),
    [
        (ANIMALS, "snake", "en", "camel,horse,rabbit"),
        (ANIMALS.lower(), "snake", "en", "camel,horse,rabbit"),
        ("HORS/RA?E/TIBC/LEMA", "snake", "en", "camel,horse,rabbit"),
        ("HORSE /  LEMA/     C", "snake", "en", "camel,horse"),
        ("Qu,E,E,N/G,N,I,K", "snake", "en", "king,queen"),
        ("HORSE/LEMAC", "straight", "en", "camel,horse"),
        ("SEHOR/ELCAM", "wrap", "en", "camel,horse"),
        (SEWING, "bend", "en", "chalk,needle,scissors,sewing basket,thimble,thread,yarn"),
        ("ЁЛКА/АЗЁР/ОВЕЕ/ДЕРБ", "snake", "ru", "берёза,дерево,ёлка"),
        ("ARBOL/NIDRA/    J", "snake", "es", "jardín,árbol"),
        ("ZOR/GLB/IPU", "snake", ["zorb", "upigl"], "upigl,zorb"),
        ("ANO/AÑO", "straight", ["año", "ano"], "ano,año"),
        ("AC/DB", "bend", ["ab", "cd"], "ab,cd"),
    ],
)
def test_words_fill_the_grid(rows, paths, words, expected):
    result = cover(rows, paths, words=words)
    assert (texts(result), result.unplaced, result.is_whole) == (expected, [], True)


@pytest.mark.parametrize(
    ("rows", "listed", "expected", "unplaced"),
    [
        (ANIMALS, "Rabbit", "Rabbit,camel,horse", []),
        (ANIMALS, "zebra,HORSE,horse", "HORSE,camel,rabbit", ["zebra"]),
        (ANIMALS, "horse,hors", "camel,horse,rabbit", ["hors"]),
        ("HORSE/ZQ XJ", "Q-z,xj", "Q-z,horse,xj", []),
        ("CAFE/ESOR", "Café", "Café,rose", []),
    ],
)
def test_listed_words_come_first(rows, listed, expected, unplaced):
    result = cover(rows, listed=listed)
    assert (texts(result), result.unplaced) == (expected, unplaced)


def test_a_listed_word_lies_where_it_leaves_room():
    assert texts(cover("OXENXO", "straight", "ox", ["oxen"])) == "ox,oxen"


def test_a_listed_phrase_is_the_spangram():
    assert texts(cover(SEWING, "bend", "SEWINGBASKET")).startswith("SEWINGBASKET,chalk,needle,")


@pytest.mark.parametrize("struck", ["Sewing Basket", "SEWINGBASKET", "thímble"])
def test_a_struck_text_is_not_given(struck):
    result = cover(SEWING, "bend", struck=[struck])
    assert plain(struck) not in [plain(text) for text, _ in result.words]


def test_no_text_is_given_twice():
    result = cover("HORSE/HORSE", "straight", words=["horse"])
    assert (texts(result), result.is_whole) == ("horse", False)


def test_cells_are_left_where_a_word_is_not_known():
    result = cover("HORSE/QZXJV/CAMEL")
    assert (texts(result), result.is_whole) == ("camel,horse", False)


def test_a_straight_word_is_a_match():
    assert isinstance(cover("HORSE").words[0][1], Match)


def test_the_shortest_word_can_be_chosen():
    assert texts(cover("CAT/GOD", "straight", struck=["god", "tac"], shortest=3)) == "cat,dog"
    assert texts(cover("ROSE", shortest=5)) == ""


def test_a_rude_word_is_a_last_resort():
    assert texts(cover("SH/TI", "bend", struck=["this", "hits"])) not in rude_words(("en",))


@pytest.mark.parametrize("letter", "A?")
def test_a_grid_with_too_many_paths_ends(letter):
    steps = covering(Puzzle(Grid([letter * 6] * 6)), english(), "bend")
    assert all(0 <= progress <= 1 for progress in steps)


def test_the_costs_were_made_for_this_dictionary():
    words, costs = finish(lexicon())
    assert {len(column) for column in costs} == {len(words)}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (ANIMALS, "snake"),
        (SEWING, "bend"),
        ("TNEA/OSWH/ELRI/DYTO", None),
        ("HORSE/CAMEL/TIGER/ZEBRA", None),
        ("/".join(["HORSERABBITCAMEL"] * 16), None),
    ],
)
def test_a_grid_is_seen_to_be_filled(rows, expected):
    assert finish(filling_paths(grid_of(rows), english())) == expected
