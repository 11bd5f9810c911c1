"""Draw puzzles from seeds, or take a labelled folder, and print how well they are read."""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from ..chromium import chromium
from . import samples, scores


def report(folder: Path) -> None:
    totals = defaultdict[str, Counter[str]](Counter)
    for label in json.loads((folder / "labels.json").read_text("utf-8")):
        counts, faults = scores.grade(label, scores.answer(folder / label["name"]))
        totals[label.get("kind", "files")].update(counts)
        if faults:
            print(f"- {label['name']}: {faults}", flush=True)
    print(f"\n{scores.table(totals)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py trial", description=__doc__)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("count", type=int, nargs="?", default=150)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--keep", type=Path, help="leave the files and labels.json in this folder")
    source.add_argument("--folder", type=Path, help="score this labelled folder, and draw nothing")
    options = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = options.folder or options.keep or Path(temporary)
        if not options.folder:
            seeds = range(options.first_seed, options.first_seed + options.count)
            with chromium() as browser:
                samples.write(browser, seeds, folder)
        report(folder)


if __name__ == "__main__":
    main()
