"""Long and untidy text is read rightly, with work that grows no faster than the text."""

import random
import string
import tracemalloc

import pytest

from wordsearch import Puzzle, PuzzleError, english, read, solve
from wordsearch.answer.faults import square_faults
from wordsearch.answer.rules import Rules
from wordsearch.limits import MAX_CELLS
from wordsearch.reading import grids, lists, read_in_steps
from wordsearch.reading.passages import without_passages
from wordsearch.reading.rows import rows_in
from wordsearch.reading.score import Scorer
from wordsearch.steps import finish

ROWS = ["OWLXSEA", "KZJVNXP", "HENPUZQ", "SEALION", "TREXJVK", "QZWJKXV", "JVXQZKW"]
WORDS = ("OWL", "HEN", "SEA LION")
SPACED = "\n".join(map(" ".join, ROWS)) + "\n\n"
GRIDS = {
    "spaced": ROWS,
    "packed": ROWS,
    "amid words": ROWS,
    "Russian": ["СОВАЖЩЫ", "ЦХЪФЮЭЖ", "КУРИЦАЙ", "ЩЗХЪЁФЫ", "ЮБЬТЭЖД", "ЙЦЩШГНЪ", "ФЭЮЯЧЁЩ"],
    "digits": ["4821379", "9057162", "3318540", "7264918", "5190273", "8843651", "2076394"],
}
LAYOUTS = {"spaced": " ".join, "amid words": "garden  {}  window".format}
FORMS = {
    "list": "{0}",
    "pairs": "{0} {1}",
    "table": "{n},{0},{1},{k}.99",
    "prose": "The {0} of a {1} was, for all that, no {2}.",
    "log": "2024-03-01 12:{k:02}:07 INFO {0} took {k} ms",
}


def lines(count, form):
    rng = random.Random(count)
    return "".join(
        form.format(*rng.sample(english(), 3), n=n, k=rng.randrange(60)) + "\n"
        for n in range(1, count + 1)
    )


@pytest.mark.parametrize("form", ["table", "prose", "log"])
@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_is_found_deep_in_other_text(name, form):
    grid = "\n".join(map(LAYOUTS.get(name, str), GRIDS[name]))
    puzzles = read(f"{lines(200, FORMS[form])}\n{grid}\n\n{lines(201, FORMS[form])}").puzzles
    assert [list(one.grid.rows) for one in puzzles] == [GRIDS[name]]


SMALL = {
    "Russian": ("СОВА\nЦХЪФ\nКОТЫ\nЩЗХЁ\n\nСОВА\nКОТ", 4),
    "Greek": ("γαταψ\nξζφθκ\nψαριω\nβδμπχ\nλυκος\n\nγατα\nψαρι\nλυκος", 5),
    "Chinese": ("熊猫山水\n天老虎火\n日月大象\n木金土石\n\n熊猫\n老虎\n大象", 4),
    "double spaced": ("owlsq\n\nzhent\n\ncamel\n\nxdogv\n\nowls\nhen\ndog", 4),
    "list beside": ("owlt     owl\nshen     hen\ncate     cat\nadog     dog", 4),
    "digits beside": ("2462     2076\n0719     705\n7055     6152\n6528     2958", 4),
    "holes": ("owlt\nshen\nc.te\nadog\n\nowl\nhen\ndog", 4),
    "shape": ("  кот\n совах\nкурицаж\n лисаю\n  ёрш\n\nкот\nсова\nкурица\nлиса", 5),
    "one line": ("owlsq/zhent/camel/xdogv/qtoad\n\nowls\nhen\ncamel\ntoad", 5),
}


@pytest.mark.parametrize("form", ["list", "prose"])
@pytest.mark.parametrize(("sheet", "height"), SMALL.values(), ids=SMALL)
def test_a_small_grid_reads_deep_in_other_text_as_it_does_alone(sheet, height, form):
    alone = read(sheet).puzzles[0].grid
    puzzles = read(f"{lines(200, FORMS[form])}\n{sheet}\n\n{lines(201, FORMS[form])}").puzzles
    assert (alone.height, [one.grid for one in puzzles]) == (height, [alone])


def russian_words(rng, count):
    return ["".join(rng.choices("авгдеиклмнопрсту", k=rng.randint(4, 9))) for _ in range(count)]


def test_a_book_with_no_titles_is_not_one_long_list():
    rng, sheets = random.Random(1), []
    for _ in range(12):
        rows = ["".join(rng.choices("АВГДЕИКЛМНОПРСТУ", k=8)) for _ in range(8)]
        sheets += "\n".join(rows), "\n".join(row[: 4 + at % 3] for at, row in enumerate(rows))
    assert [one.grid.height for one in read("\n\n".join(sheets)).puzzles] == [8] * 12


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["short words", "five letters", "Russian", *FORMS])
def test_a_long_text_with_no_grid_is_refused(kind, seed):
    rng = random.Random(seed)
    if kind in FORMS:
        text = lines(300 + seed, FORMS[kind])
    elif kind == "Russian":
        text = "\n".join(russian_words(rng, 1000))
    else:
        lengths = [4] * 9 + [5] if kind == "short words" else [5]
        words = [word for word in english() if len(word) == rng.choice(lengths)]
        text = "\n".join(["Words Found Grid #1:", *sorted(rng.sample(words, 2000))])
    with pytest.raises(PuzzleError, match="There is no grid here"):
        read(text)


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("layout", ["{grid}{list}", "{list}\n{grid}", "{grid}OWL\nHEN\n\n{list}"])
def test_a_long_column_reads_as_if_each_line_were_weighed(monkeypatch, layout, case):
    words = lines(1200, "{0}").split()
    words[240:260] = ["words", "answers", "name", "sealion"] * 5
    text = layout.format(grid=f"Week 1\n{SPACED}", list=case("\n".join(words)) + "\n")
    folded, steps = read(text), len(list(read_in_steps(text)))
    monkeypatch.setattr(lists, "_DEEP", len(text))
    assert folded == read(text)
    assert steps < len(list(read_in_steps(text))) - len(words)


