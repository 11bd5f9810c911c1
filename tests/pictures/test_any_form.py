"""Seeded: a worksheet reads the same in any form, and no damage to a file gives a traceback."""

import io
from random import Random

import pytest
from PIL import Image, ImageDraw

from tools import drawn
from tools.trial.puzzles import puzzle
from wordsearch import PuzzleError, read, read_file, solve, to_json
from wordsearch.language.letters import exact

STYLES = [
    "",
    "td { border: 1px solid }",
    "body { font-family: serif } ul { columns: 2 }",
    "tr { display: block } td { display: inline; margin-right: .4em }",
    "table { float: left; margin-right: 30px } ul { columns: 1; width: auto }",
]


@pytest.mark.parametrize("seed", range(len(STYLES)))
def test_a_worksheet_is_the_same_as_text_as_a_pdf_and_as_a_picture(browser, seed):
    rng = Random(seed)
    made = puzzle(rng, "en", rng.randint(6, 9), rng.randint(6, 8), 6)
    text = "\n".join(["Night Sky\n", *map(" ".join, made.rows), "\nWords to find:", *made.words])
    html = drawn.sheet(made.rows, made.words, STYLES[seed % len(STYLES)])
    typed = read(text)
    assert typed.puzzles[0].words == tuple(made.words)
    for data in drawn.pdf(browser, html), drawn.screenshot(browser, html, 1.5):
        reading = read_file(data)
        assert (reading.puzzles, exact(*reading.titles())) == (typed.puzzles, "nightsky")
        assert '"warnings": []' in to_json(map(solve, reading.puzzles), reading)


def blotted(rng, data):
    """Cropped, scribbled on, and with pieces copied about."""
    image = Image.open(io.BytesIO(data)).convert("RGB")
    for _ in range(rng.randint(0, 5)):
        x, y, wide, high = (rng.randint(1, 500) for _ in range(4))
        if rng.random() < 0.5:
            image.paste(image.crop((x, y, x + wide, y + high)), (high, wide))
        else:
            ImageDraw.Draw(image).line((x, y, wide, high), rng.choice(["white", "red"]), wide // 9)
    left, top = rng.randint(0, 150), rng.randint(0, 200)
    image = image.crop((left, top, left + rng.randint(1, 600), top + rng.randint(1, 600)))
    return drawn.saved(image.rotate(rng.choice([0, 0, 9, 90])), "PNG")


def garbled(rng, data):
    changed = bytearray(data)
    for _ in range(rng.choice([1, 3, 20])):
        at = rng.randrange(len(changed))
        changed[at : at + rng.randint(1, 3)] = rng.choice([b"0", b"9999", b"-", b" ", b"/", b""])
    return bytes(changed)


def shuffled(rng, browser):
    """A PDF whose rows are lost, doubled, shifted, or on other pages."""
    cells = ["", "?", "CH", ".", "1", "ש"]
    rows = [[rng.choice(cells) if rng.random() < 0.2 else c for c in row] for row in drawn.ROWS]
    rows = [row[: rng.choice([1, 3, 9, 9, 9])] for row in rng.choices(rows, k=rng.randint(1, 25))]
    style = f"td {{ width: {rng.randint(0, 60)}px; font-size: {rng.randint(4, 40)}px }}"
    return drawn.pdf(browser, drawn.sheet(rows, style=style) * rng.randint(1, 2))


def outcomes(browser, seeds):
    picture, pdf = drawn.screenshot(browser), drawn.pdf(browser)
    for seed in seeds:
        rng = Random(seed)
        for data in blotted(rng, picture), garbled(rng, pdf), shuffled(rng, browser):
            try:
                reading = read_file(data)
                yield bool(to_json(map(solve, reading.puzzles), reading))
            except PuzzleError:
                yield False


def test_a_damaged_picture_or_pdf_is_read_or_refused(browser):
    assert set(outcomes(browser, range(4))) == {True, False}
