"""The page's state and what it draws, without a browser."""

import re

import pytest

from samples import SQUARE, UNFIT, WORKSHEET
from wordsearch import Puzzle, PuzzleError, english, solve
from wordsearch.page import views
from wordsearch.page.answer import Advice, answering
from wordsearch.page.moves import corrections, edits, history, look, work
from wordsearch.page.state import Filter, Solved
from wordsearch.page.update import update
from wordsearch.page.views import paper
from wordsearch.puzzle import Choices, Width
from wordsearch.puzzle.document import Document, Lexicon
from wordsearch.puzzle.grid import Direction, Match
from wordsearch.reading.contents import contents
from wordsearch.steps import finish

TWO = "C A T X\nQ Z J V\nH E N K\n\nCAT\nHEN\n\nPuzzle 2\n\nD O G X\nW Y B F\nP I G Q\n\nDOG\nPIG\n"
NO_LIST = "elephantq\nzqzqzqzqz\ngniwsqzqz\n"


def settled(state):
    """The state once its work is done."""
    (reading, items), number = finish(contents(state.document)), state.look.grid
    puzzle = items[number].puzzle
    others = solve(Puzzle(puzzle.grid)) if state.look.others or not puzzle.words else None
    answer = finish(answering(number, items[number], solve(puzzle), others, state.document))
    state = update(state, work.answered, Solved(state.document, reading, items, "", answer))
    state = update(update(state, work.finished, ("output",)), work.advised, answer, Advice())
    return update(state, work.loaded, state.document.lexicon, english())


def opened(content, hints=False):
    return settled(
        update(history.started("tab", hints), history.begin, Document(content), "pasting")
    )


def keyed_in(state, keys, at=None):
    """Type the keys one by one, at an offset or at the end. A backspace deletes."""
    at = len(state.document.text) if at is None else at
    for key in keys:
        old = state.document.text
        new = old[: at - 1] + old[at:] if key == "\b" else old[:at] + key + old[at:]
        state, at = update(state, edits.typed, new), at + len(new) - len(old)
    return state


def drawn(state, name, key="innerHTML"):
    return {**views.page(state).get(name, {}), **views.passing(state).get(name, {})}[key]


def texts(markup):
    return re.sub("<.*?>", "", markup)


@pytest.mark.parametrize(
    ("keys", "undone"),
    [
        ("OWLX\nKZJV\nHENPq", "OWLX\nKZJV\n"),
        ("CAT, DOG, PIGx", "CAT, DOG, "),
        ("O W L q", "O W L "),
        ("OWLX\nKZJV\b\b", "OWLX\nKZJV"),
        ("OWLX\nKZJq\bV", "OWLX\nKZJ"),
    ],
)
def test_undo_takes_back_a_word_and_not_all_the_typing(keys, undone):
    state = keyed_in(history.started("tab"), keys)
    before = update(state, history.undo)
    assert (before.document.text, update(before, history.redo).document) == (undone, state.document)


def test_rubbing_out_a_puzzle_leaves_it_whole_in_its_draft():
    state = keyed_in(opened(WORKSHEET), "\b" * len(WORKSHEET))
    assert (state.document.text, update(state, history.undo).document.text) == ("", WORKSHEET)


def test_typing_over_a_puzzle_begins_another_with_nothing_of_the_last():
    document = Document(WORKSHEET, "", "yak", Choices(Width(6), {0: "words"}))
    before = update(history.started("tab"), history.begin, document)
    after = update(before, edits.typed, SQUARE)
    assert (after.document, after.draft.key != before.draft.key) == (Document(SQUARE), True)
    assert update(after, history.undo).draft == before.draft


def test_the_users_own_dictionary_stays_for_their_next_puzzle():
    state = update(opened(NO_LIST), edits.use_lexicon, Lexicon("", "zqz", "mine.txt"))
    assert update(state, edits.example, SQUARE).document.lexicon.text == "zqz"


@pytest.mark.parametrize(
    ("keys", "at", "line"),
    [
        ("Week 1\n", 0, 1),
        ("A much longer title than the one that was chosen\n", 0, 1),
        ("Sea\n", 0, 1),
        ("\nA much longer line after it", 5, 0),
        (" travel", 5, 0),
        ("\b\bds", 5, 0),
    ],
)
def test_a_choice_follows_its_line_through_typing(keys, at, line):
    state = keyed_in(update(opened(WORKSHEET), edits.give_role, 0, "words"), keys, at)
    assert state.document.choices.roles == {line: "words"}


