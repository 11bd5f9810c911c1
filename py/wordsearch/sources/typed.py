"""Typed text, whose letters stand where their lines and offsets say, and are all certain."""

import re
import unicodedata

from ..language.letters import is_mark
from ..limits import MAX_LINES, MAX_MARKS, PuzzleError, check_bytes
from ..steps import Steps
from ..translation import number as numeral
from ..translation import tr

_TERMINAL_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\(.)")
_EMOJI_TAILS = re.compile("\u200d[\u2600-\u27bf\U0001f300-\U0001faff]|[\U0001f3fb-\U0001f3ff]")
_MARKUP = re.compile(r"</t[dr]>|<tr[\s>]|<br\s*/?>|</(?:span|li|p)>", re.IGNORECASE)
_ENCLOSED = re.compile(
    r"(?:(?:NEGATIVE )?(?:CIRCLED|SQUARED)|PARENTHESIZED) LATIN \w+ LETTER (\w)"
    r"|REGIONAL INDICATOR SYMBOL LETTER (\w)"
)


class _Forms(dict[int, str]):
    """A table for `str.translate`, from each character to what it is taken as."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        name, category = unicodedata.name(char, ""), unicodedata.category(char)
        if enclosed := _ENCLOSED.fullmatch(name):
            form = enclosed[1] or enclosed[2]
            form = form.lower() if "SMALL" in name else form
        elif name.startswith(("LATIN SMALL LIGATURE", "FULLWIDTH", "MATHEMATICAL")):
            form = unicodedata.normalize("NFKC", char)
        elif category == "Zs":
            form = " "
        else:
            unseen = name.startswith("VARIATION SELECTOR") or category == "Me"
            form = char if char == "\t" or (char.isprintable() and not unseen) else ""
        return self.setdefault(code, form)


_FORMS = _Forms()


def clean(line: str) -> str:
    """The line with nothing invisible, and nothing that a terminal would obey."""
    if line.isascii() and line.replace("\t", " ").isprintable():
        return line
    line = _EMOJI_TAILS.sub("", _TERMINAL_CODES.sub("", line))
    return unicodedata.normalize("NFC", line.translate(_FORMS))


def _check_marks(line: str, number: int) -> None:
    """Normalising a run of marks takes the square of its length."""
    for run in re.findall(rf"[^\w\s\x00-\u02ff\u2500-\u259f]{{{MAX_MARKS + 1},}}", line):
        if sum(map(is_mark, run)) > MAX_MARKS:
            raise PuzzleError(
                tr(
                    "Line {line} has too many accents on one letter: the limit is {most}.",
                    line=number + 1,
                    most=MAX_MARKS,
                ),
                number,
            )


def sheet_lines(text: str, name: str = "") -> Steps[list[str]]:
    # Translators: the text that the user gave. It fills {name}, as in "{name} is not text."
    name = name or tr("The input")
    check_bytes(len(text), name)
    if not text.isascii():
        check_bytes(len(text.encode(errors="replace")), name)
    if "\0" in text:
        raise PuzzleError(tr("{name} is not text.", name=name))
    if "<" in text and len(_MARKUP.findall(text[:200_000])) > 2:
        from .markup import shown_text

        text = yield from shown_text(text)
    lines: list[str] = []
    ends = max(text.count("\n"), text.count("\r"))
    yield 0
    if ends > MAX_LINES or len(lines := text.splitlines()) > MAX_LINES:
        raise PuzzleError(
            tr("{name} is too long: the limit is {most} lines.", name=name, most=numeral(MAX_LINES))
        )
    for first in range(0, len(lines), 200):
        for number, line in enumerate(lines[first : first + 200], first):
            if not line.isascii():
                _check_marks(line, number)
            lines[number] = clean(line)
        yield first / len(lines)
    return lines
