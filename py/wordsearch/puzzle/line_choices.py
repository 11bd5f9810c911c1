"""Keep each choice of reading with its line while the user types."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from . import Choices
from .document import Document

_COMPARED = 200  # characters of a line
_NEAR = 200  # lines of a changed stretch that are looked through


def with_choices(document: Document, choices: Choices) -> Document:
    numbers = list(choices.roles)
    if choices.width and choices.width.line is not None:
        numbers.append(choices.width.line)
    lines = document.text.splitlines() if numbers else []
    chosen = {n: document.chosen_lines.get(n) or "".join(lines[n : n + 1]) for n in numbers}
    return document._replace(choices=choices, chosen_lines=chosen)


def with_text(document: Document, text: str) -> Document:
    """The document with other text. A choice goes when its line goes."""
    moved = dict(_moves(document, text.splitlines())) if document.chosen_lines else {}
    width, roles = document.choices
    if width and width.line is not None:
        width = width._replace(line=moved[width.line]) if width.line in moved else None
    return document._replace(
        text=text,
        is_printed=False,
        choices=Choices(width, {moved[n]: role for n, role in roles.items() if n in moved}),
        chosen_lines={to: document.chosen_lines[n] for n, to in moved.items()},
    )


def _moves(document: Document, new: Sequence[str]) -> Iterator[tuple[int, int]]:
    old = document.text.splitlines()
    for kind, first, last, start, stop in SequenceMatcher(None, old, new).get_opcodes():
        for number in document.chosen_lines.keys() & range(first, last):
            if kind == "equal":
                yield number, start + number - first
                continue
            # The line may have been split, and the part that was chosen is the one to follow.
            heirs = [n for n in range(start, stop)[:_NEAR] if _is_heir(new[n], old[number])]
            if heirs:
                chosen = document.chosen_lines[number]
                yield number, max(heirs, key=lambda n: _likeness(new[n], chosen))


def _is_heir(line: str, before: str) -> bool:
    if not line.strip():
        return False
    return line in before or before in line or _likeness(line, before) > 0.5


def _likeness(line: str, other: str) -> float:
    return SequenceMatcher(None, line[:_COMPARED], other[:_COMPARED], autojunk=False).ratio()
