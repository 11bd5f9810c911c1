import json
import subprocess
import sys

import pytest

from samples import SOUND, SQUARE, SQUARE_ANSWER, UNFIT
from test_docs import examples
from tools import drawn
from wordsearch import __version__


@pytest.fixture
def run(tmp_path):
    def command(*arguments, **files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        done = subprocess.run(
            [sys.executable, "-m", "wordsearch", *arguments], capture_output=True, cwd=tmp_path
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return command


def test_the_version(run):
    assert run("--version") == (0, f"wordsearch {__version__}\n", "")


def test_a_sound_sheet_passes(run):
    said = "No flaws in 1 puzzle. Rude words were sought in English.\n"
    assert run("proof", "a", a=SOUND) == (0, said, "")


def test_a_folder_is_read_in_counting_order_and_each_flaw_is_named(run):
    files = {"week 10": SOUND, "week 2": SOUND, "week 3": UNFIT, "x": "Dear all", ".hidden": "?"}
    code, output, _ = run("proof", "all", **{f"all/{name}": text for name, text in files.items()})
    assert code == 1
    assert output.splitlines() == [
        "all/week 3",
        "  SUN is in the grid twice: row 1, column 1, right; row 4, column 3, right.",
        "  The filler spells “shit”: row 5, column 2, right.",
        "all/week 10, “Birds”",
        "  It repeats an earlier puzzle: all/week 2, “Birds”.",
        "all/x",
        "  There is no grid here: a grid is two or more rows of equal length.",
        "2 of 3 need attention, and all/x could not be read. Rude words were sought in English.",
    ]


def test_the_json_of_a_pdf_has_its_page_and_title(run, browser):
    book = drawn.pdf(
        browser, drawn.sheet(drawn.ROWS, ("PLANET", "MOON", "STARS", "GREEN", "GALAXY"))
    )
    code, output, _ = run("proof", "--json", "b.pdf", "gone.txt", **{"b.pdf": book})
    flaws = [
        [one[key] for key in ("file", "page", "kind", "word")]
        for one in json.loads(output)["flaws"]
    ]
    assert (code, flaws) == (
        1,
        [
            ["b.pdf", 1, "missing", "GREEN"],
            ["b.pdf", 1, "missing", "GALAXY"],
            ["gone.txt", None, "unread", None],
        ],
    )


def test_the_json_has_the_keys_that_the_manual_shows(run):
    shown = json.loads(examples("command-line.md", "json")[1])
    printed = json.loads(run("proof", "a", "--json", a=UNFIT)[1])
    assert [(key, list(some[0])) for key, some in printed.items()] == [
        (key, list(some[0])) for key, some in shown.items()
    ]


def test_directions(run):
    assert run("proof", "a", "--directions", "e,s", a=SOUND)[0] == 0
    flaws = json.loads(run("proof", "a", "--directions", "S", "--json")[1])["flaws"]
    assert [(one["kind"], one["word"]) for one in flaws] == [
        ("direction", "OWL"),
        ("direction", "HEN"),
    ]
    assert "OWL, but for one that does not count" in run("solve", "a", "--directions", "S")[2]
    assert run("solve", "a", "--directions", "across")[0] == 2


def test_solve_goes_on_past_a_file_that_it_cannot_read_and_says_so_in_its_exit_code(run):
    assert run("solve", "a", "a", a=SQUARE)[:2] == (0, f"{SQUARE_ANSWER}\n{SQUARE_ANSWER}")
    code, output, notices = run("solve", "gone", "a", "b", "--json", b=SOUND)
    named = [(one["file"], one["title"]) for one in json.loads(output)["puzzles"]]
    assert (code, named) == (1, [("a", None), ("b", "Birds")])
    assert "gone was not read. No such file" in notices


def test_a_file_s_name_cannot_command_the_terminal(run):
    assert "\x1b" not in "".join(run("proof", "a\x1b[2J", **{"a\x1b[2J": UNFIT})[1:])


@pytest.mark.parametrize(
    ("entries", "absent"),
    [
        ("OWL (3)\nHEN (3)\nPine marten (4,6)", "Pine marten"),
        ("OWL (3)\nHEN (3)\nJack-daw (4-3)", "Jack-daw"),
        ("WORD\nOWL\nHEN", "WORD"),
        ("ANSWER\nOWL\nHEN", "ANSWER"),
        ("1. ANSWER\n2. OWL\n3. HEN", "ANSWER"),
        ("OWL\nHEN\n\nBonus word: Guinea fowl", "Guinea fowl"),
        ("OWL\nHEN\nThe bird that has no wings.", "The bird that has no wings"),
    ],
)
def test_no_line_of_a_list_is_passed_over_in_silence(run, entries, absent):
    assert absent in run("proof", "a", a=SOUND.replace("OWL\nHEN", entries))[1]


@pytest.mark.parametrize("heading", ["Words to find", "WORD BANK", "Birds:"])
def test_a_plain_heading_is_not_worth_a_remark(run, heading):
    said = run("proof", "a", a=SOUND.replace("OWL\n", f"{heading}\nOWL\n"))[1]
    assert said == "No flaws in 1 puzzle. Rude words were sought in English.\n"


@pytest.mark.parametrize("order", ["grid list", "list grid", "grid other list"])
def test_a_list_in_another_file_is_its_grid_s(run, order):
    grid = SOUND.replace("OWL\nHEN\n", "")
    code, output, _ = run("proof", *order.split(), grid=grid, list="OWL\nHEN\nEMU", other=SQUARE)
    assert (code, output.splitlines()[:2]) == (1, ["grid, “Birds”", "  EMU is not in the grid."])
    assert "could not be read" not in output


def test_an_empty_folder_stops_no_other_file(run, tmp_path):
    (tmp_path / "none").mkdir()
    code, output, _ = run("proof", "none", "a", a=SOUND)
    assert (code, output.splitlines()[1]) == (1, "  There are no files in none.")
    assert "No flaws in 1 puzzle, and none could not be read." in output


@pytest.mark.parametrize("row", ["{}\t{}", "{},{}", "{1}\t{0}"])
def test_the_meanings_in_a_table_are_no_words_to_find(run, row):
    meanings = {"EXIT": "a way out", "QUICK": "fast", "BROWN": "a dark colour", "WOLF": "wild dog"}
    table = "\n".join(row.format(*pair) for pair in meanings.items())
    output = run("proof", "a", "--json", a=SQUARE.partition("EXIT")[0] + f"\n{table}\n")[1]
    assert [flaw["word"] for flaw in json.loads(output)["flaws"]] == ["WOLF"]


def test_of_two_lists_that_fit_a_grid_takes_the_one_that_is_named_as_it_is(run):
    grid = SOUND.replace("OWL\nHEN\n", "")
    files = {"a grid": grid, "a words": "OWL, HEN", "b grid": grid.replace("X", "C")}
    output = run("proof", *files, "b words", **files, **{"b words": "OWL, HEN, EMU"})[1]
    assert output.splitlines()[:2] == ["b grid, “Birds”", "  EMU is not in the grid."]


def test_a_word_alone_in_the_last_column_of_a_printed_list_is_checked(run, browser):
    cells = "<tr><td>EXIT<td>BROWN<td>PAPAYA<tr><td>QUICK<td>FOX<tr><td>THE"
    page = browser.new_page()
    page.set_content(f"<pre>{SQUARE.partition('EXIT')[0]}</pre><table width=600>{cells}</table>")
    output = run("proof", "a", a=page.pdf())[1]
    page.close()
    assert "PAPAYA is not in the grid" in output


@pytest.mark.parametrize("task", ["Challenge: write a poem about them.", "Homework - due Friday"])
def test_a_task_under_the_list_is_no_word_with_a_clue(run, task):
    assert run("proof", "a", a=f"{SOUND.lower()}\n{task}\n")[0] == 0


def test_a_folder_s_name_makes_no_file_a_key(run):
    assert run("proof", "key", **{"key/birds": SOUND, "key/birds answers": SOUND})[0] == 0
