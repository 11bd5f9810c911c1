"""What each network is shown, and how its answer is marked."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .camera import SIDE, Shot, shoot
from .fonts import Fonts
from .learning import quickly
from .networks import CAPITAL, CLASS_OF, CROP, Finder, Namer, Reader, crops
from .pages import Label

_PAGES = 8
_CROPS = 256
_TILES = 192
_STRETCH = 256  # steps of the reader


def _pictures(shots: list[Shot]) -> Tensor:
    return torch.from_numpy(np.stack([shot.pixels for shot in shots])).permute(0, 3, 1, 2).float()


def finding(finder: Finder, fonts: Fonts, rng: Random) -> Tensor:
    shots = [shoot(fonts, rng, sideways=0.08) for _ in range(_PAGES)]
    wanted = np.zeros((_PAGES, SIDE // 2 + 8, SIDE // 2 + 8), np.float32)
    where, facts = [], []
    for page, shot in enumerate(shots):
        if not shot.labels:
            continue
        x, y, right_x, right_y, down_x, down_y = shot.places.T
        height = np.hypot(down_x, down_y)
        advance = np.array([max(label.advance / label.height, 0.2) for label in shot.labels])
        spread = np.clip(height * 0.055, 0.6, 1.6), np.clip(height * advance * 0.075, 0.55, 1.6)
        rows, cols = ((v[:, None] // 2).astype(int) + np.arange(-4, 5) for v in (y, x))
        down = np.exp(-0.5 * ((rows + 0.5 - y[:, None] / 2) / spread[0][:, None]) ** 2)
        across = np.exp(-0.5 * ((cols + 0.5 - x[:, None] / 2) / spread[1][:, None]) ** 2)
        bumps = (down / down[:, 4:5])[:, :, None] * (across / across[:, 4:5])[:, None]
        np.maximum.at(wanted[page], (rows[:, :, None] + 4, cols[:, None] + 4), bumps)
        slope = np.angle((right_x + 1j * right_y) * (-1j) ** shot.turns)
        ends = [label.ends_word for label in shot.labels]
        facts.append(np.stack([np.log(height / 16), np.log(advance), slope, ends], 1))
        near = (np.clip(v + [rng.uniform(-1.5, 1.5) for _ in v], 0, SIDE - 1) // 4 for v in (y, x))
        where.append(np.stack([np.full(len(x), page), *near]).astype(int))
    with quickly():
        heat, maps = finder(_pictures(shots))
    target = torch.from_numpy(wanted[:, None, 4:-4, 4:-4])
    errors = functional.binary_cross_entropy_with_logits(heat, target, reduction="none")
    page_of, row, col = np.hstack(where)
    said, true = maps[page_of, :, row, col], torch.from_numpy(np.vstack(facts)).float()
    return (
        (errors * (heat.sigmoid() - target) ** 2).sum() / len(true)
        + ((said - true)[:, :3].abs() * torch.tensor([2, 0.7, 2])).sum(1).mean()
        + functional.binary_cross_entropy_with_logits(said[:, 3], true[:, 3])
    )


def naming(namer: Namer, fonts: Fonts, rng: Random) -> Tensor:
    seen, classes, turns = [], list[int](), []
    while len(classes) < _CROPS:
        shot = shoot(fonts, rng, sideways=0)
        noise = np.random.default_rng(rng.getrandbits(32))
        chosen = noise.permutation(len(shot.labels))[:44]
        stray = _strays(shot, noise)
        places = np.vstack([shot.places[chosen], stray])
        classes += [CLASS_OF.get(shot.labels[n].char, 1) for n in chosen] + [0] * len(stray)
        turned = noise.integers(1, 4, len(places)) * (noise.random(len(places)) < 0.08)
        turns += list(turned)
        seen.append(crops(_pictures([shot]), _misjudged(places, turned, noise)))
    batch = torch.cat(seen)[:_CROPS].contiguous(memory_format=torch.channels_last)
    with quickly():
        odds, turn_odds = namer(batch)
    true, turn = torch.tensor(classes[:_CROPS]), torch.tensor(turns[:_CROPS])
    return functional.cross_entropy(odds, true.masked_fill(turn > 0, -100)) + 0.3 * (
        functional.cross_entropy(turn_odds, turn.masked_fill(true == 0, -100))
    )


def _strays(shot: Shot, noise: np.random.Generator) -> np.ndarray:
    """Places with no letter, mostly where there is ink of some other kind."""
    at = noise.uniform(4, SIDE - 4, (60, 2))
    size = np.abs(shot.places[0, 5]) if shot.labels else noise.uniform(8, 30)
    if shot.labels:
        at = at[np.abs(at[:, None] - shot.places[:, :2]).max(2).min(1) > size * 0.55]
    x, y = at.astype(int).T
    ink = np.abs(shot.pixels[y, x].astype(int) - shot.pixels[y + 2, x + 2]).sum(1)
    at = at[np.argsort(-ink * noise.random(len(at)))[: 4 if shot.labels else 14]]
    return np.hstack([at, np.tile([size, 0, 0, size], (len(at), 1))])


def _misjudged(places: np.ndarray, turns: np.ndarray, noise: np.random.Generator) -> Tensor:
    """The places as the finder might give them: a little off, and blind to shear."""
    at, right, down = (places[:, n] + 1j * places[:, n + 1] for n in (0, 2, 4))
    off = noise.normal(0, (0.045, 0.06, 0.085, 0.05), (len(at), 4))
    off *= noise.choice([0.6, 1, 1.8], (len(at), 1))
    at = at + right * off[:, 0] + down * off[:, 1]
    right = right / abs(right) * abs(down) * np.exp(off[:, 2] + 1j * off[:, 3]) * (-1j) ** turns
    parts = [part for z in (at, right, right * 1j) for part in (z.real, z.imag)]
    return torch.from_numpy(np.stack(parts, 1)).float()


def reading(reader: Reader, fonts: Fonts, rng: Random) -> Tensor:
    """Marked by CTC, a stretch at a time. A letter counts only if it is given near its middle."""
    seen, facts, count = list[Tensor](), [], _TILES * CROP // 2
    while (start := sum(len(part) for part in seen) * CROP // 2) < count:
        shot, places = shoot(fonts, rng, sideways=0, text=True), list[list[float]]()
        for more, letters in _lines(shot, rng):
            facts += [
                (
                    start + (len(places) * CROP + x) / 2,
                    CLASS_OF.get(one.char, 1),
                    wide,
                    one.ends_word,
                )
                for one, x, wide in letters
            ]
            places += more
        seen += [crops(_pictures([shot]), torch.tensor(places).float())] if places else []
    with quickly():
        said = reader(torch.cat(seen)[:_TILES])
    middles, classes, advances, ends = (
        torch.tensor([f for f in facts if 0 < f[0] < count]).float().T
    )
    distance, nearest = (torch.arange(count)[:, None] + 0.5 - middles).abs().min(1)
    near, odds = distance < 1.4, said[:, :-2].log_softmax(1)
    odds = odds - 30 * (~near[:, None] & (torch.arange(odds.shape[1]) > 0))
    stretches = odds.reshape(-1, _STRETCH, odds.shape[1])
    errors = functional.ctc_loss(
        stretches.transpose(0, 1),
        classes.long(),
        [_STRETCH] * len(stretches),
        (middles // _STRETCH).long().bincount(minlength=len(stretches)).tolist(),
        reduction="sum",
        zero_infinity=True,
    )
    return (
        errors / len(middles)
        + 0.5 * (said[near, -2] - advances[nearest[near]].log()).abs().mean()
        + 0.5 * functional.binary_cross_entropy_with_logits(said[near, -1], ends[nearest[near]])
    )


def _lines(
    shot: Shot, rng: Random
) -> Iterator[tuple[list[list[float]], list[tuple[Label, float, float]]]]:
    """The crops along each line, a little off, and each letter's place and advance among them."""
    points = [complex(x, y) for x, y in shot.places[:, :2]]
    groups = groupby(range(len(points)), lambda n: shot.labels[n].line)
    lines = [line for _, group in groups if (line := list(group))[1:]]
    start, height = complex(rng.uniform(0, SIDE), rng.uniform(0, SIDE)), rng.uniform(8, 25)
    is_bare = all(abs(point - start - 2 * height) > 5 * height for point in points)
    for line in [*rng.sample(lines, min(len(lines), 7)), *[list[int]()] * is_bare]:
        first, last = (points[line[0]], points[line[-1]]) if line else (start, start + 3 * height)
        true = float(np.hypot(*shot.places[line[0], 4:])) if line else height
        size, along = true * np.exp(rng.gauss(0, 0.11)), (last - first) / abs(last - first)
        first += along * size * complex(-rng.triangular(0.6, 3.4, 1.4), rng.gauss(0, 0.09))
        last += along * size * complex(rng.uniform(0.6, 1.5), rng.gauss(0, 0.09))
        step = (last - first) / abs(last - first) * size
        middles = [
            first + step * complex(2 * n + 1, rng.gauss(0, 0.02))
            for n in range(int(abs(last - first) / size / 2) + 1)
        ]
        widths = np.hypot(*shot.places[line, 2:4].T) / size
        yield (
            [[at.real, at.imag, step.real, step.imag, -step.imag, step.real] for at in middles],
            [
                (
                    shot.labels[n],
                    ((points[n] - first) / step).real * CAPITAL,
                    max(shot.labels[n].advance / shot.labels[n].height * width, 0.15),
                )
                for n, width in zip(line, widths, strict=True)
            ],
        )
