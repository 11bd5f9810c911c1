"""What a user does with the page, and what they see on it."""

from playwright.sync_api import expect

from wordsearch import read, solve, to_text

FOLDER = "some/folder/"


def reaches(page, state):
    expect(page.locator("html")).to_have_attribute("data-state", state, timeout=120_000)


def visit(page, address, state="ready"):
    page.goto(address)
    reaches(page, state)
    return page


def paste(page, text, state="solved"):
    """Paste over whatever is in the box."""
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.press("#puzzle", "ControlOrMeta+A")
    page.press("#puzzle", "ControlOrMeta+V")
    reaches(page, state)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def share(page, name):
    page.click("#share summary")
    press(page, name)


def rules(page):
    press(page, "Rules")


def tools(page, summary=""):
    press(page, "For programmers")
    if summary:
        unfold(page, summary)


def drafts(page):
    page.locator("#drafts").wait_for()
    page.locator("#drafts").evaluate("details => details.open = true")
    return page.locator("#draft-list bdi")


def holding_python(page):
    """Keeps Python from loading until what this returns is called."""
    held = []
    page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    return lambda: held[0].continue_()


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def choose_file(page, label, content, name="puzzle.txt"):
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def word(page, text):
    return page.locator(".word", has=page.get_by_text(text, exact=True))


def listed(page):
    """The words in view, down to the tier of names and short words."""
    return page.locator("#word-list li:not(:text-is('Names and short words') ~ li) .name")


def found_cells(page):
    names = page.locator("#letters .found").evaluate_all("cells => cells.map(cell => cell.id)")
    return {tuple(map(int, name.split("-")[1:])) for name in names}


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def in_python(page, code):
    """What `code`, run in the page's own Python, passes to `js.report`."""
    return page.evaluate(
        """text => new Promise(resolve => {
          window.report = resolve;
          const script = document.createElement("script");
          document.body.append(Object.assign(script, { type: "py", text }));
        })""",
        code,
    )


def native_answer(text):
    return to_text(map(solve, read(text).puzzles))
