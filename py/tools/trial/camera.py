"""A phone's photo of a sheet on a table, well or badly taken."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from ..drawn import saved

Box = tuple[float, float, float, float]
"""Left, top, width and height."""
Floats = NDArray[np.float64]
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_TABLES = [(130, 90, 55), (190, 155, 110), (55, 55, 60), (205, 205, 200), (60, 85, 115)]
_SKINS = [(225, 175, 150), (190, 135, 100), (115, 75, 55)]
_MARGIN, _SLANT, _BLUR = 0.1, 0.05, 0.0008  # of the sheet's width
_TILT = 0.14  # radians


def photo(rng: Random, sheet: Image.Image, board: Box, spoiled: bool) -> bytes:
    """A JPEG. In a spoiled one, part of the board is out of the frame, or hidden."""
    fault = rng.choice(["frame", "thumb", "glare"]) if spoiled else ""
    left, top, width, height = board
    sheet = sheet.convert("RGB").point(lambda level: 25 + level * 0.85)
    if fault == "thumb":
        tip, middle = left + width * rng.uniform(0.7, 0.85), top + height * rng.uniform(0.3, 0.7)
        radius = sheet.width * 0.05
        thumb = tip, middle - radius, sheet.width + radius, middle + radius
        ImageDraw.Draw(sheet).rounded_rectangle(thumb, radius, rng.choice(_SKINS))
    elif fault == "glare":
        spot = Image.radial_gradient("L").point(lambda level: min(255, 600 - 5 * level))
        spot = spot.resize((int(width * 0.55), int(height * 0.45)))
        corner = left + width * rng.uniform(0, 0.45), top + height * rng.uniform(0, 0.55)
        sheet.paste("white", (int(corner[0]), int(corner[1])), spot)
    flat = _SQUARE * sheet.size
    slanted = _slanted(rng, flat)
    frame = [0, 0, *(slanted.max(axis=0) + sheet.width * _MARGIN)]
    if fault == "frame":
        side, depth = rng.randrange(4), rng.uniform(0.1, 0.25)
        x, y = [(depth, 0.5), (0.5, depth), (1 - depth, 0.5), (0.5, 1 - depth)][side]
        point = _homography(flat, slanted) @ (left + x * width, top + y * height, 1)
        frame[side] = point[side % 2] / point[2]
    size = int(frame[2] - frame[0]), int(frame[3] - frame[1])
    terms = _homography(slanted - frame[:2], flat).ravel()[:-1].tolist()
    warped = sheet.convert("RGBA").transform(
        size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR
    )
    noise = np.random.default_rng(rng.getrandbits(32))
    grain = noise.uniform(0.85, 1.1, (150, 3, 1)) * rng.choice(_TABLES)
    scene = Image.fromarray(grain.astype(np.uint8)).resize(size)
    scene.paste(warped, mask=warped)
    blur = ImageFilter.GaussianBlur(sheet.width * _BLUR * rng.uniform(0.3, 1))
    scene = _exposed(rng, noise, scene.filter(blur))
    turn = rng.choice([90, 180, 270]) if rng.random() < 0.2 else 0
    return saved(scene.rotate(turn, expand=True), "JPEG", quality=rng.randint(55, 90))


def _slanted(rng: Random, corners: Floats) -> Floats:
    width, tilt = corners[1, 0], rng.uniform(-_TILT, _TILT)
    moves = np.array([rng.uniform(-_SLANT, _SLANT) for _ in corners.flat]).reshape(corners.shape)
    moves[:2, 0] += np.array([1, -1]) * rng.uniform(0, _SLANT)  # the far edge looks shorter
    rotation = np.array([(np.cos(tilt), np.sin(tilt)), (-np.sin(tilt), np.cos(tilt))])
    moved = (corners + moves * width) @ rotation
    return np.asarray(moved - moved.min(axis=0) + width * _MARGIN)


def _homography(sources: Floats, targets: Floats) -> Floats:
    equations = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.append(np.linalg.solve(np.array(equations), targets.ravel()), 1).reshape(3, 3)


def _exposed(rng: Random, noise: np.random.Generator, scene: Image.Image) -> Image.Image:
    """In warm, uneven light, with the edge of a shadow across it, and grainy."""
    y, x = np.ogrid[-1 : 1 : scene.height * 1j, -1 : 1 : scene.width * 1j]
    across = x * rng.uniform(-1, 1) + y * rng.uniform(-1, 1) + rng.uniform(-0.5, 0.5)
    shadow = rng.uniform(0, 0.2) * (1 + np.tanh(across * rng.uniform(2, 30)))
    light = (1 - shadow) * (0.95 - 0.08 * (x * x + y * y))
    colour = 1, rng.uniform(0.95, 1), rng.uniform(0.82, 1)
    pixels = np.asarray(scene) * light[..., None] * colour
    pixels += noise.normal(0, rng.uniform(1, 6), (*light.shape, 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
