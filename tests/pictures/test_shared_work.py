"""The networks are asked in parts, which must come to the same as asking once."""

import random
from itertools import chain
from string import ascii_uppercase

import pytest

from tools import drawn
from wordsearch import PuzzleError, read_file
from wordsearch.reading.glyphs.looks import text_in_picture
from wordsearch.sources.glyph import Glyph
from wordsearch.sources.picture import Question, crop, detection, transcript
from wordsearch.sources.picture.native import NativeScanner
from wordsearch.steps import finish

SHEET = crop.Part(0j, 1, 620 + 660j)


def done(work):
    return finish(work.__await__())


@pytest.fixture
def seen(browser):
    scanner = NativeScanner()
    done(scanner.open(drawn.screenshot(browser)))
    part = crop.Crop(scanner)
    done(part.look(SHEET, 1))
    return part


@pytest.mark.parametrize("total", [0, 1, 2, 3, 255, 512, 513, 10_000])
def test_shares_are_even_and_leave_nothing_out(total):
    shares = crop.shares(total, 256)
    assert list(chain.from_iterable(shares)) == list(range(total))
    assert all(0 < len(share) <= 256 for share in shares)
    assert len(shares) % 2 == 0 or total == 1


def test_bands_find_each_letter_once_wherever_they_are_cut(seen, monkeypatch):
    (whole,) = done(seen.scanner.ask("finder", [Question(range(664))]))
    assert len(whole) > 100
    for pixels in 1e6, 1e5, 3e4:
        monkeypatch.setattr(crop, "_BAND", pixels)
        places = [one.at for one in done(seen.find(SHEET, 1))]
        assert places == pytest.approx([complex(x, y) for x, y, *_ in whole], abs=0.01)


def test_a_letter_is_named_the_same_in_a_band_of_its_own(seen):
    for one in done(seen.find(SHEET, 1))[::7]:
        step = one.height * (1 + 1j) / abs(1 + 1j)  # which reaches farthest up and down
        place = one.at.real, one.at.imag, step.real, step.imag, -step.imag, step.real
        ((whole,),) = done(seen.scanner.ask("namer", [Question(range(664), [place])]))
        ((alone,),) = done(seen.ask("namer", [[(one.at, step)]]))
        assert alone[8:] == pytest.approx(whole[8:], abs=0.03)


def large_grid(browser, side, spacing):
    pick = random.Random(side).choices
    rows = ["".join(pick(ascii_uppercase, k=side)) for _ in range(side)]
    style = f"font: 16px/22px monospace; letter-spacing: {spacing}px; width: fit-content"
    with browser.new_page() as page:
        page.set_content(f'<pre style="{style}; padding: 30px">' + "\n".join(rows))
        return rows, page.locator("pre").screenshot()


def test_a_grid_of_100_by_100_is_read(browser):
    rows, picture = large_grid(browser, 100, 12)
    (puzzle,) = read_file(picture).puzzles
    assert list(puzzle.grid.rows) == rows


@pytest.mark.parametrize("spacing", [0, 12])
def test_a_larger_grid_is_refused_before_any_letter_is_named(browser, monkeypatch, spacing):
    monkeypatch.delattr(crop.Crop, "name")
    with pytest.raises(PuzzleError, match="too many letters: the limit is 12,000"):
        read_file(large_grid(browser, 120, spacing)[1])


def test_a_page_of_prose_past_the_limit_keeps_its_clearest_letters():
    def letter(number):
        return Glyph(complex(number), 10, 8, 0, number % 6 == 0, {"?": 0.6 + number % 7 / 20})

    found = [letter(number) for number in range(14_000)]
    assert detection._within_limit(found) == [one for one in found if one.sure > 0.6]


def test_a_mark_that_both_networks_doubt_is_no_letter(seen, monkeypatch):
    speck, letters = Glyph(600 + 640j, 12, 9, 0, 1, {"N": 0.26, "R": 0.2}), transcript._letters
    speck.real = 0.5

    def with_speck(*given):
        return [*(yield from letters(*given)), speck]

    monkeypatch.setattr(transcript, "_letters", with_speck)
    read = done(text_in_picture(seen.scanner))
    assert len(read) > 40 and speck not in read
