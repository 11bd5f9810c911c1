"""A dictionary's words as they are written where there are no accents."""

from itertools import filterfalse
from typing import NamedTuple

from ..steps import Steps, remembered
from .dictionary import Dictionary
from .letters import loose_forms


class Unaccented(NamedTuple):
    words: Dictionary
    meanings: dict[str, list[str]]
    """The words that each form may stand for, where any of them has an accent."""


@remembered(4)
def unaccented(words: Dictionary) -> Steps[Unaccented]:
    meanings, accented = dict[str, list[str]](), set[str]()
    for word in filterfalse(str.isascii, words):
        for form in loose_forms(word):
            if form and form != word:
                meanings.setdefault(form, [form] * (words.position(form) is not None)).append(word)
                accented.add(word)
        yield 0
    if not meanings:
        return Unaccented(words, meanings)
    forms = list(filterfalse(accented.__contains__, words))
    yield 0
    forms += (form for form, meant in meanings.items() if meant[0] != form)
    yield 0
    return Unaccented(Dictionary.from_sorted(sorted(forms)), meanings)