def test_a_choice_goes_when_its_line_goes():
    state = update(opened(WORKSHEET), edits.give_role, 0, "words")
    assert (
        update(state, edits.typed, WORKSHEET.removeprefix("Space\n")).document.choices == Choices()
    )


def test_an_edit_leaves_no_stale_output_or_check():
    state = update(opened(SQUARE), look.tools, faults=[])
    assert "is right" in drawn(state, "faults")
    state = update(state, edits.typed, SQUARE + "YAK")
    assert (drawn(state, "output", "parts"), drawn(state, "faults")) == ((), "")


def test_a_grid_that_is_still_being_typed_is_no_error_until_asked():
    state, error = keyed_in(history.started("tab"), "O W L"), PuzzleError("There is no grid here.")
    assert update(state, work.failed, error).error is None
    assert update(update(state, work.solve), work.failed, error).error is error


@pytest.mark.parametrize("content", [WORKSHEET, TWO, NO_LIST, "OWLX  owl\nKZJV  hen\nHENP"])
@pytest.mark.parametrize(
    "words",
    [
        ("WORD LIST", "Name"),
        ("A", "a b c d e f"),
        ("qzqzqzqzq",),
        ("MARS (RED)", "A/B", "SUNs"),
        (),
    ],
)
def test_any_list_that_is_typed_is_kept_whole_and_the_text_left_alone(content, words):
    before = opened(content)
    after = settled(update(before, corrections.type_list, "\n".join(words)))
    first, *rest = (item.puzzle for item in after.solved.items)
    assert (first, rest) == ((before.answer.grid, words), list(before.solved.reading.puzzles[1:]))
    assert after.document.text == content


def test_a_letter_takes_the_case_of_the_grid_and_names_what_it_breaks():
    state = settled(update(opened(WORKSHEET), corrections.put, (1, 1), "x"))
    assert (state.answer.grid.rows[1], state.document.text) == ("MXONHI", WORKSHEET)
    assert state.passing.remark == "Changed O to X at row 2, column 2. That breaks MOON."
    assert drawn(state, "changed-text", "textContent").startswith("You changed 1 letter in")


def test_keys_that_come_faster_than_answers_and_holes():
    state = opened("  S\n KUZ\nJXNVP\n\nSUN")
    for cell, letter in ((0, 0), "a"), ((2, 3), " "), ((2, 4), "b"):
        state = update(state, corrections.put, cell, letter)
    assert settled(state).answer.grid.rows[::2] == ("A S  ", "JXN B")


@pytest.mark.parametrize(
    ("old", "new", "cell"),
    [
        ("Space", "Week 1\nSpace travel", (0, 4)),
        ("P L A N F T", "Q Z J V K W\nP L A N F T", (1, 4)),
        ("U R E M A R\n", "", (0, 4)),
        ("M O O N", "M O A N", (0, 4)),
        ("Space", "Z Q J V\nK W X B\nY G F D\n\nZQJ\n\nPuzzle 2", (0, 4)),
        ("A N F T", "A N G T", None),
        ("P L A N F T\n", "", None),
    ],
)
def test_a_corrected_letter_follows_its_cell_unless_that_is_retyped(old, new, cell):
    state = update(opened(WORKSHEET), corrections.put, (0, 4), "E")
    state = settled(update(state, edits.typed, WORKSHEET.replace(old, new)))
    *others, item = state.solved.items
    assert item.letters == ({cell: "E"} if cell else {})
    assert not any(other.letters for other in others)


@pytest.mark.parametrize("keys", ["\bF", "\bG\bF", "\b\b\bN F"])
def test_a_letter_that_is_retyped_is_no_longer_corrected(keys):
    state = settled(update(opened(WORKSHEET), corrections.put, (0, 4), "E"))
    state = keyed_in(state, keys, WORKSHEET.index("F") + 1)
    assert settled(state).answer.grid.rows[0] == "PLANFT"


