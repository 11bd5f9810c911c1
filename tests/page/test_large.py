"""The largest inputs, and long use."""

import pytest
from playwright.sync_api import expect

from samples import SQUARE, SQUARE_ANSWER, WORKSHEET, random_batch
from user import choose_file, in_python, native_answer, paste, press, reaches


@pytest.fixture(scope="module")
def largest_batch():
    return random_batch(100, 300)


def test_the_largest_batch(page, largest_batch):
    paste(page, largest_batch, "solving")
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#progress-text")).to_contain_text("of 100")
    reaches(page, "solved")
    assert page.text_content("#output") == native_answer(largest_batch)
    page.get_by_role("spinbutton", name="Grid").fill("100")
    page.keyboard.press("Enter")
    expect(page.locator("#cell-0-0")).to_have_text(largest_batch.split()[-300][0])
    page.reload()
    expect(page.locator("#held")).to_contain_text(f"{len(largest_batch):,} characters")


def test_cancel(page, largest_batch):
    choose_file(page, "Open files", largest_batch)
    expect(page.locator("#board")).to_be_visible()
    press(page, "Cancel")
    reaches(page, "ready")
    expect(page.locator("#remark")).to_contain_text("Stopped")
    assert page.text_content("#output") == ""


def test_a_link_during_a_solve_leaves_no_stale_answer(page, largest_batch):
    paste(page, SQUARE)
    link = page.url
    choose_file(page, "Open files", largest_batch)
    expect(page.locator("#progress-text")).to_contain_text("of 100")
    page.goto(link)
    reaches(page, "solved")
    assert page.text_content("#output") == SQUARE_ANSWER


def test_an_edit_during_a_solve_leaves_no_stale_answer(page, largest_batch):
    choose_file(page, "Open files", largest_batch)
    expect(page.locator("#board")).to_be_visible()
    page.fill("#puzzle", SQUARE)
    assert page.text_content("#output") in ("", SQUARE_ANSWER)
    press(page, "Solve")
    reaches(page, "solved")
    assert page.text_content("#output") == SQUARE_ANSWER


def test_a_million_cells_are_drawn_as_they_come_into_view(page):
    rows = random_batch(1, 1000).split()[3:]
    rows[900] = rows[900][:800] + "lighthouse" + rows[900][810:]
    paste(page, "\n".join(rows))
    assert page.get_by_role("gridcell").count() < 2500
    page.get_by_role("button", name="lighthouse").click()
    for cell in "#cell-900-800", "#cell-900-809":
        expect(page.locator(cell)).to_be_in_viewport()
        expect(page.locator(cell)).to_contain_class("found")


def test_two_hundred_solves_do_not_grow_memory(page):
    tools = page.context.new_cdp_session(page)

    def memory_after(solves):
        page.evaluate(
            """async solves => {
              while (solves--) {
                solve.click();
                const { dataset } = document.documentElement;
                while (dataset.state === "solving") await new Promise(requestAnimationFrame);
              }
            }""",
            solves,
        )
        tools.send("HeapProfiler.collectGarbage")
        heap, nodes = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
        python = in_python(page, "import gc, js; gc.collect(); js.report(len(gc.get_objects()))")
        return heap["usedSize"], nodes["nodes"], python

    paste(page, random_batch(1, 20))
    before, after = memory_after(30), memory_after(200)
    assert all(b < 1.1 * a for a, b in zip(before, after, strict=True)), (before, after)


def test_a_key_after_a_paste_too_long_for_the_box_changes_nothing(page):
    page.evaluate("text => navigator.clipboard.writeText(text)", WORKSHEET + "\n" * 5000 + ".")
    page.press("#puzzle", "ControlOrMeta+V")
    reaches(page, "solved")
    page.keyboard.press("k")
    expect(page.locator("#held")).to_be_visible()
    expect(page.locator("#puzzle")).to_have_value("")
