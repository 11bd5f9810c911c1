"""What must be true of the ONNX files, whichever processor the tests run on."""

from pathlib import Path

import onnx

from wordsearch.sources import picture

NETWORKS = sorted(Path(picture.__file__).parent.glob("*.onnx"))


def test_weights_are_unsigned_since_signed_ones_overflow_on_some_processors():
    for path in NETWORKS:
        kinds = {tensor.data_type for tensor in onnx.load(path).graph.initializer}
        assert kinds & {onnx.TensorProto.INT8, onnx.TensorProto.UINT8} == {onnx.TensorProto.UINT8}


def test_they_come_to_less_than_three_megabytes():
    assert 0 < sum(path.stat().st_size for path in NETWORKS) < 3_000_000
