"""Pictures and PDFs in the page, with the real model."""

import io
import re
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect

from samples import SQUARE, WORKSHEET
from tools import drawn
from tools.drawn import ANSWER, ROWS, WORDS, sheet
from user import (
    choose_file,
    holding_python,
    native_answer,
    paste,
    press,
    reaches,
    share,
    visit,
    word,
)


def open_picture(page, data, state="solved"):
    choose_file(page, "Open files", data, "from a phone")
    reaches(page, state)


def click_on_picture(page, selector, x, y):
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])


def place_of(page, selector):
    expect(page.locator(selector)).to_be_visible()
    return page.locator(selector).bounding_box()


def middle_of(page, selector, within):
    """In shares of the width and the height of another element."""
    box, outer = place_of(page, selector), place_of(page, within)
    return [
        (box[start] + box[size] / 2 - outer[start]) / outer[size]
        for start, size in (("x", "width"), ("y", "height"))
    ]


def drag(page, selector, box, x, y):
    page.hover(selector)
    page.mouse.down()
    page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=3)
    page.mouse.up()


def lights(page):
    """The darkest and the usual grey round the middle of each cell of the sheet, as it is seen."""
    image = Image.open(io.BytesIO(page.locator("#sheet").screenshot())).convert("L")
    side = image.width / (len(ROWS[0]) + 0.36)
    seen = {}
    for row, col in product(range(len(ROWS)), range(len(ROWS[0]))):
        left, top = (col + 0.48) * side, (row + 0.48) * side
        greys = image.crop((left, top, left + 0.4 * side, top + 0.4 * side)).tobytes()
        seen[row, col] = min(greys), sorted(greys)[len(greys) * 7 // 8]
    return seen


def test_a_slanted_dim_photo_is_shown_square_on_and_white(page, browser):
    open_picture(page, drawn.photo(browser, sheet(words=WORDS[:2], style="ul { width: 200px }")))
    expect(page.locator("#photo image")).not_to_have_attribute("width", "10000.0")  # but a part
    page.locator("#photo image").evaluate("image => image.decode()")
    seen = lights(page)
    for row, col in product(range(2, len(ROWS)), range(len(ROWS[0]))):
        assert seen[row, col][0] < 90 and seen[row, col][1] > 235, (row, col)
    for row, col in (0, 0), (0, 8), (6, 0), (6, 8), (3, 4):
        click_on_picture(page, "#sheet", (col + 0.68) / 9.36, (row + 0.68) / 7.36)
        expect(page.locator("#board")).to_have_attribute(
            "aria-activedescendant", f"cell-{row}-{col}"
        )
    word(page, "PLANET").click()
    seen = lights(page)
    assert seen[0, 3][1] > 200 > seen[5, 5][1]


def test_a_dark_screenshot_gets_bright_inks_in_a_light_page(page, browser):
    night = "html { background: #15151a; color: #eee }"
    open_picture(page, drawn.screenshot(browser, sheet(style=night)))
    expect(page.locator("#sheet")).to_have_class("dark")
    expect(page.locator("#outlines .hue-0").first).to_have_css("stroke", "rgb(255, 165, 102)")
    expect(page.locator("#photo .warped")).to_have_css("transform", "none")


def test_corners_start_round_the_grid_and_move_by_keys_and_by_a_tap(device, address, browser):
    phone = device(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 844})
    open_picture(page := visit(phone.new_page(), address), drawn.screenshot(browser))
    page.locator("#picture-help").get_by_text("Mark the corners").click()
    x, y = middle_of(page, "#corner-0", "#marked")
    assert (x, y) == pytest.approx((0.04, 0.11), abs=0.03)
    for key in "ArrowDown", "Shift+ArrowRight":
        page.press("#corner-0", key)
    assert middle_of(page, "#corner-0", "#marked") == pytest.approx([x + 0.05, y + 0.01], abs=0.003)
    box = place_of(page, "#marked")
    page.touchscreen.tap(box["x"] + 0.9 * box["width"], box["y"] + 0.9 * box["height"])
    assert middle_of(page, "#corner-2", "#marked") == pytest.approx([0.9, 0.9], abs=0.01)


