"""Links, drafts and pictures."""

from functools import partial

import pytest
from playwright.sync_api import expect

from samples import BATCH, SQUARE, WORKSHEET, random_batch
from user import FOLDER, choose_file, clipboard, drafts, paste, press, reaches, share, unfold, visit
from wordsearch.puzzle.document import Document
from wordsearch.stored.link import Link, to_fragment

LINK = to_fragment(Link(Document(SQUARE)))


def saved(page, text):
    """Waits until this tab's draft has the text."""
    holds = "async text => (await host.drafts.get(host.tab.get()))?.fields.puzzle === text"
    for _ in range(200):
        if page.evaluate(holds, text):
            return
        page.wait_for_timeout(25)
    pytest.fail("The draft was not saved.")


def test_a_link_reopens_the_same_answer_elsewhere(page, device):
    paste(page, WORKSHEET)
    unfold(page, "leftover letters")
    page.get_by_label("row 3, column 1, down").uncheck()
    share(page, "Copy link")
    expect(page.locator("#remark")).to_have_text("The link is copied.")
    assert clipboard(page) == page.url
    other = visit(device().new_page(), clipboard(page), "solved")
    expect(other.locator("#puzzle")).to_have_value(WORKSHEET)
    expect(other.locator("#leftover")).to_have_text("PLANFTHITHEUREMARN")


def test_too_large_for_a_link(page, address):
    paste(page, SQUARE)
    paste(page, random_batch(1, 320))
    share(page, "Copy link")
    expect(page.locator("#remark")).to_contain_text("too large for a link")
    assert page.url == address


def test_a_reload_keeps_text_that_was_never_solved(page):
    page.type("#puzzle", "half a gri")
    saved(page, "half a gri")
    page.reload()
    expect(page.locator("#puzzle")).to_have_value("half a gri")
    expect(visit(page.context.new_page(), page.url).locator("#puzzle")).to_have_value("half a gri")


@pytest.mark.parametrize("tab", [lambda page: page, lambda page: page.context.new_page()])
def test_a_link_never_destroys_a_draft(page, address, tab):
    page.fill("#puzzle", "my draft")
    saved(page, "my draft")
    page = visit(tab(page), f"{address}#{LINK}", "solved")
    expect(page.locator("#puzzle")).to_have_value(SQUARE)
    page.fill("#puzzle", "an edit of the link")
    drafts(page).get_by_text("my draft").click()
    expect(page.locator("#puzzle")).to_have_value("my draft")
    drafts(page).get_by_text("an edit of the link").click()
    expect(page.locator("#puzzle")).to_have_value("an edit of the link")


def test_a_damaged_link(page, address):
    page.fill("#puzzle", "my draft")
    saved(page, "my draft")
    visit(page, f"{address}#{LINK[:-9]}", "error")
    expect(page.locator("#error")).to_contain_text("This link is damaged")
    expect(page.locator("#puzzle")).to_have_value("my draft")


def test_an_example_keeps_the_draft(page):
    page.fill("#puzzle", "mine")
    press(page, "A seaside puzzle")
    drafts(page).click()
    expect(page.locator("#puzzle")).to_have_value("mine")


def test_a_version_1_draft_opens_whole(device, address, hosted):
    """Users hold drafts like this one. It must never be changed, only joined by later versions."""
    page = device().new_page()
    hosted[f"{FOLDER}blank.html"] = b'<link rel="icon" href="data:,">'
    page.goto(f"{address}blank.html")
    page.evaluate(
        """() => new Promise(resolve => {
          const request = indexedDB.open("wordsearch /some/folder/", 1);
          request.onupgradeneeded = () => {
            const store = request.result.createObjectStore("drafts");
            store.createIndex("recent", ["saved", "title"]);
            const fields = {
              puzzle: "Title\\nSUNXSUNZQZQZQZ", words: "sun",
              dictionary: "été", dictionaryName: "mots.txt",
              width: 7, roles: [[0, "ignored"]], off: [[0, 0, 4, 4, 3]],
            };
            store.put({ version: 1, saved: 1, title: "Title", fields }, "1-0.5");
          };
          request.onsuccess = () => resolve(void (window.held = request.result));
        })"""
    )
    # The first tab never lets go of the database.
    page = visit(page.context.new_page(), address, "solved")
    expect(page.locator("#dictionary-name")).to_contain_text("mots.txt")
    expect(page.locator("#leftover")).to_have_text("XSUNZQZQZQZ")
    page.press("#puzzle", "s")
    expect(drafts(page)).to_have_text(["Title"])  # the old tab's draft is as it was


