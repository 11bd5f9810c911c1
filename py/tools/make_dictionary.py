"""Write dictionary.txt, and the other English data, from SCOWL (`apt-get install scowl`)."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import log
from pathlib import Path
from string import ascii_lowercase

ROOT = Path(__file__).parents[2]
DATA = ROOT / "py/wordsearch/language/data"
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")


def levels(
    scowl: Path, pattern: str = "[a-z]{4,19}", kinds: Iterable[str] = ("words",)
) -> dict[str, int]:
    """Each word with the index in SIZES of the smallest list that has it."""
    found: dict[str, int] = {}
    for level, size in enumerate(SIZES):
        for spelling, kind in product(SPELLINGS, kinds):
            path = scowl / f"{spelling}-{kind}.{size}"
            text = path.read_text(encoding="utf-8") if path.exists() else ""
            for word in re.findall(f"^{pattern}$", text, re.MULTILINE):
                found.setdefault(word.lower(), level)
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


def main(scowl: Path) -> None:
    words = levels(scowl)
    (ROOT / "dictionary.txt").write_text("\n".join([str(len(words)), *words, ""]))
    (DATA / "levels.txt").write_text("".join(map(str, words.values())) + "\n")
    (DATA / "trigrams.txt").write_text(trigrams(words) + "\n")
    short = levels(scowl, "(?:a|[a-z]{2,3})") | {"i": 0}
    names = levels(scowl, "[A-Z][a-z]{2,18}", ("upper", "proper-names"))
    names = {name: n for name, n in names.items() if name not in words and name not in short}
    for name, found in ("short.txt", short), ("names.txt", names):
        lines = (f"{word}{level}\n" for word, level in sorted(found.items()) if level < 5)
        (DATA / name).write_text("".join(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl"))
