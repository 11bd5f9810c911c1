"""What can be done with an answer."""

import re

from playwright.sync_api import expect

from samples import BATCH, BATCH_ANSWER, BOGGLE, FILLWORD, SPANISH, SQUARE, SQUARE_ANSWER, WORKSHEET
from user import (
    choose_file,
    clipboard,
    found_cells,
    listed,
    paste,
    press,
    reaches,
    rules,
    tools,
    unfold,
    visit,
    word,
)

NO_LIST = "elephantq\nzqzqzqzqz\ngniwsqzqz\n"


def test_a_verdict_for_each_word(page):
    paste(page, WORKSHEET)
    expect(page.locator("#verdict")).to_have_text("3 of 5 found")
    expect(page.locator(".where")).to_have_text(
        [
            "Not found",
            "row 2, column 1, right",
            "2 times: row 3, column 1, right; row 3, column 1, down",
            "row 5, column 2, right",
            "Not found",
        ]
    )


def test_correct_a_near_miss_and_undo_it(page):
    paste(page, WORKSHEET)
    expect(page.locator(".miss")).to_contain_text("row 1, column 5 has F; PLANET needs E")
    expect(page.locator("#letters .wrong")).to_have_text("F")
    assert (0, 0) not in found_cells(page)
    press(page, "Change F to E")
    expect(page.locator("#verdict")).to_have_text("4 of 5 found")
    expect(page.locator("#puzzle")).to_have_value(WORKSHEET)
    press(page, "Copy grid and list")
    expect(page.locator("#remark")).to_have_text("The grid with its list is copied.")
    assert clipboard(page).startswith("Space\n\nP L A N E T\n")
    page.reload()
    press(page, "Undo")
    expect(page.locator("#verdict")).to_have_text("3 of 5 found")


def test_the_leftovers(page):
    paste(page, WORKSHEET)
    expect(page.locator("#leftover")).to_be_hidden()
    unfold(page, "16 leftover letters")
    expect(page.locator("#leftover")).to_have_text("PLANFTHITHEREMAR")
    expect(page.locator("#repeats legend")).to_contain_text("SUN occurs 2 times")
    page.get_by_label("row 3, column 1, down").uncheck()
    expect(page.locator("#leftover")).to_have_text("PLANFTHITHEUREMARN")
    assert (4, 0) not in found_cells(page)
    rules(page)
    page.get_by_label("only the letters of found words").check()
    expect(page.locator("#cell-0-0")).to_have_css("opacity", "0")
    expect(page.locator("#cell-1-0")).to_have_css("opacity", "1")


def test_preview_and_pin(page):
    paste(page, WORKSHEET)
    highlights = page.locator("#highlights g")
    word(page, "SUN").hover()
    expect(highlights).to_have_count(2)
    page.hover("h1")
    expect(highlights).to_have_count(0)
    word(page, "STARS").click()
    page.click("h1")
    expect(word(page, "STARS")).to_have_attribute("aria-pressed", "true")
    expect(highlights).to_have_count(1)


def test_hints_only_is_remembered_and_goes_with_a_link(page, device):
    page.get_by_label("Hints only").check()
    paste(page, WORKSHEET)
    page.reload()
    for shown in page, visit(device().new_page(), page.url, "solved"):
        word(shown, "SUN").hover()
        expect(shown.locator("#marks path")).to_have_count(0)
        word(shown, "MOON").click()
        assert found_cells(shown) == {(1, 0)}
        word(shown, "MOON").click()
        assert found_cells(shown) == {(1, 0), (1, 1), (1, 2), (1, 3)}


def test_a_hidden_message(page):
    press(page, "A seaside puzzle")
    expect(page.locator("#message-text")).to_contain_text("THE TIDE IS OUT AND WE ARE ALL GOING")


def test_edit_the_grid_and_the_list(page):
    paste(page, NO_LIST)
    page.click("#cell-2-0")
    page.keyboard.type("e")
    page.keyboard.press("Alt+d")
    page.keyboard.press("ArrowUp")
    page.locator("#letter").press_sequentially("É")
    press(page, "Add a word list")
    page.keyboard.type("swine\nyak")
    press(page, "Done")
    expect(page.locator("#verdict")).to_have_text("1 of 2 found")
    expect(page.locator("#cell-1-0")).to_have_text("é")
    expect(page.locator("#changed")).to_contain_text("2 letters and the list")
    expect(page.locator("#puzzle")).to_have_value(NO_LIST)
    page.keyboard.press("Control+z")
    expect(page.locator("#verdict")).to_contain_text("words found")


def test_rank_fold_and_filter(page):
    paste(page, NO_LIST)
    expect(listed(page)).to_have_text(["elephant", "swing"])
    press(page, "Search and sort")
    page.get_by_label("inside longer ones").check()
    expect(listed(page)).to_have_text(["elephant", "swing", "wing"])
    page.get_by_label("Direction").select_option("left")
    expect(listed(page)).to_have_text(["swing", "wing"])
    page.get_by_label("Min. length").fill("5")
    expect(listed(page)).to_have_text(["swing"])
    page.get_by_label("Direction").select_option("any")
    page.get_by_label("Search the words").fill("PH")
    expect(listed(page)).to_have_text(["elephant"])
    assert page.text_content("#output") == "Words Found Grid #1:\nelephant\nswing\nwing\n"


