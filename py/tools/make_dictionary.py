"""Write dictionary.txt and its levels from SCOWL (`apt-get install scowl`)."""

import re
import sys
from pathlib import Path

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


if __name__ == "__main__":
    words = levels(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl"))
    (ROOT / "dictionary.txt").write_text("\n".join([str(len(words)), *words, ""]))
    (ROOT / "py/wordsearch/data/levels.txt").write_text("".join(map(str, words.values())) + "\n")
