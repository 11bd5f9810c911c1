"""What the page says, in the language that it speaks. The command and the API stay English."""

from collections.abc import Callable
from functools import lru_cache, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from .steps import P, T

SEPARATOR = "digit groups", ","
"""The context and the text of an entry that the build adds to each catalogue."""
_GROUPED_FROM = {"es": 10_000, "pl": 10_000}  # these write four digits with no separator

_language, _catalogue = "en", NullTranslations()


def speak(language: str, compiled: bytes = b"") -> None:
    """From now on, translate with this .mo file. English has none."""
    global _language, _catalogue
    _catalogue = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
    _language = language


class _Said(str):
    """A message. `str` of it, or of an error that holds it, is in the language spoken by then."""

    words: Callable[[], str]
    catalogue: NullTranslations

    def __str__(self) -> str:
        return self if self.catalogue is _catalogue else _said(self.words)

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (self[:],)


def _said(words: Callable[[], str]) -> str:
    said = _Said(words())
    said.words, said.catalogue = words, _catalogue
    return said


def tr(text: str, /, **values: object) -> str:
    """`text` translated, with `values` in its `{fields}`."""
    if not text:  # gettext keeps a catalogue's header there
        return text
    return _said(lambda: _catalogue.gettext(text).format(**values))


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that goes with `count`, which fills the field `{n}`."""
    return _said(lambda: _catalogue.ngettext(one, many, count).format(n=_grouped(count), **values))


def sentences(*parts: object) -> str:
    """Messages and errors one after another, as one message."""
    return _said(lambda: " ".join(filter(None, map(str, parts))))


def later(text: str) -> str:
    """Puts a constant in the catalogues, for `tr` to translate where it is used."""
    return text


def number(count: int) -> str:
    return _said(partial(_grouped, count))


def _grouped(count: int) -> str:
    if abs(count) < _GROUPED_FROM.get(_language, 0):
        return str(count)
    return f"{count:,}".replace(",", _catalogue.pgettext(*SEPARATOR))


def spoken_cache(size: int | None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache(size)` for a function whose result holds translated text."""

    def decorate(work: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(1)
        def cached(_: NullTranslations) -> Callable[..., T]:
            return lru_cache(size)(work)

        return lambda *given, **named: cached(_catalogue)(*given, **named)

    return decorate
