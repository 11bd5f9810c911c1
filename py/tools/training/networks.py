"""The finder says where letters are, the namer names one, and the reader reads a line of them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from wordsearch.sources.picture import alphabets as abc

CROP, CAPITAL = 32, 16
"""The side of what the namer sees, and the height of a capital in it."""

_KNOWN = abc.LATIN + abc.ACCENTED + abc.GREEK + abc.GREEK_ACCENTED + abc.CYRILLIC
_SHAPES = {
    char: char for char in abc.both_cases(_KNOWN + abc.CYRILLIC_OTHER) + abc.DIGITS + abc.SIGNS
}
_SHAPES |= {char: twins[0] for twins in abc.TWINS for char in twins}
CLASSES = [abc.NOTHING, abc.FOREIGN, *dict.fromkeys(_SHAPES.values())]
CLASS_OF = {char: CLASSES.index(shape) for char, shape in _SHAPES.items()}


def _layer(before: int, after: int, stride: int = 1, size: int = 3, gap: int = 1) -> nn.Module:
    return _block(nn.Conv2d(before, after, size, stride, (size - 1) // 2 * gap, gap, bias=False))


def _along(before: int, after: int, rows: int = 1) -> nn.Module:
    return _block(nn.Conv2d(before, after, (rows, 3), padding=(0, 1), bias=False))


def _block(convolution: nn.Conv2d) -> nn.Module:
    norm = nn.BatchNorm2d(convolution.out_channels)
    return nn.Sequential(convolution, norm, nn.ReLU(inplace=True))


def _doubled(maps: Tensor, times: int = 2) -> Tensor:
    return functional.interpolate(maps, scale_factor=times)


class Finder(nn.Module):  # type: ignore[misc]
    """Gives a heat map of letters' middles at every second pixel, and facts at every fourth.

    The facts: the logs of a capital's height and of the letter's advance, the slope of its line,
    and whether a word ends there.
    """

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 16, 2, 4), _layer(16, 32, 2, 4), _layer(32, 32))
        self.wide = _layer(32, 48, 2, 4)
        self.wider = nn.Sequential(_layer(48, 48), _layer(48, 48, gap=2))
        self.back = _layer(48, 32, size=1)
        self.last = nn.Sequential(_layer(32, 32), nn.Conv2d(32, 8, 1))
        nn.init.constant_(self.last[1].bias[:4], -4)

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        def around(maps: Tensor) -> Tensor:
            coarse = functional.avg_pool2d(maps, 8)
            return functional.avg_pool2d(coarse, 5, 1, 2, count_include_pad=False)

        detail = picture - _doubled(around(picture), 8)
        spread = around(detail.abs()).mean(1, keepdim=True)
        near = self.near(detail * _doubled(0.5 / (spread + 3), 8))
        wide = self.wide(near)
        maps = self.last(near + _doubled(self.back(wide + self.wider(wide)))).float()
        return functional.pixel_shuffle(maps[:, :4], 2), maps[:, 4:]


class Namer(nn.Module):  # type: ignore[misc]
    """Gives a crop's odds for each class and for each quarter turn."""

    def __init__(self) -> None:
        super().__init__()
        self.shape = nn.Sequential(
            *(_layer(3, 32, 2, 4), _layer(32, 32)),
            *(_layer(32, 64, 2), _layer(64, 64), _layer(64, 96, 2), _layer(96, 96)),
            *(nn.Flatten(), nn.Linear(96 * 16, 192, bias=False), nn.BatchNorm1d(192), nn.ReLU()),
        )
        self.last = nn.Linear(192, len(CLASSES) + 4)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        detail = crops - crops.mean((2, 3), keepdim=True)
        shape = self.shape(detail / (detail.abs().mean((1, 2, 3), keepdim=True) * 2 + 4))
        odds = self.last(shape).float()
        return odds[:, :-4], odds[:, -4:]


class Reader(nn.Module):  # type: ignore[misc]
    """Takes crops side by side as a line of text, and gives something at every second pixel.

    That is the odds of each class, the log of the letter's advance, and whether a word ends there.
    """

    def __init__(self) -> None:
        super().__init__()
        self.shape = nn.Sequential(
            *(_layer(3, 24, 2, 4), _block(nn.Conv2d(24, 48, 3, (2, 1), 1, bias=False))),
            *(_layer(48, 64, 2), _layer(64, 64), _along(64, 160, rows=4)),
        )
        self.context = nn.Sequential(_along(160, 160), _along(160, 160))
        self.last = nn.Conv2d(160, 2 * (len(CLASSES) + 2), 1)

    def forward(self, crops: Tensor) -> Tensor:
        def around(maps: Tensor, reach: int) -> Tensor:
            columns = maps.mean(2, keepdim=True)
            return functional.avg_pool2d(columns, (1, 2 * reach + 1), 1, (0, reach), False, False)

        line = crops.permute(1, 2, 0, 3).reshape(1, 3, CROP, -1)
        detail = line - around(line, CAPITAL)
        spread = around(detail.abs().mean(1, keepdim=True), CROP)
        shape = self.shape(detail / (spread * 2 + 4))
        said = self.last(shape + self.context(shape)).float()
        return said[0, :, 0].T.reshape(-1, len(CLASSES) + 2)


def crops(picture: Tensor, places: Tensor) -> Tensor:
    """What the namer sees at each place: x, y, and a capital's step to the right and down."""
    steps = (torch.arange(CROP) - (CROP - 1) / 2) / CAPITAL
    ones = torch.ones(CROP, CROP)
    basis = torch.stack([ones, ones * steps, ones * (steps[:, None] - 0.06)], -1).reshape(-1, 3)
    size = torch._shape_as_tensor(picture)[2:].flip(0).float()
    points = basis @ (places.reshape(-1, 3, 2) * (2 / size)) - 1
    seen = functional.grid_sample(picture, points[None], padding_mode="border", align_corners=False)
    return seen.reshape(3, -1, CROP, CROP).transpose(0, 1)
