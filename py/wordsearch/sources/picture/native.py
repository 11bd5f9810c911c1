"""The scanner of the command and the API: Pillow and ONNX Runtime."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any
from warnings import filterwarnings

import numpy as np
from PIL import Image, ImageOps

from ...limits import PuzzleError, check_pixels
from ...steps import Steps, T, finish
from . import DAMAGED, Question, Rows
from .backdrop import GLANCE, backdrop

filterwarnings("ignore", module=r"PIL\.", append=True)  # of bad tags, and sizes that we refuse


@cache
def _network(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is on by default, and starts with the import
    import onnxruntime  # not until the picture is decoded, which is when memory is scarcest

    onnxruntime.disable_telemetry_events()  # in case the calling program imported it first
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.enable_cpu_mem_arena = 3, False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    model = Path(__file__).with_name(f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _span(places: Sequence[float], size: int, step: float) -> tuple[float, float, int]:
    """The start and end of as many whole steps as lie both among `places` and within `size`."""
    start = min(max(min(places), 0), size - 1)
    steps = max(int((min(max(places), size) - start) / step), 1)
    return start, min(start + steps * step, size), steps


class NativeScanner:
    width = height = 0

    def _hold(self, image: Image.Image) -> None:
        self._image, (self.width, self.height) = image, image.size

    async def open(self, data: bytes) -> None:
        if data.startswith(b"ftyp", 4):
            import_module("pillow_heif").register_heif_opener()
        try:
            image: Image.Image = Image.open(BytesIO(data))
            check_pixels(image.width * image.height)
            image.load()
            with suppress(Exception):  # it turns the picture before a bad tag can stop it
                ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith(("I", "F")):  # more than 8 bits of grey
                scale = 255 / (float(np.asarray(image).max()) or 1)
                image = image.convert("F").point(lambda value: value * scale).convert("L")
            if image.has_transparency_data:
                clear = image.convert("RGBA")
                sample = clear.resize((GLANCE, GLANCE), Image.Resampling.NEAREST)
                image = Image.new("RGB", clear.size, backdrop(sample.tobytes()))
                image.paste(clear, mask=clear)
            self._hold(image if image.mode == "RGB" else image.convert("RGB"))
        except Image.DecompressionBombError:
            check_pixels(10**12)
        except PuzzleError:
            raise
        except Exception:  # Pillow's decoders have no one error for a bad file
            raise PuzzleError(DAMAGED) from None

    async def take(self, rgba: bytes, width: int, height: int) -> None:
        self._hold(Image.frombytes("RGBA", (width, height), rgba).convert("RGB"))

    async def turn(self, quarters: int) -> None:
        self._hold(self._image.rotate(-90 * quarters, expand=True))

    async def look(self, origin: complex, across: complex, width: int, height: int) -> None:
        """Scale the part that is wanted, which Pillow does well, and then only turn it."""
        step, corners = abs(across), (0, width, height * 1j, complex(width, height))
        xs, ys = zip(
            *((p.real, p.imag) for p in (origin + c * across for c in corners)), strict=True
        )
        (left, right, wide), (top, bottom, high) = (
            _span(xs, self.width, step),
            _span(ys, self.height, step),
        )
        part = self._image.resize(
            (wide, high), Image.Resampling.BICUBIC, (left, top, right, bottom), reducing_gap=2
        )
        along, start = across / step, (origin - complex(left, top)) / step
        seen = part.transform(
            (width, height),
            Image.Transform.AFFINE,
            (along.real, -along.imag, start.real, along.imag, along.real, start.imag),
            Image.Resampling.BILINEAR if along.imag else Image.Resampling.NEAREST,
            fillcolor=self._image.getpixel((self.width - 1, self.height - 1)),
        )
        self._pixels = np.asarray(seen.convert("RGBA"))

    async def ask(self, network: str, questions: Sequence[Question]) -> list[Rows]:
        answers = []
        for band, places in questions:
            inputs = {"pixels": self._pixels[band.start : band.stop]}
            if places:
                inputs["places"] = np.array(places, np.float32)
            answers.append(_network(network).run(None, inputs)[0].tolist())
        return answers

    async def run(self, steps: Steps[T]) -> T:
        return finish(steps)
