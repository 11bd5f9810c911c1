"""The order of words in each language's dictionaries."""

import re
import unicodedata
from collections.abc import Callable

from .letters import plain

# Letters with a place of their own, and the one that each follows. Any other accent, as in the
# German ä or the Russian ё, only breaks a tie.
_FOLLOWS = {
    "cs": {"č": "c", "ch": "h", "ř": "r", "š": "s", "ž": "z"},
    "es": {"ñ": "n"},
    "pl": dict(zip("ąćęłńóśźż", "acelnoszz", strict=True)),
    "ru": {"й": "и"},
}
_LAST = "\U0010ffff"


def sort_key(language: str) -> Callable[[str], tuple[str, list[str], str]]:
    """A key that sorts letter by letter, whatever the case, the spaces and the punctuation."""
    follows = _FOLLOWS.get(language, {})
    split = re.compile("|".join([*follows, "."])).findall

    def key(text: str) -> tuple[str, list[str], str]:
        letters = split(unicodedata.normalize("NFC", text).casefold())
        places = (follows[one] + _LAST + one if one in follows else plain(one) for one in letters)
        return "".join(places), [unicodedata.normalize("NFD", one) for one in letters], text

    return key
