"""The flaws of the puzzle in view with their mends, and those of a whole book."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ...proof.flaws import Flaw, Kind
from ...proof.report import Report, scope_of
from ...puzzle.grid import Direction, Directions
from ...rendering.phrases import ARROWS, HEADINGS, whereabouts
from ...rendering.tags import Html, join, tag
from ...translation import later, spoken_cache, tr, trn
from ..answer import Answer
from ..state import State
from .notes import note
from .shown import Properties

_MOST_FLAWS, _MOST_PUZZLES = 20, 600
# Translators: a button that takes a word off the list.
_DROP = later("Drop it")
_MENDS: dict[Kind, dict[str, str]] = {
    # Translators: a button that puts a word into the grid.
    "missing": {"grid": later("Place it"), "list": _DROP},
    "misprint": {"grid": later("Correct the grid"), "list": _DROP},
    # Translators: a button that moves a word in the grid.
    "direction": {"grid": later("Move it"), "list": _DROP},
    "twice": {"grid": later("Change a letter")},
    "rude": {"grid": later("Change a letter")},
    # Translators: a button, for a word that is in the list twice.
    "listed-twice": {"list": later("List it once")},
    "duplicate": {"afresh": later("Make a new grid")},
}
_COMPASS = [Direction[name] for name in ("E", "S", "SE", "NE", "W", "N", "NW", "SW")]


def check(state: State, answer: Answer) -> Properties:
    return _puzzle(state, answer) | _book(state, answer)


def _puzzle(state: State, answer: Answer) -> Properties:
    flaws, report = state.flaws, state.proof.report
    verdict, scope = state.proof.trouble or tr("Checking…"), ""
    if report and flaws is not None:
        scope = scope_of([report.puzzles[answer.number]])
        verdict = "" if flaws else tr("No flaws were found.")
        if rest := flaws[_MOST_FLAWS:]:
            verdict = trn(
                "{n} more flaw will follow these.", "{n} more flaws will follow these.", len(rest)
            )
    line = tr("Check this puzzle")
    if flaws and (state.visit.checks or state.is_a_book):
        line = trn("{n} flaw in this puzzle", "{n} flaws in this puzzle", len(flaws))
    shown = flaws[:_MOST_FLAWS] if flaws and state.visit.checks else []
    can_mend = answer.listed and any(flaw.kind not in ("unread", "duplicate") for flaw in shown)
    return {
        "check": {
            "hidden": state.hints or not (answer.listed or state.is_a_book),
            "open": state.visit.checks,
            "className": "of-a-book" if state.is_a_book else "",
        },
        "check-line": {"textContent": line},
        "flaws": {"innerHTML": join(_flaw(at, flaw) for at, flaw in enumerate(shown))},
        "check-verdict": {"textContent": verdict},
        "check-again": {"hidden": not state.proof.trouble},
        "check-scope": {"textContent": scope},
        "afresh": {"hidden": not can_mend},
        "next-flawed": {"hidden": not (report and report.flawed.keys() - {answer.number})},
        "check-directions": directions("check", state.document.directions)
        | {"hidden": state.is_a_book},
    }


def _flaw(at: int, flaw: Flaw) -> Html:
    ways = _MENDS.get(flaw.kind, {})
    buttons = (
        tag("button", tr(text), id=f"mend-{at}-{way}", data_do="mend", data_arg=f"{way} {flaw.key}")
        for way, text in ways.items()
    )
    return note(flaw.said, *buttons)


def _book(state: State, answer: Answer) -> Properties:
    item, report = answer.item, state.proof.report
    verdict = state.proof.trouble or tr("Checking…")
    if report and not state.proof.trouble:
        is_all = state.document.is_whole and len(report.puzzles) == state.total
        # Translators: {verdict} is "No flaws in 5 puzzles", while more are being read.
        verdict = report.verdict if is_all else tr("{verdict}, so far", verdict=report.verdict)
    name = whereabouts(item.file, item.page)
    return {
        "book": {"hidden": state.total < 2 and not state.is_a_book},
        "title": {"textContent": item.title},
        "whence": {"textContent": name},
        "report-line": {"textContent": verdict, "hidden": not state.is_a_book},
        "report-title": {"textContent": verdict},
        "findings": {"innerHTML": _listed(report, state.hints) if report else Html()},
        "report-again": {"hidden": not state.proof.trouble},
        "report-scope": {"textContent": report.scope if report else ""},
        "report-directions": directions("report", state.document.directions),
    }


@lru_cache(1)
def _listed(report: Report, hints: bool) -> Html:
    if hints and report.flawed:
        return tag(
            "li", tr("The flaws give answers away. Turn Hints only off to see and mend them.")
        )
    return join(_findings(report))


def _findings(report: Report) -> Iterator[Html]:
    for name, findings in islice(report.groups(), _MOST_PUZZLES):
        heading = tag("b", tag("bdi", name))
        if (number := findings[0].number) is not None:
            heading = tag("button", tag("bdi", name), cls="link", data_do="flawed", data_arg=number)
        said = [finding.flaw.said for finding in findings[:_MOST_FLAWS]]
        if rest := findings[_MOST_FLAWS:]:
            said.append(trn("And {n} more.", "And {n} more.", len(rest)))
        yield tag("li", heading, *(tag("p", text) for text in said))


@spoken_cache(3)
def directions(place: str, allowed: Directions) -> dict[str, object]:
    """A switch for each. The last that is on cannot be turned off."""
    switches = (
        tag(
            "label",
            tag(
                "input",
                type="checkbox",
                id=f"{place}-direction-{one.value}",
                checked=one in allowed,
                disabled=allowed == {one},
                aria_label=tr(HEADINGS[one]),
                data_do="direction",
                data_arg=one.value,
            ),
            tag("span", ARROWS[one], aria_hidden="true"),
            title=tr(HEADINGS[one]),
        )
        for one in _COMPASS
    )
    # Translators: the heading of eight switches, one for each direction.
    return {"innerHTML": join([tag("legend", tr("Words may run")), *switches])}
