"""The markup that shows how each line was read, and lets the user overrule that."""

from itertools import islice
from typing import get_args

from ..reading.lines import has_letters
from ..reading.result import Reading, Role
from ..rendering.markup import Html, join, tag
from .state import State

_MOST_LINES = 200
_PARTS = {"beside line": "Ignored beside the grid", "word list line": "Ignored in the word list"}


def line_items(state: State) -> Html:
    """The first lines of the puzzle, and the first of those that were ignored."""
    reading, chosen = state.reading, state.document.choices.roles
    texts = reading.lines if reading else state.document.puzzle[:100_000].splitlines()
    ignored = reading.ignored[:_MOST_LINES] if reading else ()
    numbers = list(islice((n for n, text in enumerate(texts) if has_letters(text)), _MOST_LINES))
    roles: dict[int, Role | None] = _roles(reading, numbers) if reading else dict.fromkeys(numbers)
    roles |= {number: "ignored" for number, _, part in ignored if part == "line"}
    roles |= {number: role for number, role in chosen.items() if number in roles}
    items = [_item(n, _choice(n, roles[n]), texts[n], roles[n] == "ignored") for n in sorted(roles)]
    parts = (text for text in ignored if text.part != "line")
    items += (_item(number, tag("em", _PARTS[part]), text, True) for number, text, part in parts)
    return join(items)


def _roles(reading: Reading, numbers: list[int]) -> dict[int, Role | None]:
    spans = (span for spans in reading.spans[:_MOST_LINES] for span in spans[:_MOST_LINES])
    rows, listed = {span[0] for span in spans}, any(puzzle.words for puzzle in reading.puzzles)
    return {number: "words" if listed and number not in rows else "grid" for number in numbers}


def _item(number: int, role: Html, text: str, ignored: bool) -> Html:
    label = tag("span", str(number + 1))
    return tag("li", label, role, tag("code", text[:200]), cls="ignored" * ignored)


def _choice(number: int, role: Role | None) -> Html:
    return tag(
        "select",
        "" if role else tag("option", "Automatic", value=""),
        *(tag("option", r.title(), value=r, selected=r == role) for r in get_args(Role)),
        id=f"role-{number}",
        aria_label=f"Read line {number + 1} as",
        data_do="role",
        data_arg=number,
    )
