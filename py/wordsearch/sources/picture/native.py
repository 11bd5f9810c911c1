"""Eyes for the command and the API: Pillow and ONNX Runtime."""

from functools import cache
from io import BytesIO
from pathlib import Path
from warnings import catch_warnings

import numpy as np
import onnxruntime
from PIL import Image, ImageOps

from ...limits import PuzzleError, check_pixels
from ...steps import Steps, T, finish
from . import DAMAGED, Rows


@cache
def _network(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.enable_cpu_mem_arena = 3, False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    model = Path(__file__).with_name(f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


class NativeEyes:
    width = height = 0

    def _hold(self, image: Image.Image) -> None:
        self._image, (self.width, self.height) = image, image.size

    async def open(self, data: bytes) -> None:
        try:
            with catch_warnings(action="ignore"):
                image: Image.Image = Image.open(BytesIO(data))
                check_pixels(image.width * image.height)
                ImageOps.exif_transpose(image, in_place=True)
                if image.mode.startswith("I"):  # 16 bits of grey
                    image = image.point(lambda value: value / 256)
                if image.has_transparency_data:
                    image, clear = Image.new("RGB", image.size, "white"), image.convert("RGBA")
                    image.paste(clear, mask=clear)
                self._hold(image if image.mode == "RGB" else image.convert("RGB"))
                self._image.load()
        except Image.DecompressionBombError:
            check_pixels(10**12)
        except (OSError, SyntaxError, EOFError):
            raise PuzzleError(DAMAGED) from None

    async def take(self, rgba: bytes, width: int, height: int) -> None:
        self._hold(Image.frombytes("RGBA", (width, height), rgba).convert("RGB"))

    async def turn(self, quarters: int) -> None:
        self._hold(self._image.rotate(-90 * quarters, expand=True))

    async def look(self, origin: complex, across: complex, width: int, height: int) -> None:
        scale = min(1 / abs(across), 1)
        size = max(round(self.width * scale), 1), max(round(self.height * scale), 1)
        small = (
            self._image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
            if scale < 0.8
            else self._image
        )
        size = small.size
        x, y = size[0] / self.width, size[1] / self.height
        matrix = (
            across.real * x,
            -across.imag * x,
            origin.real * x,
            across.imag * y,
            across.real * y,
            origin.imag * y,
        )
        seen = small.transform(
            (width, height),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BICUBIC,
            fillcolor=small.getpixel((size[0] - 1, size[1] - 1)),
        )
        self._pixels = np.asarray(seen.convert("RGBA"))

    async def find(self) -> Rows:
        rows: Rows = _network("finder").run(None, {"pixels": self._pixels})[0].tolist()
        return rows

    async def name(self, places: Rows) -> Rows:
        inputs = {"pixels": self._pixels, "places": np.array(places, np.float32)}
        rows: Rows = _network("namer").run(None, inputs)[0].tolist()
        return rows

    async def run(self, steps: Steps[T]) -> T:
        return finish(steps)
