"""Bring the catalogues up to date with the source or, with --check, list their faults."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from wordsearch.language.store import CHECKOUT
from wordsearch.language.word_lists import LANGUAGES
from wordsearch.site.catalogues import FOLDER, Catalogue, read

from .marked import template

TRANSLATED = [code for code in LANGUAGES if code != "en"]
_COUNTS = (0, 1, 2, 4, 5, 12, 21, 22, 1_000_000)  # enough to show each plural form


def path_of(language: str, root: Path = CHECKOUT) -> Path:
    return root / FOLDER / f"{language}.po"


def update(path: Path, wanted: Catalog) -> None:
    """A changed text keeps its old translation, marked fuzzy. One that is gone is dropped."""
    catalogue = Catalogue(path.stem, read(path) if path.exists() else ())
    catalogue.update(wanted)
    write(path, catalogue)


def write(path: Path, catalogue: Catalogue) -> None:
    form_of = c2py(catalogue.plural_expr)
    header = [
        f"The page of the word search solver in {LANGUAGES[path.stem]}. See docs/translations.md.",
        "Machine-translated by a language model. No native speaker has reviewed it.",
    ]
    for form in range(catalogue.num_plurals):
        counts = ", ".join(str(count) for count in _COUNTS if form_of(count) == form)
        header.append(f"msgstr[{form}] is for counts such as {counts}.")
    catalogue.header_comment = "\n".join(f"# {line}" for line in header)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def faults(path: Path, wanted: Catalog) -> Iterator[str]:
    if not path.exists():
        yield f"there is no {path.name}"
        return
    catalogue, count = read(path), Catalogue(path.stem).num_plurals
    have = {message.id: message for message in catalogue if message.id}
    for text in (message.id for message in wanted if message.id):
        if fault := _fault(have.pop(text, None), count):
            yield f"{fault}: {text!r}"
    for message in *have.values(), *catalogue.obsolete.values():
        yield f"obsolete: {message.id!r}"


def _fault(message: Message | None, plurals: int) -> str:
    if not message or not any(forms := _forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if message.pluralizable and (len(forms) != plurals or not all(forms)):
        return f"needs {plurals} plural forms"
    try:
        english, translated = (list(map(_fields, one)) for one in (_forms(message.id), forms))
    except ValueError:
        return "has a stray brace"
    optional = {"{n}"} if message.pluralizable else set()
    needed, allowed = set.intersection(*english) - optional, optional.union(*english)
    for fields in translated:
        if wrong := (needed - fields) | (fields - allowed):
            return f"differs in {' '.join(sorted(wrong))}"
    return ""


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [form.strip() for form in ([text] if isinstance(text, str) else text or ())]


def _fields(text: str) -> set[str]:
    return {
        f"{{{name}{f'!{how}' if how else ''}{f':{shape}' if shape else ''}}}"
        for _, name, shape, how in Formatter().parse(text)
        if name is not None
    }


def main() -> None:
    parser = ArgumentParser("dev.py catalogues", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("languages", nargs="*", metavar="CODE", help="all, if none is given")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(TRANSLATED):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(TRANSLATED)}")
    wanted, is_faulty = template(CHECKOUT), False
    for language in options.languages or TRANSLATED:
        if not options.check:
            update(path_of(language), wanted)
        found = list(faults(path_of(language), wanted))
        if options.check and found:
            print(*(f"{language}: {fault}" for fault in found), sep="\n")
            is_faulty = True
        print(f"{language}: {len(wanted)} texts, {len(found)} to put right")
    if is_faulty:
        sys.exit(1)


if __name__ == "__main__":
    main()
