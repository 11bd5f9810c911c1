"""Find the text that is to be translated, in Python, in index.html and in the scripts."""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from bs4 import BeautifulSoup, Comment, Tag
from bs4.element import NavigableString

Found = Iterator[tuple[str | tuple[str, ...], list[str]]]
"""Each text, or its singular and plural, with the notes for its translators."""

_NOTE = "Translators:"
_FORMS = {"tr": 1, "later": 1, "trn": 2}
# static/speech.js has the same rules.
_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
_UNSPOKEN = "[translate=no], template, py-config, mpy-config, noscript, script, textarea"


def in_python(source: str) -> Found:
    """By the syntax tree: Babel's own reader misses f-strings, and takes a key for a message."""
    lines = source.split("\n")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if count := _FORMS.get(ast.unparse(call.func).removeprefix("translation.")):
            forms = [str(one.value) for one in call.args[:count] if isinstance(one, ast.Constant)]
            if len(forms) == count:
                yield tuple(forms) if count > 1 else forms[0], _note(lines[: call.lineno - 1])


def _note(before: list[str]) -> list[str]:
    """The comment that these lines end in, from where it turns to the translators."""
    comment: list[str] = []
    while before and (line := before.pop().strip()).startswith("#"):
        comment.insert(0, line.lstrip("# "))
    note = " ".join(comment).partition(_NOTE)[2].strip()
    return [note] if note else []


def in_script(source: str) -> Found:
    options = {"jsx": False, "parse_template_string": True}
    found = extract("javascript", BytesIO(source.encode()), {"tr": None}, [_NOTE], options, True)
    return ((text, notes) for _, text, notes, _ in found)


def in_page(source: str) -> Found:
    """A comment for the translators goes with the next text."""
    page, notes = BeautifulSoup(source, "html.parser"), list[str]()
    for element in page.select(_UNSPOKEN):
        element.clear()
    for node in page.descendants:
        if isinstance(node, Comment) and _NOTE in node:
            notes = [" ".join(node.partition(_NOTE)[2].split())]
        for text in _texts(node):
            if any(map(str.isalpha, text)):
                yield text, notes
                notes = []


def _texts(node: object) -> list[str]:
    if isinstance(node, Tag):
        is_description = node.name == "meta" and node.get("name") == "description"
        names = ["content"] if is_description else _ATTRIBUTES
        return [str(node[name]) for name in names if node.has_attr(name)]
    if type(node) is NavigableString:
        return [re.sub(r"[ \t\r\n]+", " ", node).strip(" ")]
    return []


def template(root: Path) -> Catalog:
    """All that a checkout has marked."""
    found = Catalog()
    for pattern, texts_in in (
        ("index.html", in_page),
        ("static/*.js", in_script),
        ("py/wordsearch/**/*.py", in_python),
    ):
        for path in sorted(root.glob(pattern)):
            name = path.relative_to(root).as_posix().removeprefix("py/wordsearch/")
            for text, notes in texts_in(path.read_text("utf-8")):
                found.add(text, locations=[(name, 0)], auto_comments=notes)
    return found