def test_a_long_line_of_unevenly_spaced_letters_is_cut_in_steps():
    rng = random.Random(1)
    line = "".join(rng.choice("ABC") + rng.choice([" ", "  ", "   "]) for _ in range(5000))
    assert len(list(rows_in(0, line))) > len(line) / 200
    assert max(len(row.cells) for row in finish(rows_in(0, line))) >= 5000


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_rows_are_sought_only_at_the_ends_of_a_long_passage(monkeypatch, form):
    tried = []
    monkeypatch.setattr(grids, "rows_in", lambda n, line: tried.append(line) or rows_in(n, line))
    assert list(read(SPACED + lines(1000, form)).puzzles[0].grid.rows) == ROWS
    assert len(list(filter(None, tried))) < 100


def test_a_tall_stack_is_not_weighed_again_for_each_of_its_rows(monkeypatch):
    weighed, of_rows = [], Scorer.of_rows
    monkeypatch.setattr(Scorer, "of_rows", lambda s, b: weighed.append(b.rows) or of_rows(s, b))

    def work(count):
        rng = random.Random(1)
        weighed.clear()
        read("\n".join(" ".join(map(str, rng.choices(range(20), k=9))) for _ in range(count)))
        return sum(map(len, weighed))

    assert work(600) < 4 * work(200)


@pytest.mark.parametrize("separator", [" ", ", ", ";", "\t"])
def test_a_list_on_one_line_is_read_whole_and_in_steps(separator):
    words = [word for word in random.Random(1).sample(english(), 6000) if word[5:]]
    text = SPACED + separator.join(["owl", "hen", *words])
    assert read(text).puzzles[0].words == ("owl", "hen", *words)
    short = SPACED + separator.join(["owl", "hen", *words[:300]])
    assert len(list(read_in_steps(text))) > len(list(read_in_steps(short))) + len(words) / 200


@pytest.mark.parametrize("layout", ["Words: {list}\n{grid}", "{grid}\nWords: {list}"])
@pytest.mark.parametrize("count", [16_000, 16_010, 20_000])
def test_the_far_end_of_a_long_line_is_no_part_of_the_grid_that_it_touches(count, layout):
    words = random.Random(1).sample([word for word in english() if word[5:]], count)
    text = layout.format(grid="\n".join(ROWS), list=", ".join(["owl", "hen", *words]))
    grid, listed = read(text).puzzles[0]
    assert (list(grid.rows), listed) == (ROWS, ("owl", "hen", *words))


def test_a_grid_is_found_in_a_long_line_of_words():
    words = ", ".join(random.Random(1).sample(english(), 1000))
    line = f"{words}:   {' '.join(''.join(ROWS))}   {words}"
    assert list(read(line).puzzles[0].grid.rows) == ROWS


def test_the_start_of_a_long_list_is_no_part_of_a_shape():
    diamond = ["   O", "  KWJ", " HENLZ", "SEALION", " TRXJV", "  QZW", "   X"]
    grid, words = read("\n".join([*diamond, "", lines(200, "{0}")])).puzzles[0]
    assert (grid.height, len(words)) == (7, 200)


def test_a_line_of_too_many_cells_is_refused_at_once():
    with pytest.raises(PuzzleError, match="the limit is 1,000,000 cells"):
        read("a  b " * (MAX_CELLS // 2 + 1))


def test_a_grid_pays_only_for_the_listed_words_that_it_has():
    grid = read(SPACED).puzzles[0].grid

    def steps(count):
        puzzle = Puzzle(grid, (*WORDS, *(f"{word}ing" for word in english()[:count])))
        solution = solve(puzzle)
        assert [word.text for word in solution.found] == list(WORDS)
        assert len(solution.missing) == count
        return len(list(Rules().solving(puzzle)))

    assert steps(10_000) < 2 * steps(1000)


def test_a_long_line_of_output_takes_little_memory():
    printed = "abcde" * 400_000
    tracemalloc.start()
    faults = square_faults("A B \nC D \n", printed)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "The output ends after 1 line of 2." in faults
    assert peak < 6 * len(printed)


@pytest.mark.parametrize("hole", ". ")
def test_a_very_wide_row_with_holes_is_no_passage_of_words(hole):
    rng = random.Random(1)
    runs = ("".join(rng.choices(string.ascii_uppercase, k=rng.randint(2, 9))) for _ in range(600))
    row = hole.join(runs)
    assert finish(without_passages(row)) == row
