"""A pictured grid is shown square-on and plain, and its corners are marked."""

from cmath import rect
from itertools import chain, permutations, product

import pytest

from wordsearch.page.moves.corners import untangled
from wordsearch.puzzle.scan import Scan
from wordsearch.rendering.flat import Box, flattened, middle
from wordsearch.rendering.light import GLANCE, Tone, tone_of
from wordsearch.rendering.warp import Warp, fitted

SLANTS = [
    Warp(rect(1, 0.3), rect(1, 0.3) * 1j, 2000 + 500j),
    Warp(1 + 0.1j, -0.2 + 0.9j, 1500 + 900j, 2e-5, -4e-5),
    Warp(1, 1j, 1000 + 1000j, 0, 6e-5),
]


def scan_of(camera, height=8, width=10, step=500 + 500j):
    def spot(row, col):
        on_page = complex(col * step.real, row * step.imag)
        at = camera(on_page)
        side = min(abs(camera(on_page + way) - at) for way in (450, 450j))
        return round(at.real), round(at.imag), max(round(side), 1)

    return Scan(0, 0, 10_000, [[spot(row, col) for col in range(width)] for row in range(height)])


@pytest.mark.parametrize("warp", SLANTS)
def test_a_warp_is_found_from_four_points_and_undone(warp):
    found = fitted([(point, warp(point)) for point in Box(0j, 4000 + 3000j).corners])
    point = 1234 + 2345j
    assert abs(found(point) - warp(point)) < 1e-3
    assert abs(found.back(found(point)) - point) < 1e-3
    assert abs(warp.steps(point)[0] - (warp(point + 1) - warp(point))) < 1e-3


def test_points_in_a_line_decide_no_warp():
    assert fitted([(at * (1 + 1j), at + 0j) for at in range(6)]) is None


@pytest.mark.parametrize("camera", SLANTS)
def test_a_slanted_grid_comes_out_in_level_rows_with_a_tight_margin(camera):
    flat = flattened(scan_of(camera))
    first, last = flat.place((0, 0))[0], flat.place((7, 9))[0]
    across, down = (last - first).real / 9, (last - first).imag / 7
    for row, col in product(range(8), range(10)):
        at = first + complex(col * across, row * down)
        assert abs(flat.place((row, col))[0] - at) < 4
        assert flat.cell_at(at + 0.3 * across) == (row, col)
    assert 10 < flat.frame.size.real / across < 10.6
    assert flat.cell_at(first - 3 * across) is None


def test_on_a_curved_page_a_cell_is_where_its_letter_is():
    scan = scan_of(lambda at: SLANTS[1](at + 1j * (at.real - 2000) ** 2 / 20_000))
    flat = flattened(scan)
    for row, col in product(range(8), range(10)):
        assert abs(flat.place((row, col))[0] - flat.warp(middle(scan.spots[row][col]))) < 1
    assert flat.place((0, 0))[0].imag - flat.place((0, 4))[0].imag > 100


@pytest.mark.parametrize(
    "scan",
    [
        pytest.param(scan_of(Warp(shift=900 + 900j), step=500 + 560j), id="level"),
        pytest.param(scan_of(SLANTS[0], height=1), id="a row"),
        pytest.param(scan_of(SLANTS[0], height=1, width=1), id="a cell"),
        pytest.param(scan_of(lambda at: 500 + 500j), id="a heap"),
        pytest.param(scan_of(Warp(lean_y=2e-3)), id="to the horizon"),
    ],
)
def test_some_grids_are_only_cropped(scan):
    assert flattened(scan)[:2] == (Warp(), scan.spots)


def toned(paper, ink, shade=1, gaps=None):
    """Each letter is a stroke, and the page's right side has only `shade` of the light."""
    scan, box = scan_of(Warp(shift=250 + 250j), height=10), Box(0j, 5000 + 5000j)
    side = GLANCE // 10

    def pixel(row, col):
        down, across = (abs(at % side - side / 2) / side for at in (row, col))
        colour = ink if down < 0.25 and across < 0.1 else paper
        if gaps and max(down, across) > 0.32:
            colour = gaps
        return [*(int(one * (1 - (1 - shade) * col / GLANCE)) for one in colour), 255]

    pixels = (pixel(row, col) for row, col in product(range(GLANCE), repeat=2))
    return tone_of(scan, box, bytes(chain(*pixels)))


def test_dark_letters_on_grey_tiles_with_white_gaps_are_not_a_dark_screen():
    assert not toned((110, 110, 110), (60, 60, 60), gaps=(255, 255, 255)).is_dark


def test_white_paper_and_a_black_screen_are_left_alone():
    assert toned((255, 255, 255), (0, 0, 0)) == Tone()
    assert toned((18, 18, 18), (240, 240, 240)) == Tone(True, "#121212ff", [])


@pytest.mark.parametrize("paper", [(200, 185, 140), (90, 90, 95)])
def test_dim_paper_is_dodged_to_white_in_the_light_and_in_the_shade(paper):
    tone = toned(paper, (40, 40, 40), shade=0.6)
    dodge = tone.washes[0].rgba
    assert not tone.is_dark
    for lacking, light in (dodge[:3], 0.98), (dodge[-4:-1], 0.62):
        for own, added in zip(paper, lacking, strict=True):
            assert 0.95 < own * light / (255 - added) < 1.15


def test_a_bright_ground_under_white_letters_is_darkened():
    tone = toned((240, 140, 30), (255, 255, 255))
    assert (tone.is_dark, tone.ground) == (True, "#6a3e0dff")


def test_corners_in_any_order_are_read_clockwise_from_the_top_left():
    corners = [0.2 + 0.1j, 0.9 + 0.2j, 0.8 + 0.9j, 0.1 + 0.7j]
    for crossed in permutations(corners):
        assert untangled(crossed) == corners
