"""A dictionary's words as they are written where there are no accents."""

from collections.abc import Collection, Container, Iterable
from itertools import filterfalse
from typing import NamedTuple

from ..steps import Steps, remembered
from .dictionary import Dictionary
from .letters import exact, loose_forms, plain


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


def entries_for(typed: str, words: Dictionary) -> list[str]:
    """The word if the dictionary has it, or else those that differ by accents: limón for limon."""
    if typed in words:
        return [exact(typed)]
    bare, prefixes, entries = plain(typed), [""], []
    while prefixes:
        prefix = prefixes.pop()
        if bare in loose_forms(prefix) and words.position(prefix) is not None:
            entries.append(prefix)
        longer = (prefix + letter for letter in words.following(prefix))
        prefixes += (text for text in longer if bare.startswith(loose_forms(text)))
    return sorted(sorted(entries), key=words.level)


def one_of_each(
    words: Dictionary,
    exactly: Collection[str],
    loosely: Iterable[list[str]],
    letters: Container[str],
) -> set[str]:
    """The words found, with only the commonest of those that a grid of `letters` spells alike.

    `loosely` has the twins that each find without accents may be. Where the grid has no Ú,
    NUMERO is número although numero is a word. Where it has an Ñ, ANO is not año.
    """
    found = set(exactly)
    for twins in loosely:
        if len(twins) == 1 or found.isdisjoint(twins):
            found.add(min(twins, key=words.level))
            continue
        commonest: dict[str, str] = {}
        for twin in sorted(twins, key=words.level):
            commonest.setdefault("".join(c if c in letters else plain(c) for c in twin), twin)
        for twin in found.intersection(twins):
            found.remove(twin)
            found.add(commonest.get(twin, twin))
    return found
