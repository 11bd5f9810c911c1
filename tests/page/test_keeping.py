"""Links, drafts, paper and pictures."""

import re

import pytest
from playwright.sync_api import expect

from samples import BATCH, SQUARE, WORKSHEET, random_batch
from user import FOLDER, clipboard, paste, press, reaches, unfold, visit
from wordsearch.puzzle.link import Document, to_fragment


def test_a_link_reopens_the_same_answer_elsewhere(page, device):
    paste(page, WORKSHEET)
    page.get_by_label("row 3, column 1, down").uncheck()
    press(page, "Copy link")
    expect(page.locator("#remark")).to_have_text("The link is copied.")
    assert clipboard(page) == page.url
    other = visit(device().new_page(), clipboard(page), "solved")
    expect(other.locator("#puzzle")).to_have_value(WORKSHEET)
    expect(other.locator("#leftover")).to_have_text("PLANFTHITHEUREMARN")


def test_too_large_for_a_link(page, address):
    paste(page, SQUARE)
    paste(page, random_batch(1, 320))
    press(page, "Copy link")
    expect(page.locator("#remark")).to_contain_text("too large for a link")
    assert page.url == address


def test_a_reload_keeps_text_that_was_never_solved(page):
    page.type("#puzzle", "half a gri")
    page.reload()
    expect(page.locator("#puzzle")).to_have_value("half a gri")
    expect(visit(page.context.new_page(), page.url).locator("#puzzle")).to_have_value("half a gri")


@pytest.mark.parametrize("tab", [lambda page: page, lambda page: page.context.new_page()])
def test_a_link_never_destroys_a_draft(page, address, tab):
    page.fill("#puzzle", "my draft")
    page = visit(tab(page), f"{address}#{to_fragment(Document(SQUARE))}", "solved")
    expect(page.locator("#puzzle")).to_have_value(SQUARE)
    page.fill("#puzzle", "an edit of the link")
    unfold(page, "Earlier drafts")
    press(page, "my draft")
    expect(page.locator("#puzzle")).to_have_value("my draft")
    press(page, "an edit of the link")
    expect(page.locator("#puzzle")).to_have_value("an edit of the link")


def test_a_damaged_link(page, address):
    page.fill("#puzzle", "my draft")
    visit(page, f"{address}#{to_fragment(Document(SQUARE))[:-9]}", "error")
    expect(page.locator("#error")).to_contain_text("This link is damaged")
    expect(page.locator("#puzzle")).to_have_value("my draft")


def test_an_example_keeps_the_draft(page):
    page.fill("#puzzle", BATCH + "mine")
    press(page, "a worksheet")
    unfold(page, "Earlier drafts")
    page.locator("#draft-list button").first.click()
    expect(page.locator("#puzzle")).to_have_value(BATCH + "mine")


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
          request.onsuccess = () => resolve(request.result.close());
        })"""
    )
    visit(page, address)
    expect(page.locator("#dictionary-name")).to_contain_text("mots.txt (1 word)")
    press(page, "Solve")
    expect(page.locator("#leftover")).to_have_text("XSUNZQZQZQZ")


@pytest.mark.parametrize("text", [WORKSHEET, random_batch(1, 60)], ids=["listed", "large"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_answer_key_is_one_page(page, text, paper):
    paste(page, text)
    assert re.findall(rb"/Count (\d+)", page.pdf(format=paper)) == [b"1"]
    page.emulate_media(media="print")
    expect(page.locator("#key h2")).to_contain_text("Answer key")
    expect(page.locator("#key svg")).to_be_visible()
    expect(page.locator("#puzzle")).to_be_hidden()


def test_save_a_picture(page):
    paste(page, SQUARE)
    with page.expect_download() as download:
        press(page, "Save picture")
    data = download.value.path().read_bytes()
    assert (data[1:4], int.from_bytes(data[16:20]), len(data) > 10_000) == (b"PNG", 480, True)
    reaches(page, "solved")
