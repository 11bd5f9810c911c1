"""A user's dictionary gives the same entries however it is laid out."""

import pytest

from wordsearch import PuzzleError, read_dictionary
from wordsearch.reading import dictionary_in_steps

WORDS = ["otter", "SEA LION", "New York", "limón"]
MEANINGS = ["a mammal that swims", "a seal, with ears", "a city: large and/or loud", "a sour fruit"]


def laid_out(line, header=""):
    rows = enumerate(zip(WORDS, MEANINGS, strict=True), 1)
    return header + "".join(f"{line.format(w=w, m=m, n=n)}\n" for n, (w, m) in rows)


@pytest.mark.parametrize(
    "text",
    [
        laid_out("{w}"),
        laid_out("{w}", "4\n"),
        laid_out("{w}", "Word\n"),
        laid_out("{w}", "# my words\n"),
        laid_out("{w},"),
        laid_out("{w},{m}"),
        laid_out("{w}, {m}"),
        laid_out('"{w}","{m}"'),
        laid_out("{w};{m}"),
        laid_out("{w}\t{m}"),
        laid_out("{w} - {m}"),
        laid_out("{w} \u2013 {m}"),
        laid_out("{w}: {m}"),
        laid_out("{w} = {m}"),
        laid_out("{w} (noun)"),
        laid_out("{w},noun"),
        laid_out("{w},noun,thing"),
        laid_out("{w},{n}"),
        laid_out("{w}\t0.{n}"),
        laid_out("{w} {n}00"),
        laid_out("{n}. {w}"),
        laid_out("{n}\t{w}\t{n}00"),
        laid_out("{w},{m}", "word,definition\n"),
        laid_out("{w}: {m}", "Word: Meaning\n"),
        laid_out("{w}\t{m}", "Animal\tDescription\n"),
        laid_out("{w};{n}", "Palabra;Frecuencia\n"),
        laid_out("{w},{n}", "Thing,Times seen\n"),
        laid_out('"{m}",{w}', "Clue,Word\n"),
        laid_out("{n},{w},{n}", ",word,freq\n"),
        laid_out("| {w} | {m} |", "| Word | Meaning |\n|---|---|\n"),
        ", ".join(WORDS),
        "\t".join(WORDS),
        "otter\nSEA LION, New York, limón",
        "otter - a mammal, and a swimmer\nSEA LION\nNew York\nlimón",
    ],
)
def test_every_layout_gives_the_clean_list(text):
    dictionary = read_dictionary(text)
    assert list(dictionary) == ["limón", "newyork", "otter", "sealion"]
    assert dictionary.spellings == {"limón": "limón"}


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("word\nsearch\npuzzle", "puzzle search word"),
        ("word\nant\nbee\ncow", "ant bee cow"),
        ("word,a unit of language\ncat,a small pet", "cat word"),
        ("cat,count,dog\nhen,pig,fox", "cat count dog fox hen pig"),
        ("cat, sea lion", "cat sealion"),
        ("gato,cat\nperro,dog", "gato perro"),
        ("Apollo 13\nx-ray\nmoon", "apollo13 moon xray"),
        ("1234\n5678", "1234 5678"),
        ("2\nmaison/S.() po:nom\nêtre po:v0ei", "maison être"),
    ],
)
def test_what_only_looks_like_a_table_or_a_header(text, entries):
    assert list(read_dictionary(text)) == entries.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "blank"),
        (" \n---\n,,\n", "blank"),
        ("0\n", "only a count"),
        ("114492\n\n", "only a count"),
        ("word,definition\n", "only a header"),
        ("Word\tFrequency\n\t\n", "only a header"),
        ("Words\n", "only a header"),
        ("word,definition\n,a small pet\n", "column of words is empty"),
    ],
)
def test_an_empty_one_is_refused_with_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=f"has no words.*{cause}"):
        read_dictionary(text)


def test_one_long_line_is_read_in_steps():
    assert len(list(dictionary_in_steps(",".join(f"w{n}" for n in range(30_000))))) >= 10