def test_a_refused_picture_stays_in_view_and_turns(page, browser):
    open_picture(page, drawn.screenshot(browser, "<h1>No puzzle</h1>"), "error")
    picture = page.get_by_alt_text("The picture that could not be read")
    source = picture.get_attribute("src")
    for turn in "90deg", "180deg":
        press(page, "Turn the picture")
        assert picture.is_visible()
        reaches(page, "error")
        expect(picture).to_have_css("rotate", turn)
    assert picture.get_attribute("src") == source
    page.locator("#picture-help").get_by_text("Mark the corners").click()
    box = place_of(page, "#marked")
    for corner in range(4):  # all in one place
        drag(page, f"#corner-{corner}", box, -0.1, -0.1)
    press(page, "Read it again")
    expect(page.locator("#error")).to_contain_text("No grid")
    reaches(page, "error")
    press(page, "Dismiss")
    expect(page.locator("#refused")).to_be_hidden()


def test_a_first_photo_and_pdf_work_offline_once_the_page_says_so(page, browser):
    expect(page.locator("#offline")).to_contain_text("Works offline now")
    page.context.route("**", lambda route: route.abort())
    page.context.set_offline(True)
    for data in drawn.screenshot(browser), drawn.pdf(browser):
        open_picture(page, data)
        assert page.text_content("#output") == ANSWER


def test_one_who_saves_data_gets_no_reader_until_they_need_it(device, address):
    context, fetched = saving_data(device()), []
    context.on("request", lambda request: fetched.append(request.url))
    page = context.new_page()
    page.clock.install()
    paste(visit(page, address), SQUARE)
    expect(page.locator("#offline")).to_contain_text("A first picture or PDF needs a connection")
    with page.expect_file_chooser():
        page.click("#open")
    page.clock.run_for(60_000)
    paste(page, WORKSHEET)
    assert [url for url in fetched if "/optional/" in url] == []


def saving_data(context):
    context.add_init_script(
        "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
    )
    return context


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_the_reader_comes_once_while_the_user_aims(device, address, browser, service_workers):
    context = device(has_touch=True, is_mobile=True, service_workers=service_workers)
    page, fetched = visit(saving_data(context).new_page(), address), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    with page.expect_file_chooser() as camera:
        page.click("#shutter")
    page.evaluate("host.downloads.expected")
    assert fetched.count("ort-wasm-simd-threaded.wasm") == fetched.count("namer.onnx") == 1
    photo = {"name": "mine.png", "mimeType": "image/png", "buffer": drawn.screenshot(browser)}
    camera.value.set_files(photo)
    expect(page.locator("#output")).to_have_text(ANSWER)
    assert fetched.count("ort-wasm-simd-threaded.wasm") == fetched.count("namer.onnx") == 1


def test_a_file_that_is_no_picture_has_the_network_to_itself(device, address):
    page, dropped = device(service_workers="block").new_page(), []
    page.route("**/*.onnx", lambda route: None)
    page.on("requestfailed", lambda request: dropped.append(request.url.rpartition("/")[2]))
    with visit(page, address).expect_file_chooser() as chooser, page.expect_request("**/reader.*"):
        page.click("#open")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": SQUARE.encode()})
    reaches(page, "solved")
    page.evaluate("host.downloads.expected")
    assert {"finder.onnx", "namer.onnx", "reader.onnx"} <= set(dropped)


def test_the_bar_of_a_photo_that_comes_before_python_only_goes_forward(device, address, browser):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    expect(page.locator("#loaded")).not_to_have_attribute("value", "0")
    page.evaluate(
        """() => {
          window.seen = [];
          const look = () => {
            for (const bar of [loaded, progress]) if (bar.offsetParent) seen.push(bar.value);
          };
          new MutationObserver(look).observe(document, {subtree: true, attributeFilter: ["value"]});
        }"""
    )
    photo = {"name": "mine.png", "mimeType": "image/png", "buffer": drawn.screenshot(browser)}
    page.set_input_files("#file", photo)
    page.wait_for_timeout(500)
    release()
    reaches(page, "solved")
    seen = page.evaluate("seen")
    assert seen == sorted(seen) and seen[0] < 0.5 and seen[-1] > 0.9


