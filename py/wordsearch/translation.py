"""What the page says, in the language that it speaks. The command and the API stay English."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(text: str, /, **values: object) -> str:
    """`text` translated, with `values` in its `{fields}`."""
    return _catalogue.gettext(text).format(**values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that goes with `count`, which fills the field `{n}`."""
    return _catalogue.ngettext(one, many, count).format(n=number(count), **values)


def later(text: str) -> str:
    """Puts a constant in the catalogues, for `tr` to translate where it is used."""
    return text


def number(count: int) -> str:
    return f"{count:,}"
