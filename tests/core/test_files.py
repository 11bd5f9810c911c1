"""Files as Windows, spreadsheets and word processors save them."""

import pytest

from samples import WORKSHEET, random_batch
from wordsearch import PuzzleError
from wordsearch.sources.files import decode

TEXTS = [WORKSHEET.replace("MOON", "AÑO"), "É;T;É\r\nÜ;ß;Ø\r\n\r\nété", random_batch(1, 40) + "é"]


@pytest.mark.parametrize("text", TEXTS, ids=["worksheet", "table", "grid"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [("utf-8", ""), ("utf-8-sig", ""), ("utf-16", "UTF-16"), ("cp1252", "Windows-1252")],
)
def test_encodings(text, encoding, name):
    assert decode(text.encode(encoding)) == (text, name)


def test_another_encoding_can_be_given():
    assert decode("кот".encode("cp1251"), encoding="cp1251").text == "кот"
    with pytest.raises(PuzzleError, match="cannot be read as klingon"):
        decode(b"cat", encoding="klingon")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\3\4\0\0[Content_Types].xml\0word/document.xml", "a Word document: copy"),
        (b"PK\3\4\0\0[Content_Types].xml\0xl/workbook.xml", "an Excel workbook: copy"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old Word or Excel file"),
        (b"{\\rtf1\\ansi O W L}", "an RTF document"),
        (bytes(range(256)), "not text"),
    ],
)
def test_other_files_are_named(data, message):
    with pytest.raises(PuzzleError, match=f"mine is {message}"):
        decode(data, "mine")
