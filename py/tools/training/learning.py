"""How the weights move, at the precision that is fastest on this processor."""

from collections.abc import Sequence

import torch
from torch import Tensor

_HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)


def quickly() -> torch.autocast:
    """bfloat16 halves the time where it is built in, and is many times slower elsewhere."""
    return torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16)


class Muon:
    """Momentum, made orthogonal. PyTorch's own takes only matrices, and always uses bfloat16."""

    def __init__(self, layers: Sequence[Tensor]) -> None:
        self._layers = [(weights, torch.zeros_like(weights)) for weights in layers]

    def step(self, rate: float) -> None:
        for weights, momentum in self._layers:
            ahead = weights.grad.lerp(momentum.lerp_(weights.grad, 0.05), 0.95).flatten(1)
            move = _orthogonal(ahead).reshape(weights.shape) * 0.2 * max(ahead.shape) ** 0.5
            weights.data -= rate * (move + 0.05 * weights.data)


def _orthogonal(matrix: Tensor) -> Tensor:
    """By five rounds of Newton and Schulz's method."""
    if len(matrix) > len(matrix.T):
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    with quickly():
        for _ in range(5):
            square = matrix @ matrix.T
            matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
