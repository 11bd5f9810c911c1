"""Which words are rude, and which languages a sheet is checked in."""

import pytest

from samples import SPANISH
from wordsearch import Grid, Puzzle
from wordsearch.answer.solution import searching
from wordsearch.language.rude import languages_checked, rude_words
from wordsearch.language.store import load
from wordsearch.language.word_lists import LANGUAGES
from wordsearch.steps import finish

FILLER = Grid(["QZJX", "KVWY"])


def spelled(row, *languages):
    solution = finish(searching(Puzzle(Grid([row])), rude_words(languages)))
    return [word.text for word in solution.words]


def checked(words, chosen=""):
    return languages_checked(Puzzle(FILLER, tuple(words.upper().split(", "))), chosen)


@pytest.mark.parametrize(
    ("code", "rude", "innocent"),
    [
        ("en", "fuck piss arse nazi kkk shits cunt", "butter spicy escort snatch suck monger"),
        ("es", "joder mierda puta coño maricón", "martillo asno concha trio heroína infierno"),
        ("fr", "merde putain nique salope pédé", "pédale tanche gerbe folle ramoner chatte"),
        ("de", "scheiße arsch fotze hure wichser", "rosette mufti bonze schiesser vögeln"),
        ("it", "cazzo merda stronzo vaffanculo", "pesce regina finocchio pisello vacca palle"),
        ("pt", "caralho porra buceta foda puta", "aranha cerveja comer pinto saco torneira"),
        ("nl", "kut hoer neuken klootzak", "pot asbak bekken muts nicht paal schatje"),
        ("cs", "kurva píča hovno čurák prdel", "dršťka píchat žrát čumět"),
        ("pl", "kurwa chuj pizda jebać gówno", "jajko dmuchać pieprzyć"),
        ("ru", "хуй пизда блядь сука ебать", "хрен бугор фига голый gol byk"),
    ],
)
def test_a_list_has_the_strong_words_and_not_the_innocent(code, rude, innocent):
    words = rude_words((code,))
    assert [word for word in rude.split() if word not in words] == []
    assert [word for word in innocent.split() if word in words] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_strong_english_is_rude_on_a_sheet_in_any_language(code):
    assert {"fuck", "shit", "piss", "arse", "nazi", "rape"} <= set(rude_words(("en", code)))


@pytest.mark.parametrize(
    ("code", "word"), [("es", "negro"), ("fr", "retard"), ("de", "dick"), ("it", "bimbo")]
)
def test_an_english_entry_passes_where_it_is_an_ordinary_word(code, word):
    assert word not in rude_words(("en", code))
    assert word in rude_words(("en",))


def test_a_word_that_passes_in_one_language_stays_on_the_list_of_another():
    assert "negro" in rude_words(("en", "es", "it"))


def test_the_file_has_each_language_once_and_excuses_only_english_entries():
    lines = [line.split() for line in load("rude.txt").decode().splitlines()]
    assert [label for label, *_ in lines[: len(LANGUAGES)]] == list(LANGUAGES)
    for label, *words in lines[len(LANGUAGES) :]:
        assert label.removeprefix("innocent-") in LANGUAGES
        assert set(words) <= set(rude_words(("en",)))


@pytest.mark.parametrize(
    ("row", "code", "word"),
    [("XCABRONX", "es", "cabrón"), ("XAERSCHEX", "de", "ärsche"), ("ЩЕБЁТЩ", "ru", "ебёт")],
)
def test_a_word_is_found_once_however_its_accents_are_printed(row, code, word):
    assert spelled(row, "en", code) == [word]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fr", "chat, chien, cheval, vache, mouton, lapin, oiseau"),
        ("fr", "rouge, bleu, vert, jaune, noir, blanc, rose, orange"),
        ("es", "uno, dos, tres, cuatro, cinco"),
        ("de", "hund, katze, maus, pferd, kuh, vogel, fisch"),
        ("it", "rosso, blu, verde, giallo, nero, bianco"),
        ("pt", "pão, leite, queijo, água, arroz, ovo"),
        ("nl", "een, twee, drie, vier, vijf, zes, zeven"),
        ("cs", "pes, kočka, kráva, kůň, ovce, prase"),
        ("pl", "jeden, dwa, trzy, cztery, piec, szesc"),
        ("ru", "кот, собака, корова, лошадь"),
    ],
)
def test_a_beginners_list_tells_its_language(code, words):
    assert checked(words) == ("en", code)


def test_a_list_that_may_be_in_either_of_two_languages_gets_both():
    assert checked("rojo, azul, verde, negro, blanco, rosa, gris") == ("en", "es", "pt")


@pytest.mark.parametrize(
    "words",
    [
        "cat, dog, pig, hen, cow",
        "ice cream, hot dog, apple pie, french fries",
        "taco, burrito, salsa, nachos, tortilla",
        "harry, hermione, hogwarts, dumbledore, quidditch, snape",
        "γάτα, σκύλος, άλογο, ψάρι",
        "1234, 5678, ?, 42",
    ],
)
def test_other_lists_are_checked_in_english_alone(words):
    assert checked(words) == ("en",)


def test_the_chosen_language_is_added_and_replaces_nothing():
    spanish = "uno, dos, tres, cuatro, cinco"
    assert checked(spanish, "de") == ("en", "de", "es")
    assert checked(spanish, "es") == checked(spanish, "en") == ("en", "es")


def test_the_grid_tells_the_language_where_there_is_no_list():
    assert languages_checked(Puzzle(Grid(SPANISH.split()))) == ("en", "es")
    assert languages_checked(Puzzle(FILLER)) == ("en",)
