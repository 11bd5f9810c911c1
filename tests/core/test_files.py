"""Files as Windows, spreadsheets and word processors save them."""

import pytest

from samples import WORKSHEET, random_batch
from wordsearch import PuzzleError, read
from wordsearch.sources.files import ENCODINGS, EncodingNeededError, decode

TEXTS = [WORKSHEET.replace("MOON", "AÑO"), "É;T;É\r\nÜ;ß;Ø\r\n\r\nété", random_batch(1, 40) + "é"]


@pytest.mark.parametrize("text", TEXTS, ids=["worksheet", "table", "grid"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [("utf-8", ""), ("utf-8-sig", ""), ("utf-16", ""), ("cp1252", "Windows-1252")],
)
def test_encodings(text, encoding, name):
    assert decode(text.encode(encoding)) == (text, name)


def test_another_encoding_can_be_given():
    assert decode("кот".encode("cp1251"), encoding="cp1251").text == "кот"
    assert decode("кот".encode(), encoding="cp1251") == ("кот", "")
    with pytest.raises(PuzzleError, match="cannot be read as klingon"):
        decode("été".encode("cp1252"), encoding="klingon")


@pytest.mark.parametrize("word", ["MAÇÃ", "É", "AÇÃO\nPÃO", "Ñ", "ŻÓŁĆ", "ΩΣ", "Ё"])
def test_valid_utf_8_is_never_taken_for_another_encoding(word):
    for text in word, f"{word}\n" * 9, WORKSHEET + word:
        assert decode(text.encode()) == (text, "")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_on_offer_reads_its_own_letters(encoding):
    text = "a é ž я Ω ş א ب ā あ 中 한".encode(encoding, "ignore").decode(encoding)
    assert decode(text.encode(encoding), encoding=encoding) == (text, encoding)


@pytest.mark.parametrize("data", ["ťava".encode("cp1250"), "OWL".encode("utf-16-le")])
def test_what_fits_no_likely_encoding_is_not_guessed_at(data):
    with pytest.raises(EncodingNeededError):
        decode(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\3\4\0\0puzzle.txt", "a zip archive"),
        (b"PK\3\4\0\0[Content_Types].xml\0word/document.xml", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an Office file of the old kind, or with a password"),
        (b"{\\rtf1\\ansi O W L}", "an RTF document"),
        (bytes(range(256)), "not text"),
    ],
)
def test_other_files_are_named(data, message):
    with pytest.raises(PuzzleError, match=f"mine is {message}"):
        decode(data, "mine")


@pytest.mark.parametrize("section", ["<![ x]>", "<![x]>", "<![if !lists]>", "<![CDATA[x]]>"])
def test_a_marked_section_in_html_is_a_comment(section):
    table = f"<table><tr><td>O<td>W<td>L</tr>{section}<tr><td>H<td>E<td>N</tr></table>"
    assert read(f"{table}<p>OWL</p>").puzzles == read("O W L\nH E N\n\nOWL").puzzles
