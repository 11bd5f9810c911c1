"""Starting up: slowly, badly, offline, and after a new release."""

import shutil

import pytest
from playwright.sync_api import expect

from samples import SQUARE, SQUARE_ANSWER
from user import FOLDER, in_python, paste, press, reaches, visit
from wordsearch.language.dictionary import CHECKOUT
from wordsearch.site import folder
from wordsearch.site.assemble import assemble


def test_paste_while_python_loads(device, address):
    page, held = device().new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    visit(page, address, "loading")
    paste(page, SQUARE, "loading")
    expect(page.locator("#loading")).to_be_visible()
    held[0].continue_()
    reaches(page, "solved")
    assert page.text_content("#output") == SQUARE_ANSWER


@pytest.mark.parametrize(
    ("ending", "damage", "message"),
    [
        (".wasm", None, "could not load pyodide.asm.wasm"),
        (".wasm", lambda _: b"<!doctype html>", "could not load pyodide.asm.wasm"),
        ("dictionary.txt", None, "could not load dictionary.txt"),
        ("dictionary.txt", lambda data: data[:1000], "could not load dictionary.txt"),
        ("wordsearch.zip", lambda data: bytes(len(data)), "could not start"),
        ("/core.js", None, "could not load its Python runtime"),
    ],
)
def test_a_failed_load_says_what_to_do(device, address, hosted, errors, ending, damage, message):
    (name,) = (name for name in hosted if name.endswith(ending))
    data = hosted.pop(name)
    if damage:
        hosted[name] = damage(data)
    page = visit(device().new_page(), address, "error")
    page.fill("#puzzle", SQUARE)
    expect(page.locator("#error")).to_contain_text(message)
    expect(page.locator("#error")).to_contain_text("reload")
    hosted[name] = data
    page.reload()
    reaches(page, "ready")
    expect(page.locator("#puzzle")).to_have_value(SQUARE)
    errors[:] = [error for error in errors if "left the site" in error]


def test_a_stalled_load_does_not_hang(device, address):
    page = device().new_page()
    page.clock.install()
    page.route("**/*.wasm", lambda route: None)
    page.goto(address, wait_until="domcontentloaded")
    while page.get_attribute("html", "data-state") == "loading":
        page.clock.fast_forward(31_000)
    expect(page.locator("#error")).to_contain_text("The solver has stopped loading.")


def test_python_does_not_switch_stacks(page):
    code = "import js; from pyodide.ffi import can_run_sync; js.report(can_run_sync())"
    assert in_python(page, code) is False


def test_opened_from_a_file(browser, site, tmp_path):
    folder.write(site, tmp_path)
    for root in tmp_path, CHECKOUT:
        with browser.new_page() as page:
            visit(page, (root / "index.html").as_uri(), "error")
            expect(page.locator("#error")).to_contain_text("Run “wordsearch serve”")


def kept_offline(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")


def test_works_offline_after_one_visit(page, hosted):
    kept_offline(page)
    hosted.clear()
    page.context.set_offline(True)
    again = visit(page.context.new_page(), page.url)
    paste(again, SQUARE)
    assert again.text_content("#output") == SQUARE_ANSWER


def test_can_be_installed(page):
    kept_offline(page)
    answer = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in answer["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_release_arrives_whole_or_not_at_all(page, hosted, tmp_path):
    ignored = shutil.ignore_patterns(".*", "node_modules")
    shutil.copytree(CHECKOUT, tmp_path, ignore=ignored, dirs_exist_ok=True)
    (tmp_path / "node_modules").symlink_to(CHECKOUT / "node_modules")
    for path in tmp_path / "index.html", tmp_path / "py/wordsearch/page/panels.py":
        path.write_text(path.read_text().replace("<h1>", "<h1>New ").replace("} found", "} seen"))
    release = {FOLDER + name: data for name, data in assemble(tmp_path).items()}

    def shows(heading, verdict):
        reaches(page, "solved")
        expect(page.locator("h1")).to_have_text(heading)
        expect(page.locator("#verdict")).to_have_text(verdict)

    kept_offline(page)
    paste(page, SQUARE)
    hosted.clear()
    hosted |= {name: data for name, data in release.items() if not name.endswith(".zip")}
    page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing.state === "installing") await new Promise(requestAnimationFrame);
        }"""
    )
    page.reload()
    shows("Word Search Solver", "5 of 5 found")

    hosted |= release
    page.reload()
    press(page, "Reload")
    shows("New Word Search Solver", "5 of 5 seen")
    assert len(page.evaluate("caches.keys()")) == 1
