"""python -m tools.training FOLDER finder|namer|reader [STEPS]: train one network, on one core."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import cv2
import torch

from .export import export
from .fonts import Fonts
from .lessons import finding, naming, reading
from .networks import Finder, Namer, Reader

COURSES: dict[str, tuple[type[Finder | Namer | Reader], Callable[..., torch.Tensor], int]] = {
    "finder": (Finder, finding, 40_000),
    "namer": (Namer, naming, 44_000),
    "reader": (Reader, reading, 40_000),
}


def train(name: str, folder: Path, steps: int) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(1)
    make, lesson, usual = COURSES[name]
    steps, fonts, rng = steps or usual, Fonts(folder), Random(name)
    network = make().to(memory_format=torch.channels_last)

    def matrix(weights: torch.Tensor) -> torch.Tensor:
        """A view of the weights with two axes, which is what Muon takes."""
        return (weights.permute(0, 2, 3, 1) if weights.ndim == 4 else weights).flatten(1)

    inner = [p for p in network.parameters() if p.ndim > 1][:-1]
    views = [matrix(p.detach()) for p in inner]
    rest = [p for p in network.parameters() if all(p is not q for q in inner)]
    optimisers = [
        torch.optim.Muon(views, 3e-3, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, 3e-3, weight_decay=0.01),
    ]
    started, total = time.monotonic(), 0.0
    for step in range(1, steps + 1):
        loss = lesson(network, fonts, rng)
        network.zero_grad()
        loss.backward()
        for view, weights in zip(views, inner, strict=True):
            view.grad = matrix(weights.grad)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = 3e-3 * min(step / 100, 1.005 - step / steps)
            optimiser.step()
        total += loss.item()
        if step % 200 == 0:
            print(
                f"{step}/{steps}: loss {total / 200:.3f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            torch.save(network.state_dict(), folder / f"{name}.pt")
            total = 0
    export(network, fonts)


if __name__ == "__main__":
    train(sys.argv[2], Path(sys.argv[1]), int(sys.argv[3]) if sys.argv[3:] else 0)
