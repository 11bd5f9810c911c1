"""The flaws of a puzzle and of a book, and their mends."""

import pytest

from wordsearch import Direction, Grid, Puzzle, PuzzleError, read, solve
from wordsearch.answer.message import message
from wordsearch.answer.rules import Rules
from wordsearch.proof.flaws import flaws_of
from wordsearch.proof.mends import Mender
from wordsearch.proof.report import reporting
from wordsearch.puzzle.item import Item, Unread
from wordsearch.steps import finish

ROWS = ["PLANETQK", "XMOONZJB", "VRKWQZDM", "EBGJQHZY", "NIROCKET", "UTWZJVQK", "STARSXGB"]
WORDS = ("PLANET", "MOON", "ROCKET", "STARS")
FORWARDS = Rules(directions=frozenset({Direction.E, Direction.S}))


def sheet(*words, **rows):
    """The sound sheet, with more words and with some rows (`r2=...`) changed."""
    return Puzzle(Grid(rows.get(f"r{at}", row) for at, row in enumerate(ROWS)), WORDS + words)


def flaws(puzzle, rules=Rules(), languages=("en",)):  # noqa: B008
    return finish(flaws_of(finish(rules.solving(puzzle)), languages))


def mender(puzzle, rules=Rules()):  # noqa: B008
    return Mender(finish(rules.solving(puzzle)), rules, ("en",))


def after(puzzle, mend):
    return Puzzle(puzzle.grid.with_cells(mend.letters), mend.words)


FLAWED = {
    "missing": (sheet("COMET"), "COMET", "COMET is not in the grid."),
    "misprint": (sheet(r0="PLNAETQK"), "PLANET", "spells PLNAET: PLANET with AN swapped"),
    "twice": (sheet(r2="VRKMOONM"), "MOON", "row 2, column 2, right; row 3, column 4, right"),
    "listed-twice": (sheet("Moon"), "MOON", "MOON is listed twice."),
    "rude": (sheet(r3="EBGSSIPY"), "piss", "“piss”: row 4, column 7, left"),
    "direction": (sheet(r6="SRATSXGB"), "STARS", "not allowed: row 7, column 5, left"),
}


@pytest.mark.parametrize("kind", FLAWED)
def test_each_kind_is_found_alone_and_mended(kind):
    puzzle, word, said = FLAWED[kind]
    (flaw,) = flaws(puzzle, FORWARDS)
    assert (flaw.kind, flaw.word, said in flaw.said) == (kind, word, True)
    if kind == "listed-twice":
        mend = mender(puzzle).dropped(flaw)
    else:
        mend = finish(mender(puzzle, FORWARDS).mended(flaw))
    assert flaws(after(puzzle, mend), FORWARDS) == []
    assert set(mend.words) >= {*WORDS, word} - {"piss"}


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("misprint", "Changed N to A at row 1, column 3 and A to N at row 1, column 4."),
        ("direction", "STARS now starts at row 7, column 1, right. Changed R to T at row 7, c"),
        ("rude", "at row 4, column 7."),
    ],
)
def test_a_mend_is_the_least_change_and_says_where_it_is(kind, said):
    puzzle = FLAWED[kind][0]
    assert said in finish(mender(puzzle, FORWARDS).mended(flaws(puzzle, FORWARDS)[0])).said


def test_a_missing_word_can_be_dropped():
    puzzle = FLAWED["missing"][0]
    assert after(puzzle, mender(puzzle).dropped(flaws(puzzle)[0])) == sheet()


@pytest.mark.parametrize(
    "puzzle",
    [
        sheet(),
        sheet("PLAN", "STAR"),
        sheet("RATS"),
        sheet("GRAPES", r2="VGRAPESM"),
        sheet("SPARSE", r2="ESRAPSDM"),
        sheet("NAZI", r2="VNAZIZDM"),
        sheet(r2="VF?CKZDM"),
        sheet(r2="VBUTTERM", r5="SPICYVQK"),
        Puzzle(sheet(r2="VGRAPESM").grid),
    ],
)
def test_what_is_no_flaw(puzzle):
    assert flaws(puzzle) == []


@pytest.mark.parametrize("row", ["VMASSZDM", "VDAMNEDM", "VRKCUFDM"])
def test_a_word_that_chance_makes_or_that_is_rude_too_excuses_none(row):
    assert [flaw.kind for flaw in flaws(sheet(r2=row, r3="EBWJQHZY"))] == ["rude"]


def test_a_sheet_in_another_language_is_checked_in_english_too():
    rows = ["CHEVALQ", "KCUFXZW", "OISEAUJ", "MERDEQZ", "VACHEXW", "MOUTONZ"]
    puzzle = Puzzle(Grid(rows), ("CHEVAL", "OISEAU", "VACHE", "MOUTON"))
    found = report(Item(1, puzzle))
    assert [flaw.word for flaw in found.flawed[0]] == ["fuck", "merde"]
    assert found.scope == "Rude words were sought in English and French."


def test_a_copy_in_a_direction_that_does_not_count_is_no_second_copy():
    puzzle = sheet(r2="VRKNOOMM")
    assert ([one.kind for one in flaws(puzzle)], flaws(puzzle, FORWARDS)) == (["twice"], [])


def test_a_word_that_is_there_three_times_takes_two_mends():
    puzzle = sheet(r2="VRKMOONM", r5="UTMOONQK")
    for _ in range(2):
        puzzle = after(puzzle, finish(mender(puzzle).mended(flaws(puzzle)[0])))
    assert flaws(puzzle) == []


