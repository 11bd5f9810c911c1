"""`wordsearch check`"""

import argparse

from ..answer.faults import faults
from ..answer.rules import solve
from ..limits import PuzzleError
from ..rendering.text import answer
from ..steps import finish
from .inputs import dictionary_of, explain, reading_of, text_of
from .terminal import explained, say, write

_MOST_FAULTS = 200


def check(options: argparse.Namespace) -> int:
    explain(reading := reading_of(options.file, "", options))
    puzzles = reading.puzzles
    words = None if any(puzzle.words for puzzle in puzzles) else dictionary_of(options)
    answers = [answer(solve(puzzle, words), number) for number, puzzle in enumerate(puzzles, 1)]
    wrong = 0
    for name in options.outputs:
        try:
            found = finish(faults(answers, text_of(name, options.encoding), words))
        except (OSError, PuzzleError) as error:
            found = [explained(error, with_name=False)]
        wrong += bool(found)
        lines = [f"{name}: {_plural(len(found), 'difference') if found else 'right'}"]
        lines += (
            f"  {fault}" for fault in (*found[:_MOST_FAULTS], *"…" * (len(found) > _MOST_FAULTS))
        )
        write(lines)
    say(f"{len(options.outputs) - wrong} of {_plural(len(options.outputs), 'output')} right")
    return int(wrong > 0)


def _plural(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
