"""Starting up: slowly, badly, offline, and after a new release."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from samples import BATCH, BATCH_ANSWER, SQUARE, SQUARE_ANSWER, random_batch
from user import FOLDER, choose_file, holding_python, in_python, paste, press, reaches, visit
from wordsearch.language.store import CHECKOUT
from wordsearch.site import folder
from wordsearch.site.assemble import assemble


def test_paste_while_python_loads(device, address):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    paste(page, SQUARE, "loading")
    expect(page.locator("#loading")).to_be_visible()
    release()
    reaches(page, "solved")
    assert page.text_content("#output") == SQUARE_ANSWER


def test_a_grid_and_then_its_list_while_python_loads(device, address):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    for text in "C A T X K\nK Z D O G\nP I G P Q\n", "CAT\nDOG\nPIG":
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.keyboard.press("ControlOrMeta+V")
    release()
    expect(page.locator("#verdict")).to_have_text("3 of 3 found")


@pytest.mark.parametrize(
    ("text", "is_in_the_box"),
    [(random_batch(1000, 4), True), (random_batch(2, 400), False)],
    ids=["many lines", "many letters"],
)
def test_a_large_paste_outlasts_typing_while_python_loads(device, address, text, is_in_the_box):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    if is_in_the_box:
        page.focus("#puzzle")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#loading")).to_contain_text("What you pasted will be opened")
    page.locator("#puzzle").press_sequentially("abc")
    release()
    reaches(page, "solved")
    expect(page.locator("#held")).to_contain_text(f"{len(text):,} characters")
    press(page, "Undo")
    expect(page.locator("#puzzle")).to_have_value("abc")


def test_a_large_paste_outlasts_a_reload_while_python_loads(device, address):
    page, text = device().new_page(), random_batch(2, 400)
    holding_python(page)
    visit(page, address, "loading")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#loading")).to_contain_text("What you pasted will be opened")
    while not page.evaluate("host.drafts.keys()"):
        page.wait_for_timeout(25)
    page.route("**/pyodide.asm.wasm", lambda route: route.continue_())
    page.reload()
    reaches(page, "solved")
    expect(page.locator("#held")).to_contain_text(f"{len(text):,} characters")


def test_slow_storage_is_no_failure_to_start(device, address):
    page = device().new_page()
    page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        const list = host.drafts.list;
        host.drafts.list = () => new Promise((go) => setTimeout(go, 1000)).then(list);
        new MutationObserver(() => (window.failed ||= root.dataset.state === "error"))
            .observe(root, { attributes: true });
    })""")
    visit(page, address)
    assert page.evaluate("failed") is False


@pytest.mark.parametrize(
    ("ending", "damage", "message"),
    [
        (".wasm", None, "could not load pyodide.asm.wasm"),
        (".wasm", lambda _: b"<!doctype html>", "could not load pyodide.asm.wasm"),
        ("trigrams.txt", None, "could not load trigrams.txt"),
        ("trigrams.txt", lambda data: data[:1000], "could not load trigrams.txt"),
        ("wordsearch.zip", lambda data: bytes(len(data)), "could not start"),
        ("/core.js", None, "could not load its Python runtime"),
    ],
)
def test_a_failed_load_says_what_to_do(device, address, hosted, errors, ending, damage, message):
    (name,) = (name for name in hosted if name.endswith(ending) and "optional" not in name)
    data = hosted.pop(name)
    if damage:
        hosted[name] = damage(data)
    page = visit(device().new_page(), address, "error")
    page.fill("#puzzle", SQUARE)
    expect(page.locator("#error")).to_contain_text(message)
    expect(page.locator("#error")).to_contain_text("reload")
    hosted[name] = data
    page.reload()
    reaches(page, "solved")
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
    expect(page.locator("#offline")).to_be_visible()


def test_works_offline_after_one_visit(page):
    kept_offline(page)
    page.context.route("**", lambda route: route.abort())
    page.context.set_offline(True)
    again = visit(page.context.new_page(), page.url)
    paste(again, BATCH)
    assert again.text_content("#output") == BATCH_ANSWER


def test_can_be_installed(page):
    kept_offline(page)
    answer = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in answer["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_release_arrives_whole_or_not_at_all(page, hosted, tmp_path):
    ignored = shutil.ignore_patterns(".*", "node_modules")
    shutil.copytree(CHECKOUT, tmp_path, ignore=ignored, dirs_exist_ok=True)
    (tmp_path / "node_modules").symlink_to(CHECKOUT / "node_modules")
    for path in tmp_path / "index.html", tmp_path / "py/wordsearch/page/views/board.py":
        path.write_text(
            path.read_text()
            .replace("<span>Word", "<span>New Word")
            .replace("{n} found", "{n} seen")
        )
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
    old = visit(page.context.new_page(), page.url, "solved")
    page.reload()
    if page.inner_text("h1").strip() == "Word Search Solver":
        press(page, "Reload")
    shows("New Word Search Solver", "5 of 5 seen")
    choose_file(old, "Open files", BATCH.encode("utf-16"))  # it needs a file of its own release
    expect(old.locator("#output")).to_have_text(BATCH_ANSWER)


def test_a_file_opened_while_python_loads_outlasts_solve(device, address):
    page = device().new_page()
    release = holding_python(page)
    visit(page, address, "loading")
    choose_file(page, "Open files", SQUARE)
    press(page, "Solve")
    release()
    expect(page.locator("#output")).to_have_text(SQUARE_ANSWER)


def test_with_site_data_blocked(device, address):
    page = device().new_page()
    page.add_init_script(
        """const deny = () => { throw new DOMException("Denied", "SecurityError") };
        IDBFactory.prototype.open = deny;
        for (const name of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get: deny });
        Object.defineProperty(navigator, "serviceWorker", { get: deny });"""
    )
    paste(visit(page, address), SQUARE)
    expect(page.locator("#unsaved")).to_contain_text("Drafts are off")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_host_may_add_to_the_page(device, address, hosted):
    hosted[f"{FOLDER}index.html"] += b"<!-- served by a host -->"
    kept_offline(visit(device().new_page(), address))


def test_a_cached_page_of_a_removed_release_is_replaced(device, address, hosted, errors):
    page, stale = (
        device().new_page(),
        re.sub(rb"\./\w{12}/", b"./gone/", hosted[f"{FOLDER}index.html"]),
    )
    page.route(address, lambda route: route.fulfill(body=stale, content_type="text/html"), times=1)
    visit(page, address)
    errors[:] = [error for error in errors if "left the site" in error]


def test_another_site_on_the_same_port_is_left_alone(page, hosted):
    kept_offline(page)
    hosted.clear()
    hosted[f"{FOLDER}index.html"] = b'<link rel="icon" href="data:,"><h1>Another site</h1>'
    page.reload()
    expect(page.locator("h1")).to_have_text("Another site")
