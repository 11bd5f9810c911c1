"""Grade what `wordsearch solve` reads against the labels."""

import json
import subprocess
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from pathlib import Path
from typing import Any

Json = Mapping[str, Any]
_SECONDS = 300
_ROWS = {  # each is one count as a share of another
    "right shape": ("shaped", "files"),
    "every cell right": ("right", "files"),
    "whole puzzle right": ("whole", "files"),
    "wrong grid with no warning": ("unwarned", "files"),
    "… and a wrong cell not marked doubtful": ("silent", "files"),
    "whole puzzles that get a warning": ("false alarms", "whole"),
    "letters right, where the shape is": ("right cells", "shaped cells"),
    "wrong cells that are marked doubtful": ("caught cells", "wrong cells"),
    "all cells that are marked doubtful": ("doubtful cells", "cells"),
    "listed words read": ("read words", "words"),
    "extra words": ("extra words", "words"),
}


def answer(file: Path) -> Json:
    """The first puzzle in a file. A refusal counts as a warning, but a crash does not."""
    command = [sys.executable, "-m", "wordsearch", "solve", "--json", str(file)]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        return {}
    if "Traceback" in done.stderr or done.returncode < 0:
        return {}
    puzzles: list[Json] = json.loads(done.stdout or "{}").get("puzzles")
    return puzzles[0] if puzzles else {"warnings": [done.stderr.strip()]}


def grade(label: Json, puzzle: Json) -> tuple[Counter[str], str]:
    """The counts for one file, and what is wrong with it."""
    truth, read = _cells(label["rows"]), _cells(puzzle.get("grid", []))
    doubtful = {(cell["row"], cell["col"]) for cell in puzzle.get("doubtful", [])}
    listed = {_plain(word) for word in label.get("words") or []}
    words = {_plain(word["word"]) for word in puzzle["words"]} if puzzle.get("listed") else set()
    shaped, warned = truth.keys() == read.keys(), bool(puzzle.get("warnings"))
    compared = {at for at in truth if truth[at] or read[at]} if shaped else set()
    wrong = {at for at in compared if truth[at] != read[at]}
    right = shaped and not wrong
    whole = right and words == listed
    unwarned = not right and not warned
    facts = {
        "files": True,
        "shaped": shaped,
        "right": right,
        "whole": whole,
        "unwarned": unwarned,
        "silent": unwarned and not (shaped and wrong <= doubtful),
        "false alarms": whole and warned,
    }
    groups: dict[str, Sized] = {
        "shaped cells": compared,
        "right cells": compared - wrong,
        "wrong cells": wrong,
        "caught cells": wrong & doubtful,
        "cells": {at for at in read if read[at]} | doubtful,
        "doubtful cells": doubtful,
        "words": listed,
        "read words": listed & words,
        "extra words": words - listed,
    }
    counts = Counter(fact for fact, holds in facts.items() if holds)
    counts.update({name: len(group) for name, group in groups.items()})
    faults = {
        "shape": [] if shaped else [f"{_size(read)} for {_size(truth)}"],
        "cells": [f"{read[at] or '?'} for {truth[at] or 'a hole'} at {at}" for at in sorted(wrong)],
        "missed": sorted(listed - words),
        "extra": sorted(words - listed),
        "warned": [str(warning) for warning in puzzle.get("warnings") or []],
    }
    return counts, "; ".join(f"{name}: {_few(items)}" for name, items in faults.items() if items)


def table(totals: Mapping[str, Counter[str]]) -> str:
    lines = [["", *(f"{counts['files']} {kind}" for kind, counts in totals.items())]]
    lines.append(["---", *["--:"] * len(totals)])
    for title, (part, whole) in _ROWS.items():
        lines.append([title, *(_share(counts[part], counts[whole]) for counts in totals.values())])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _plain(text: str | None) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", (text or "").casefold())))


def _cells(rows: Sequence[Iterable[str | None]]) -> dict[tuple[int, int], str]:
    """Each cell by its row and column, from 1. Short rows end in holes."""
    cells = [dict(enumerate(map(_plain, row), 1)) for row in rows]
    columns = range(1, max(map(len, cells), default=0) + 1)
    return {(at, col): row.get(col, "") for at, row in enumerate(cells, 1) for col in columns}


def _size(cells: Iterable[tuple[int, int]]) -> str:
    return "{}x{}".format(*max(cells, default=(0, 0)))


def _few(items: list[str], most: int = 5) -> str:
    more = [f"and {len(items) - most} more"] if items[most:] else []
    return ", ".join(" ".join(item.split()) for item in items[:most] + more)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}".replace(".0%", "%") if whole else ""
