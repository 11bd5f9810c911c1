"""Write a trained network as ONNX, with all the work on arrays inside its graph."""

from pathlib import Path
from random import Random

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn
from torch.nn import functional

from wordsearch.sources import picture

from .camera import shoot
from .fonts import Fonts
from .layers import convolve_in_steps, make_unsigned
from .networks import CLASSES, Finder, Namer, Reader, crops

_FAINTEST = 0.2  # the least heat that is reported
_OPTIONS = 8


def _picture(pixels: Tensor) -> Tensor:
    """Whole planes are picked, since ONNX Runtime slices the last axis a pixel at a time."""
    return pixels.permute(2, 0, 1)[torch.tensor([[0, 1, 2]])].float()


class Finding(nn.Module):  # type: ignore[misc]
    """RGBA pixels to a row for each letter: x, y, heat, height, advance, slope, word end."""

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder

    def forward(self, pixels: Tensor) -> Tensor:
        odds, facts = self.finder(_picture(pixels))
        heat = odds.sigmoid()
        peaks = (heat >= functional.max_pool2d(heat, 3, 1, 1)) & (heat > _FAINTEST)
        row, col = peaks[0, 0].nonzero().T
        around = functional.pad(heat[0, 0], (1, 1, 1, 1))
        up, down = around[row, col + 1], around[row + 2, col + 1]
        left, middle, right = (around[row + 1, col + n] for n in range(3))
        x = 2 * (col + 0.5 + (right - left) / (left + middle + right))
        y = 2 * (row + 0.5 + (down - up) / (up + middle + down))
        size, advance, slope, ends = facts[0][:, row // 2, col // 2]
        height = 16 * size.exp()
        return torch.stack([x, y, middle, height, height * advance.exp(), slope, ends.sigmoid()], 1)


class Naming(nn.Module):  # type: ignore[misc]
    """Pixels and places to a row for each: likeliest code points, their chances, those of turns."""

    def __init__(self, namer: Namer) -> None:
        super().__init__()
        self.namer, self.codes = namer, torch.tensor([float(ord(char)) for char in CLASSES])

    def forward(self, pixels: Tensor, places: Tensor) -> Tensor:
        odds, turns = self.namer(crops(_picture(pixels), places))
        chances, classes = odds.softmax(1).topk(_OPTIONS)
        return torch.cat([self.codes[classes], chances, turns.softmax(1)], 1)


class Reading(nn.Module):  # type: ignore[misc]
    """Pixels and places to a row for each step that may have a letter.

    It has the likeliest code points, their chances, the step, its heat, an advance and a word end.
    """

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader, self.codes = reader, torch.tensor([float(ord(char)) for char in CLASSES[1:]])

    def forward(self, pixels: Tensor, places: Tensor) -> Tensor:
        said = self.reader(crops(_picture(pixels), places))
        heat = 1 - said[:, :-2].softmax(1)[:, 0]
        steps = (heat > _FAINTEST / 2).nonzero()[:, 0]
        said = said[steps]
        chances, classes = said[:, 1:-2].softmax(1).topk(_OPTIONS)
        facts = steps.float(), heat[steps], said[:, -2].exp(), said[:, -1].sigmoid()
        return torch.cat([self.codes[classes], chances, torch.stack(facts, 1)], 1)


class _Examples(quantization.CalibrationDataReader):  # type: ignore[misc]
    """Pages from which to learn the range of each layer's values."""

    def __init__(self, fonts: Fonts, inputs: list[str]) -> None:
        rng = Random("ranges")
        shots = (shoot(fonts, rng, sideways=0) for _ in range(200))
        self._shots, self._inputs = (shot for shot in shots if shot.labels), inputs

    def get_next(self) -> dict[str, np.ndarray] | None:
        if not (shot := next(self._shots, None)):
            return None
        values = shot.pixels[:, :, [0, 1, 2, 0]].astype(np.uint8), shot.places.astype(np.float32)
        return dict(zip(self._inputs, values, strict=False))


def path_of(name: str) -> Path:
    return Path(picture.__file__).with_name(f"{name}.onnx")


def export(network: Finder | Namer | Reader, fonts: Fonts) -> None:
    network = network.eval()
    name, inputs = type(network).__name__.lower(), {"pixels": torch.zeros(64, 96, 4).byte()}
    if name != "finder":
        inputs["places"] = torch.ones(5, 6)
    whole: nn.Module = {"finder": Finding, "namer": Naming, "reader": Reading}[name](network)
    path = path_of(name)
    axes = {"pixels": {0: "height", 1: "width"}, "places": {0: "count"}, "rows": {0: "count"}}
    torch.onnx.export(
        whole.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=["rows"],
        dynamic_axes={key: axes[key] for key in (*inputs, "rows")},
        opset_version=18,
        dynamo=False,
    )
    model = onnx.load(path)
    for node in model.graph.node:
        node.doc_string = ""
    # Whole numbers are half as fast again in a browser. The last layer keeps its precision.
    layers = [
        node.name for node in model.graph.node if "last" not in node.name or "last.0" in node.name
    ]
    quantization.quantize_static(
        model,
        path,
        _Examples(fonts, list(inputs)),
        quantization.QuantFormat.QOperator,
        ["Conv", "Relu", "MatMul"],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        weight_type=quantization.QuantType.QInt8,
        nodes_to_quantize=[layer for layer in layers if layer.startswith(f"/{name}/")],
    )
    make_unsigned(model := onnx.load(path))
    # Outside a browser the steps are slow on many small crops, so the namer has them only at first.
    convolve_in_steps(model, slice(1 if name == "namer" else None))
    onnx.save(model, path)
