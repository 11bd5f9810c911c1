"""Sheets as Chromium prints them, the table on its clipboard, and the marked PDF."""

import random
from itertools import product

import pypdfium2
from playwright.sync_api import expect

from samples import WORKSHEET, random_batch
from tools import drawn
from user import choose_file, clipboard, paste, press, reaches, share
from wordsearch.language.store import CHECKOUT

MARGIN = 39  # points


def worksheet(side, count, longest):
    """Its words run down, so that no row's text holds one."""
    rng, columns, words = random.Random(count), [""] * side, []
    choices = (CHECKOUT / "dictionary.txt").read_text().upper().split()[1:]
    for word in rng.sample(choices, 20_000):
        room = [at for at in range(side) if len(columns[at] + word) <= side]
        if room and len(word) <= longest and len(words) < count:
            columns[room[0]] += word
            words.append(word)
    assert len(words) == count
    rows = zip(*(c + "".join(rng.choices("JKQXZ", k=side - len(c))) for c in columns), strict=True)
    grid = "\n".join(map(" ".join, rows))
    return f"Animals\n\n{grid}\n\nWords to find:\n" + "\n".join(words), words


def ask(page, choose):
    """Waits until the browser is told to print."""
    page.evaluate("() => void (window.asked = new Promise(resolve => window.print = resolve))")
    choose()
    page.evaluate("asked")


def pages(page, **options):
    return list(pypdfium2.PdfDocument(page.pdf(**options)))


def text_of(sheet):
    """What is within the margins."""
    width, height = sheet.get_size()
    inner = MARGIN - 2, MARGIN - 2, width - MARGIN + 2, height - MARGIN + 2
    return "".join(sheet.get_textpage().get_text_bounded(*inner).split())


def filled(sheet):
    """How much of the shorter side the ink spans, and whether any of it has a colour."""
    pixels = sheet.render().to_numpy()
    inked = (pixels < 128).any(axis=2)
    spans = [inked.any(axis=axis).nonzero()[0] for axis in (0, 1)]
    span = min(places[-1] - places[0] for places in spans)
    return span / (min(inked.shape) - 2 * MARGIN), bool((pixels != pixels[..., :1]).any())


def test_a_sheet_fills_one_page_either_way_up_and_loses_nothing(page):
    for shape in (20, 40, 18), (20, 30, 10), (8, 5, 7):
        text, words = worksheet(*shape)
        paste(page, text)
        ask(page, lambda: share(page, "Both"))
        for paper, is_on_its_side in product(["A4", "Letter"], [False, True]):
            puzzle, key = pages(page, format=paper, landscape=is_on_its_side)
            assert "Animals:answerkey" in text_of(key)
            for sheet in puzzle, key:
                assert all(word in text_of(sheet) for word in words)
                span, has_colour = filled(sheet)
                assert (span > 0.75, has_colour) == (True, False)


def test_a_long_list_follows_on_its_own_page(page):
    text, words = worksheet(50, 300, 8)
    paste(page, text)
    _, *rest = pages(page, landscape=True)
    assert all(word in "".join(map(text_of, rest)) for word in words)


def test_the_browsers_own_print_gives_the_puzzle_in_view_and_respects_hints(page):
    paste(page, random_batch(3, 60))
    ask(page, lambda: share(page, "Key"))
    assert len(pages(page)) == 3
    page.keyboard.press("Control")
    assert ["answerkey" in text_of(sheet) for sheet in pages(page)] == [True]
    page.get_by_label("Hints only").check()
    ask(page, lambda: share(page, "Key"))
    assert len(pages(page)) == 3
    assert ["answerkey" in text_of(sheet) for sheet in pages(page)] == [False]


def test_the_report_prints_all_the_keys_and_the_table_is_copied(page):
    paste(page, f"{WORKSHEET}\n\n{worksheet(8, 5, 6)[0]}")
    page.click("#report-line")
    ask(page, lambda: press(page, "Print all the keys"))
    assert len(pages(page)) == 2
    page.click("#share summary")
    page.get_by_label("Only this one").check()
    press(page, "Copy as table")
    expect(page.locator("#remark")).to_have_text("The table is copied: 6 rows.")
    assert "\t\tSpace\tMOON\t2\t1\tright\t2\t4" in clipboard(page)


def test_a_pdf_is_saved_with_its_answers(page, browser):
    data = drawn.pdf(browser)
    choose_file(page, "Open files", data, "book.pdf")
    reaches(page, "solved")
    with page.expect_download() as download:
        share(page, "Save the PDF with answers")
    assert download.value.suggested_filename == "book answers.pdf"
    own, saved = (pypdfium2.PdfDocument(pdf)[0] for pdf in (data, download.value.path()))
    assert text_of(own) in text_of(saved)
    assert own.render().to_pil() != saved.render().to_pil()
