"""The page by keyboard, on a phone, and under axe-core in each of its states."""

import pytest
from playwright.sync_api import expect

from samples import BATCH, UNFIT, WORKSHEET, random_batch
from user import drafts, holding_python, paste, press, reaches, tools, unfold, visit, word
from wordsearch.language.store import CHECKOUT

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => {
  const { violations } = await axe.run({ preload: false });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id} ${node.target}`));
  return document.documentElement.scrollWidth > innerWidth ? [...faults, "too wide"] : faults;
}"""


def states(page, address):
    """Takes the page through its states, and names each."""
    release = holding_python(page)
    visit(page, address, "loading")
    yield "loading"
    release()
    reaches(page, "ready")
    yield "empty"
    paste(page, "OWLXKZJVHENP\n\nowl", "error")
    yield "error"
    paste(page, WORKSHEET)
    word(page, "SUN").click()
    page.click("#cell-1-0")
    for summary in "Read as", "leftover letters", "Strings that", "Check this puzzle":
        unfold(page, summary)
    yield "solved, with every panel open"
    tools(page, "Text output")
    unfold(page, "Check a program")
    page.fill("#printed", "wrong")
    press(page, "Check")
    yield "tools"
    page.keyboard.press("Escape")
    press(page, "Change F to E")
    reaches(page, "solved")
    page.get_by_label("Hints only").check()
    press(page, "Edit list")
    yield "corrected, with hints only"
    page.get_by_label("Hints only").uncheck()
    press(page, "New")
    drafts(page)
    paste(page, BATCH)
    page.click("#share summary")
    yield "sharing a batch"
    press(page, "Copy link")
    yield "batch"
    paste(page, f"{WORKSHEET}\n\nPuzzle 2\n\n{UNFIT}")
    press(page, "2 of 2 need attention")
    yield "a book's report"
    page.keyboard.press("Escape")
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


def test_on_a_phone_a_tapped_word_and_its_outline_are_in_view(device, address):
    phone = device(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page = visit(phone.new_page(), address)
    expect(page.get_by_text("Take a photo")).to_be_in_viewport()
    press(page, "A seaside puzzle")
    expect(page.locator("#cell-9-9")).to_be_in_viewport(ratio=0.99)
    for _ in range(2):
        press(page, "Zoom in")
    word(page, "WAVES").tap()
    for part in word(page, "WAVES"), page.locator("#cell-1-1"), page.locator("#cell-1-5"):
        expect(part).to_be_in_viewport(ratio=0.9)
    word(page, "WAVES").tap()
    expect(page.locator("#highlights g")).to_have_count(0)
