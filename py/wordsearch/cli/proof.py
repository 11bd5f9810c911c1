"""`wordsearch proof`"""

import argparse
import json
from collections.abc import Iterator

from ..answer.rules import Rules
from ..proof.report import Finding, Report, reporting
from ..steps import finish
from .inputs import book_of, tell_doubts
from .terminal import write


def proof(options: argparse.Namespace) -> int:
    book = book_of(options)
    for reading in book.readings:
        tell_doubts(reading, f"{reading.file}: " if reading.file else "")
    items = [item for reading in book.readings for item in reading.as_items()]
    rules = Rules(options.paths, options.directions, options.language or "")
    report = finish(reporting(items, book.unread, book.files, rules))
    write([_json(report)] if options.json else _lines(report))
    return int(bool(report.findings))


def _lines(report: Report) -> Iterator[str]:
    for name, findings in report.groups():
        yield name or "The puzzle"
        yield from (f"  {finding.flaw.said}" for finding in findings)
    yield f"{report.verdict}. {report.scope}".strip()


def _json(report: Report) -> str:
    puzzles = [
        {
            "file": item.file or None,
            "page": item.page or None,
            "title": item.title or None,
            "listed": bool(item.puzzle.words),
            "languages": languages,
            "aside": item.aside,
        }
        for item, languages, _ in report.puzzles
    ]
    return json.dumps({"flaws": list(map(_flaw, report.findings)), "puzzles": puzzles})


def _flaw(finding: Finding) -> dict[str, object]:
    (kind, said, word, match), number, file, page, title = finding
    return {
        "file": file or None,
        "page": page or None,
        "title": title or None,
        "puzzle": None if number is None else number + 1,
        "kind": kind,
        "word": word or None,
        "row": match and match.row + 1,
        "col": match and match.col + 1,
        "direction": match and match.direction.name,
        "message": said,
    }
