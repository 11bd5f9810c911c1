"""Office files, HEIC photos and transparent pictures in the page."""

import struct
from io import BytesIO

import pytest
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener
from playwright.sync_api import expect

import documents
from tools import drawn
from user import choose_file, native_answer, reaches, visit, word

register_heif_opener()


@pytest.fixture
def fetched():
    return []


@pytest.fixture
def page(device, address, fetched):
    context = device()
    context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    return visit(context.new_page(), address)


def answer_to(page, data):
    choose_file(page, "Open files", data, "mine")
    reaches(page, "solved")
    return page.text_content("#output")


@pytest.mark.parametrize("kind", documents.one_of_each())
def test_a_document_is_solved(page, kind):
    answer = native_answer("\n".join([*documents.ROWS, "", *documents.WORDS]))
    assert answer_to(page, documents.one_of_each()[kind]) == answer


def test_a_workbook_opens_after_the_other_packages(page, browser):
    assert answer_to(page, drawn.pdf(browser)) == drawn.ANSWER
    choose_file(page, "Open files", "H E N X\nK Z J V\nO W L Q\n\nHEN\nOWL".encode("utf-16"))
    expect(word(page, "OWL")).to_be_visible()
    choose_file(page, "Open files", documents.one_of_each()["xlsx"])
    expect(word(page, "ROCKET")).to_be_visible()


def test_a_damaged_document_is_refused(page):
    choose_file(page, "Open files", documents.one_of_each()["docx"][:-99], "mine")
    expect(page.locator("#error")).to_contain_text("mine is damaged")


def test_a_heic_photo_is_read_upright_and_its_decoder_fetched_only_then(page, browser, fetched):
    expect(page.locator("#offline")).to_contain_text("Works offline now")
    assert {"libheif-bundle.js", "office.zip"}.isdisjoint(fetched)
    photo = Image.open(BytesIO(drawn.photo(browser)))
    heic = drawn.saved(photo, "HEIF", exif=photo.info["exif"], enc_params={"preset": "ultrafast"})
    assert b"irot" in heic
    assert answer_to(page, heic) == drawn.ANSWER


def test_a_heic_photo_that_is_damaged_or_too_large_is_refused(page):
    heic = drawn.saved(Image.new("RGB", (64, 64)), "HEIF")
    choose_file(page, "Open files", heic[:-20])
    expect(page.locator("#error")).to_contain_text("This picture is damaged")
    large = heic.replace(struct.pack(">II", 64, 64), struct.pack(">II", 9000, 9000))
    choose_file(page, "Open files", large)
    expect(page.locator("#error")).to_contain_text("64 megapixels")


@pytest.mark.parametrize("ink", ["white", "black"])
def test_letters_on_a_transparent_background_are_read(page, browser, ink):
    sheet = Image.open(BytesIO(drawn.screenshot(browser))).convert("L")
    image = Image.new("RGB", sheet.size, ink)
    image.putalpha(ImageOps.invert(sheet))
    assert answer_to(page, drawn.saved(image, "PNG")) == drawn.ANSWER
