"""A quick part of the measurement in docs/languages.md."""

import pytest

from tools.benchmark.messages import false_alarms, garbled, scores, spellings
from wordsearch.language.word_lists import LANGUAGES


@pytest.mark.parametrize("code", LANGUAGES)
def test_messages_are_found_and_garbage_is_not(code):
    sentences = [text for text in spellings(code, "held-out") if " " in text]
    found, spaced = scores(sentences, code)
    assert found >= 0.9
    assert spaced >= 0.7
    assert garbled(sentences[:10], code) <= 0.1
    assert false_alarms(code, 500, "test") <= 0.002
