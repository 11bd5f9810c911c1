import json
import os
import pty
import subprocess
import sys

import pytest

from samples import BATCH, BATCH_ANSWER, SPANISH, SQUARE, SQUARE_ANSWER, WORKSHEET, random_batch
from wordsearch import read, to_text
from wordsearch import solve as solve_one

SOLVE = [sys.executable, "-m", "wordsearch", "solve"]
GRID = "OWLX\nKZJV\nHENP\n"


@pytest.fixture
def solve(tmp_path):
    """Runs the command in a folder with some files; gives its exit code, output and notices."""

    def run(*arguments, stdin="", **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = subprocess.run(
            [*SOLVE, *arguments],
            input=stdin.encode(),
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | {"LC_ALL": "C"},
        )
        return result.returncode, result.stdout.decode(), result.stderr.decode()

    return run


@pytest.mark.parametrize(("text", "answer"), [(BATCH, BATCH_ANSWER), (SQUARE, SQUARE_ANSWER)])
def test_classic_formats_in_a_pipe_and_from_a_file(solve, text, answer):
    assert solve(stdin=text) == solve("puzzle", puzzle=text) == (0, answer, "")


def test_notices_go_to_standard_error(solve):
    code, output, notices = solve("--json", stdin=WORKSHEET)
    assert (code, len(json.loads(output)["puzzles"][0]["words"])) == (0, 5)
    assert notices.splitlines() == [
        "Read as: 5 x 6 grid, 5 words, 2 lines ignored",
        "  Ignored line 1: Space",
        "  Ignored line 9: Words to find:",
        "Not found: PLANET",
        "  Near miss: row 1, column 5 has F; PLANET needs E",
        "Not found: COMET",
    ]


def test_separate_words(solve):
    output = solve("--words", "list", stdin=GRID, list="\ufeffhen\r\n")[1]
    assert output == "        \n        \nH E N   \n"


def test_own_dictionary(solve):
    output = solve("--dictionary", "mine", stdin=GRID, mine="Owl\nHÉN\nyak\nowl\n")[1]
    assert output == "Words Found Grid #1:\nhén\nowl\n"


def test_another_encoding_is_named(solve):
    files = {"puzzle": "ŻÓŁĆ\nKZJV\nHENP\n", "pl.dic": "1\nżółć/A\n".encode("iso-8859-2")}
    command = "puzzle", "--dictionary", "pl.dic"
    assert "pl.dic is not UTF-8, and was read as Windows-1252" in solve(*command, **files)[2]
    assert solve(*command, "--encoding", "iso-8859-2")[1].endswith("żółć\n")
    assert "no encoding called 'nope'" in solve(*command, "--encoding", "nope")[2]
    assert solve(*command, **{"pl.aff": "SET ISO8859-2\n"})[1].endswith("żółć\n")


def test_width(solve):
    text = "OWLXKZJVHENP\n\nowl"
    assert "give its width. Use --width." in solve(stdin=text)[2]
    assert solve("--width", "4", stdin=text)[1] == "O W L   \n        \n        \n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent: No such file or directory"),
        (
            ["czech"],
            "czech is not text in UTF-8 or Windows-1252. Name its encoding with --encoding.",
        ),
        (["short"], "Line 4 has 2 letters, but line 2 announces 3 columns."),
        (["--words", "empty"], "empty has no words."),
        (
            ["--dictionary", "empty"],
            "The dictionary has no words: it is blank, or has only comments.",
        ),
    ],
)
def test_bad_input_gets_one_sentence(solve, arguments, message):
    files = {"czech": "ť".encode("cp1250"), "short": "1\n2 3\nabc\nde\n", "empty": "\n"}
    assert solve(*arguments, stdin=GRID, **files) == (1, "", f"wordsearch: {message}\n")


def test_paths_and_languages_are_named_and_then_used(solve):
    bent = "S T O Q\nX Z N E\nM A J K\nV P L Y\nH G E W\n\nSTONE\nMAPLE"
    assert "2 of the 2 missing words snake: try --paths snake" in solve(stdin=bent)[2]
    (puzzle,) = json.loads(solve("--paths", "snake", "--json", stdin=bent)[1])["puzzles"]
    assert puzzle["words"][0]["matches"][0]["cells"] == [[1, 1], [1, 2], [1, 3], [2, 3], [2, 4]]
    assert "try --language es" in solve(stdin=SPANISH)[2]
    assert "\ncorazón\n" in solve("--language", "es", stdin=SPANISH)[1]


def test_check_a_class(tmp_path):
    files = {"puzzle": "A B\nC D\nXYZ\n", "right": "    \n    \n", "wrong": "\n\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    def check(*names):
        run = subprocess.run(
            [*SOLVE[:-1], "check", "puzzle", *names], cwd=tmp_path, capture_output=True, text=True
        )
        return run.returncode, run.stdout.splitlines()

    assert check("right") == (0, ["right: right"])
    assert check("wrong", "absent", "right") == (
        1,
        [
            "wrong: 1 difference",
            "  Every row lacks its trailing space.",
            "absent: 1 difference",
            "  No such file or directory",
            "right: right",
        ],
    )


@pytest.mark.parametrize(("closed", "code"), [(0, 1), (1, 1), (2, 0)])
def test_a_closed_stream_gives_no_traceback_and_no_notice_in_the_json(closed, code):
    run = subprocess.run(
        ["sh", "-c", f'"$@" --json {closed}>&-', "sh", *SOLVE],
        input=WORKSHEET,
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "Traceback" in run.stderr) == (code, False)
    assert not run.stdout if code else json.loads(run.stdout)["puzzles"]


def test_control_codes_do_not_reach_the_terminal(solve):
    _, output, notices = solve(stdin=f"\x1b]0;My title\x07\n\n{GRID}\nOWL\nYA\x1b\x9b\u202eK")
    assert "Not found: YAK" in notices
    assert (output + notices).replace("\n", "").isprintable()


def test_a_closed_pipe_is_not_an_error():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(SOLVE, **pipes) as process:
        process.stdout.close()
        assert process.communicate(random_batch(3, 200).encode())[1] == b""


def test_a_batch_that_is_spread_over_the_cores_keeps_its_order(solve):
    text = random_batch(6, 300)
    assert solve(stdin=text) == (0, to_text(map(solve_one, read(text).puzzles)), "")


def test_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    output = subprocess.check_output(SOLVE, input=BATCH.encode(), stderr=terminal)
    assert output.decode() == BATCH_ANSWER
    assert b"Solving grid 2 of 2\r" in os.read(screen, 1000)
