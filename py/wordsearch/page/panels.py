"""The markup of each part of the page. A control names its action in `data-do`."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from ..answer.solution import Word
from ..puzzle.grid import Cell, Direction
from ..rendering.drawing import Window
from ..rendering.markup import Html, join, tag
from ..rendering.wording import HEADINGS, almost, place, plural, route
from .state import State, View, hue

_ARROWS = "↖↑↗←→↙↓↘"
_MOST_LEFTOVER = 2000


def verdict(view: View) -> str:
    if view.listed:
        found = sum(bool(entry.word.matches) for entry in view.entries)
        return f"{found:,} of {len(view.entries):,} found"
    return f"{plural(len(view.entries), 'word')} found"


def where(word: Word) -> str:
    count = len(word.matches)
    if not count:
        return "Not found"
    routes = "; ".join(map(route, islice(word.matches, 3))) + "; …" * (count > 3)
    times = f"{count:,} times: " * (count > 1)
    return times + routes + ", without accents" * word.accents_ignored


def word_items(state: State, view: View, words: Sequence[int]) -> Html:
    return join(_word_item(state, view, at) for at in words)


def _word_item(state: State, view: View, at: int) -> Html:
    word, likely, folded = view.entries[at]
    revealed = state.show_all or at in view.pinned
    first = next(iter(word.matches), None)
    sign = "✕" if not first else _ARROWS[first.direction] if revealed else "?"
    note = where(word) if revealed or not first else "Choose to reveal"
    button = tag(
        "button",
        tag("span", sign, cls="sign", aria_hidden="true"),
        tag("bdi", word.text, cls="name"),
        tag("span", note + ", inside a longer word" * (folded and revealed), cls="where"),
        id=f"word-{at}",
        cls=f"word {hue(at) if first else 'missing'}{'' if likely else ' faint'}",
        aria_pressed=str(at in view.pinned).lower(),
        data_do="pin",
        data_arg=at,
    )
    fixes = (
        tag(
            "p",
            tag("span", f"Near miss: {almost(word.text, miss)}."),
            tag(
                "button",
                f"Change {miss.has} to {miss.needs}",
                data_do="correct",
                data_arg=f"{at} {n}",
            ),
            cls="miss",
        )
        for n, miss in enumerate(word.near_misses if revealed else ())
    )
    return tag("li", button, *fixes, id=f"item-{at}")


def message(state: State, view: View) -> Html:
    """The leftover letters, with a switch for each occurrence that could change them."""
    letters, off = state.leftover(view), state.off(view)
    shown = letters[:_MOST_LEFTOVER] + "…" * (len(letters) > _MOST_LEFTOVER)
    parts = [
        tag("h3", "Leftover letters"),
        tag(
            "p",
            shown or "None: every letter is used.",
            id="leftover",
            dir="auto",
            cls="letters" * bool(shown),
        ),
    ]
    for at, word in enumerate(view.doubtful[:20]):
        switches = (
            tag(
                "label",
                tag(
                    "input",
                    type="checkbox",
                    id=f"occurrence-{at}-{n}",
                    checked=match not in off,
                    data_do="switch",
                    data_arg=f"{at} {n}",
                ),
                route(match),
            )
            for n, match in enumerate(islice(word.matches, 20))
        )
        times = f"{word.text} occurs {len(word.matches):,} times, "
        times += "which changes the leftovers. Count it at:"
        parts.append(tag("fieldset", tag("legend", times), *switches))
    return join(parts)


def cell(state: State, view: View, chosen: Cell) -> Html:
    """The words through a cell, and every string that starts there."""
    row, col = chosen
    nearby = view.occurrences(
        range(len(view.entries)), Window(range(row, row + 1), range(col, col + 1))
    )
    through = dict.fromkeys(at for at, match in islice(nearby, 2000) if chosen in match.cells)
    words = [
        tag("button", view.word(at).text, id=f"through-{at}", data_do="pin", data_arg=at)
        for at in islice(through, 50)
    ]
    strings = list(_strings(state, view, chosen))
    return join(
        [
            tag("button", "Close", cls="close", data_do="unchoose"),
            tag("h3", f"{view.grid.rows[row][col]} at {place(chosen)}"),
            tag(
                "p",
                *(["Words through it: ", *words] if words else ["No word passes through it."]),
                cls="through",
            ),
            tag(
                "p",
                "Strings that start here, with dictionary words ticked:"
                if strings
                else "No string of four letters starts here.",
                cls="hint",
            ),
            tag("dl", *strings) if strings else "",
        ]
    )


def _strings(state: State, view: View, start: Cell) -> Iterator[Html]:
    for direction, runs in groupby(view.grid.runs_from(*start), lambda run: run.direction):
        texts = [view.grid.string(*start, run.length, direction) for run in runs]
        items = (tag("mark", f"{s} ✓") if s in state.dictionary else tag("span", s) for s in texts)
        yield tag(
            "dt", tag("span", _ARROWS[direction], aria_hidden="true"), f" {HEADINGS[direction]}"
        )
        yield tag("dd", *(part for item in items for part in (item, " ")))


def direction_options() -> Html:
    options = (tag("option", HEADINGS[way], value=int(way)) for way in Direction)
    return join([tag("option", "any", value=""), *options])


def faults(found: list[str], basis: str) -> Html:
    headline = plural(len(found), "difference") if found else "The output is right."
    items = [tag("li", fault) for fault in found[:200]]
    return join(
        [
            tag("p", tag("strong", headline), cls="bad" if found else "good"),
            tag("ul", *items, *[tag("li", "…")] * (len(found) > 200)) if found else "",
            tag("p", basis, cls="hint"),
        ]
    )


def answer_key(state: State, view: View, picture: Html, note: str) -> Html:
    """What is printed: as many words as fit one page."""
    words = [view.word(at) for at in view.shown[:90]]
    items = (tag("li", tag("b", word.text[:40]), " ", _briefly(word)) for word in words)
    more = f"The first {len(words)} of {len(view.shown):,} words. " * (len(view.shown) > len(words))
    leftover = state.leftover(view) if view.listed else ""
    return join(
        [
            tag("h2", f"Answer key: {verdict(view)}"),
            picture,
            tag("ul", *items),
            tag("p", f"Places are row, column. {more}{note}"),
            tag("p", f"Leftover letters: {leftover}") if 0 < len(leftover) <= 200 else "",
        ]
    )


def _briefly(word: Word) -> str:
    for row, col, direction, _ in word.matches:
        count = len(word.matches)
        return f"{row + 1}, {col + 1} {_ARROWS[direction]}" + f" (×{count})" * (count > 1)
    return "not found"
