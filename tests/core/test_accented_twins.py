"""What the built-in lists hold, and which of the words that differ by accents is shown."""

import pytest

from wordsearch import Dictionary, Grid, Puzzle, built_in, solve
from wordsearch.language.accents import entries_for, unaccented
from wordsearch.language.word_lists import LANGUAGES
from wordsearch.page.moves.edits import use_language
from wordsearch.page.state import State
from wordsearch.page.views.tools import tools
from wordsearch.steps import finish


def names(code, *rows):
    return solve(Puzzle(Grid(rows)), built_in(code)).names


@pytest.mark.parametrize(
    ("code", "held", "left_out"),
    [
        ("es", "papa papá esta está pena peña once sol año", "limon tambien arbol the xxx"),
        ("de", "schon schön kuh tag", "fuer spd usa"),
        ("fr", "cote côte côté âne mer", "etre ftp"),
        ("it", "pero però uva", "perchè"),
        ("pt", "avó avô mãe", "voce bbc"),
        ("nl", "koe kip", "usb"),
        ("cs", "byt být krk", "ktery"),
        ("pl", "kot sad sąd", "sie"),
        ("ru", "кот дом мой мои парта", "сша"),
    ],
)
def test_real_words_are_held_and_misspellings_and_abbreviations_are_not(code, held, left_out):
    words = built_in(code, 3)
    assert [word for word in f"{held} {left_out}".split() if word in words] == held.split()


@pytest.mark.parametrize("code", LANGUAGES)
def test_short_words_come_only_when_asked_for(code):
    assert [min(map(len, words)) for words in (built_in(code), built_in(code, 3))] == [4, 3]


@pytest.mark.parametrize(
    ("code", "name", "word"), [("ru", "сергей", "книга"), ("de", "peter", "haus")]
)
def test_a_name_is_of_the_rarest_level(code, name, word):
    assert word in built_in(code)
    assert (built_in(code).level(name), built_in(code).level(word)) == (7, 0)


def test_a_list_is_made_once():
    assert finish(unaccented(built_in("es"))) is finish(unaccented(built_in("es")))


def test_an_accented_grid_gives_each_word_as_it_is_written():
    found = names("es", "PAPÁX", "ZKWQJ", "PEÑAZ", "XQJKW")
    assert [word for word in found if word[0] == "p"] == ["papá", "peña"]


@pytest.mark.parametrize(
    ("code", "rows", "shown", "hidden"),
    [
        ("es", ["NUMERO"], "número", "numero numeró"),
        ("es", ["NUMERO", "XXXXXÑ"], "número", "numero"),
        ("es", ["NUMERO", "XXXXXÚ"], "numero", "número"),
        ("es", ["PENA"], "pena", "peña"),
        ("es", ["PENA", "XXXX", "PEÑA"], "pena peña", ""),
        ("de", ["SCHON"], "schon", "schön"),
        ("de", ["SCHOEN", "XSCHON"], "schon schön", ""),
    ],
)
def test_of_twins_on_the_same_cells_the_commonest_is_shown(code, rows, shown, hidden):
    found = names(code, *rows)
    assert [word for word in f"{shown} {hidden}".split() if word in found] == shown.split()


@pytest.mark.parametrize(
    ("typed", "entries"),
    [("Cote", ["cote"]), ("cotè", ["cote", "côté"]), ("KAESE", ["käse"]), ("kas", []), ("!", [])],
)
def test_a_typed_word_stands_for_those_that_differ_by_accents(typed, entries):
    assert entries_for(typed, Dictionary(["cote", "côté", "käse"])) == entries


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("limon", "The dictionary has “limón”."),
        ("papá", "“papá” is in the dictionary."),
        ("limonx", "“limonx” is not in the dictionary."),
    ],
)
def test_the_look_up_gives_the_accents(typed, said):
    state = use_language(State(), "es")._replace(dictionary=built_in("es"))
    state = state._replace(tools=state.tools._replace(look_up=typed))
    assert tools(state)["looked-up"]["textContent"] == said
