import io
import subprocess
from pathlib import Path
from zipfile import ZipFile

from inks import coloured, rendered, texts, typeset, written
from wordsearch.language.store import CHECKOUT

SCRIPT = """
import sys
from pathlib import Path
from zipfile import ZipFile

sys.path[:0] = ["/folder/wordsearch.zip"]
from wordsearch import Grid, Puzzle, solve
from wordsearch.drawing import Key
from wordsearch.puzzle.item import Item
from wordsearch.puzzle.scan import Scan
from wordsearch.steps import finish

for name in "pdf", "drawing":
    ZipFile(f"/folder/{name}.zip").extractall("packages")
sys.path.append("packages")
from wordsearch.drawing.marked import marked

data, puzzle = Path("/folder/in.pdf").read_bytes(), Puzzle(Grid(["AB"]), ("AŻ",))
placed = Item(0, puzzle, scan=Scan(0, 0, 10_000, [[(500, 500, 400), (900, 500, 400)]]))
items = [one.with_letter((0, 1), "Ż") for one in (placed, Item(0, puzzle))]
keys = [Key(item, solve(item.puzzle), data) for item in items]
Path("/folder/out.pdf").write_bytes(finish(marked(data, keys)))
"""


def test_the_page_marks_a_pdf_with_a_package_that_reading_does_not_need(site, tmp_path):
    zips = {Path(name).name: data for name, data in site.items() if name.endswith(".zip")}
    for name, data in zips.items():
        paths = ZipFile(io.BytesIO(data)).namelist()
        assert (
            ("pypdf/__init__.pyc" in paths) == ("letters.ttf" in paths) == (name == "drawing.zip")
        )
    words = {Path(name).name: data for name, data in site.items() if name.endswith(".txt")}
    given = {"in.pdf": written(typeset()), "run.py": SCRIPT.encode()}
    for name, data in (zips | words | given).items():
        (tmp_path / name).write_bytes(data)
    paths = tmp_path / "run.py", tmp_path, tmp_path / "python_stdlib.zip"
    subprocess.check_call(["node", "py/wordsearch/site/in_pyodide.mjs", *paths], cwd=CHECKOUT)
    own, added = texts(data := (tmp_path / "out.pdf").read_bytes())
    assert ("Ż" in own, "AŻ 1, 1 →" in added, len(coloured(rendered(data))) > 0) == (True,) * 3
