"""Every weight and bound for text matters: weights.json has a text that each one decides."""

import json
from pathlib import Path

import pytest

from glyphs import OF_GLYPHS
from wordsearch import PuzzleError, read
from wordsearch.reading import weights

CASES = json.loads(Path(__file__).with_name("weights.json").read_text("utf-8"))


def outcome(text):
    try:
        reading = read(text)
    except PuzzleError as error:
        return str(error), None
    return "; ".join([reading.summary, *map(str, reading.doubts)]), reading.puzzles


@pytest.mark.parametrize(("change", "factor"), [("doubled", 2), ("halved", 0.5)])
@pytest.mark.parametrize(
    "name", [name for name in vars(weights) if name.isupper() and name not in OF_GLYPHS]
)
def test_a_weight_can_be_neither_doubled_nor_halved(monkeypatch, name, change, factor):
    said, text = CASES[f"{name} {change}"]
    usual, value = outcome(text), getattr(weights, name)
    assert usual[0] == said
    monkeypatch.setattr(weights, name, type(value)(value * factor))
    assert outcome(text) != usual
