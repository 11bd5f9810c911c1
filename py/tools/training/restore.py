"""Take a network's weights back out of its ONNX file, so that training can go on from them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

_WHOLE = ("QLinearConv", "ConvInSteps", "QLinearMatMul")  # the layers that are in whole numbers
_SETTLING = 50  # batches, over which the norms learn their means again
_SPREAD = 0.11  # of a trained layer's weights, which the length of Muon's steps assumes


def restore(network: nn.Module, path: Path, show_examples: Callable[[], object]) -> None:
    """The file has each norm folded into its convolution. Examples part them again."""
    graph = onnx.load(path).graph
    stored = {t.name: torch.tensor(onnx.numpy_helper.to_array(t)) for t in graph.initializer}
    whole = {name.partition(".")[2]: values for name, values in stored.items()}
    network.load_state_dict(whole, strict=False)
    nodes = [node for node in graph.node if node.op_type in _WHOLE]
    hooks = []
    for node in nodes:
        name = node.name.split("/")[-2]
        name = next(own for own, _ in network.named_modules() if own.endswith(name))
        steps, scale, zero = (stored[key].float() for key in node.input[3:6])
        layer = network.get_submodule(name)
        if isinstance(layer, nn.Linear):
            layer.weight.data = ((steps - zero) * scale).T.contiguous()
            continue
        weights = (steps - zero.reshape(-1, 1, 1, 1)) * scale.reshape(-1, 1, 1, 1)
        gain = weights.flatten(1).std(1).clamp(1e-8) / _SPREAD
        layer.weight.data = weights / gain.reshape(-1, 1, 1, 1)
        bias = stored[node.input[8]] * scale * stored[node.input[1]]
        norm = network.get_submodule(name.removesuffix("0") + "1")
        hooks.append(norm.register_forward_pre_hook(partial(_unfold, gain, bias)))
    with torch.no_grad():
        show_examples()
    for hook in hooks:
        hook.remove()


def _unfold(gain: Tensor, bias: Tensor, norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
    variance, mean = torch.var_mean(inputs[0].float(), (0, 2, 3))
    norm.weight.data, norm.bias.data = gain * (variance + norm.eps).sqrt(), gain * mean + bias


def average(network: nn.Module, start: nn.Module, show_examples: Callable[[], object]) -> None:
    """Go halfway back to where training began, which keeps what both knew."""
    with torch.no_grad():
        for weights, before in zip(network.parameters(), start.parameters(), strict=True):
            weights.lerp_(before, 0.5)
        for _ in range(_SETTLING):
            show_examples()
