"""The page's state and what it draws, without a browser."""

import re

import pytest

from samples import SQUARE, UNFIT, WORKSHEET
from wordsearch import Puzzle, PuzzleError, english, solve
from wordsearch.page import edits, records, update, views
from wordsearch.page.answer import answering
from wordsearch.page.state import Filter, Solved, State
from wordsearch.page.views import paper
from wordsearch.puzzle import Choices
from wordsearch.puzzle.document import Document
from wordsearch.puzzle.grid import Direction, Match
from wordsearch.reading.writing import reading_of
from wordsearch.steps import finish

TWO = "C A T X\nQ Z J V\nH E N K\n\nCAT\nHEN\n\nPuzzle 2\n\nD O G X\nW Y B F\nP I G Q\n\nDOG\nPIG\n"
NO_LIST = "elephantq\nzqzqzqzqz\ngniwsqzqz\n"


def settled(state):
    """The state once its work is done."""
    reading, number = reading_of(state.document), state.look.grid
    puzzle = reading.puzzles[number]
    others = solve(Puzzle(puzzle.grid)) if state.look.others or not puzzle.words else None
    answer = finish(answering(number, solve(puzzle), others))
    state = update.solved(state, Solved(state.now, reading, ("output",), answer))
    return state._replace(phase="solved", has_words=True, dictionary=english())


def opened(text, **fields):
    return settled(update.begin(State(**fields), text))


def drawn(state, name, key="innerHTML"):
    return {**views.page(state).get(name, {}), **views.passing(state).get(name, {})}[key]


def texts(markup):
    return re.sub("<.*?>", "", markup)


def test_typing_is_one_step_to_undo_and_redo():
    state = opened(WORKSHEET)
    for text in WORKSHEET + "V", WORKSHEET + "VE":
        state = update.typed(state, text)
    undone = update.undo(update.refused(update.solve(state), "A file was refused."))
    assert (undone.document.puzzle, update.redo(undone).document.puzzle) == (WORKSHEET, text)


def test_pasting_over_a_puzzle_begins_another_with_nothing_of_the_last():
    document = Document(WORKSHEET, "yak", "été", "a link's.txt", choices=Choices(6, {0: "words"}))
    before = update.replace(State(), document)
    after = update.typed(before, SQUARE, pasted=True)
    assert (after.document, after.now.puzzle) == (Document(SQUARE), before.now.puzzle + 1)
    assert update.undo(after).now == before.now


def test_the_users_own_dictionary_stays_for_their_next_puzzle():
    state = update.use_dictionary(opened(NO_LIST), "zqz", "mine.txt")
    assert update.begin(state, SQUARE).document.dictionary == "zqz"


def test_choices_follow_their_lines_through_an_edit():
    state = update.choose(opened(WORKSHEET), Choices(6, {0: "words", 8: "ignored"}))
    for text in WORKSHEET, WORKSHEET.replace("find", "seek"):
        state = update.typed(state, "Week 1\n" + text)
    assert state.document.choices == Choices(6, {1: "words", 9: "ignored"})


def test_a_list_pasted_after_a_grid_starts_a_line_of_its_own():
    grid = NO_LIST.rstrip()
    assert (
        update.typed(opened(grid), grid + "swing\nant", True).document.puzzle
        == f"{grid}\nswing\nant"
    )


def test_a_list_pasted_outside_the_box_is_for_the_grid_in_view():
    state = settled(edits.pasted(opened(NO_LIST), "Words: swing, yak"))
    assert state.answer.solution.puzzle.words == ("swing", "yak")


def test_a_refused_file_leaves_the_answer():
    state = update.refused(update.opening(opened(WORKSHEET), "Opening"), "It is a zip archive.")
    assert (drawn(state, "output", "parts"), drawn(state, "stage", "hidden")) == (
        ("output",),
        False,
    )


def test_an_edit_leaves_no_stale_output_or_check():
    state = update.tools(opened(SQUARE), faults=[])
    assert "is right" in drawn(state, "faults")
    state = update.typed(state, SQUARE + "YAK")
    assert (drawn(state, "output", "parts"), drawn(state, "faults")) == ((), "")


def test_a_grid_that_is_still_being_typed_is_no_error_until_asked():
    state, error = update.typed(State(), "O W L"), PuzzleError("There is no grid here.")
    assert update.failed(state, error).error is None
    assert update.failed(state._replace(asked=True), error).error is error


@pytest.mark.parametrize(
    ("text", "typed", "edited"),
    [
        (WORKSHEET, "PLANET\nMOON\nSUN\nSTARS\nMARS", WORKSHEET.replace("COMET", "MARS")),
        (WORKSHEET, "PLANET\nSUN\nSTARS\nCOMET", WORKSHEET.replace("MOON, ", "")),
        (TWO, "CAT\nHEN\nYAK", TWO.replace("HEN\n", "HEN\nYAK\n")),
        (NO_LIST, "swing, yak", NO_LIST + "\nswing\nyak\n"),
    ],
)
def test_the_text_follows_the_list(text, typed, edited):
    assert edits.type_list(opened(text), typed).document.puzzle == edited


@pytest.mark.parametrize("text", [WORKSHEET, TWO, NO_LIST, "OWLX  owl\nKZJV  hen\nHENP"])
@pytest.mark.parametrize("words", [("WORD LIST", "Name"), ("A", "a b c d e f"), ("qzqzqzqzq",), ()])
def test_any_list_that_is_typed_is_kept_whole(text, words):
    before = opened(text)
    first, *rest = reading_of(edits.listed(before, words).document).puzzles
    assert (first, rest) == ((before.answer.grid, words), list(before.solved.reading.puzzles[1:]))


