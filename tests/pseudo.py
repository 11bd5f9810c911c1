"""A made-up language: English in full-width letters. What stays in plain ones was never marked."""

import re
import string
import zlib
from functools import cache

from babel.messages import Message

from tools.marked import template
from wordsearch.language.store import CHECKOUT
from wordsearch.site import catalogues

_WIDE = {ord(letter): ord(letter) - ord("a") + ord("ａ") for letter in string.ascii_letters}
_WORD = re.compile(r"[A-Za-z]{2,}")


def said(text):
    """The text in this language, but for its fields."""
    return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].translate(_WIDE), text)


def messages(language, wanted):
    plurals = catalogues.Catalogue(language).num_plurals
    for text in (message.id for message in wanted if message.id):
        if isinstance(text, str):
            yield Message(text, said(text))
        else:
            yield Message(text, (said(text[0]), *[said(text[1])] * (plurals - 1)))


@cache
def compiled(language):
    """A .mo file of all that the page says, with the plurals and the numbers of a real language."""
    return catalogues.compiled(language, messages(language, template(CHECKOUT)))


def packed(language):
    """As it is in the site."""
    return zlib.compress(compiled(language))


def unmarked(texts, own=""):
    """The texts with a plain word, unless that is in capitals or is in the user's `own` text."""
    known = set(_WORD.findall(own.lower()))
    return {
        text.strip()
        for text in texts
        if any(not word.isupper() and word.lower() not in known for word in _WORD.findall(text))
    }