def test_the_bar_shows_the_share_of_the_reader_that_has_come(device, address, browser, site):
    page, held = saving_data(device(service_workers="block")).new_page(), []
    page.route("**/namer.onnx", lambda route: held.append(route))
    choose_file(visit(page, address), "Open files", drawn.screenshot(browser))
    sizes = {
        name.rpartition("/")[2]: len(data)
        for name, data in site.items()
        if re.search(r"optional/.*(/ort|onnx$)", name)
    }
    wanted = 0.85 * (1 - sizes["namer.onnx"] / sum(sizes.values()))
    expect(page.locator("#busy")).to_contain_text("Loading the picture reader")
    value = re.compile(re.escape(str(wanted)[:8]))
    expect(page.locator("#progress")).to_have_attribute("value", value)
    held[0].continue_()
    expect(page.locator("#output")).to_have_text(ANSWER)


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


def with_failing_workers(page, script, command, count):
    """The first few times that such a worker gets that command, it dies."""
    page.add_init_script(
        f"""let left = {count};
        window.Worker = class extends Worker {{
          constructor(address, options) {{ super(address, options); this.address = address }}
          postMessage(message, ...rest) {{
            const isIt = this.address.endsWith("{script}") && message[0] === "{command}";
            if (isIt && left-- > 0) this.onerror();
            else super.postMessage(message, ...rest);
          }}
        }};
        Object.defineProperty(navigator, "hardwareConcurrency", {{value: 2}})"""
    )
    return page


@pytest.mark.parametrize(
    "failure", [("picture.js", "open", 1), ("networks.js", "start", 2), ("networks.js", "ask", 1)]
)
def test_a_worker_that_fails_is_replaced(device, address, browser, failure):
    page = with_failing_workers(device().new_page(), *failure)
    open_picture(visit(page, address), drawn.screenshot(browser), "error")
    expect(page.locator("#error")).to_contain_text("The picture reader stopped")
    press(page, "Try again")
    expect(page.locator("#output")).to_have_text(ANSWER)


def test_a_phone_with_room_for_one_worker_reads_with_that(device, address, browser):
    page = with_failing_workers(device().new_page(), "networks.js", "start", 1)
    open_picture(visit(page, address), drawn.screenshot(browser))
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
    press(page, "New")  # or it would be a retake, which keeps the X
    open_picture(page, photo)
    expect(page.locator("#output")).to_have_text(ANSWER)


def test_the_ways_on(page, browser):
    open_picture(page, drawn.screenshot(browser, "<h1>No puzzle</h1>"), "error")
    expect(page.locator("#error")).to_contain_text("No grid")
    expect(page.get_by_role("button", name="Turn the picture")).to_be_visible()
    open_picture(page, drawn.screenshot(browser, sheet(words=())))
    page.locator("#picture-help").get_by_text("Mark the corners").click()
    picture = place_of(page, "#marked")
    for corner, (x, y) in enumerate([(0.5, 0.11), (0.05, 0.11), (0.5, 0.65), (0.05, 0.65)]):
        drag(page, f"#corner-{corner}", picture, x, y)  # the first two are crossed
        assert place_of(page, "#marked") == picture
    press(page, "Read it again")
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


def test_the_caret_stays_where_it_is_while_more_of_a_book_arrives(page, browser):
    page.evaluate(
        """() => new MutationObserver((_, watching) => {
          if (!puzzle.value) return;
          watching.disconnect();
          window.first = puzzle.value;
          puzzle.focus();
          puzzle.setSelectionRange(2, 4);
        }).observe(app, {attributes: true})"""
    )
    open_picture(page, drawn.pdf(browser, "".join(sheet(ROWS[n:] + ROWS[:n]) for n in range(4))))
    assert len(page.input_value("#puzzle")) > 3 * len(page.evaluate("first"))
    assert page.evaluate("[puzzle.selectionStart, puzzle.selectionEnd]") == [2, 4]


def test_a_cut_picture_is_warned_of_and_read_as_mends_what_was_read(page, browser):
    whole = Image.open(io.BytesIO(drawn.screenshot(browser)))
    open_picture(page, drawn.saved(whole.crop((0, 0, 412, 660)), "PNG"))
    expect(page.locator("#notes")).to_contain_text("the right. Take the picture again")
    page.click("#summary")
    page.get_by_role("button", name="Add a column at the right").click()
    expect(page.locator("#notes")).to_contain_text("7 cells could not be seen")
    expect(page.locator("#summary")).to_contain_text("7 x 9 grid")
    page.locator("#left-out li", has_text="Night Sky").get_by_role("button").click()
    expect(page.locator("#remark")).to_have_text("Added 1 word to the list.")