HIDING = ["THEPLANET", "EARLYBIRD", "MOONGETSX", "ROCKETQZJ", "KXVJQZWKX"]
MESSAGE = "THE EARLY BIRD GETS"


@pytest.mark.parametrize("way", ["placed", "afresh"])
def test_a_mend_spares_the_hidden_message(way):
    puzzle = Puzzle(Grid(HIDING), ("PLANET", "MOON", "ROCKET", "BEARD"))
    assert message(solve(puzzle).leftover) == MESSAGE
    setter = mender(puzzle)
    mend = finish(setter.mended(flaws(puzzle)[0]) if way == "placed" else setter.laid_out())
    assert flaws(after(puzzle, mend)) == []
    assert solve(after(puzzle, mend)).leftover.startswith(MESSAGE.replace(" ", ""))
    assert mend.said.endswith("The hidden message is kept, with filler after it.")


def test_a_word_is_not_dropped_into_the_hidden_message():
    puzzle = Puzzle(Grid(["THETENALP", *HIDING[1:]]), ("PLANET", "MOON", "ROCKET"))
    with pytest.raises(PuzzleError, match="would spoil the hidden message"):
        mender(puzzle, FORWARDS).dropped(flaws(puzzle, FORWARDS)[0])


def test_a_new_grid_keeps_leftovers_that_it_cannot_read():
    puzzle = Puzzle(Grid(["DOBRAPRACE", *(row + "QZ" for row in ROWS)]), WORDS)
    new = after(puzzle, finish(mender(puzzle).laid_out()))
    assert (new.grid != puzzle.grid, solve(new).leftover[:10]) == (True, "DOBRAPRACE")


def test_with_no_room_a_mend_is_refused():
    puzzle = Puzzle(Grid(["OWL", "HEN", "YAK"]), ("OWL", "HEN", "YAK", "EMU"))
    with pytest.raises(PuzzleError, match="without harming a listed word"):
        finish(mender(puzzle).mended(flaws(puzzle)[0]))
    with pytest.raises(PuzzleError, match="could not be fitted"):
        finish(mender(puzzle._replace(words=("EAGLE",))).laid_out())


def test_a_placed_word_has_the_case_and_the_accents_of_its_grid():
    puzzle = Puzzle(Grid(row.lower() for row in ROWS), (*WORDS, "Comète"))
    mend = finish(mender(puzzle).mended(flaws(puzzle)[0]))
    assert "comete" in "".join(after(puzzle, mend).grid.lines(str))


def report(*items, unread=(), before=None):
    return finish(reporting(items, unread, ["a.pdf", "b.txt", "c.txt"], Rules(), before))


def test_a_report_follows_the_files_and_their_pages():
    book = [
        Item(1, sheet(), "One", file="a.pdf", page=1),
        Item(2, FLAWED["misprint"][0], "Two", file="a.pdf", page=3),
        Item(3, sheet(), "Again", file="c.txt"),
    ]
    found = report(*book, unread=[Unread("It is empty.", "b.txt"), Unread("Blurred.", "a.pdf", 2)])
    assert [(name, [one.flaw.kind for one in group]) for name, group in found.groups()] == [
        ("a.pdf, page 2", ["unread"]),
        ("a.pdf, page 3, “Two”", ["misprint"]),
        ("b.txt", ["unread"]),
        ("c.txt, “Again”", ["duplicate"]),
    ]
    assert found.findings[-1].flaw.said == "It repeats an earlier puzzle: a.pdf, page 1, “One”."
    assert found.verdict == "2 of 3 need attention, and 1 file and 1 page could not be read"


@pytest.mark.parametrize(
    "again",
    [
        Item(2, sheet(), "Answers"),
        Item(2, sheet(), file="space_KEY.pdf"),
        Item(2, Puzzle(sheet().grid)),
        Item(2, Puzzle(sheet().grid, ("PLAN", "ROCK", "STAR"))),
    ],
)
def test_a_key_or_another_list_is_no_repeat(again):
    assert report(Item(1, sheet()), again).verdict == "No flaws in 2 puzzles"
    assert report(again, Item(1, sheet())).verdict == "No flaws in 2 puzzles"


def test_a_report_says_what_it_did_not_check():
    assert report(Item(1, Puzzle(sheet().grid))).scope == (
        "Rude words were sought in English. No word list was found, so no words were checked."
    )
    bare = Item(2, Puzzle(sheet().grid), "Stars", file="a.pdf", page=4)
    assert report(Item(1, sheet()), bare).scope.endswith("to check: a.pdf, page 4, “Stars”.")


def test_only_a_puzzle_that_changed_is_checked_again():
    first, second = Item(1, sheet("COMET")), Item(2, FLAWED["twice"][0])
    before = report(first, second)
    again = report(first.with_words(WORDS), second, before=before)
    assert (list(before.flawed), list(again.flawed), again.puzzles[1] is before.puzzles[1]) == (
        [0, 1],
        [1],
        True,
    )


@pytest.mark.parametrize("under", ["", "Name: ______\n"])
def test_the_next_sheet_s_title_is_no_word_of_the_list_before_it(under):
    farm = f"Farm\n{under}\nC O W X Z\nH E N Q V\nG O A T Y\n\ncow\nhen\ngoat\nsheep\n"
    music = f"Music\n{under}\nD R U M Z\nX J K Q V\nH A R P Y\n\ndrum\nharp\n"
    items = read(f"{farm}\n{music}").as_items()
    assert [(item.title, item.puzzle.words[-1]) for item in items] == [
        ("Farm", "sheep"),
        ("Music", "harp"),
    ]
