"""Rewrite the whole-number layers of an ONNX model, so that they run well on every processor."""

import numpy as np
import onnx

# QLinearConv in steps, the same but for rounding. In a browser it scales its sums singly, which
# can take longer than making them. Each of these steps works on whole vectors.
_IN_STEPS = """
<domain: "wordsearch", opset_import: ["": 18]>
ConvInSteps <dilations, kernel_shape, pads, strides>
(x, x_scale, x_zero, w, w_scale, w_zero, y_scale, y_zero, bias) => (y) {
    zero = ReduceMax <keepdims = 0> (w_zero)
    sums = ConvInteger <
        dilations: ints = @dilations, kernel_shape: ints = @kernel_shape,
        pads: ints = @pads, strides: ints = @strides
    > (x, w, x_zero, zero)
    plane = Constant <value_ints = [1, 2]> ()
    biases = Unsqueeze (bias, plane)
    biased = Add (sums, biases)
    floats = Cast <to = 1> (biased)
    sum_scale = Mul (x_scale, w_scale)
    scale = Div (sum_scale, y_scale)
    scales = Unsqueeze (scale, plane)
    scaled = Mul (floats, scales)
    one = Constant <value_float = 1.0> ()
    y = QuantizeLinear (scaled, one, y_zero)
}
"""


def make_unsigned(model: onnx.ModelProto) -> None:
    """Shift weights and their zero points alike. Signed ones overflow on x86 without VNNI."""
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.INT8:
            shifted = onnx.numpy_helper.to_array(tensor).view(np.uint8) ^ 128
            tensor.CopyFrom(onnx.numpy_helper.from_array(np.asarray(shifted), tensor.name))


def convolve_in_steps(model: onnx.ModelProto, layers: slice) -> None:
    function = onnx.parser.parse_function(_IN_STEPS)
    model.functions.append(function)
    model.opset_import.append(onnx.helper.make_opsetid(function.domain, 1))
    for node in [node for node in model.graph.node if node.op_type == "QLinearConv"][layers]:
        node.domain, node.op_type = function.domain, function.name
        for attribute in list(node.attribute):
            if attribute.name not in function.attribute:
                node.attribute.remove(attribute)