def test_save_a_picture(page):
    paste(page, SQUARE)
    with page.expect_download() as download:
        share(page, "Save picture")
    data = download.value.path().read_bytes()
    assert (data[1:4], int.from_bytes(data[16:20]), len(data) > 10_000) == (b"PNG", 480, True)
    reaches(page, "solved")


def test_a_version_2_draft_opens_whole(page):
    """Users hold drafts like this one. It must never be changed, only joined by later versions."""
    page.evaluate(
        """async () => {
          const data = new TextEncoder().encode("zqz\\nant");
          await host.drafts.put("file 7-a-b", { stored: 1, data });
          const step = puzzle => ({
            fields: { puzzle, dictionaryName: "mine.txt" },
            files: { dictionary: "file 7-a-b" },
            change: "typing",
          });
          const past = [step("zqzx\\nxjvk\\nkvjx")];
          const now = step("antx\\nxjvk\\nkvjx");
          await host.drafts.put("1-a", { version: 2, saved: 1, title: "ant", past, ...now });
        }"""
    )
    page.reload()
    expect(page.locator("#puzzle")).to_have_value("antx\nxjvk\nkvjx")
    press(page, "Undo")
    expect(page.locator("#output")).to_have_text("Words Found Grid #1:\nzqz\n")


def test_a_second_tab_never_overwrites_the_first(page):
    paste(page, WORKSHEET)
    saved(page, WORKSHEET)
    with page.context.expect_page() as opened:
        page.evaluate("void open(location.href)")  # as a duplicate does, it copies the session
    twin = opened.value
    reaches(twin, "solved")
    twin.fill("#puzzle", WORKSHEET + "MARS")
    saved(twin, WORKSHEET + "MARS")
    saved(page, WORKSHEET)
    page.reload()
    expect(page.locator("#puzzle")).to_have_value(WORKSHEET)


def test_opening_again_adds_no_copy_and_a_deletion_can_be_undone(page):
    for text in SQUARE, WORKSHEET, SQUARE, BATCH:
        choose_file(page, "Open files", text)
        saved(page, text)
    expect(drafts(page)).to_have_count(2)
    page.locator("#delete-0").dblclick()
    expect(drafts(page)).to_have_count(1)
    page.locator(".deleted button").click()
    expect(drafts(page)).to_have_count(2)


def test_saving_goes_on_after_the_connection_closes(device, address):
    page = device().new_page()
    page.add_init_script(
        """const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...all) {
          window.connection = this;
          return transaction.apply(this, all);
        };
        navigator.storage.persist = async () => (window.asked = true);"""
    )
    visit(page, address).fill("#puzzle", "one")
    saved(page, "one")
    page.evaluate("connection.close()")
    page.press("#puzzle", "s")
    saved(page, "ones")
    assert page.evaluate("window.asked") is None
    press(page, "New")
    drafts(page)
    press(page, "Ask it to keep them")
    expect(page.locator("#keep")).to_have_text("The browser will keep them.")


def test_when_the_storage_is_full(device, address):
    page = device().new_page()
    quota = partial(page.context.new_cdp_session(page).send, "Storage.overrideQuotaForOrigin")
    origin = {"origin": address.removesuffix(f"/{FOLDER}")}
    quota(origin | {"quotaSize": 100_000})
    paste(visit(page, address), WORKSHEET)
    paste(page, text := random_batch(12, 200))
    expect(page.locator("#unsaved")).to_contain_text("storage is full")
    expect(drafts(page)).to_have_count(1)
    page.click("#delete-0")
    expect(drafts(page)).to_have_count(0)
    quota(origin)
    # The deletion may have tried again already.
    page.locator("#unsaved button").evaluate_all("all => all.forEach(one => one.click())")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    expect(page.locator("#held")).to_contain_text(f"{len(text):,} characters")


def test_earlier_puzzles_follows_other_tabs(page, address):
    paste(visit(page.context.new_page(), address), WORKSHEET)
    expect(drafts(page)).to_contain_text(["Space"])


@pytest.mark.parametrize("reloaded", [False, True])
def test_back_from_a_link_brings_back_unfinished_text(page, address, reloaded):
    page.fill("#puzzle", "my draft")
    saved(page, "my draft")
    visit(page, f"{address}#{LINK}", "solved")
    if reloaded:
        page.reload()
        reaches(page, "solved")
    page.go_back()
    expect(page.locator("#puzzle")).to_have_value("my draft")


def test_a_link_names_the_grid_in_view(page, device):
    paste(page, BATCH)
    press(page, "Next grid")
    expect(page.locator("#cell-0-0")).to_have_text("s")
    other = visit(device().new_page(), page.url, "solved")
    expect(other.locator("#grid-number")).to_have_value("2")
