"""On a phone the grid stays in view, and nothing moves under a finger."""

import pytest
from playwright.sync_api import expect

from samples import SPANISH, WORKSHEET
from tools.gallery.tour import DEVICES, pictures, worksheet
from user import choose_file, press, reaches, visit, word

SCROLLERS = """() => [...document.querySelectorAll("main *")]
  .filter(one => /auto|scroll/.test(getComputedStyle(one).overflowY) && !one.matches("textarea"))
  .filter(one => one.scrollHeight > one.clientHeight + 1).map(one => one.id)"""


@pytest.fixture
def phone(device, address):
    return visit(device(**DEVICES["phone"]).new_page(), address)


def solve(page, text):
    choose_file(page, "Open files", text)
    reaches(page, "solved")


def test_the_camera_leads_and_then_steps_back(phone):
    camera, box = (phone.locator(name).bounding_box() for name in ("#shutter", "#puzzle"))
    assert camera["y"] < box["y"] and camera["height"] > 150
    solve(phone, worksheet(16))
    expect(phone.locator("#word-0")).to_be_in_viewport()
    expect(phone.locator("#shutter")).not_to_be_in_viewport()


@pytest.mark.parametrize("kind", ["phone", "sideways"])
def test_the_whole_grid_stays_in_view_while_the_page_alone_scrolls(device, address, kind):
    page = visit(device(**DEVICES[kind]).new_page(), address)
    solve(page, worksheet(16))
    for name in "#word-0", "#word-32":
        page.tap(name)
        for part in name, "#cell-0-0", "#cell-15-15", "#caption":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#cell-0-0").bounding_box()["width"] > 20
    assert page.evaluate(SCROLLERS) == []


@pytest.mark.parametrize(("text", "need"), [(SPANISH, "#take-offer"), (WORKSHEET, "#notes .miss")])
def test_what_needs_the_user_is_in_view(phone, text, need):
    solve(phone, text)
    expect(phone.locator(need).first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("example", ["A seaside puzzle", "One with no word list"])
def test_the_second_tap_of_a_hint_lands_on_the_same_word(phone, example):
    phone.get_by_label("Hints only").check()
    press(phone, example)
    chosen = phone.locator("#word-5")
    chosen.scroll_into_view_if_needed()
    box = chosen.bounding_box()
    for said in "starts at", "row":
        phone.touchscreen.tap(box["x"] + box["width"] - 5, box["y"] + 5)
        expect(phone.locator("#caption")).to_contain_text(f": {said}")
        assert chosen.bounding_box() == box


def test_the_box_stays_put_while_rows_are_typed(phone):
    box = phone.locator("#puzzle")
    box.tap()
    top = box.bounding_box()["y"]
    for key in "O W L X\nK Z J V\nH E N P\nT Q Y F\n\nOWL\nHEN":
        phone.keyboard.type(key, delay=60)
        assert box.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(phone.locator("#verdict")).to_have_text("2 of 2 found")
    press(phone, "Solve")
    expect(phone.locator("#verdict")).to_be_in_viewport()


def test_zoom_goes_to_the_chosen_word(phone):
    press(phone, "A seaside puzzle")
    word(phone, "OCTOPUS").tap()
    for _ in range(3):
        press(phone, "Zoom in")
    expect(phone.locator("#cell-3-9")).to_be_in_viewport(ratio=0.9)
    word(phone, "WAVES").tap()
    expect(phone.locator("#cell-1-3")).to_be_in_viewport(ratio=0.9)


def test_doubtful_letters_are_one_flow_that_takes_typing_at_once(phone, browser):
    solve(phone, pictures(browser)[0])
    press(phone, "Check")
    expect(phone.locator("#letter")).to_be_focused()
    phone.keyboard.type("x")
    expect(phone.locator("#cell-3-3")).to_have_text("X")
    press(phone, "Next")
    expect(phone.locator("#letter")).to_have_accessible_name("The letter at row 6, column 3")
    expect(phone.locator("#letter")).to_be_focused()
    press(phone, "Done")
    expect(phone.locator("#cell")).to_be_hidden()
    expect(phone.locator("#outlines .doubtful")).to_have_count(0)


def test_a_search_has_the_screen_until_a_word_is_chosen(phone):
    solve(phone, worksheet(16))
    phone.tap("#sift")
    phone.set_viewport_size({"width": 390, "height": 420})  # what a keyboard leaves
    phone.keyboard.type("rock")
    expect(word(phone, "ROCKS")).to_be_in_viewport(ratio=0.99)
    phone.set_viewport_size(DEVICES["phone"]["viewport"])
    word(phone, "ROCKS").tap()
    expect(phone.locator("#caption")).to_contain_text("ROCKS: row 1")
    expect(phone.locator("#cell-0-0")).to_be_in_viewport(ratio=0.99)


def test_a_picture_that_is_read_again_leads_to_its_answer(phone, browser):
    solve(phone, pictures(browser)[0])
    phone.tap("#picture-help [data-do=mark]")
    press(phone, "Read it again")
    expect(phone.locator("#verdict")).to_be_in_viewport()


def test_the_list_s_editor_keeps_its_button_in_view(phone):
    solve(phone, worksheet(16))
    for name, then in ("Edit list", "#words"), ("Done", "#cell-0-0"):
        phone.get_by_role("button", name=name).tap()
        for part in "#edit-list", then:
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
