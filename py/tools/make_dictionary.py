"""Write dictionary.txt, its levels and its trigrams from SCOWL (`apt-get install scowl`)."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import log
from pathlib import Path
from string import ascii_lowercase

ROOT = Path(__file__).parents[2]
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")


def levels(scowl: Path) -> dict[str, int]:
    """Each word with the index in SIZES of the smallest list that has it."""
    found: dict[str, int] = {}
    for level, size in enumerate(SIZES):
        for spelling in SPELLINGS:
            text = (scowl / f"{spelling}-words.{size}").read_text(encoding="utf-8")
            for word in re.findall(r"^[a-z]{4,19}$", text, re.MULTILINE):
                found.setdefault(word, level)
    return dict(sorted(found.items()))


def trigrams(words: Iterable[str]) -> str:
    """The table that `wordsearch.language.spelling` describes."""
    padded = [f"  {word}" for word in words]
    seen = Counter(w[at - n : at + 1] for w in padded for at in range(2, len(w)) for n in range(3))
    totals = Counter[str]()
    for run, count in seen.items():
        totals[run[:-1]] += count
    table = []
    for run in map("".join, product(" " + ascii_lowercase, repeat=3)):
        # Shorter runs count for much, so that the words of other languages pass too.
        shares = zip((run, run[1:], run[2]), (0.5, 0.3, 0.2), strict=True)
        chance = sum(share * (seen[end] + 1) / (totals[end[:-1]] + 26) for end, share in shares)
        table.append(chr(ord("m") + max(-9, min(round(4 * log(26 * chance)), 9))))
    return "".join(table)


if __name__ == "__main__":
    words = levels(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl"))
    (ROOT / "dictionary.txt").write_text("\n".join([str(len(words)), *words, ""]))
    (ROOT / "py/wordsearch/language/data/levels.txt").write_text(
        "".join(map(str, words.values())) + "\n"
    )
    (ROOT / "py/wordsearch/language/data/trigrams.txt").write_text(trigrams(words) + "\n")
