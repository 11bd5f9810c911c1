"""`wordsearch solve --draw`"""

import json
import subprocess
import sys

import pytest

from inks import coloured, rendered, texts, typeset, written
from samples import WORKSHEET, random_batch
from tools import drawn


@pytest.fixture
def solve(tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHEET)

    def run(*arguments, before="", stdin=subprocess.DEVNULL):
        command = [sys.executable, "-c", f"{before}\nimport wordsearch.__main__", "solve"]
        done = subprocess.run(
            [*command, *arguments], stdin=stdin, capture_output=True, text=True, cwd=tmp_path
        )
        return done.returncode, done.stdout, done.stderr

    return run


@pytest.mark.parametrize(
    ("name", "start"), [("k.svg", b"<svg"), ("k.PNG", b"\x89PNG"), ("k.Pdf", b"%PDF")]
)
def test_the_answer_is_printed_as_usual_and_only_one_file_is_written(solve, tmp_path, name, start):
    assert solve("a.txt", "--draw", name) == solve("a.txt")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", name]
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_wrong_suffix_is_refused_before_any_work(solve):
    code, _, said = solve("absent.txt", "--draw", "key.JPG")
    assert (code, "must end in .svg, .png or .pdf" in said, "absent" in said) == (2, True, False)


@pytest.mark.parametrize("given", [["b.pdf"], ["link"], ["."], ["a.txt", "--words", "b.pdf"], []])
def test_an_input_is_never_overwritten(solve, tmp_path, given):
    (path := tmp_path / "b.pdf").write_bytes(data := written(typeset()))
    (tmp_path / "link").symlink_to(path)
    with path.open() as file:
        code, _, said = solve(*given, "--draw", "b.pdf", stdin=None if given else file)
    assert (code, "b.pdf is an input too" in said, path.read_bytes()) == (1, True, data)


def test_a_failure_leaves_the_old_file(solve, tmp_path):
    (tmp_path / "k.pdf").write_text("old")
    small_disk = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (9000, 9000))"
    code, _, said = solve("a.txt", "--draw", "k.pdf", before=small_disk)
    assert (code, said.splitlines()[-1]) == (1, "wordsearch: k.pdf: File too large")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "k.pdf"]
    assert (tmp_path / "k.pdf").read_text() == "old"
    assert solve("a.txt", "--draw", "no/k.pdf") == (
        1,
        "",
        "wordsearch: There is no folder called no.\n",
    )


def test_files_of_every_kind_make_one_pdf_though_one_is_unread(solve, tmp_path):
    (tmp_path / "b.pdf").write_bytes(first := written(typeset()))
    (tmp_path / "c.png").write_bytes(drawn.saved(rendered(first), "PNG"))
    (tmp_path / "d.pdf").write_bytes(second := written(typeset(words=["MOON", "STARS", "SUN"])))
    code, output, _ = solve("a.txt", "absent", "b.pdf", "c.png", "d.pdf", "--json", "--draw=k.pdf")
    assert (code, len(json.loads(output)["puzzles"])) == (1, 4)
    clean, *rest = texts(data := (tmp_path / "k.pdf").read_bytes())
    assert ("Space" in clean, rest) == (True, [*texts(first), "", *texts(second)])
    assert [len(coloured(rendered(data, n))) > 0 for n in range(4)] == [False, True, True, True]


def test_too_many_pages_for_a_picture_are_refused_before_solving(solve, tmp_path):
    (tmp_path / "b.txt").write_text(random_batch(17, 5))
    code, output, said = solve("b.txt", "--draw", "k.png")
    assert (code, output, "Draw a .pdf" in said) == (1, "", True)


def test_a_batch_that_is_spread_over_the_cores(solve, tmp_path):
    (tmp_path / "b.txt").write_text(random_batch(6, 12))
    alone = solve("b.txt", "--draw", "1.pdf")
    spread = "import wordsearch.cli.solve as s; s._SHARED = 0"
    assert solve("b.txt", "--draw", "2.pdf", before=spread) == alone
    one, other = (texts((tmp_path / name).read_bytes()) for name in ("1.pdf", "2.pdf"))
    assert (one, len(set(one))) == (other, 6)


def test_solving_alone_imports_none_of_it(solve):
    assert solve("a.txt", before="import sys; sys.modules['wordsearch.drawing'] = None")[0] == 0


def test_without_pdfium_an_svg_is_drawn_and_a_pdf_explained(solve):
    absent = "import sys; sys.modules['pypdfium2'] = sys.modules['PIL'] = None"
    assert solve("a.txt", "--draw", "k.svg", before=absent)[0] == 0
    assert "needs the package pypdfium2" in solve("a.txt", "--draw", "k.pdf", before=absent)[2]
