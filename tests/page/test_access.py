"""The page by keyboard, on a phone, and under axe-core in each of its states."""

import pytest
from playwright.sync_api import expect

from samples import BATCH, WORKSHEET, random_batch
from user import paste, press, reaches, unfold, visit, word
from wordsearch.language.dictionary import CHECKOUT

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => {
  const { violations } = await axe.run({ preload: false });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id} ${node.target}`));
  return document.documentElement.scrollWidth > innerWidth ? [...faults, "too wide"] : faults;
}"""


def states(page, address):
    """Takes the page through its states, and names each."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    visit(page, address, "loading")
    yield "loading"
    held[0].continue_()
    reaches(page, "ready")
    yield "empty"
    paste(page, "OWLXKZJVHENP\n\nowl", "error")
    yield "error"
    paste(page, WORKSHEET)
    word(page, "SUN").click()
    page.click("#cell-1-0")
    for summary in "separately", "Text output", "Check a program", "Dictionary":
        unfold(page, summary)
    page.fill("#printed", "wrong")
    press(page, "Check")
    yield "solved, with every panel open"
    press(page, "Change F to E")
    reaches(page, "solved")
    page.get_by_label("Show all").uncheck()
    page.get_by_label("Only found letters").check()
    yield "corrected and hidden"
    page.get_by_label("Show all").check()
    page.get_by_label("Only found letters").uncheck()
    press(page, "Clear")
    unfold(page, "Earlier drafts")
    paste(page, BATCH)
    press(page, "Copy link")
    yield "batch"
    paste(page, random_batch(4, 300))
    yield "large"


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_violations_and_no_sideways_scroll(device, address, scheme, width):
    page = device(color_scheme=scheme, viewport={"width": width, "height": 800}).new_page()
    page.add_init_script(path=AXE)
    faults = [(state, fault) for state in states(page, address) for fault in page.evaluate(FAULTS)]
    assert faults == []


def test_by_keyboard_alone(page):
    def tab_to(control):
        for _ in range(40):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                break
        expect(control).to_be_focused()

    tab_to(page.get_by_role("button", name="a worksheet"))
    page.keyboard.press("Enter")
    expect(page.locator("#announcement")).to_have_text("11 of 11 found")
    tab_to(page.get_by_role("grid"))
    for key in "ArrowDown", "ArrowDown", "ArrowRight":
        page.keyboard.press(key)
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", "cell-1-1")
    expect(page.locator(".through button")).to_have_text(["WAVES"])
    page.keyboard.press("Escape")
    expect(page.locator("#cell")).to_be_hidden()
    tab_to(word(page, "CORAL"))
    page.keyboard.press("Space")
    expect(word(page, "CORAL")).to_have_attribute("aria-pressed", "true")
    expect(word(page, "CORAL")).to_be_focused()