def test_a_word_that_was_dropped_comes_back_when_it_is_typed_again():
    state = update(opened(WORKSHEET), corrections.type_list, "MOON")
    state = settled(update(state, edits.typed, WORKSHEET.replace("COMET", "COMET, SUN")))
    assert state.answer.solution.puzzle.words == ("MOON", "SUN")


def test_words_typed_in_the_text_join_an_edited_list():
    state = update(opened(WORKSHEET), corrections.type_list, "MOON\nSUN\nMARS")
    state = settled(update(state, edits.typed, WORKSHEET.replace("SUN,", "VENUS,")))
    assert state.answer.solution.puzzle.words == ("MOON", "MARS", "VENUS")


def test_an_occurrence_that_becomes_the_only_one_counts_again():
    state = settled(update(opened(WORKSHEET), corrections.switch, Match(2, 0, Direction.E, 3)))
    assert drawn(state, "outlines").count('class="hue') == 3
    state = settled(update(state, corrections.put, (3, 0), "X"))
    assert drawn(state, "outlines").count('class="hue') == 3
    assert drawn(state, "verdict", "textContent") == "3 of 5 found"


def test_a_filter_that_is_out_of_sight_changes_no_count():
    plain = opened(NO_LIST, hints=True)
    filtered = update(plain, look.look, filter=Filter("ele", 6, 4))
    assert drawn(filtered, "verdict", "textContent") == drawn(plain, "verdict", "textContent")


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
        look.look(
            opened(NO_LIST + "\nelephant"), others=True, filter=Filter(direction=6), cell=(0, 0)
        )
    )
    assert texts(drawn(state, "through")) == "elephant"


def test_pins_outlast_a_change_of_tab_and_decide_the_leftovers_with_no_list():
    state = look.pin(opened(NO_LIST), "elephant")
    assert drawn(state, "leftover", "textContent") == "qzqzqzqzqzgniwsqzqz"
    state = look.pin(opened(WORKSHEET), "MOON")
    state = look.look(settled(look.look(state, others=True)), others=False)
    assert drawn(state, "word-list").count('aria-pressed="true"') == 1


def test_a_short_word_is_said_to_be_left_out():
    state = look.tools(opened(NO_LIST), look_up="cat")
    assert "words of 4 to 19 letters" in drawn(state, "looked-up", "textContent")


@pytest.mark.parametrize(("content", "word"), [(WORKSHEET, "MOON"), (NO_LIST, "elephant")])
def test_hints_give_nothing_away_until_asked(content, word):
    state = look.passing(look.look(opened(content, hints=True), cell=(1, 0)), preview=word)
    picture, sheet = paper.saved(state, state.answer)[0], paper.in_view(state)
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
    first = look.pin(state, word)
    assert drawn(first, "letters").count('"found"') == 1
    assert drawn(look.pin(first, word), "letters").count('"found"') == len(word)


def test_the_printed_sheet_and_key():
    state = opened(WORKSHEET, hints=True)
    assert texts(paper.in_view(state)).startswith("Space")
    state = settled(corrections.switch(state, Match(2, 0, Direction.E, 3)))
    key = texts(paper.key(state, state.answer))
    assert key.startswith("Space: answer key")
    assert "3 of 5 found" in key
    assert "SUN 3,\xa01\xa0↓STARS" in key


def test_what_does_not_fit_on_paper_is_said_to_be_left_out():
    state = opened(("a " * 60 + "\n") * 60 + "\naaa\nab")
    assert "Only the first 2,500 outlines" in paper.in_view(state)
    assert "Only the first 2,500 outlines" in paper.saved(state, state.answer)[0]


def test_names_and_short_words_are_a_tier_and_a_pattern_filters():
    state = opened("PARISQZ\nXLONDON\nCATJDOG\nZCOMETX\nQVKWJZB\n")
    tier = texts(drawn(state, "word-list")).partition("Names and short words")[2]
    assert all(word in tier for word in ("paris", "london", "cat", "dog"))
    state = look.look(state, filter=Filter("c?met"))
    assert re.findall('"name">(\\w+)', drawn(state, "word-list")) == ["comet"]


def test_a_rude_word_is_not_put_forward():
    state = opened(UNFIT.partition("\n\n")[0])
    assert ("shit" in state.answer.solution.names, "shit" in drawn(state, "word-list")) == (
        True,
        False,
    )
    assert "shit" in drawn(look.look(state, filter=Filter("shit")), "word-list")
