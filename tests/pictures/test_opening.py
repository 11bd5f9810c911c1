"""Each kind of picture file that the command opens, whole and damaged."""

import random
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from tools import drawn
from tools.drawn import ROWS, WORDS, saved
from wordsearch import Grid, Puzzle, PuzzleError, read_file
from wordsearch.sources.picture.native import NativeScanner
from wordsearch.steps import finish

KINDS = ["AVIF", "BMP", "GIF", "HEIF", "JPEG", "PNG", "TIFF", "WEBP"]
PUZZLES = (Puzzle(Grid(ROWS), WORDS),)
ORIENTATION, MAKE = 0x0112, 0x010F
register_heif_opener()


@pytest.fixture(scope="module")
def sheet(browser):
    return Image.open(BytesIO(drawn.screenshot(browser))).convert("RGB")


def size_of(data):
    scanner = NativeScanner()
    finish(scanner.open(data).__await__())
    return scanner.width, scanner.height


def on_its_side():
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = 6, "Camera"
    return exif.tobytes()


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read(sheet, kind):
    assert read_file(saved(sheet, kind)).puzzles == PUZZLES


@pytest.mark.parametrize("data", [b"\xff\x0a\xfa\x7f", b"<svg><text>OWL</text></svg>"])
def test_jpeg_xl_and_svg_are_refused(data):
    with pytest.raises(PuzzleError, match="save it as JPEG or PNG"):
        read_file(data)


@pytest.mark.parametrize(("form", "white"), [(">u2", 65535), ("<u2", 4095), ("<f4", 1)])
def test_deep_greys_are_read(sheet, form, white):
    greys = (np.asarray(sheet.convert("L")) / 255 * white).astype(form)
    assert read_file(saved(Image.fromarray(greys), "TIFF")).puzzles == PUZZLES


@pytest.mark.parametrize("ink", ["white", "yellow", "black"])
def test_letters_on_a_transparent_background_are_read(sheet, ink):
    image = Image.new("RGB", sheet.size, ink)
    image.putalpha(ImageOps.invert(sheet.convert("L")))
    assert read_file(saved(image, "PNG")).puzzles == PUZZLES


def test_a_dark_list_beside_a_white_card_is_read(sheet):
    image, alpha = Image.new("RGB", sheet.size), ImageOps.invert(sheet.convert("L"))
    image.paste(sheet.crop(card := (0, 0, sheet.width, 440)))
    alpha.paste(255, card)
    image.putalpha(alpha)
    assert read_file(saved(image, "PNG")).puzzles == PUZZLES


@pytest.mark.parametrize("kind", ["AVIF", "HEIF", "JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_upright(kind):
    assert size_of(saved(Image.new("RGB", (64, 32)), kind, exif=on_its_side())) == (32, 64)


def test_a_mistyped_tag_does_no_harm():
    exif = on_its_side().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")  # a resolution as text
    assert exif != on_its_side()
    assert size_of(saved(Image.new("RGB", (64, 32)), "JPEG", exif=exif)) == (32, 64)


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", KINDS)
def test_changed_bytes_give_a_picture_or_a_refusal(kind):
    chance, image = random.Random(kind), Image.radial_gradient("L").resize((24, 16)).convert("RGB")
    whole = saved(image, kind, exif=on_its_side())
    for _ in range(100):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(PuzzleError):
            assert min(size_of(bytes(data))) > 0


def test_threads_leave_the_warning_filters_alone(sheet):
    before = list(warnings.filters)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(size_of, [saved(sheet, "PNG")] * 24)) == {sheet.size}
    assert warnings.filters == before
