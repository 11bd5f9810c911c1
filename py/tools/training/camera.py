"""Make a drawn page look like a screenshot, a scan or a photo, and say where its letters went."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from .fonts import Fonts, Pixels
from .pages import HEIGHTS, Label, Page

SIDE = 224
Floats = NDArray[np.float32]


class Shot(NamedTuple):
    pixels: Pixels
    labels: list[Label]
    places: Floats
    """For each label: x, y, and the step of one capital's height to its right and down."""
    turns: int
    """By how many quarters the page is turned, clockwise."""


def shoot(fonts: Fonts, rng: Random, sideways: float, text: bool = False) -> Shot:
    exact = rng.random() < 0.18
    height = rng.choices(HEIGHTS, [1, 2, 3, 4, 6, 7, 7, 7, 5, 4, 2.5])[0]
    scale = 1 if exact else rng.uniform(0.7 if height > 10 else 0.95, 1.25)
    page = Page(fonts, rng, round(SIDE / scale), height, text)
    turns = rng.randint(1, 3) if rng.random() < sideways else 0
    tilt = 0 if exact else rng.choice([0, rng.gauss(0, 3), rng.gauss(0, 7), rng.uniform(-42, 42)])
    lens = np.eye(3)
    lens[:2] = cv2.getRotationMatrix2D((0, 0), tilt - 90 * turns, scale)
    if not exact and rng.random() < 0.55:
        lens[:2, :2] = lens[:2, :2] @ [[rng.uniform(0.82, 1.15), rng.gauss(0, 0.09)], [0, 1]]
        lens[2, :2] = rng.gauss(0, 4e-4), rng.gauss(0, 4e-4)
    lens = _shift((SIDE - 1) / 2) @ lens @ _shift(-(page.side - 1) / 2)
    pixels = page.pixels
    if height > 13 and rng.random() < 0.12:  # ink that spread, or starved
        pixels = rng.choice(
            [cv2.erode, cv2.erode, cv2.dilate]
            if height > 23
            else [cv2.erode if sum(page.paper) > sum(page.pen) else cv2.dilate]
        )(pixels, np.ones((2, 2)))
    table = page.paper if rng.random() < 0.7 else [rng.randint(0, 255) for _ in range(3)]
    pixels = cv2.warpPerspective(pixels, lens, (SIDE, SIDE), borderValue=table)

    flat = np.array([label[1:4] for label in page.labels], np.float32).reshape(-1, 3)
    at, size = flat[:, :2] - 0.5, flat[:, 2:]
    seen = [_through(lens, at + size * step) + 0.5 for step in ((0, 0), (1, 0), (0, 1))]
    places = np.hstack([seen[0], seen[1] - seen[0], seen[2] - seen[0]]).astype(np.float32)
    inside = np.asarray(((places[:, :2] > 0) & (places[:, :2] < SIDE)).all(1))
    labels = [label for label, kept in zip(page.labels, inside, strict=True) if kept]
    smallest = min((label.height for label in labels), default=height) * scale
    return Shot(_worn(pixels, rng, smallest, exact), labels, places[inside], turns)


def _shift(by: float) -> NDArray[np.float64]:
    return np.array([[1, 0, by], [0, 1, by], [0, 0, 1]])


def _through(lens: NDArray[np.float64], points: Floats) -> NDArray[np.float64]:
    moved = points @ lens[:, :2].T + lens[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def _worn(pixels: Pixels, rng: Random, height: float, exact: bool) -> Pixels:
    """Blur, bad light, noise and compression, in amounts that leave letters of `height` legible."""
    noise = np.random.default_rng(rng.getrandbits(32))

    def clouds(count: int) -> Floats:
        coarse = noise.standard_normal((count, count), np.float32)
        return np.asarray(cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC))[
            ..., None
        ]

    if not exact and height > 11 and rng.random() < 0.3:  # a small picture, enlarged
        small = round(SIDE * rng.uniform(7 / height, min(14 / height, 1)))
        pixels = cv2.resize(pixels, (small, small), interpolation=cv2.INTER_AREA)
        way = rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC])
        pixels = cv2.resize(pixels, (SIDE, SIDE), interpolation=way)
    elif not exact and rng.random() < 0.4:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.3 + height * 0.055))
    elif height > 11 and rng.random() < 0.12:  # a fax, or a screen with no smoothing
        grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        if not np.ptp(pixels[::4, ::4], axis=2).any():
            pixels = np.where(grey[..., None] > 150, 255, 0).astype(np.uint8).repeat(3, 2)
    if not exact and rng.random() < 0.75:
        light = pixels.astype(np.float32)
        contrast = rng.choice([1, rng.uniform(0.5, 1), rng.uniform(0.15, 0.6)])
        light = light * contrast + (1 - contrast) * rng.uniform(60, 255)
        shade = 1 + clouds(3) * rng.uniform(0, 0.15)
        if rng.random() < 0.25:  # the edge of a shadow
            shade *= 1 - rng.uniform(0.1, 0.5) * np.clip(clouds(2) * rng.uniform(2, 30), 0, 1)
        if rng.random() < 0.3:  # creases, grain or moire
            shade += clouds(rng.choice([12, 30, 70, 120])) * rng.uniform(0, 0.08) * contrast
        light *= shade * np.array([rng.uniform(0.8, 1.05) for _ in range(3)], np.float32)
        if rng.random() < 0.1:  # print on the other side
            light += cv2.blur(light[::-1, ::-1] - light.mean(), (3, 3)) * rng.uniform(0.04, 0.16)
        if rng.random() < 0.6:
            light += clouds(rng.choice([SIDE, SIDE, 150])) * rng.uniform(0, 13) * contrast
        if height > 13 and rng.random() < 0.07:  # a coarse scan
            light += clouds(rng.choice([SIDE, 150])) * rng.uniform(13, 36) * contrast
        if rng.random() < 0.12:
            specks = (clouds(rng.choice([SIDE, 130])) + clouds(5) * 0.6 > rng.uniform(2, 3.2))[
                ..., 0
            ]
            light[specks] = rng.choice(
                [[40] * 3, [255] * 3, [rng.randint(0, 255) for _ in range(3)]]
            )
        pixels = np.clip(light, 0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(25 if height > 11 else 55, 92)]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_COLOR)
    return pixels
