"""Getting a puzzle in, and an answer out."""

import pytest
from playwright.sync_api import expect

from samples import BATCH, BATCH_ANSWER, SQUARE, SQUARE_ANSWER, WORKSHEET
from user import (
    choose_file,
    clipboard,
    found_cells,
    listed,
    native_answer,
    paste,
    press,
    reaches,
    unfold,
)


def test_square_format(page):
    paste(page, SQUARE)
    assert page.text_content("#output") == SQUARE_ANSWER
    rows = (line[::2] for line in SQUARE_ANSWER.splitlines())
    kept = {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != " "}
    assert found_cells(page) == kept
    expect(page.locator("#outlines rect")).to_have_count(5)
    expect(page.locator("#puzzle")).to_have_value(SQUARE)


def test_batch_format(page):
    page.fill("#puzzle", BATCH)
    assert page.evaluate("solve.click(), document.documentElement.dataset.state") == "solving"
    reaches(page, "solved")
    assert page.text_content("#output") == BATCH_ANSWER
    assert sorted(listed(page).all_inner_texts()) == ["cats", "part", "trap"]
    press(page, "Next grid")
    expect(listed(page)).to_have_text(["letter", "swing"])
    assert found_cells(page) == {(0, c) for c in range(5)} | {(2, c) for c in range(6)}
    press(page, "Previous grid")
    expect(listed(page)).to_have_count(3)


def test_examples(page):
    for name, verdict in {
        "a worksheet": "11 of 11 found",
        "square format": "5 of 5 found",
        "batch format": "3 words found",
    }.items():
        press(page, name)
        expect(page.locator("#verdict")).to_have_text(verdict)
        reaches(page, "solved")
        assert page.text_content("#output") == native_answer(page.input_value("#puzzle"))


def test_copy_and_download(page):
    paste(page, SQUARE)
    unfold(page, "Text output")
    press(page, "Copy")
    expect(page.locator("#remark")).to_have_text("The text output is copied.")
    assert clipboard(page) == SQUARE_ANSWER
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_bytes() == SQUARE_ANSWER.encode()


def test_open_a_file(page):
    choose_file(page, "Open a file", "\ufeff" + BATCH.replace("\n", "\r\n"))
    reaches(page, "solved")
    assert page.text_content("#output") == BATCH_ANSWER
    choose_file(page, "Open a file", SQUARE.encode("utf-16"), "wide.txt")
    expect(page.locator("#error")).to_contain_text("wide.txt is not UTF-8 text")
    expect(page.locator("#puzzle")).to_have_value(BATCH)


def test_drop_a_file(page):
    carried = page.evaluate_handle(
        "text => { const d = new DataTransfer; d.items.add(new File([text], 'a')); return d }",
        SQUARE,
    )
    page.dispatch_event("#puzzle", "drop", {"dataTransfer": carried})
    reaches(page, "solved")
    assert page.text_content("#output") == SQUARE_ANSWER


def test_bad_input_names_its_line_and_is_kept(page):
    text = BATCH.replace("gtrp", "gtr")
    paste(page, text, "error")
    expect(page.locator("#error")).to_have_text(
        "Line 4 has 3 letters, but line 2 announces 4 columns."
    )
    expect(page.locator("#puzzle")).to_have_value(text)
    press(page, "Go to the line")
    page.keyboard.type("gtrp")
    page.keyboard.press("Control+Enter")
    reaches(page, "solved")
    assert page.text_content("#output") == BATCH_ANSWER


@pytest.mark.parametrize(
    "text",
    ["किताब\nमनर\nसलघ\n\nकिताब", "CH A T\nK LL J\nP X Z\n\nchat", "..É..\n.KTZ.\nJXÉVP\n\nete"],
)
def test_other_alphabets_and_shapes(page, text):
    paste(page, text)
    expect(page.locator("#verdict")).to_have_text("1 of 1 found")
    assert (page.text_content("#output"), len(found_cells(page))) == (native_answer(text), 3)


def test_markup_stays_text(page):
    markup = '<img/src="x"><b>&amp;'
    paste(page, f"{markup} is the title.\n\nOWLX\nKZJV\nHENP\n\nOWL\nHEN\n{markup}\n")
    unfold(page, "Read as")
    expect(page.locator("#lines code").first).to_have_text(f"{markup} is the title.")
    expect(listed(page).last).to_contain_text('<img/src="x"><b>')
    unfold(page, "Check a program")
    page.fill("#printed", markup)
    press(page, "Check")
    expect(page.locator("#faults")).to_contain_text("“<”")
    expect(page.locator("main img, main b")).to_have_count(0)


def test_separate_words(page):
    unfold(page, "Give the words separately")
    page.fill("#words", "fox, yak")
    paste(page, SQUARE)
    expect(listed(page)).to_have_text(["fox", "yak"])


def test_overrule_the_reader(page):
    paste(page, WORKSHEET)
    unfold(page, "Read as: 5 x 6 grid, 5 words, 2 lines ignored")
    expect(page.locator("#lines .ignored code")).to_have_text(["Space", "Words to find:"])
    page.get_by_label("Read line 1 as").select_option("Words")
    expect(page.locator("#verdict")).to_have_text("3 of 6 found")
    press(page, "Undo my choices")
    expect(page.locator("#verdict")).to_have_text("3 of 5 found")
    press(page, "Edit the word list")
    expect(page.locator("#words")).to_have_value("PLANET\nMOON\nSUN\nSTARS\nCOMET")


def test_a_grid_that_lost_its_rows_asks_for_its_width(page):
    paste(page, "OWLXKZJVHENP\n\nowl", "error")
    page.get_by_label("Grid width").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_contain_text("3 x 4 grid, 1 word")
