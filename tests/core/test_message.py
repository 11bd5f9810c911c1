"""The hidden message in each language, the clue to it, and the mends that spare it."""

import pytest

from wordsearch import Grid, Puzzle, read, solve
from wordsearch.answer.message import cells_taken, message
from wordsearch.answer.rules import Rules
from wordsearch.language.rude import languages_checked
from wordsearch.proof.flaws import flaws_of
from wordsearch.proof.mends import Mender
from wordsearch.steps import finish

SAID = [
    ("en", "READING IS A WINDOW ON THE WORLD"),
    ("es", "MÁS VALE TARDE QUE NUNCA"),
    ("fr", "LES DAUPHINS DORMENT AVEC UN ŒIL OUVERT"),
    ("de", "ÜBUNG MACHT DEN MEISTER"),
    ("it", "CHI DORME NON PIGLIA PESCI"),
    ("pt", "VOCÊ ENCONTROU TODAS AS PALAVRAS"),
    ("nl", "JE HEBT ALLE WOORDEN GEVONDEN"),
    ("cs", "BEZ PRÁCE NEJSOU KOLÁČE"),
    ("pl", "ZNALAZŁEŚ WSZYSTKIE SŁOWA"),
    ("ru", "КНИГА ЛУЧШИЙ ДРУГ ЧЕЛОВЕКА"),
]
SPELLED = [
    ("de", "UEBUNG MACHT DEN MEISTER"),
    ("de", "die bienen sammeln süßen nektar"),
    ("cs", "BEZ PRACE NEJSOU KOLACE"),
    ("cs", "VŠECHNO NEJLEPŠI K NAROZENINAM"),
    ("cs", "SLUNEČNICE"),
    ("cs", "TŘÍDÍME ODPAD"),
    ("nl", "ZONNEBLOEMVELD"),
    ("nl", "FĲNE FEESTDAGEN"),
    ("nl", "FYNE FEESTDAGEN"),
]


@pytest.mark.parametrize(("language", "said"), SAID + SPELLED)
def test_a_message_is_spaced_and_its_filler_left_out(language, said):
    letters, filler = said.replace(" ", ""), "ЩЪФЦЖЭЮХ" if language == "ru" else "XQWZXFQG"
    assert message(letters, ("en", language)) == said
    assert message(letters + filler, ("en", language)) == said


def test_accents_decide_where_the_spaces_go():
    assert message("KTORANOWSTAJETEMUPANBÓGDAJE", ["pl"]) == "KTO RANO WSTAJE TEMU PAN BÓG DAJE"


def test_a_message_with_stray_letters_is_not_offered_but_is_spared():
    letters = "JEHEBTALLEWOORDENXKGEVONDENVANHARTEGEFELICITEERD"
    assert (message(letters, ["nl"]), cells_taken(letters, ["nl"])) == ("", len(letters))


@pytest.mark.parametrize(
    ("language", "cell", "said"), [("cs", "CH", "CHOBOTNICE"), ("nl", "IJ", "IJSVOGEL")]
)
def test_two_letters_in_a_cell_are_one_cell_of_the_message(language, cell, said):
    cells = [cell, *said.removeprefix(cell)]
    assert cells_taken([*cells, *"XQWZXFQG"], [language]) == len(cells)


@pytest.mark.parametrize(("language", "said"), SAID)
def test_a_mend_spares_a_message_that_has_filler_after_it(language, said):
    letters, filler = said.replace(" ", ""), "ЩЪФЦЖ" if language == "ru" else "XQWZF"
    found, missing = ("КОШКА", "СОБАКА") if language == "ru" else ("TIGER", "GORILA")
    flat = (found + letters + filler * 20)[:81]
    puzzle = Puzzle(Grid(flat[at : at + 9] for at in range(0, 81, 9)), (found, missing))
    solution, languages = solve(puzzle), ("en", language)
    (flaw,) = (one for one in finish(flaws_of(solution, languages)) if one.word == missing)
    mend = finish(Mender(solution, Rules(), languages).mended(flaw))
    mended = solve(Puzzle(puzzle.grid.with_cells(mend.letters), puzzle.words))
    assert (mended.missing, mended.leftover[: len(letters)]) == ([], letters)
    assert mend.said.endswith("The hidden message is kept, with filler after it.")


