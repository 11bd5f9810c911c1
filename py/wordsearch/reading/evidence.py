"""The grid as evidence: text that can be found in it is most likely a word to find."""

from collections.abc import Iterable

from ..dictionary import Dictionary
from ..grid import Grid
from ..letters import plain
from ..search import search, words_in
from ..steps import Steps


def present(grid: Grid, texts: Iterable[str]) -> Steps[set[str]]:
    """Those of `texts` that are in the grid, whatever their accents."""
    forms = {text: plain(text) for text in texts}
    if not forms:
        return set()
    found = words_in((yield from search(grid, plain, Dictionary(forms.values()))))
    return {text for text, form in forms.items() if form in found}