def test_a_letter_takes_the_case_of_the_grid_and_names_what_it_breaks():
    state = edits.put(opened(WORKSHEET), (1, 1), "x")
    assert state.document.puzzle == WORKSHEET.replace("M O O", "M X O")
    assert state.passing.remark == "Changed O to X. That breaks MOON."


def test_keys_that_come_faster_than_answers_and_holes():
    state = opened("  S\n KUZ\nJXNVP\n\nSUN")
    for cell, letter in ((0, 0), "a"), ((2, 3), " "), ((2, 4), "b"):
        state = edits.put(state, cell, letter)
    assert settled(state).answer.grid.rows[::2] == ("A S  ", "JXN B")


def test_a_near_miss_warns_of_what_its_change_would_break():
    state = opened(WORKSHEET.replace("COMET", "FHH"))
    assert "Changing it breaks FHH." in drawn(state, "notes")


def test_crossing_words_differ_in_colour():
    rows = ["".join(chr(97 + (r * 7 + c * c) % 26) for c in range(9)) for r in range(9)]
    words = [*rows[:8], "".join(row[0] for row in rows), "".join(row[4] for row in rows)]
    *across, down, other = (
        e.hue
        for e in opened(
            "\n".join([*map(" ".join, rows), "", words[8], words[9], *words[:8]])
        ).answer.listed[::-1]
    )
    assert not {down, other} & set(across)


def test_a_cell_names_its_words_whatever_the_list_shows():
    state = settled(
        update.look(
            opened(NO_LIST + "\nelephant"), others=True, filter=Filter(direction=6), cell=(0, 0)
        )
    )
    assert texts(drawn(state, "through")) == "elephant"


def test_pins_outlast_a_change_of_tab_and_decide_the_leftovers_with_no_list():
    state = update.pin(opened(NO_LIST), "elephant")
    assert drawn(state, "leftover", "textContent") == "qzqzqzqzqzgniwsqzqz"
    state = update.pin(opened(WORKSHEET), "MOON")
    state = update.look(settled(update.look(state, others=True)), others=False)
    assert drawn(state, "word-list").count('aria-pressed="true"') == 1


def test_a_short_word_is_said_to_be_left_out():
    state = update.tools(opened(NO_LIST), look_up="cat")
    assert "words of 4 to 19 letters" in drawn(state, "looked-up", "textContent")


@pytest.mark.parametrize(("text", "word"), [(WORKSHEET, "MOON"), (NO_LIST, "elephant")])
def test_hints_give_nothing_away_until_asked(text, word):
    state = update.passing(update.look(opened(text, hints=True), cell=(1, 0)), preview=word)
    picture, sheet = paper.saved(state, state.answer)[0], paper.printed(state, state.answer)
    for markup in drawn(state, "outlines"), drawn(state, "highlights"), picture, sheet:
        assert "<path" not in markup
        assert "700" not in markup.replace("700.", "")
    shown = "".join(
        str(drawn(state, name)) for name in ("through", "strings", "notes", "word-list")
    )
    assert not re.search("row|elephant|needs", shown)
    assert ('found"' in drawn(state, "letters"), drawn(state, "leftover", "textContent")) == (
        False,
        "",
    )
    first = update.pin(state, word)
    assert drawn(first, "letters").count('"found"') == 1
    assert drawn(update.pin(first, word), "letters").count('"found"') == len(word)


def test_the_printed_sheet_and_key():
    state = opened(WORKSHEET, hints=True)
    assert texts(paper.printed(state, state.answer)).startswith("Space")
    state = settled(update.switch(update.tools(state, key_page=True), Match(2, 0, Direction.E, 3)))
    _, key = texts(paper.printed(state, state.answer)).split("Space: answer key, 3 of 5 found")
    assert "SUN 3,\xa01\xa0↓STARS" in key


def test_what_does_not_fit_on_paper_is_said_to_be_left_out():
    state = opened(("a " * 60 + "\n") * 60 + "\naaa\nab")
    assert "Only the first 2,500 outlines" in paper.printed(state, state.answer)
    assert "Only the first 2,500 outlines" in paper.saved(state, state.answer)[0]


def test_a_draft_keeps_its_steps_and_stores_a_large_dictionary_once():
    state = update.use_dictionary(opened(WORKSHEET), "word\n" * 9000, "big.txt")
    state = update.typed(state, WORKSHEET + "YAK")
    record, files = records.to_record([*state.past, state.now], saved=1)
    assert (len(files), len(str(record)) < 2000) == (1, True)
    versions = records.from_record(record, {key: text.encode() for key, text in files.items()})
    again = update.restore(State(), versions)
    assert (again.document, update.undo(again).document) == (
        state.document,
        state.past[-1].document,
    )


def test_names_and_short_words_are_a_tier_and_a_pattern_filters():
    state = opened("PARISQZ\nXLONDON\nCATJDOG\nZCOMETX\nQVKWJZB\n")
    tier = texts(drawn(state, "word-list")).partition("Names and short words")[2]
    assert all(word in tier for word in ("paris", "london", "cat", "dog"))
    state = update.look(state, filter=Filter("c?met"))
    assert re.findall('"name">(\\w+)', drawn(state, "word-list")) == ["comet"]


def test_a_rude_word_is_not_put_forward():
    state = opened(UNFIT.partition("\n\n")[0])
    assert ("shit" in state.answer.solution.names, "shit" in drawn(state, "word-list")) == (
        True,
        False,
    )
    assert "shit" in drawn(update.look(state, filter=Filter("shit")), "word-list")


def test_a_question_mark_that_version_1_stored_is_still_a_hole():
    record = {"version": 1, "fields": {"puzzle": "Why?\n\nO W ? X\nK Z J V\nH E N P\n"}}
    assert records.from_record(record, {})[0][0].puzzle == "Why?\n\nO W . X\nK Z J V\nH E N P\n"
