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
    share,
    tools,
    unfold,
)


def test_square_format(page):
    paste(page, SQUARE)
    assert page.text_content("#output") == SQUARE_ANSWER
    rows = (line[::2] for line in SQUARE_ANSWER.splitlines())
    kept = {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != " "}
    assert found_cells(page) == kept
    expect(page.locator("#outlines g")).to_have_count(5)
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
        "A seaside puzzle": "11 of 11 found",
        "One with no word list": "words found",
        "One with a misprint": "7 of 8 found",
    }.items():
        press(page, name)
        expect(page.locator("#verdict")).to_contain_text(verdict)
        reaches(page, "solved")
        assert page.text_content("#output") == native_answer(page.input_value("#puzzle"))
        press(page, "New")


def test_typing_solves_and_a_short_row_shows_at_once(page):
    page.type("#puzzle", "O W L X K\nK Z J V P\nH E N P Q\nX Z")
    page.keyboard.type(" K J")
    expect(page.locator("#error")).to_contain_text("Line 4 (row 4 of the grid) has 4 letters")
    page.keyboard.type(" V\n\nowl")
    expect(page.locator("#verdict")).to_have_text("1 of 1 found")
    expect(page.locator("#puzzle")).to_be_focused()


def test_paste_anywhere(page):
    page.evaluate("text => navigator.clipboard.writeText(text)", SQUARE)
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#verdict")).to_have_text("5 of 5 found")


def test_a_list_pasted_in_the_box_gets_a_line_of_its_own(page):
    paste(page, "O W L X K\nK Z J V P\nH E N P Q")
    page.evaluate("navigator.clipboard.writeText('OWL HEN')")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#verdict")).to_have_text("2 of 2 found")
    expect(page.locator("#puzzle")).to_have_value("O W L X K\nK Z J V P\nH E N P Q\n\nOWL HEN")


def test_copy_and_download(page):
    paste(page, SQUARE)
    tools(page, "Text output")
    press(page, "Copy")
    expect(page.locator("#remark")).to_have_text("The text output is copied.")
    assert clipboard(page) == SQUARE_ANSWER
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_bytes() == SQUARE_ANSWER.encode()


def test_copy_needs_no_permission_beforehand(page):
    page.context.clear_permissions()
    press(page, "A seaside puzzle")
    share(page, "Copy link")
    expect(page.locator("#remark")).to_have_text("The link is copied.")


def test_open_a_file(page):
    choose_file(page, "Open files", "\ufeff" + BATCH.replace("\n", "\r\n"))
    reaches(page, "solved")
    assert page.text_content("#output") == BATCH_ANSWER
    choose_file(page, "Open files", b"{\\rtf1 OWL}", "mine.rtf")
    expect(page.locator("#error")).to_contain_text("mine.rtf is an RTF document")
    expect(page.locator("#puzzle")).to_have_value(BATCH)
    assert page.text_content("#output") == BATCH_ANSWER


def test_another_encoding(page):
    text = "К;О;Т\nЖ;Ф;Ц\nЫ;Щ;Э\n\nкот"
    choose_file(page, "Open files", text.encode("cp1251"))
    expect(page.locator("#guessed")).to_be_visible()
    page.select_option("#encoding", "Windows-1251")
    expect(page.locator("#puzzle")).to_have_value(text)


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
    markup = "x<img><b>&amp;"
    paste(page, f"{markup} is the title.\n\nOWLX\nKZJV\nHENP\n\nOWL\nHEN\n{markup}\n")
    unfold(page, "Read as")
    expect(page.locator("#lines code").first).to_have_text(f"{markup} is the title.")
    page.get_by_label("Read line 9 as").select_option("Words")
    expect(listed(page).last).to_contain_text("<img><b>")
    tools(page, "Check a program")
    page.fill("#printed", markup[1:])
    press(page, "Check")
    expect(page.locator("#faults")).to_contain_text("“<”")
    expect(
        page.locator("main :is(b, img:not(#glimpse)), dialog b, dialog img:not(#marked)")
    ).to_have_count(0)


def test_a_close_runner_up_is_one_click_away(page):
    paste(
        page,
        WORKSHEET.replace("Words to find:\nPLANET, MOON,", "Red planet\nMOON\n").replace(",", "\n"),
    )
    press(page, "Add it")
    expect(listed(page).first).to_have_text("Red planet")


def test_overrule_the_reader(page):
    paste(page, WORKSHEET)
    unfold(page, "Read as: 5 x 6 grid, 5 words, 2 lines ignored")
    expect(page.locator("#lines .ignored code")).to_have_text(["Space", "Words to find:"])
    page.get_by_label("Read line 1 as").select_option("Words")
    expect(page.locator("#verdict")).to_have_text("3 of 6 found")
    press(page, "Undo my choices")
    expect(page.locator("#verdict")).to_have_text("3 of 5 found")


def test_a_grid_that_lost_its_rows_asks_for_its_width(page):
    paste(page, "OWLXKZJVHENP\n\nowl", "error")
    page.get_by_label("Grid width").fill("4")
    page.locator("#hints").dispatch_event("change")  # something else is drawn meanwhile
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_contain_text("3 x 4 grid, 1 word")
