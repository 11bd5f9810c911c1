"""The page by keyboard, on a phone, and under axe-core in each of its states."""

import pytest
from playwright.sync_api import expect

from tools.gallery.tour import DEVICES, LEGS, tour
from user import press, tools, word
from wordsearch.language.store import CHECKOUT

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => {
  const { violations } = await axe.run({ preload: false });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id} ${node.target}`));
  return document.documentElement.scrollWidth > innerWidth ? [...faults, "too wide"] : faults;
}"""
CUT_OFF = """() => [...document.querySelectorAll("button, .button, p, h2, select, label, summary")]
  .filter(part => !part.closest("#lines") && part.checkVisibility())
  .filter(part => (({ left, right }) => left < 0 || right > 391)(part.getBoundingClientRect()))
  .map(part => part.id || part.textContent)"""


@pytest.mark.parametrize(
    ("kind", "scheme"),
    [("phone", "light"), ("sideways", "dark"), ("laptop", "light"), ("laptop", "dark")],
)
def test_no_violations_and_no_sideways_scroll(device, address, kind, scheme):
    page = device(color_scheme=scheme, **DEVICES[kind]).new_page()
    page.add_init_script(path=AXE)
    stops = tour(page, address, list(LEGS))
    assert [(stop, fault) for stop in stops for fault in page.evaluate(FAULTS)] == []


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_text_at_twice_its_size_fits_a_phone(device, address, language):
    page, faults = device(locale=language, **DEVICES["phone"]).new_page(), []
    for stop in tour(page, address, list(LEGS)):
        page.evaluate("root.style.fontSize = '200%'")
        faults += ((stop, part) for part in page.evaluate(CUT_OFF))
    assert faults == []


def test_by_keyboard_alone(page):
    def tab_to(control):
        for _ in range(40):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                break
        expect(control).to_be_focused()

    tab_to(page.get_by_role("button", name="A seaside puzzle"))
    page.keyboard.press("Enter")
    expect(page.locator("#announcement")).to_have_text("11 of 11 found")
    tab_to(page.get_by_role("grid"))
    for key in "ArrowDown", "ArrowDown", "ArrowRight":
        page.keyboard.press(key)
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", "cell-1-1")
    expect(page.locator("#through button")).to_have_text(["WAVES"])
    page.keyboard.press("Escape")
    expect(page.locator("#cell")).to_be_hidden()
    tab_to(word(page, "ANCHOR"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    expect(word(page, "CORAL")).to_have_attribute("aria-pressed", "true")
    expect(word(page, "CORAL")).to_be_focused()
    expect(page.locator(".word[tabindex='0']")).to_have_count(1)


def test_on_a_laptop_all_is_in_view_at_once(page):
    press(page, "A seaside puzzle")
    for part in "#puzzle", "#solve", "#cell-0-0", "#cell-9-9", "#word-0", "#word-10":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.click("#cell-9-9")
    expect(page.locator("#cell")).to_be_in_viewport(ratio=0.99)


def test_a_screen_reader_hears_the_words_of_a_cell_but_for_those_kept_back(page):
    press(page, "A seaside puzzle")
    expect(page.locator("#cell-1-2")).to_have_accessible_name("A, ANCHOR, WAVES")
    page.get_by_label("Hints only").check()
    expect(page.locator("#cell-1-2")).to_have_accessible_name("A")
    expect(page.get_by_label("Hints only")).to_be_focused()


def test_the_focus_stays_near_a_button_that_goes(page):
    press(page, "One with a misprint")
    page.get_by_role("button", name="Change F to E").press("Enter")
    expect(page.locator("#verdict")).to_have_text("8 of 8 found")
    expect(page.locator("#side:focus-within")).to_be_visible()
    page.get_by_role("button", name="Undo", exact=True).press("Enter")
    expect(page.locator("#undo")).to_be_disabled()
    assert page.evaluate("document.activeElement.tagName") != "BODY"
    page.click("#share summary")
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(page.locator("#share summary")).to_be_focused()


def test_a_message_shows_above_a_dialog(page):
    press(page, "A seaside puzzle")
    tools(page, "Text output")
    press(page, "Copy")
    expect(page.locator("dialog[open] #remark")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator("#remark")).to_be_in_viewport()