def test_other_words(page):
    paste(page, NO_LIST + "\nelephant")
    press(page, "Other words")
    expect(listed(page)).to_have_text(["swing"])
    press(page, "Listed")
    expect(listed(page)).to_have_text(["elephant"])


def test_own_dictionary(page):
    paste(page, NO_LIST)
    rules(page)
    page.get_by_label("Look up a word").fill("Zqz")
    expect(page.locator("#looked-up")).to_contain_text("“Zqz” is not in the dictionary")
    choose_file(page, "Load your own dictionary", "ZQZ\nant\nyak\n", "mine.txt")
    expect(page.locator("#looked-up")).to_have_text("“Zqz” is in the dictionary.")
    expect(page.locator("#output")).to_have_text("Words Found Grid #1:\nant\nzqz\n")
    reaches(page, "solved")
    page.reload()
    expect(page.locator("#word-note")).to_contain_text("Your dictionary: mine.txt")
    rules(page)
    press(page, "Use the built-in one")
    expect(listed(page)).to_have_text(["elephant", "swing"])


def test_choose_a_cell(page):
    paste(page, NO_LIST)
    page.click("#cell-2-4")
    expect(page.locator("#letter")).to_have_value("s")
    expect(page.locator("#through button")).to_have_text(["swing"])
    tools(page, "Strings that start")
    expect(page.locator("#strings dd > *")).to_have_text(["swin", "swing ✓", "sqzq", "sqzqz"])


def test_check_a_batch_program(page):
    paste(page, BATCH)
    tools(page, "Check a program")
    page.fill("#printed", BATCH_ANSWER.replace("cats\npart", "part\ncats\ncats"))
    press(page, "Check")
    expect(page.locator("#faults")).to_contain_text("The output is right.")
    expect(page.locator("#faults")).to_contain_text("Built-in dictionary: English")
    page.fill("#printed", BATCH_ANSWER.replace("swing", "house"))
    expect(page.locator("#faults")).to_have_text("")
    press(page, "Check")
    expect(page.locator("#faults li")).to_have_text(
        ["Grid 2 has 1 missing word: swing.", "Grid 2 has 1 extra word: house (not in the grid)."]
    )


def test_check_a_square_program(page):
    paste(page, SQUARE)
    tools(page, "Check a program")
    page.fill("#printed", SQUARE_ANSWER.replace("Q \n", "Q\n"))
    press(page, "Check")
    expect(page.locator("#faults li")).to_have_text(["Row 1 lacks 1 trailing space."])


def test_bent_words_are_offered_and_kept_in_a_link(page, device):
    paste(page, "S T O Q\nX Z N E\nM A J K\nV P L Y\nH G E W\n\nSTONE\nMAPLE")
    expect(page.locator("#offer")).to_contain_text("2 of the 2 missing words snake")
    press(page, "Count them")
    expect(page.locator("#outlines .trail")).to_have_count(2)
    expect(visit(device().new_page(), page.url, "solved").locator("#verdict")).to_have_text(
        "2 of 2 found"
    )


def test_another_language_is_offered_fetched_alone_and_kept(page):
    fetched = []
    page.on("request", lambda request: fetched.extend(re.findall(r"\w+\.bin", request.url)))
    paste(page, SPANISH)
    press(page, "Use Spanish")
    expect(word(page, "corazón")).to_be_visible()
    assert (fetched, len(page.url) < 300) == (["es.bin"], True)
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    expect(word(page, "corazón")).to_be_visible()


def test_a_board_is_offered_as_boggle_and_the_choice_outlasts_the_visit(page):
    paste(page, BOGGLE)
    press(page, "Find the words")
    page.get_by_role("button", name="lye").click()
    press(page, "Next route ›")
    expect(page.locator("#caption")).to_have_text("lye: route 2 of 2")
    expect(page.locator("#marks .trail")).to_have_count(1)
    expect(page.locator("#filter-text")).to_be_hidden()
    page.reload()
    expect(page.locator("#games")).to_be_visible()
    press(page, "New")
    paste(page, BOGGLE.replace("D", "B"))
    expect(page.locator("#game-bend")).to_have_attribute("aria-pressed", "true")


def test_a_word_that_fills_the_grid_is_struck_and_another_is_typed(page):
    paste(page, FILLWORD)
    press(page, "Fill the grid")
    press(page, "Strike potatoes")
    expect(page.locator("#struck")).to_contain_text("potatoes")
    page.locator("#known").press_sequentially("potato\n")
    expect(page.get_by_role("button", name="Keep potato", pressed=True)).to_be_visible()
    expect(page.locator("#known")).to_have_value("")
