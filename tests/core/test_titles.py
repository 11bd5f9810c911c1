"""A puzzle's title, and whether it is the key to another."""

import pytest

from wordsearch import Grid, Puzzle, read
from wordsearch.puzzle.item import Item
from wordsearch.reading.keys import is_key

ROWS = ["PLANETQKC", "XMOONZJBO", "VRKWSUNDM", "EBGJQHZYE", "NIFROCKET", "UTWZJVQKA", "STARSXGBH"]
WORDS = ("PLANET", "MOON", "SUN", "STARS", "COMET", "ROCKET", "VENUS")
LONG = "Mrs. Patel's Class Spelling Words for the Third Week of Autumn"
NO_TITLES = [
    "Name: ________  Date: ________",
    "Name ________ Class ____ Date __/__/__",
    "Name:          Date:",
    "Name Date",
    "Name: Jane Doe",
    "Student Name: ............",
    "My teacher is ________",
    "Nombre: ______ Fecha: ______",
    "Nom : Prénom : Classe :",
    "Name: Klasse: Datum:",
    "Nome e cognome",
    "Nome: Turma: Data:",
    "Naam: Groep:",
    "Jméno: Třída:",
    "Imię i nazwisko:",
    "Имя: Дата:",
    "Find and circle the hidden words.",
    "FIND AND CIRCLE THE HIDDEN WORDS",
    "Can you find them all?",
    "Words may go across, down or diagonally.",
    "See if you can find all the hidden words in this element\nthemed wordsearch puzzle",
    "Directions: Have a go",
    "Find and circle the\nvocabulary words\nin the grid. Look\nfor them in all",
    "Encuentra las palabras escondidas.",
    "Retrouve les mots cachés dans la grille.",
    "Finde alle versteckten Wörter.",
    "Trova tutte le parole nascoste.",
    "Encontre as palavras escondidas.",
    "Zoek alle verborgen woorden.",
    "Najdi všechna ukrytá slova.",
    "Znajdź wszystkie ukryte słowa.",
    "Найдите все спрятанные слова.",
    "Words to find",
    "Word Bank",
    "Mots à trouver",
    "www.example.com/puzzles",
    "https://example.de/raetsel",
    "Page 3",
    "3 of 12",
    "- 17 -",
    "5/26/25, 4:11 PM    Puzzle Maker | Print",
    "© 2021 Puzzle Corner",
]


def typed(head, rows=ROWS):
    return f"{head}\n\n" + "\n".join(map(" ".join, rows)) + "\n\n" + "\n".join(WORDS) + "\n"


def titles(text):
    return list(read(text).titles())


@pytest.mark.parametrize(
    "title",
    [
        LONG,
        "Cities of the U.S.A.",
        "All About Me.",
        "The life cycle of a frog.",
        "Round 17",
        "Puzzle #12: Fruit",
        "100 Days of School",
        "Class 3 Spelling",
        "Science Class: Plants",
        "Find the Fruit!",
        "Fruit Word Find",
        "Hidden Treasure",
        "Key West",
        "John 3:16",
        "Word Search",
        "Cerca le parole",
        "Найди слова",
    ],
)
def test_a_title_is_kept_whole(title):
    assert titles(typed(f"Name: ____ Date: ____\n\n{title}\nFind the words below.")) == [title]


@pytest.mark.parametrize("line", NO_TITLES)
def test_what_is_no_title(line):
    assert titles(typed(line)) == [""]
    assert titles(typed(f"{line}\n\nFruit Bowl")) == ["Fruit Bowl"]


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("W O R D  S E A R C H", "WORD SEARCH"),
        ("R O U N D   1 7", "ROUND 17"),
        ("## Fruit Bowl ##", "Fruit Bowl"),
        ("Word Search\nFruit Bowl", "Fruit Bowl"),
        ("Word Search\nAnimals live in many places.", "Word Search"),
        ("Sopa de letras:", "Sopa de letras"),
        ("Fruit Bowl Name: ________", "Fruit Bowl"),
        ("Name: ________ Fruit Bowl", "Fruit Bowl"),
        ("Name:\tFruit Bowl\tDate:", "Fruit Bowl"),
        ("Fruit Bowl\nAnswer Key", "Fruit Bowl - Answer Key"),
        (LONG.replace(" of ", "\nof "), LONG),
    ],
)
def test_the_title_among_other_things(head, title):
    assert titles(typed(head)) == [title]


@pytest.mark.parametrize(
    "form",
    [
        "The Big Book\n{}\n\n{}",
        "{}\n\n{}\n\nPuzzle Corner Press\n",
        "{}\n\nYear Three Science\n\n{}",
        "Name: ______\n\n{}\n\n{}\nPage 1\n",
    ],
)
@pytest.mark.parametrize("names", [["Round 16", "Round 17"], ["Fruit Bowl", "Night Sky"]])
def test_each_puzzle_has_its_own(form, names):
    grids = ROWS, ROWS[::-1]
    assert titles("\n".join(map(form.format, names, (typed("", g)[2:] for g in grids)))) == names


def test_a_footer_is_not_the_title_of_an_untitled_puzzle():
    footer = "\n\nPuzzle Corner Press\n"
    assert titles(typed("Night Sky") + footer + typed("", ROWS[::-1]) + footer) == ["Night Sky", ""]


def item(rows=ROWS, words=WORDS, title="Key West"):
    return Item(0, Puzzle(Grid(rows), words), title)


SLIPPED = ["PLANETQKX", "AMOONZJBO", *ROWS[2:]]
BLANKED = ["     C", "     O", " SUN M", "     E", "ROCKET"]


@pytest.mark.parametrize(
    "key",
    [
        item(words=()),
        item(BLANKED),
        item([*BLANKED[:-1], "RACKET"]),
        item(SLIPPED, ()),
        *(
            item(title=f"Key West: {word}")
            for word in "Answers Soluciones Corrigé Lösungen Soluzioni Gabarito Oplossingen "  # noqa: SIM905
            "Řešení Rozwiązania Ответы".split()
        ),
    ],
)
def test_keys(key):
    assert is_key(key, item())


@pytest.mark.parametrize(
    "other",
    [
        item(),
        item(title="Round 61"),
        item(SLIPPED),
        item(words=("NET", "ROCK", "TAR")),
        item(words=("APPLE", "PEAR", "PLUM")),
        item(ROWS[::-1], (), "Answers"),
    ],
)
def test_repeats_and_other_puzzles_are_no_keys(other):
    assert not is_key(other, item())


@pytest.mark.parametrize(
    "top", ["```csv\nBirds", "sep=,\nBirds", "Exported: 2025-01-20\nBirds", '"Birds",""']
)
def test_what_an_export_adds_is_no_title(top):
    assert list(read(f"{top}\n\nO,W,L,X\nK,Z,J,V\nH,E,N,P\n\nOWL\nHEN").titles()) == ["Birds"]
