"""python -m tools.training FOLDER finder|namer|reader [STEPS]: train one network, on one core.

With STEPS it goes on from the network that is shipped. Without, it starts from nothing.
"""

import sys
import time
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from random import Random

import cv2
import torch

from .export import export, path_of
from .fonts import Fonts
from .learning import Muon
from .lessons import finding, naming, reading
from .networks import Finder, Namer, Reader
from .restore import average, restore

_RATE, _LATER_RATE = 3e-3, 1e-3

COURSES: dict[str, tuple[type[Finder | Namer | Reader], Callable[..., torch.Tensor], int]] = {
    "finder": (Finder, finding, 40_000),
    "namer": (Namer, naming, 44_000),
    "reader": (Reader, reading, 28_000),
}


def train(name: str, folder: Path, steps: int) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(1)
    make, lesson, usual = COURSES[name]
    network, fonts, rng, highest = make(), Fonts(folder), Random(f"{name} {steps}"), _RATE
    if steps:
        restore(network, path_of(name), lambda: lesson(network, fonts, rng))
        highest = _LATER_RATE
    start, steps = deepcopy(network) if steps else None, steps or usual
    inner = [p for p in network.parameters() if p.ndim > 1][:-1]
    rest = [p for p in network.parameters() if all(p is not q for q in inner)]
    muon, adam = Muon(inner), torch.optim.AdamW(rest, weight_decay=0.01)
    started, total = time.monotonic(), 0.0
    for step in range(1, steps + 1):
        loss = lesson(network, fonts, rng)
        network.zero_grad()
        loss.backward()
        rate = adam.param_groups[0]["lr"] = highest * min(step / 100, 1.005 - step / steps)
        muon.step(rate)
        adam.step()
        total += loss.item()
        if step % 200 == 0:
            print(
                f"{step}/{steps}: loss {total / 200:.3f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            torch.save(network.state_dict(), folder / f"{name}.pt")
            total = 0
    if start:
        average(network, start, lambda: lesson(network, fonts, rng))
    export(network, fonts)


if __name__ == "__main__":
    train(sys.argv[2], Path(sys.argv[1]), int(sys.argv[3]) if sys.argv[3:] else 0)
