"""Pictures and PDFs in the page, with the real model."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from samples import SQUARE, WORKSHEET
from tools import drawn
from tools.drawn import ANSWER, ROWS, sheet
from user import choose_file, holding_python, native_answer, paste, press, reaches, share, visit


def open_picture(page, data, state="solved"):
    choose_file(page, "Open files", data, "from a phone")
    reaches(page, state)


def click_on_picture(page, selector, x, y):
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])


def test_a_first_photo_and_pdf_work_offline_once_the_page_says_so(page, browser):
    expect(page.locator("#offline")).to_contain_text("Works offline now")
    page.context.route("**", lambda route: route.abort())
    page.context.set_offline(True)
    for data in drawn.screenshot(browser), drawn.pdf(browser):
        open_picture(page, data)
        assert page.text_content("#output") == ANSWER


def test_one_who_saves_data_gets_no_reader_until_they_need_it(device, address):
    context, fetched = device(), []
    context.on("request", lambda request: fetched.append(request.url))
    context.add_init_script(
        "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
    )
    page = context.new_page()
    page.clock.install()
    paste(visit(page, address), SQUARE)
    expect(page.locator("#offline")).to_contain_text("A first picture or PDF needs a connection")
    page.clock.run_for(60_000)
    paste(page, WORKSHEET)
    assert [url for url in fetched if "/optional/" in url] == []


@pytest.mark.parametrize("reloads", [True, False])
def test_a_photo_taken_while_python_loads_is_opened_once(device, address, browser, reloads):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    photo = {"name": "mine.png", "mimeType": "image/png", "buffer": drawn.screenshot(browser)}
    page.set_input_files("#file", photo)
    expect(page.locator("#loading")).to_contain_text("mine.png will be opened")
    while not page.evaluate("host.drafts.keys()"):
        page.wait_for_timeout(25)
    if reloads:
        page.close()
        page = visit(page.context.new_page(), address, "solved")
    else:
        release()
    expect(page.locator("#output")).to_have_text(ANSWER)
    reaches(page, "solved")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_worker_that_fails_is_replaced(device, address, browser):
    page = device().new_page()
    page.add_init_script(
        """const Real = Worker;
        window.Worker = function () {
          window.Worker = Real;
          return { terminate() {}, postMessage() { this.onerror() } };
        }"""
    )
    open_picture(visit(page, address), drawn.screenshot(browser), "error")
    expect(page.locator("#error")).to_contain_text("The picture reader stopped")
    press(page, "Try again")
    expect(page.locator("#output")).to_have_text(ANSWER)


@pytest.mark.parametrize("by_keys", [True, False])
def test_a_picture_on_the_clipboard_wins_over_its_address(device, address, browser, by_keys):
    page = visit(device(has_touch=True, is_mobile=True).new_page(), address)
    page.evaluate(
        """bytes => navigator.clipboard.write([new ClipboardItem({
          "text/plain": "https://example.org/sheet.png",
          "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }),
        })])""",
        list(drawn.screenshot(browser)),
    )
    if by_keys:
        page.keyboard.press("ControlOrMeta+V")
    else:
        press(page, "Paste")
    expect(page.locator("#output")).to_have_text(ANSWER)


@pytest.mark.parametrize("order", [1, -1])
def test_a_picture_of_the_list_finds_its_grid(page, browser, order):
    for html in [sheet(words=()), sheet(rows=[])][::order]:
        choose_file(page, "Open files", drawn.screenshot(browser, html))
    expect(page.locator("#output")).to_have_text(ANSWER)


def test_a_drawing_is_read_as_a_picture(page):
    letters = "".join(
        f'<text x="{40 + 40 * c}" y="{50 + 40 * r}">{letter}</text>'
        for r, row in enumerate(ROWS)
        for c, letter in enumerate(row)
    )
    size = 'viewBox="0 0 400 330" font-size="24" text-anchor="middle"'
    open_picture(page, f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{letters}</svg>')
    assert page.input_value("#puzzle").replace(" ", "").split() == ROWS


def test_a_photo_is_solved_corrected_kept_and_saved(page, browser, device):
    open_picture(page, photo := drawn.photo(browser))
    assert page.text_content("#output") == ANSWER == native_answer(page.input_value("#puzzle"))
    expect(page.locator("#photo image")).to_be_visible()
    expect(page.locator("#outlines .capsule")).to_have_count(9)
    click_on_picture(page, "#outlines .first >> nth=0", 0.5, 0.5)
    expect(page.locator("#crop image")).to_be_attached()
    page.keyboard.type("x")
    expect(page.locator("#verdict")).to_have_text("6 of 9 found")
    reaches(page, "solved")
    with page.expect_download() as download:
        share(page, "Save picture")
    picture = download.value.path().read_bytes()
    assert (b"Secret Camera" in photo, b"Secret Camera" in picture) == (True, False)
    assert Image.open(io.BytesIO(picture)).convert("L").getpixel((5, 5)) > 150
    expect(visit(device().new_page(), page.url, "solved").locator("#looks")).to_be_hidden()

    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    expect(page.locator("#photo image")).to_be_visible()
    press(page, "Grid")
    expect(page.locator("#cell-0-0")).to_have_text("X")
    open_picture(page, photo)
    expect(page.locator("#output")).to_have_text(ANSWER)


def test_the_ways_on(page, browser):
    open_picture(page, drawn.screenshot(browser, "<h1>No puzzle</h1>"), "error")
    expect(page.locator("#error")).to_contain_text("No grid")
    expect(page.get_by_role("button", name="Turn the picture")).to_be_visible()
    open_picture(page, drawn.screenshot(browser, sheet(words=())))
    press(page, "Mark the corners")
    page.locator("#marked").evaluate("image => image.decode()")
    for x, y in (0.05, 0.11), (0.5, 0.11), (0.5, 0.65), (0.05, 0.65):
        click_on_picture(page, "#marked", x, y)
    expect(page.locator("#summary")).to_contain_text("7 x 6 grid")
    press(page, "Undo")
    reaches(page, "solved")
    choose_file(page, "Add a picture of the list", drawn.screenshot(browser, sheet(rows=[])))
    expect(page.locator("#output")).to_have_text(ANSWER)


def test_a_book(page, browser):
    other = [row[::-1] for row in ROWS]
    open_picture(page, drawn.pdf(browser, sheet() + sheet(other) + sheet(ROWS[::-1])))
    expect(page.locator("#grid-count")).to_have_text("of 3")
    assert page.text_content("#output").startswith(ANSWER)
    press(page, "Next grid")
    expect(page.locator("#cell-0-0")).to_have_text("C")
    expect(page.locator("#photo image")).to_be_visible()
    open_picture(page, b"%PDF-1.7 and no more", "error")
    expect(page.locator("#error")).to_contain_text("damaged")
    expect(page.locator("#grid-count")).to_have_text("of 3")


def test_a_cut_picture_is_warned_of_and_read_as_mends_what_was_read(page, browser):
    whole = Image.open(io.BytesIO(drawn.screenshot(browser)))
    open_picture(page, drawn.saved(whole.crop((0, 0, 412, 660)), "PNG"))
    expect(page.locator("#warnings")).to_contain_text("the right. Take the picture again")
    page.click("#summary")
    page.get_by_role("button", name="Add a column at the right").click()
    expect(page.locator("#warnings")).to_contain_text("7 cells could not be seen")
    expect(page.locator("#summary")).to_contain_text("7 x 9 grid")
    page.locator("#left-out li", has_text="Night Sky").get_by_role("button").click()
    expect(page.locator("#remark")).to_have_text("Added 1 word to the list.")