def test_a_title_or_a_letter_tells_the_language_of_a_list_that_does_not():
    words, rows = ("DVACET", "PET", "DEVET", "SEST", "DESET", "STO"), ["XQXQ", "QXQX"]
    assert languages_checked(Puzzle(Grid(rows), words)) == ("en",)
    assert "cs" in languages_checked(Puzzle(Grid(rows), words), title="Osmisměrka")
    assert "cs" in languages_checked(Puzzle(Grid([*rows, "XŘXQ"]), words))
    assert languages_checked(Puzzle(Grid([*rows, "XÑXQ"]), ("OWL", "HEN", "FOX", "YAK"))) == ("en",)


ROWS = ["PLANETQK", "XMOONZJB", "VRKWQZDM", "EBGJQHZY", "NIROCKET", "UTWZJVQK", "STARSXGB"]
WORDS = ("PLANET", "MOON", "ROCKET", "STARS")


def sheet(words, *more_rows):
    return "\n".join(map(" ".join, [*ROWS, *more_rows])) + "\n\n" + words


@pytest.mark.parametrize(
    "layout",
    [
        "PLANET\nMOON\nROCKET\nSTARS\n{}",
        "{}\n\nPLANET, MOON, ROCKET, STARS",
        "PLANET   MOON\nROCKET   STARS   {}",
        "PLANET, MOON, ROCKET, STARS. {}",
    ],
)
@pytest.mark.parametrize(
    "clue",
    [
        "Tajenka: české přísloví",
        "TAJENKA",
        "Vyluštěte tajenku",
        "Nápověda: české přísloví",
        "Omschrijving: vogel",
        "Tajenka má 12 písmen",
        "Tajenka:\npřísloví",
        "Oplossing: . . . . . .",
        "OPLOSSING: VOGEL",
        "Lösungswort: ________",
        "Hidden message: _ _ _",
        "Solution: T____",
        "Hasło: ..........",
        "Chiave (5, 7): un attore",
        "Mot mystère : un fruit",
        "Mensaje oculto: un refrán",
        "Frase secreta - um ditado",
        "Ключевое слово: птица",
    ],
)
def test_a_clue_is_no_word_and_leaves_nothing_in_doubt(layout, clue):
    reading = read(sheet(layout.format(clue)))
    assert (reading.puzzles[0].words, reading.aside, reading.doubts) == (WORDS, [()], [])


@pytest.mark.parametrize("rows", [(), ("SOLUTION",)])
@pytest.mark.parametrize("entry", ["{}", "{}: see page two", "{} - see page two"])
def test_a_listed_word_stays_one_even_if_it_is_missing(entry, rows):
    words = (*WORDS, "SOLUTION")
    assert read(sheet("\n".join(map(entry.format, words)), *rows)).puzzles[0].words == words


def test_a_clue_may_wrap_within_its_name():
    assert read(sheet("\n".join([*WORDS, "HIDDEN", "MESSAGE: _ _ _"]))).puzzles[0].words == WORDS


def test_a_list_under_such_a_label_is_still_a_list():
    assert read(sheet(f"Hidden word: {', '.join(WORDS)}")).puzzles[0].words == WORDS


def test_a_label_that_each_entry_has_is_no_clue():
    grid = "T I G E R X\nQ Z H J K V\nM O U S E B\nW P F Y D L\n\n"
    words = read(grid + "Clue: TIGER\nClue: MOUSE\nClue: OTTER").puzzles[0].words
    assert words == ("TIGER", "MOUSE", "OTTER")
